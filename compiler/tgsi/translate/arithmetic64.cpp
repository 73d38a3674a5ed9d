#include "compiler/tgsi/translate/arithmetic64.h"

namespace passlens::tgsi {
namespace {

/// The TGSI opcode for an instruction whose first source has 32 bits.
std::optional<Op> wideningOp(Opcode opcode)
{
    switch (opcode) {
    case Opcode::B32csel: return Op::Ucmp;
    case Opcode::F2f64: return Op::F2d;
    case Opcode::I2f64: return Op::I2d;
    case Opcode::U2f64: return Op::U2d;
    case Opcode::F2i64: return Op::F2i64;
    case Opcode::F2u64: return Op::F2u64;
    case Opcode::I2i64: return Op::I2i64;
    case Opcode::U2u64: return Op::U2i64;
    default: return std::nullopt;
    }
}

/// The same where it has 64. Modifiers are for 32 bits only, so negation is an opcode.
std::optional<Op> wideOp(Opcode opcode)
{
    switch (opcode) {
    case Opcode::Fneg: return Op::Dneg;
    case Opcode::Fabs: return Op::Dabs;
    case Opcode::Fadd: return Op::Dadd;
    case Opcode::Fmul: return Op::Dmul;
    case Opcode::Fdiv: return Op::Ddiv;
    case Opcode::Ffma: return Op::Dmad;
    case Opcode::Fmin: return Op::Dmin;
    case Opcode::Fmax: return Op::Dmax;
    case Opcode::Frcp: return Op::Drcp;
    case Opcode::Frsq: return Op::Drsq;
    case Opcode::Fsqrt: return Op::Dsqrt;
    case Opcode::Ffloor: return Op::Dflr;
    case Opcode::Fceil: return Op::Dceil;
    case Opcode::Ftrunc: return Op::Dtrunc;
    case Opcode::FroundEven: return Op::Dround;
    case Opcode::Ffract: return Op::Dfrac;
    case Opcode::Ineg: return Op::I64neg;
    case Opcode::Iabs: return Op::I64abs;
    case Opcode::Iadd: return Op::U64add;
    case Opcode::Imul: return Op::U64mul;
    case Opcode::Idiv: return Op::I64div;
    case Opcode::Udiv: return Op::U64div;
    case Opcode::Irem: return Op::I64mod;
    case Opcode::Umod: return Op::U64mod;
    case Opcode::Imin: return Op::I64min;
    case Opcode::Imax: return Op::I64max;
    case Opcode::Umin: return Op::U64min;
    case Opcode::Umax: return Op::U64max;
    case Opcode::Inot: return Op::Not;
    case Opcode::Iand: return Op::And;
    case Opcode::Ior: return Op::Or;
    case Opcode::Ixor: return Op::Xor;
    case Opcode::Ishl: return Op::U64shl;
    case Opcode::Ishr: return Op::I64shr;
    case Opcode::Ushr: return Op::U64shr;
    case Opcode::Flt32: return Op::Dslt;
    case Opcode::Fge32: return Op::Dsge;
    case Opcode::Feq32: return Op::Dseq;
    case Opcode::Fneu32: return Op::Dsne;
    case Opcode::Ilt32: return Op::I64slt;
    case Opcode::Ige32: return Op::I64sge;
    case Opcode::Ult32: return Op::U64slt;
    case Opcode::Uge32: return Op::U64sge;
    case Opcode::Ieq32: return Op::U64seq;
    case Opcode::Ine32: return Op::U64sne;
    case Opcode::F2f32: return Op::D2f;
    case Opcode::F2i32: return Op::D2i;
    case Opcode::F2u32: return Op::D2u;
    case Opcode::F2i64: return Op::D2i64;
    case Opcode::F2u64: return Op::D2u64;
    case Opcode::I2f32: return Op::I642f;
    case Opcode::U2f32: return Op::U642f;
    case Opcode::I2f64: return Op::I642d;
    case Opcode::U2f64: return Op::U642d;
    default: return std::nullopt;
    }
}

/// A 32-bit source is in all four places.
Operand sourceOf(const Emitter &emitter, const Instruction &instruction, unsigned index)
{
    const Scalar source = Scalar{&instruction}.source(index);
    return source.value->bitSize() == 64 ? emitter.read(source.value) : emitter.read(source);
}

void refuseIfLacking(Emitter &emitter, Op op)
{
    const auto uses = [&](DataType type) { return infoOf(op).sources == type || infoOf(op).result == type; };
    if (uses(DataType::Integer64) && !emitter.profile().nativeInt64)
        emitter.refuse(TR_NOOP("Tgsi", "this TGSI consumer has no 64-bit integers (native_int64)"));
    if (uses(DataType::Double) && !emitter.profile().nativeFloat64)
        emitter.refuse(TR_NOOP("Tgsi", "this TGSI consumer has no doubles (native_float64)"));
}

Operand compute(Emitter &emitter, const Instruction &instruction, Op op)
{
    Operation wanted{.op = op};
    for (unsigned i = 0; i < instruction.sourceCount(); ++i) {
        const Operand source = sourceOf(emitter, instruction, i);
        const bool needsCopy = wanted.readsPair(i) && !source.readsAlignedPair();
        wanted.addSource(needsCopy ? emitter.compute(Op::Mov, firstPair, {source}) : source);
    }
    const Operand result = emitter.temporary(instruction.bitSize() == 64 ? firstPair : 1);
    Operation &operation = emitter.emit(op, result);
    for (const Operand &source : wanted.sources())
        operation.addSource(source);
    operation.setWriteMask(result.mask);
    operation.precise = instruction.exact() && operation.info().sources == DataType::Double;
    return result;
}

/// Where the result is, or nothing for an opcode that TGSI lacks.
std::optional<Operand> resultOf(Emitter &emitter, const Instruction &instruction)
{
    const Operand first = sourceOf(emitter, instruction, 0);
    switch (instruction.opcode()) {
    case Opcode::Mov:
    case Opcode::Unpack64SplitX: return first;
    case Opcode::Unpack64SplitY: return first.channel(1);
    case Opcode::Pack64Split: return emitter.gathered({first, sourceOf(emitter, instruction, 1)});
    default: break;
    }
    const std::optional<Op> op =
        instruction.source(0)->bitSize() == 64 ? wideOp(instruction.opcode()) : wideningOp(instruction.opcode());
    if (!op)
        return std::nullopt;
    refuseIfLacking(emitter, *op);
    return compute(emitter, instruction, *op);
}

} // namespace

bool is64BitArithmetic(const Instruction &instruction)
{
    return instruction.is(Category::Alu) && (instruction.bitSize() == 64 || instruction.source(0)->bitSize() == 64);
}

bool translateArithmetic64(Emitter &emitter, const Instruction &instruction)
{
    const std::optional<Operand> result = resultOf(emitter, instruction);
    // The sources have one component, so all those of a 32-bit result are equal.
    if (result)
        emitter.bind(instruction, instruction.bitSize() == 64 ? *result : result->channel(0));
    return result.has_value();
}

} // namespace passlens::tgsi
