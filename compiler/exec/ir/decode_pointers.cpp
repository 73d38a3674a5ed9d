#include "compiler/exec/ir/decoder.h"
#include "compiler/exec/ir/noise.h"

namespace passlens::exec::ir {
namespace {

Space spaceOf(Mode mode, Stage stage)
{
    switch (mode) {
    case Mode::ShaderIn: return Space::Input;
    case Mode::ShaderOut: return stage == Stage::TessControl ? Space::PatchOutput : Space::Output;
    case Mode::Uniform:
    case Mode::Image:
    case Mode::PushConst: return Space::Constants;
    case Mode::Ubo: return Space::Uniform;
    case Mode::Ssbo:
    case Mode::AtomicCounter: return Space::Storage;
    case Mode::Shared: return Space::Shared;
    case Mode::Global: return Space::Global;
    default: return Space::Private;
    }
}

Layout layoutOf(Mode mode)
{
    if (modesOf(mode) & modesOf(Mode::Ubo, Mode::Ssbo, Mode::PushConst, Mode::Global))
        return Layout::Explicit;
    return mode == Mode::Uniform ? Layout::Padded : Layout::Packed;
}

void enterVarying(Pointer &pointer, const Varying &varying)
{
    pointer.varying = varying;
    pointer.address.byte.constant += (varying.location * 4 + varying.component) * 4;
    pointer.layout = isCompactSlot(varying.location) ? Layout::Packed : Layout::Padded;
    pointer.picks = Pointer::Picks::Memory;
}

/// For a pointer to what one vertex has of a variable.
void enterVertex(Pointer &pointer)
{
    if (isVaryingBlock(pointer.type))
        pointer.picks = Pointer::Picks::Block;
    else
        enterVarying(pointer, pointer.varying);
}

} // namespace

Sum Decoder::plus(Sum sum, Sum index, uint32_t stride)
{
    sum.constant += index.constant * stride;
    if (index.row == noRow || stride == 0)
        return sum;
    const Row scaled = stride == 1 ? index.row : alu(Opcode::Imul, {index.row, constant(stride)});
    sum.row = sum.row == noRow ? scaled : alu(Opcode::Iadd, {sum.row, scaled});
    return sum;
}

Row Decoder::materialise(Sum sum)
{
    if (sum.row == noRow)
        return constant(sum.constant);
    return sum.constant == 0 ? sum.row : alu(Opcode::Iadd, {sum.row, constant(sum.constant)});
}

Address Decoder::privateMemory(uint32_t key, uint32_t words)
{
    const auto [entry, isNew] = m_privateMemory.try_emplace(key);
    if (isNew) {
        entry->second = {.firstRow = newRows(words), .rows = words};
        m_code.variables.push_back({entry->second.firstRow, words});
    }
    return entry->second;
}

Pointer Decoder::decodeDeref(const Instruction &deref)
{
    switch (deref.opcode()) {
    case Opcode::DerefVar: return pointerTo(*m_shader.variable(deref.attribute(Attribute::Variable)));
    case Opcode::DerefParam: return m_frame->arguments[deref.attribute(Attribute::Param)].pointer;
    case Opcode::DerefCast: return castPointer(deref);
    case Opcode::DerefStruct: return child(decoded(deref.source(0)).pointer, {deref.attribute(Attribute::Member)});
    default: return child(decoded(deref.source(0)).pointer, sumOf(deref, 1));
    }
}

Pointer Decoder::pointerTo(const Variable &variable)
{
    const Mode mode = variable.mode;
    Pointer pointer{variable.type, {spaceOf(mode, m_shader.stage())}, layoutOf(mode)};
    Address &address = pointer.address;
    if (const auto range = m_descriptors.find(variable.id); range != m_descriptors.end()) {
        pointer.descriptors = range->second;
        address.index = {range->second.first};
        address.byte = {variable.offset};
        pointer.picks = mode == Mode::AtomicCounter ? Pointer::Picks::Memory : Pointer::Picks::Descriptor;
    } else if (mode == Mode::ShaderIn || mode == Mode::ShaderOut) {
        pointer.varying = variable.varying;
        if (variable.perVertex)
            pointer.picks = Pointer::Picks::Vertex;
        else
            enterVertex(pointer);
    } else if (mode == Mode::SystemValue) {
        address = {.firstRow = systemValue(variable.systemValue), .rows = maxComponents};
    } else if (mode == Mode::Shared) {
        const auto [entry, isNew] = m_sharedOffsets.try_emplace(variable.id, m_code.sharedBytes);
        m_code.sharedBytes += isNew ? uint32_t(sizeOf(variable.type, Layout::Packed)) : 0;
        address.byte = {entry->second};
    } else if (address.space == Space::Private) {
        address = privateMemory(2 * variable.id, uint32_t(variable.type->wordCount()));
    }
    return pointer;
}

Pointer Decoder::castPointer(const Instruction &cast)
{
    const Mode mode = cast.mode();
    const Rows number = rowsOf(cast, 0);
    Address address{spaceOf(mode, m_shader.stage()), {}, {0, number[mode == Mode::Ssbo]}};
    // The high half of a device address picks the buffer, of which there is one.
    if (mode != Mode::Shared)
        address.index.row = mode == Mode::Ssbo ? number[0] : number[0] + 1;
    return {m_shader.typeOf(&cast), address, layoutOf(mode)};
}

Rows Decoder::numberFor(const Pointer &pointer)
{
    const Row byte = materialise(pointer.address.byte);
    if (pointer.address.space == Space::Shared)
        return {byte};
    const Row index = materialise(pointer.address.index);
    return pointer.address.space == Space::Global ? Rows{alu(Opcode::Pack64Split, {byte, index})} : Rows{index, byte};
}

Pointer Decoder::child(Pointer pointer, Sum index)
{
    using enum Pointer::Picks;
    const Type *type = pointer.type;
    Address &address = pointer.address;
    pointer.type = type->child(type->isStruct() ? index.constant : 0);
    const bool isBuffer = address.space == Space::Uniform || address.space == Space::Storage;
    const bool picksDescriptor =
        pointer.picks == Descriptor && (isBuffer ? type->isArray() : type->handleCount() > 0 || type->length == 0);
    const uint32_t length = picksDescriptor && type->length == 0 ? pointer.descriptors.count : type->length;
    if (length != 0 && (index.row != noRow || index.constant >= length)) {
        const Row isPast = alu(Opcode::Uge32, {materialise(index), constant(length)});
        emitNoise(abandonWhere, noRow, {isPast});
        address.outside = address.outside == noRow ? isPast : alu(Opcode::Ior, {address.outside, isPast});
        if (picksDescriptor)
            index = {0, alu(Opcode::Umin, {materialise(index), constant(length - 1)})};
    }

    if (pointer.picks == Vertex) {
        address.index = index;
        enterVertex(pointer);
    } else if (pointer.picks == Block && type->isArray()) {
        address.byte =
            plus(address.byte, index, descriptorCount(pointer.type) * blockStride(type->withoutArrays()) * 16);
    } else if (pointer.picks == Block) {
        enterVarying(pointer, type->members[index.constant].varying);
    } else if (picksDescriptor && isBuffer) {
        address.index = plus(address.index, index, descriptorCount(pointer.type));
    } else if (type->isStruct()) {
        address.byte.constant += memberOffset(type, index.constant, pointer.layout);
        pointer.run.enterMember(type, picksDescriptor ? index.constant : 0);
    } else {
        address.byte = plus(address.byte, index, elementStride(type, pointer.layout));
        if (picksDescriptor) {
            pointer.run.enterArray(type);
            pointer.position = plus(index, pointer.position, length);
        }
    }
    if (pointer.picks == Descriptor && !picksDescriptor)
        pointer.picks = Memory;
    return pointer;
}

} // namespace passlens::exec::ir
