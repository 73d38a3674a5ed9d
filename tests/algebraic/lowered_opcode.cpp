#include "lowered_opcode.h"

#include "compiler/ir/rewrite.h"
#include "compiler/passes/common/pass.h"
#include "compiler/pipeline/plan.h"
#include "tests/oracle/interpreter.h"

using namespace passlens;

namespace {

/// The plan from its first 64-bit pass on, as far as booleans keep one bit.
void lowerAndOptimise(Shader &shader, const Profile &profile)
{
    PassContext context{profile};
    runPass(*findPass("opt_algebraic"), shader, context);
    bool started = false;
    for (const PlannedGroup &group : makePlan(profile)) {
        for (bool again = true; again;) {
            again = false;
            for (const PlannedPass &planned : group.passes) {
                started |= planned.pass == "lower_64bit_to_scalar";
                if (planned.pass == "lower_bool_to_int32")
                    return;
                if (started)
                    again |= runPass(*findPass(planned.pass), shader, context) && group.repeats;
            }
        }
    }
}

} // namespace

unsigned sourceBits(Opcode opcode, unsigned index, unsigned openBits)
{
    const unsigned fixed = fixedBitSize(infoOf(opcode).sourceTypes[index]);
    return fixed ? fixed : openBits;
}

LoweredOpcode::LoweredOpcode(Opcode opcode, const std::string &profile, unsigned openBits,
                             std::optional<Literal> literal)
{
    Builder b(shader, Cursor::atEnd(shader.addFunction({.name = "main", .isEntryPoint = true})->entryBlock()));
    Value *zero = b.constInt(0);
    std::vector<Src> sources;
    for (unsigned i = 0; i < infoOf(opcode).sourceCount; ++i) {
        const unsigned bits = sourceBits(opcode, i, openBits);
        if (literal && literal->index == i) {
            sources.emplace_back(b.constInt(int64_t(literal->bits), bits));
            continue;
        }
        const Src loaded =
            b.load(Opcode::LoadUbo, 32, 2, {zero, b.constInt(8 * int64_t(i))}, {{Attribute::AlignMul, 4}});
        const Src words[] = {loaded.channel(0), loaded.channel(1)};
        sources.emplace_back(b.fromWords({words, bits / 32}, bits));
    }
    b.setExact(true); // Otherwise x + 0.0 may become x.
    Value *result = b.alu(opcode, sources);
    b.setExact(false);
    if (result->bitSize() == 1)
        result = b.alu(Opcode::B2i32, {result});
    Value *words = result->bitSize() == 64 ? b.vec({b.wordOf(result, 0), b.wordOf(result, 1)}) : b.vec({result, zero});
    b.intrinsic(Opcode::StoreSsbo, {words, zero, zero}, {{Attribute::WriteMask, 3}});
    lowerAndOptimise(shader, *loadProfile(profile));
}

uint64_t LoweredOpcode::run(const Operands &operands) const
{
    Environment environment;
    for (uint32_t word = 0; word < 2 * operands.size(); ++word)
        environment.memory[Address::buffer(Mode::Ubo, 0, 4 * word)] = uint32_t(operands[word / 2][0] >> word % 2 * 32);
    Memory written = interpret(shader, environment).written;
    return written[Address::buffer(Mode::Ssbo, 0, 0)] | uint64_t(written[Address::buffer(Mode::Ssbo, 0, 4)]) << 32;
}

void LoweredOpcode::spoilFloatGuesses(float factor)
{
    rewriteInstructions(shader, [&](Builder &b, Instruction *alu) -> Value * {
        if (alu->opcode() != Opcode::Frcp && alu->opcode() != Opcode::Frsq)
            return nullptr;
        return b.alu(Opcode::Fmul, {b.alu(alu->opcode(), {alu->aluSource(0)}), b.constFloat(factor)});
    });
}
