#include "compiler/spirv/translation.h"

namespace passlens::spirv {
namespace {

void buildBarrier(Translation &t, Scope execution, SpirvId memoryScope, uint32_t semantics)
{
    using enum spv::MemorySemanticsMask;
    auto scope = spv::Scope(t.constants.scalar(memoryScope));
    // Atomic counters become storage buffers.
    Modes modes = (hasAny(semantics, UniformMemory | AtomicCounterMemory) ? modesOf(Mode::Ssbo) : 0) |
                  (hasAny(semantics, WorkgroupMemory) ? modesOf(Mode::Shared) : 0) |
                  (hasAny(semantics, ImageMemory) ? modesOf(Mode::Image) : 0);
    if (hasAny(semantics, UniformMemory) && t.module.uses(spv::Capability::PhysicalStorageBufferAddresses))
        modes |= modesOf(Mode::Global);
    if (scope == spv::Scope::Invocation) {
        modes = 0;
        scope = spv::Scope::Workgroup;
    }
    // In the control stage a barrier orders the outputs without saying so.
    if (t.b.shader().stage() == Stage::TessControl && (execution != Scope::None || hasAny(semantics, OutputMemory)))
        modes |= modesOf(Mode::ShaderOut);
    if (modes == 0 && execution == Scope::None)
        return;
    const bool isLocal = scope == spv::Scope::Workgroup || scope == spv::Scope::Subgroup;
    const Scope memory = modes == 0 ? Scope::None : isLocal ? Scope::Workgroup : Scope::Device;
    t.b.intrinsic(
        Opcode::Barrier, {},
        {{Attribute::ExecutionScope, execution}, {Attribute::MemoryScope, memory}, {Attribute::MemoryModes, modes}});
}

void translateControlBarrier(Translation &t, SpirvInstruction instruction)
{
    if (spv::Scope(t.constants.scalar(instruction[1])) != spv::Scope::Workgroup)
        t.module.refuse({TR_NOOP("SpirvToIr", "subgroup operations ({0}) are not supported"), "OpControlBarrier"});
    buildBarrier(t, Scope::Workgroup, instruction[2], t.constants.scalar(instruction[3]));
}

/// An aligned word moves in one piece, so an atomic load or store only has to get past the caches.
uint32_t atomicAccess(const Translation &t, Value *pointer)
{
    return t.variables.accessOf(pointer) | AccessCoherent | AccessVolatile;
}

struct Atomic
{
    AtomicOp operation = AtomicOp::Xchg;
    Value *operand = nullptr;
    Value *expected = nullptr; ///< Only for compare and swap.
};

Atomic describeAtomic(Translation &t, SpirvInstruction instruction)
{
    const auto with = [&](AtomicOp operation) { return Atomic{operation, t.values.vector(instruction[6])}; };
    switch (instruction.opcode()) {
    case Op::OpAtomicStore: return {AtomicOp::Xchg, t.values.vector(instruction[4])};
    case Op::OpAtomicIIncrement: return {AtomicOp::Iadd, t.b.constInt(1)};
    case Op::OpAtomicIDecrement: return {AtomicOp::Iadd, t.b.constInt(-1)};
    case Op::OpAtomicISub: return {AtomicOp::Iadd, t.b.alu(Opcode::Ineg, {t.values.vector(instruction[6])})};
    case Op::OpAtomicIAdd: return with(AtomicOp::Iadd);
    case Op::OpAtomicSMin: return with(AtomicOp::Imin);
    case Op::OpAtomicUMin: return with(AtomicOp::Umin);
    case Op::OpAtomicSMax: return with(AtomicOp::Imax);
    case Op::OpAtomicUMax: return with(AtomicOp::Umax);
    case Op::OpAtomicAnd: return with(AtomicOp::Iand);
    case Op::OpAtomicOr: return with(AtomicOp::Ior);
    case Op::OpAtomicXor: return with(AtomicOp::Ixor);
    case Op::OpAtomicExchange: return with(AtomicOp::Xchg);
    default: return {AtomicOp::Xchg, t.values.vector(instruction[7]), t.values.vector(instruction[8])};
    }
}

Value *buildImageAtomic(Translation &t, SpirvInstruction instruction, SpirvInstruction texel)
{
    const auto [image, coordinate, sample] = texelAddress(t, t.values.pointer(texel[3]), texel[4], texel[5]);
    if (t.module.find(texel[2], spv::Decoration::NonUniform))
        t.nonUniformValues.push_back(image);
    // The image may hold floats or be read-only, so no atomic operation can stand in for a load.
    if (instruction.opcode() == Op::OpAtomicLoad) {
        return t.b.channel(t.b.intrinsic(Opcode::ImageDerefLoad, {image, coordinate, sample},
                                         {{Attribute::Access, atomicAccess(t, image)}}),
                           0);
    }
    const Atomic atomic = describeAtomic(t, instruction);
    if (atomic.expected)
        return t.b.intrinsic(Opcode::ImageDerefAtomicSwap,
                             {image, coordinate, sample, atomic.expected, atomic.operand});
    return t.b.intrinsic(Opcode::ImageDerefAtomic, {image, coordinate, sample, atomic.operand},
                         {{Attribute::AtomicOp, atomic.operation}});
}

Value *buildMemoryAtomic(Translation &t, SpirvInstruction instruction, Value *pointer)
{
    if (!(modesOf(pointer->mode()) & modesOf(Mode::Ssbo, Mode::Shared, Mode::Global, Mode::AtomicCounter))) {
        t.module.refuse(
            TR_NOOP("SpirvToIr", "an atomic operation needs a storage buffer, shared memory, a counter or an image"));
    }
    if (t.b.shader().typeOf(pointer)->bitSize() == 64)
        t.module.refuse(TR_NOOP("SpirvToIr", "atomic operations on 64-bit numbers (Int64Atomics) are not supported"));
    const uint32_t access = atomicAccess(t, pointer);
    if (instruction.opcode() == Op::OpAtomicLoad)
        return t.b.loadDeref(pointer, access);
    const Atomic atomic = describeAtomic(t, instruction);
    if (instruction.opcode() == Op::OpAtomicStore)
        return t.b.storeDeref(pointer, atomic.operand, 1, access);
    if (atomic.expected)
        return t.b.intrinsic(Opcode::DerefAtomicSwap, {pointer, atomic.expected, atomic.operand});
    return t.b.intrinsic(Opcode::DerefAtomic, {pointer, atomic.operand}, {{Attribute::AtomicOp, atomic.operation}});
}

void translateAtomic(Translation &t, SpirvInstruction instruction)
{
    using enum spv::MemorySemanticsMask;
    const bool hasResult = instruction.opcode() != Op::OpAtomicStore;
    const size_t first = hasResult ? 3 : 1;
    const SpirvId scope = instruction[first + 1];
    const uint32_t semantics = t.constants.scalar(instruction[first + 2]);

    if (hasAny(semantics, Release | AcquireRelease | SequentiallyConsistent))
        buildBarrier(t, Scope::None, scope, semantics);
    const SpirvInstruction target = t.module.definition(instruction[first]);
    Value *old = target.opcode() == Op::OpImageTexelPointer
                     ? buildImageAtomic(t, instruction, target)
                     : buildMemoryAtomic(t, instruction, t.values.pointer(instruction[first]));
    if (hasAny(semantics, Acquire | AcquireRelease | SequentiallyConsistent))
        buildBarrier(t, Scope::None, scope, semantics);
    if (hasResult)
        t.values.define(instruction[2], old);
}

} // namespace

bool translateSynchronisation(Translation &t, SpirvInstruction instruction)
{
    const Op opcode = instruction.opcode();
    switch (opcode) {
    case Op::OpImageTexelPointer: break; // The atomic that uses it reads its operands.
    case Op::OpControlBarrier: translateControlBarrier(t, instruction); break;
    case Op::OpMemoryBarrier: buildBarrier(t, Scope::None, instruction[1], t.constants.scalar(instruction[2])); break;
    default:
        if (opcode < Op::OpAtomicLoad || opcode > Op::OpAtomicXor)
            return false;
        translateAtomic(t, instruction);
    }
    return true;
}

} // namespace passlens::spirv
