#include "compiler/tgsi/translate/memory.h"

#include "compiler/ir/bindings.h"
#include "compiler/tgsi/translate/names.h"

#include <algorithm>

namespace passlens::tgsi {
namespace {

constexpr uint32_t maxResources = 32;

/// The bits of MEMBAR's source.
enum MemoryBarrier : uint32_t { BufferBarrier = 1, ImageBarrier = 4, SharedBarrier = 8, WorkgroupOnly = 16 };

Op atomicOp(const Instruction &instruction)
{
    if (!instruction.info().has(Attribute::AtomicOp))
        return Op::AtomCas;
    constexpr Op ops[] = {Op::AtomUadd, Op::AtomImin, Op::AtomUmin, Op::AtomImax, Op::AtomUmax,
                          Op::AtomAnd,  Op::AtomOr,   Op::AtomXor,  Op::AtomXchg};
    return ops[instruction.attribute(Attribute::AtomicOp)];
}

std::string imageAttributes(Dim dim, bool arrayed, ImageFormat format, uint32_t access)
{
    return std::string(targetName(dim, arrayed)) + ", " + formatName(format) + (access & AccessReadOnly ? "" : ", WR");
}

} // namespace

bool Memory::translate(const Instruction &instruction)
{
    switch (instruction.opcode()) {
    case Opcode::LoadSsbo:
    case Opcode::SsboAtomic:
    case Opcode::SsboAtomicSwap: accessMemory(instruction, buffer(instruction.source(0)), 1); break;
    case Opcode::StoreSsbo: accessMemory(instruction, buffer(instruction.source(1)), 2); break;
    case Opcode::LoadShared:
    case Opcode::SharedAtomic:
    case Opcode::SharedAtomicSwap: accessMemory(instruction, shared(), 0); break;
    case Opcode::StoreShared: accessMemory(instruction, shared(), 1); break;
    case Opcode::GetSsboSize:
        m_emitter.emit(Op::Resq, m_emitter.define(instruction), {buffer(instruction.source(0))});
        break;
    case Opcode::ImageLoad:
    case Opcode::ImageStore:
    case Opcode::ImageAtomic:
    case Opcode::ImageAtomicSwap:
    case Opcode::ImageSize:
    case Opcode::ImageSamples: accessImage(instruction); break;
    case Opcode::LoadGlobal:
    case Opcode::StoreGlobal:
    case Opcode::GlobalAtomic:
    case Opcode::GlobalAtomicSwap: m_emitter.refuse(TR_NOOP("Tgsi", "TGSI has no buffer device addresses")); break;
    case Opcode::Barrier: barrier(instruction); break;
    default: return false;
    }
    return true;
}

Operand Memory::buffer(const Value *index)
{
    const uint32_t count = m_emitter.shader().info().numSsbos;
    const Operand operand = m_emitter.resource(File::Buffer, index, count);
    if (operand.isIndirect()) {
        m_indexesBuffers = true;
        checkSignedness();
    }
    if (operand.index >= maxResources || count > maxResources)
        m_emitter.refuse(Message(TR_NOOP("Tgsi", "TGSI has room for {0} storage buffers"), maxResources));
    else
        m_bufferCount = std::max({m_bufferCount, count, operand.index + 1});
    return operand;
}

Operand Memory::shared()
{
    m_usesShared = true;
    return registerOf(File::Memory, 0);
}

void Memory::accessMemory(const Instruction &instruction, const Operand &memory, unsigned offsetSource)
{
    const Operand offset = m_emitter.read(instruction.source(offsetSource));
    const Operation &operation =
        instruction.hasValue()
            ? emitAccess(instruction, memory, offset, offsetSource + 1)
            : emitAccess(instruction, memory.masked(instruction.attribute<Mask>(Attribute::WriteMask)), offset, 0);
    const uint64_t bit = uint64_t(1) << (memory.file == File::Memory ? maxResources : memory.index % maxResources);
    m_signedMemory |= operation.op == Op::AtomImin || operation.op == Op::AtomImax ? bit : 0;
    m_unsignedMemory |= operation.op == Op::AtomUmin || operation.op == Op::AtomUmax ? bit : 0;
    checkSignedness();
}

/// A consumer with typed registers gives each buffer, and shared memory, one type for all its atomic operations. If
/// any buffer is chosen by an index, all are unsigned.
void Memory::checkSignedness()
{
    if (!m_emitter.profile().typedRegisters)
        return;
    if (m_signedMemory & m_unsignedMemory) {
        m_emitter.refuse(TR_NOOP("Tgsi", "virglrenderer cannot take both signed and unsigned atomic minima or maxima "
                                         "in one buffer, or in shared memory (typed_registers)"));
    } else if (m_indexesBuffers && (m_signedMemory & lowBits(maxResources))) {
        m_emitter.refuse(TR_NOOP("Tgsi", "virglrenderer cannot take a signed atomic minimum or maximum in a shader "
                                         "that chooses a storage buffer at run time (typed_registers)"));
    }
}

/// A load, a store or an atomic operation. The data start at the source `firstOperand`.
Operation &Memory::emitAccess(const Instruction &instruction, const Operand &resource, const Operand &address,
                              unsigned firstOperand)
{
    const bool isLoad = instruction.info().removable;
    const bool isStore = !instruction.hasValue();
    Operation &operation =
        isStore ? m_emitter.emit(Op::Store, resource,
                                 {address, m_emitter.read(instruction.source(firstOperand)).masked(resource.mask)})
                : m_emitter.emit(isLoad ? Op::Load : atomicOp(instruction), m_emitter.define(instruction),
                                 {resource, address});
    for (unsigned i = firstOperand; !isLoad && !isStore && i < instruction.sourceCount(); ++i)
        operation.addSource(m_emitter.read(instruction.source(i)));
    if (instruction.info().has(Attribute::Access))
        operation.access = instruction.attribute<uint8_t>(Attribute::Access);
    return operation;
}

void Memory::accessImage(const Instruction &instruction)
{
    const uint32_t count = m_emitter.shader().info().numImages;
    const Operand image = m_emitter.resource(File::Image, instruction.source(0), count);
    if (image.index >= maxResources || count > maxResources) {
        m_emitter.refuse(Message(TR_NOOP("Tgsi", "TGSI has room for {0} images"), maxResources));
        return;
    }
    m_imageAccesses.resize(std::max<size_t>({m_imageAccesses.size(), count, image.index + 1}));
    m_imageAccesses[image.index] = &instruction;

    const auto dim = instruction.attribute<Dim>(Attribute::Dim);
    if (dim == Dim::Multisample && m_emitter.profile().typedRegisters)
        m_emitter.refuse(TR_NOOP("Tgsi", "virglrenderer has no multisampled storage images (typed_registers)"));
    Operation *operation = nullptr;
    if (instruction.opcode() == Opcode::ImageSize) {
        operation = &m_emitter.emit(Op::Resq, m_emitter.define(instruction), {image});
    } else if (instruction.opcode() == Opcode::ImageSamples) {
        operation = &m_emitter.emit(Op::Resq, m_emitter.temporary(0b1000), {image});
        m_emitter.bind(instruction, operation->destination.channel(3));
    } else {
        const Operand coordinate = m_emitter.read(instruction.source(1));
        Channels channels;
        forEachChannel(coordinate.mask, [&](unsigned place) { channels[place] = coordinate.channel(place); });
        if (dim == Dim::Multisample)
            channels[3] = m_emitter.read(instruction.source(2));
        operation = &emitAccess(instruction, image, m_emitter.gathered(channels), 3);
    }
    operation->target = targetName(dim, instruction.attribute(Attribute::Array));
    operation->format = formatName(instruction.attribute<ImageFormat>(Attribute::Format));
}

void Memory::barrier(const Instruction &instruction)
{
    // memoryBarrier() names shared memory in stages that have none.
    const Modes absent = m_emitter.shader().stage() == Stage::Compute ? 0 : modesOf(Mode::Shared);
    const Modes modes = instruction.attribute<Modes>(Attribute::MemoryModes) & ~absent;
    const auto scope = instruction.attribute<Scope>(Attribute::MemoryScope);
    const auto bitFor = [&](Mode mode, uint32_t bit) { return modes & modesOf(mode) ? bit : 0; };
    const uint32_t bits = bitFor(Mode::Ssbo, BufferBarrier) | bitFor(Mode::AtomicCounter, BufferBarrier) |
                          bitFor(Mode::Image, ImageBarrier) | bitFor(Mode::Shared, SharedBarrier);
    if (scope != Scope::None && bits != 0) {
        // Shared memory is the workgroup's alone in any case.
        const bool narrowed = scope == Scope::Workgroup && bits != SharedBarrier;
        m_emitter.emit(Op::Membar, {}, {m_emitter.immediate(narrowed ? bits | WorkgroupOnly : bits)});
    }
    if (instruction.attribute<Scope>(Attribute::ExecutionScope) != Scope::None)
        m_emitter.emit(Op::Barrier);
}

void Memory::declare()
{
    auto &declarations = m_emitter.interface().declarations;
    for (uint32_t index = 0; index < m_bufferCount; ++index)
        declarations.push_back({.file = File::Buffer, .first = index});
    if (m_usesShared)
        declarations.push_back({.file = File::Memory, .attributes = "SHARED"});
    if (!m_imageAccesses.empty())
        declareImages();
}

/// The variables cover the elements that only a variable index reaches.
void Memory::declareImages()
{
    std::vector<Declaration> images(m_imageAccesses.size());
    // Variables at one binding share an image, which is read-only only if they all are.
    std::vector<uint32_t> commonAccess(images.size(), AccessReadOnly);
    for (const Binding &binding : bindingTable(m_emitter.shader())) {
        if (binding.kind == BindingKind::Image && binding.index < images.size()) {
            commonAccess[binding.index] &= binding.variable->access;
            const Type *type = binding.type;
            Declaration &image = images[binding.index];
            image.attributes = imageAttributes(type->dim, type->arrayed, type->format, commonAccess[binding.index]);
            image.origin = binding.variable->origin;
        }
    }
    for (uint32_t index = 0; index < images.size(); ++index) {
        Declaration &image = images[index];
        if (const Instruction *access = m_imageAccesses[index]; access && image.attributes.empty()) {
            image.attributes = imageAttributes(
                access->attribute<Dim>(Attribute::Dim), access->attribute(Attribute::Array),
                access->attribute<ImageFormat>(Attribute::Format), access->attribute(Attribute::Access));
        }
        image.file = File::Image;
        image.first = index;
        if (!image.attributes.empty())
            m_emitter.interface().declarations.push_back(std::move(image));
    }
}

} // namespace passlens::tgsi
