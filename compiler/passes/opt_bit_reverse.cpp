#include "compiler/ir/rewrite.h"
#include "compiler/passes/common/pass.h"
#include "compiler/passes/common/values.h"

#include <algorithm>
#include <numeric>
#include <unordered_map>

namespace passlens {
namespace {

constexpr int8_t zeroBit = -1;

/// Says of each bit of a value which bit of one other scalar it is, or that it is 0.
struct Shuffle
{
    Src origin;
    std::array<int8_t, 32> bits{};
};

class ShuffleTracer
{
public:
    /// Call it in the order of the text. Null unless the instruction only moves and clears bits.
    const Shuffle *trace(const Instruction *alu)
    {
        if (alu->bitSize() != 32 || alu->components() != 1)
            return nullptr;
        const std::optional<Shuffle> shuffle = alu->opcode() == Opcode::Ior ? combined(alu) : maskedOrShifted(alu);
        return shuffle ? &(m_shuffles[alu->id()] = *shuffle) : nullptr;
    }

private:
    Shuffle shuffleOf(const Src &scalar) const
    {
        if (const auto found = m_shuffles.find(scalar.value->id()); found != m_shuffles.end())
            return found->second;
        Shuffle itself{scalar};
        std::iota(itself.bits.begin(), itself.bits.end(), 0);
        return itself;
    }

    std::optional<Shuffle> combined(const Instruction *alu) const
    {
        Shuffle result = shuffleOf(alu->aluSource(0));
        const Shuffle other = shuffleOf(alu->aluSource(1));
        if (!isSameSource(result.origin, other.origin))
            return std::nullopt;
        for (size_t i = 0; i < result.bits.size(); ++i) {
            if (result.bits[i] != zeroBit && other.bits[i] != zeroBit)
                return std::nullopt;
            result.bits[i] = std::max(result.bits[i], other.bits[i]);
        }
        return result;
    }

    std::optional<Shuffle> maskedOrShifted(const Instruction *alu) const
    {
        const Opcode opcode = alu->opcode();
        const unsigned fixed = opcode == Opcode::Iand && alu->source(0)->isConstant() ? 0 : 1;
        if (!alu->source(fixed)->isConstant())
            return std::nullopt;
        const auto number = uint32_t(constantOf(alu->aluSource(fixed))[0]);
        const Shuffle source = shuffleOf(alu->aluSource(1 - fixed));
        Shuffle result{source.origin};
        for (uint32_t i = 0; i < result.bits.size(); ++i) {
            const uint32_t from = opcode == Opcode::Ishl   ? i - number % 32
                                  : opcode == Opcode::Ushr ? i + number % 32
                                                           : i;
            const bool isKept = opcode == Opcode::Iand ? (number >> i & 1) != 0 : from < source.bits.size();
            result.bits[i] = isKept ? source.bits[from] : zeroBit;
        }
        return result;
    }

    std::unordered_map<Id, Shuffle> m_shuffles;
};

bool isReversal(const Shuffle &shuffle)
{
    for (size_t i = 0; i < shuffle.bits.size(); ++i) {
        if (shuffle.bits[i] != int(31 - i))
            return false;
    }
    return true;
}

bool run(Shader &shader, PassContext &)
{
    ShuffleTracer tracer;
    return rewriteInstructions(shader, [&](Builder &b, const Instruction *alu) -> Value * {
        using enum Opcode;
        const Opcode opcode = alu->opcode();
        if (opcode != Ior && opcode != Iand && opcode != Ishl && opcode != Ushr)
            return nullptr;
        const Shuffle *shuffle = tracer.trace(alu);
        return shuffle && isReversal(*shuffle) ? b.alu(BitfieldReverse, {shuffle->origin}) : nullptr;
    });
}

} // namespace

extern const Pass optBitReverse = {
    "opt_bit_reverse", run, ControlFlowAnalyses,
    TR_NOOP("Pass", "Finds masks and shifts that together reverse a word, as in a Hammersley sequence, and uses "
                    "bitfield_reverse instead.")};

} // namespace passlens
