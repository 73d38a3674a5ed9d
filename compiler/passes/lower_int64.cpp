#include "compiler/ir/rewrite.h"
#include "compiler/passes/common/pass.h"
#include "compiler/passes/common/rule_set.h"
#include "compiler/passes/common/scalarise.h"
#include "compiler/passes/common/soft_float.h"
#include "compiler/passes/common/wide_numbers.h"

namespace passlens {
namespace {

/// A value that goes round a loop.
Value *carry(Builder &b, const Loop *loop, Value *start)
{
    const TaggedSource entry[] = {{loop->blockBefore(), start}};
    return b.phi(loop->header(), start->bitSize(), 1, entry);
}

/// Long division, a bit at a time. It starts where the operands' highest bits line up, so it takes as many rounds as
/// the quotient has bits. Like the opcodes, it gives 0 for a divisor of 0.
Value *divide(Builder &b, const Instruction *division)
{
    using enum Opcode;
    Value *dividend = b.materialise(division->aluSource(0));
    Value *divisor = b.materialise(division->aluSource(1));
    Value *zero = b.constInt(0, 64);
    Value *byZero = b.alu(Ieq, {divisor, zero});
    Value *distance = b.alu(Isub, {b.alu(UfindMsb, {dividend}), b.alu(UfindMsb, {divisor})});
    Value *firstBit = b.alu(Bcsel, {byZero, b.constInt(-1), distance});
    Value *firstRest = b.alu(Bcsel, {byZero, zero, dividend});

    const Loop *loop = b.pushLoop();
    Value *bit = carry(b, loop, firstBit);
    Value *rest = carry(b, loop, firstRest);
    Value *quotient = carry(b, loop, zero);
    const auto *done = b.pushIf(b.alu(Ilt, {bit, b.constInt(0)}));
    b.jump(Break);
    b.pop(done);

    Value *part = b.alu(Ishl, {divisor, bit});
    Value *fits = b.alu(Uge, {rest, part});
    const Id last = loop->body().lastBlock()->id();
    Shader &shader = b.shader();
    shader.addSource(rest, b.alu(Bcsel, {fits, b.alu(Isub, {rest, part}), rest}), last);
    shader.addSource(quotient,
                     b.alu(Ior, {b.alu(Ishl, {quotient, b.constInt(1)}), b.alu(U2u64, {b.alu(B2i32, {fits})})}), last);
    shader.addSource(bit, b.alu(Iadd, {bit, b.constInt(-1)}), last);
    b.pop(loop);
    return division->opcode() == Udiv ? quotient : rest;
}

bool isWideDivision(const Instruction *instruction)
{
    return instruction->bitSize() == 64 &&
           (instruction->opcode() == Opcode::Udiv || instruction->opcode() == Opcode::Umod);
}

bool lowerDivisions(Shader &shader)
{
    scalariseAlu(shader, isWideDivision);
    std::vector<Instruction *> divisions;
    forEachInstruction(shader, [&](Instruction *instruction) {
        if (isWideDivision(instruction))
            divisions.push_back(instruction);
    });
    // A new loop moves what follows it to another block, so going backwards moves each instruction once.
    Builder b(shader);
    for (auto division = divisions.rbegin(); division != divisions.rend(); ++division) {
        shader.setReason("lower_int64_division");
        b.startReplacing(*division);
        shader.replace(*division, divide(b, *division));
    }
    return !divisions.empty();
}

/// What a target with 64-bit integers may still lack: the rules' opcodes, and division.
bool lowerToSimplerOperations(Shader &shader, PassContext &context)
{
    static const RuleSet rules(int64Rules());
    Profile profile = context.profile;
    profile.int64Multiply &= profile.nativeInt64;
    bool multiplies = false;
    bool progress = rules.apply(shader, profile, [&](const RuleSet::Entry &rule, const Value &, int) {
        multiplies |= rule.requirement.key == &Profile::int64Multiply;
        return true;
    });
    if (!profile.int64Multiply && lowerDivisions(shader)) {
        rules.apply(shader, profile); // Each loop looks for its operands' highest bits.
        progress = multiplies = true;
    }
    if (multiplies)
        context.profileKey = "int64_multiply";
    return progress;
}

words::Words onHalves(Opcode opcode, std::span<const words::Words> sources)
{
    using enum Opcode;
    using namespace words;
    const Words &a = sources.front();
    const Words &b = sources.back();
    switch (opcode) {
    case Iadd: return a + b;
    case Isub: return a - b;
    case Ineg: return Words{0, 0} - a;
    case Iabs: return negateWhere(signMask(a[1]), a);
    case Inot: return ~a;
    case Iand: return a & b;
    case Ior: return a | b;
    case Ixor: return a ^ b;
    case Ishl: return a << b[0];
    case Ishr: return shiftRightSigned(a, b[0]);
    case Ushr: return a >> b[0];
    case Ieq: return {equal(a, b)};
    case Ine: return {~equal(a, b)};
    case Ilt: return {less(a, b)};
    case Ige: return {~less(a, b)};
    case Ult: return {below(a, b)};
    case Uge: return {~below(a, b)};
    case Imin: return choose(less(a, b), a, b);
    case Imax: return choose(less(a, b), b, a);
    case Umin: return choose(below(a, b), a, b);
    case Umax: return choose(below(a, b), b, a);
    case I2i64: return {a[0], signMask(a[0])};
    case U2u64: return {a[0], 0};
    default: return soft::convert(opcode, a);
    }
}

bool run(Shader &shader, PassContext &context)
{
    if (!findArithmetic(shader, WideNumber::Integer))
        return false;
    const bool progress = lowerToSimplerOperations(shader, context);
    if (context.profile.nativeInt64)
        return progress;
    context.profileKey = "native_int64";
    return lowerToWords(shader, context, WideNumber::Integer, onHalves) || progress;
}

} // namespace

extern const Pass lowerInt64 = {
    "lower_int64", run, NoAnalyses,
    TR_NOOP("Pass",
            "Builds what the target lacks for 64-bit integers from what it has: a product from those of the "
            "32-bit halves, a division from a loop of subtractions, and if need be all the rest from the halves "
            "too.")};

} // namespace passlens
