#include "compiler/input/common/module_shape.h"

#include "compiler/input/common/nesting_limit.h"
#include "compiler/input/common/spirv_instruction.h"

#include <algorithm>
#include <unordered_map>

namespace passlens {
namespace {

using spv::Op;

constexpr size_t maxPlainWords = 1 << 18;
// Work is in nanoseconds of the worst case, roughly.
constexpr uint64_t maxPlainWork = 1'500'000'000;
constexpr uint64_t workOfWordAndBlock = 4;      ///< A use is followed up its dominators.
constexpr uint64_t workOfWordAndPart = 16;      ///< An instruction's type is walked.
constexpr uint64_t workOfDepthSquared = 32;     ///< For each block.
constexpr uint64_t workOfTwoDeclarations = 256; ///< Names that are alike are numbered by trial.
/// The validator checks the layout of so many elements of an array.
constexpr uint64_t elementsVisited = 16;

/// Follows the branches, since the order of the blocks need not show how they nest.
class DepthFinder
{
public:
    explicit DepthFinder(std::span<const SpirvInstruction> instructions) : m_instructions(instructions)
    {
        uint32_t label = 0;
        for (size_t i = 0; i < instructions.size(); ++i) {
            if (instructions[i].opcode() == Op::OpLabel)
                label = m_labels.emplace_back(instructions[i][1]);
            if (label != 0 && (instructions[i].opcode() == Op::OpLabel || isBranch(instructions[i].opcode())))
                m_blocks[label].last = i;
        }
        for (const uint32_t start : m_labels) {
            reach(start, 0);
            while (!m_unvisited.empty()) {
                const Block block = *m_unvisited.back();
                m_unvisited.pop_back();
                visit(block);
            }
        }
    }

    std::optional<size_t> tooDeep;
    uint64_t sumOfSquares = 0;

private:
    struct Block
    {
        size_t last = 0; ///< Its branch, or else its label.
        std::optional<uint64_t> depth{};
    };

    static bool isBranch(Op opcode)
    {
        return opcode == Op::OpBranch || opcode == Op::OpBranchConditional || opcode == Op::OpSwitch;
    }

    void reach(uint32_t label, uint64_t depth)
    {
        if (const auto found = m_blocks.find(label); found != m_blocks.end() && !found->second.depth) {
            found->second.depth = depth;
            m_unvisited.push_back(&found->second);
        }
    }

    void visit(const Block &block)
    {
        uint64_t depth = *block.depth;
        sumOfSquares += depth * depth;
        const SpirvInstruction branch = m_instructions[block.last];
        if (!isBranch(branch.opcode()))
            return;
        const SpirvInstruction merge = m_instructions[block.last - 1];
        if (merge.opcode() == Op::OpSelectionMerge || merge.opcode() == Op::OpLoopMerge) {
            reach(merge[1], depth++);
            if (merge.opcode() == Op::OpLoopMerge)
                reach(merge[2], depth);
            if (depth > maxControlFlowDepth && !tooDeep)
                tooDeep = block.last - 1;
        }
        reach(branch[branch.opcode() == Op::OpBranch ? 1 : 2], depth);
        if (branch.opcode() == Op::OpBranchConditional)
            reach(branch[3], depth);
        const size_t stride = branch.opcode() == Op::OpSwitch ? wordsOfCase(branch) : 0;
        for (size_t word = 2 + stride; stride != 0 && word < branch.size(); word += stride)
            reach(branch[word], depth);
    }

    /// A literal of 64 bits takes two words.
    size_t wordsOfCase(SpirvInstruction branch) const
    {
        for (size_t word = 4; word <= branch.size(); word += 2) {
            if (!m_blocks.contains(branch[word]))
                return 3;
        }
        return 2;
    }

    std::span<const SpirvInstruction> m_instructions;
    std::vector<uint32_t> m_labels;
    std::unordered_map<uint32_t, Block> m_blocks;
    std::vector<const Block *> m_unvisited;
};

/// The most that a walk over one type can visit, up to maxPlainWork.
uint64_t countPartsOfLargestType(std::span<const SpirvInstruction> declarations)
{
    std::unordered_map<uint32_t, uint64_t> partsOf;
    uint64_t most = 0;
    for (const SpirvInstruction type : declarations) {
        uint64_t parts = 1;
        switch (type.opcode()) {
        case Op::OpTypeStruct:
            for (const uint32_t member : type.from(2))
                parts += 1 + partsOf[member];
            break;
        case Op::OpTypeArray:
        case Op::OpTypeRuntimeArray: parts += elementsVisited * partsOf[type[2]]; break;
        case Op::OpTypePointer: parts += partsOf[type[3]]; break;
        default: continue;
        }
        most = std::max(most, partsOf[type[1]] = std::min(parts, maxPlainWork));
    }
    return most;
}

} // namespace

ModuleShape findShape(std::span<const uint32_t> words)
{
    const std::vector<SpirvInstruction> instructions = splitInstructions(words);
    const auto code = std::ranges::find(instructions, Op::OpFunction, &SpirvInstruction::opcode);
    uint64_t workOfWord = workOfWordAndPart * countPartsOfLargestType({instructions.begin(), code});
    for (auto each = instructions.begin(); each != instructions.end(); ++each) {
        const Op opcode = each->opcode();
        if (each < code || opcode == Op::OpSwitch || opcode == Op::OpPhi || opcode == Op::OpFunction)
            workOfWord += each->size();
        workOfWord += opcode == Op::OpLabel ? workOfWordAndBlock : 0;
    }
    const DepthFinder depths(instructions);
    const auto declarations = uint64_t(code - instructions.begin());
    const uint64_t work = words.size() * workOfWord + workOfDepthSquared * depths.sumOfSquares +
                          workOfTwoDeclarations * declarations * declarations;
    return {depths.tooDeep, words.size() <= maxPlainWords && work <= maxPlainWork};
}

} // namespace passlens
