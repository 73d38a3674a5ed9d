#include "compiler/input/glsl/out_arguments.h"

#include "compiler/input/common/source_text.h"
#include "compiler/input/common/spirv_instruction.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

// glslang turns f(a[i]) into (f(tempArg), a[i] = convert(tempArg)).
namespace passlens {
namespace {

using spv::Op;

constexpr std::string_view temporaryName = "tempArg";

class Mender
{
public:
    explicit Mender(std::span<const uint32_t> words) : m_instructions(splitInstructions(words))
    {
        for (size_t i = 0; i < m_instructions.size(); ++i) {
            const SpirvInstruction instruction = m_instructions[i];
            if (instruction.opcode() == Op::OpName && instruction.stringAt(2) == temporaryName)
                m_temporaries.insert(instruction[1]);
            else if (!m_temporaries.empty() && instruction.resultId() != 0)
                m_definitions[instruction.resultId()] = i;
        }
    }

    /// For each instruction that is to move, the call that it goes before.
    std::map<size_t, size_t> findMoves() const
    {
        std::map<size_t, size_t> moves;
        std::map<uint32_t, size_t> callThatFilled;
        size_t call = 0;
        for (size_t i = 0; i < m_instructions.size() && !m_temporaries.empty(); ++i) {
            const SpirvInstruction instruction = m_instructions[i];
            if (instruction.opcode() == Op::OpFunctionCall)
                call = i;
            if (instruction.opcode() == Op::OpLabel) {
                call = 0;
                callThatFilled.clear();
            }
            if (instruction.opcode() != Op::OpStore)
                continue;
            if (call != 0 && m_temporaries.contains(instruction[1]))
                callThatFilled[instruction[1]] = call;
            const auto filled = callThatFilled.find(sourceOf(instruction[2]));
            std::set<size_t> parts;
            if (filled == callThatFilled.end() || !collect(instruction[1], filled->second, parts))
                continue;
            for (const size_t part : parts)
                moves.emplace(part, filled->second);
        }
        return moves;
    }

    const std::vector<SpirvInstruction> &instructions() const { return m_instructions; }

private:
    /// The module is not validated yet. An id without a definition gets the first instruction, which is a capability.
    size_t indexOf(uint32_t id) const
    {
        const auto found = m_definitions.find(id);
        return found == m_definitions.end() ? 0 : found->second;
    }

    SpirvInstruction definition(uint32_t id) const { return m_instructions[indexOf(id)]; }

    static bool isConversion(Op opcode) { return opcode >= Op::OpConvertFToU && opcode <= Op::OpBitcast; }

    /// The variable from which a value was loaded and converted, or 0.
    uint32_t sourceOf(uint32_t value) const
    {
        SpirvInstruction from = definition(value);
        while (isConversion(from.opcode()) || from.opcode() == Op::OpCompositeExtract)
            from = definition(from[3]);
        return from.opcode() == Op::OpLoad ? from[3] : 0;
    }

    /// Adds what computes an id after the call. It says no if some of that is more than loads and integer arithmetic.
    bool collect(uint32_t id, size_t call, std::set<size_t> &parts) const
    {
        const size_t index = indexOf(id);
        if (index < call || !parts.insert(index).second)
            return true;
        const SpirvInstruction instruction = m_instructions[index];
        const Op opcode = instruction.opcode();
        if (opcode == Op::OpLoad || opcode == Op::OpCompositeExtract)
            return collect(instruction[3], call, parts);
        const bool isPure = opcode == Op::OpAccessChain || isConversion(opcode) ||
                            (opcode >= Op::OpSNegate && opcode <= Op::OpFMod) ||
                            (opcode >= Op::OpShiftRightLogical && opcode <= Op::OpNot);
        return isPure &&
               std::ranges::all_of(instruction.from(3), [&](uint32_t each) { return collect(each, call, parts); });
    }

    std::vector<SpirvInstruction> m_instructions;
    std::set<uint32_t> m_temporaries;
    std::map<uint32_t, size_t> m_definitions;
};

} // namespace

void mendOutArguments(std::vector<uint32_t> &words, const GlslSources &sources)
{
    const Mender mender(words);
    const std::map<size_t, size_t> moves = mender.findMoves();
    // A variable of the shader's own with that name could not be told from glslang's.
    const auto hasTheName = [](const auto &file) { return findToken(file.text, temporaryName) != 0; };
    if (moves.empty() || std::ranges::any_of(sources.files(), hasTheName))
        return;
    std::vector<size_t> order(mender.instructions().size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](size_t i) { return moves.contains(i) ? 2 * moves.at(i) - 1 : 2 * i; });

    std::vector<uint32_t> mended(words.begin(), words.begin() + spirvHeaderWords);
    for (const size_t i : order) {
        const std::span<const uint32_t> instruction = mender.instructions()[i].from(0);
        mended.insert(mended.end(), instruction.begin(), instruction.end());
    }
    words = std::move(mended);
}

} // namespace passlens
