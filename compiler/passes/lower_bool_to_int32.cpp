#include "compiler/ir/rewrite.h"
#include "compiler/passes/common/pass.h"

namespace passlens {
namespace {

Opcode widened(Opcode opcode)
{
    switch (opcode) {
    case Opcode::Bcsel: return Opcode::B32csel;
    case Opcode::Flt: return Opcode::Flt32;
    case Opcode::Fge: return Opcode::Fge32;
    case Opcode::Feq: return Opcode::Feq32;
    case Opcode::Fneu: return Opcode::Fneu32;
    case Opcode::Ilt: return Opcode::Ilt32;
    case Opcode::Ige: return Opcode::Ige32;
    case Opcode::Ult: return Opcode::Ult32;
    case Opcode::Uge: return Opcode::Uge32;
    case Opcode::Ieq: return Opcode::Ieq32;
    case Opcode::Ine: return Opcode::Ine32;
    default: return opcode;
    }
}

bool run(Shader &shader, PassContext &)
{
    bool progress = false;
    forEachInstruction(shader, [&](Instruction *instruction) {
        if (instruction->bitSize() != 1 && instruction->opcode() != Opcode::Bcsel)
            return;
        InstructionData &data = shader.edit(instruction);
        data.opcode = widened(data.opcode);
        if (data.bitSize == 1)
            data.bitSize = 32;
        if (instruction->isConstant()) {
            Constant bits = instruction->constant();
            for (uint64_t &component : bits)
                component *= lowBits(32);
            data.words = std::bit_cast<decltype(data.words)>(bits);
        }
        progress = true;
    });
    return progress;
}

} // namespace

extern const Pass lowerBoolToInt32 = {
    "lower_bool_to_int32", run, ControlFlowAnalyses,
    TR_NOOP("Pass", "Widens booleans to 32 bits, as the hardware holds them: 0 for false and all ones for true.")};

} // namespace passlens
