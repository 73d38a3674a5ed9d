#include "compiler/input/hlsl/output_patch.h"

#include "compiler/input/common/spirv_instruction.h"

#include <map>
#include <unordered_map>

namespace passlens {
namespace {

using spv::Op;

/// For each local of the entry point that is only ever loaded, the first one with the same name and type.
std::unordered_map<uint32_t, uint32_t> findOriginals(const std::vector<uint32_t> &words)
{
    std::unordered_map<uint32_t, std::string_view> names;
    std::map<std::pair<std::string_view, uint32_t>, uint32_t> firstLocals;
    std::unordered_map<uint32_t, uint32_t> originals;
    uint32_t entry = 0;
    bool isInEntry = false;
    for (const SpirvInstruction instruction : splitInstructions(words)) {
        switch (instruction.opcode()) {
        case Op::OpEntryPoint: entry = instruction[2]; break;
        case Op::OpName: names[instruction[1]] = instruction.stringAt(2); break;
        case Op::OpFunction: isInEntry = instruction[2] == entry; break;
        case Op::OpVariable:
            if (isInEntry)
                originals[instruction[2]] =
                    firstLocals.try_emplace({names[instruction[2]], instruction[1]}, instruction[2]).first->second;
            break;
        case Op::OpStore: originals.erase(instruction[1]); break;
        case Op::OpAccessChain: originals.erase(instruction[3]); break;
        case Op::OpFunctionCall:
            for (const uint32_t argument : instruction.from(4))
                originals.erase(argument);
            break;
        default: break;
        }
    }
    return originals;
}

} // namespace

void mendOutputPatch(std::vector<uint32_t> &words)
{
    const std::unordered_map<uint32_t, uint32_t> originals = findOriginals(words);
    for (const SpirvInstruction load : splitInstructions(words)) {
        if (load.opcode() == Op::OpLoad && originals.contains(load[3]))
            words[size_t(load.from(3).data() - words.data())] = originals.at(load[3]);
    }
}

} // namespace passlens
