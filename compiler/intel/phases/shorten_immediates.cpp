#include "compiler/intel/phases/phases.h"
#include "compiler/ir/alu_math.h"

namespace passlens::intel {

/// A mad has 16 bits for an immediate, so its addend needs no register if a half float holds it exactly. The encoding
/// would take a factor too, but Mesa found that only the addend works.
void shortenImmediates(Program &program)
{
    constexpr float smallestNormalHalf = 0x1p-14f;
    for (Inst &inst : program.code) {
        Operand &addend = inst.sources[0];
        if (inst.op != Op::Mad || !addend.isImmediate() || addend.type != RegType::F)
            continue;
        const auto value = std::bit_cast<float>(addend.number);
        const bool isNormal = std::isfinite(value) && std::abs(value) >= smallestNormalHalf;
        if ((isNormal || value == 0) && alu_math::fromHalf(alu_math::toHalf(value)) == value)
            addend = immediate(alu_math::toHalf(value), RegType::Hf);
    }
}

} // namespace passlens::intel
