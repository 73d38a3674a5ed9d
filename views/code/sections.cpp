#include "views/code/sections.h"

#include "compiler/input/input.h"
#include "compiler/input/spirv_instruction.h"

#include <algorithm>

namespace passlens {
namespace {

std::optional<Stage> stageOfHeading(std::string_view heading)
{
    constexpr std::string_view starts[] = {"[vertex shader",
                                           "[tessellation control shader",
                                           "[tessellation evaluation shader",
                                           "[geometry shader",
                                           "[fragment shader",
                                           "[compute shader"};
    const auto found = std::ranges::find_if(starts, [&](std::string_view start) { return heading.starts_with(start); });
    return found == std::end(starts) ? std::nullopt : std::optional(Stage(found - starts));
}

} // namespace

std::vector<Section> shaderTestSections(std::string_view text)
{
    std::vector<Section> sections;
    for (uint32_t line = 1; !text.empty(); ++line) {
        if (text.starts_with('['))
            sections.push_back({line, line, stageOfHeading(text)});
        const size_t end = std::min(text.find_first_of("\r\n"), text.size() - 1);
        const bool opensLine = text[end] == '\r' || text[end] == '\n';
        text.remove_prefix(end + (text.substr(end, 2) == "\r\n" ? 2 : 1));
        if (!sections.empty())
            sections.back().lastLine = line + (text.empty() && opensLine);
    }
    return sections;
}

std::vector<Section> entryPointSections(const SpirvModule &module)
{
    const std::vector<SpirvInstruction> instructions = splitInstructions(module.words);
    std::vector<Section> sections;
    size_t function = 0;
    for (size_t i = 0; i < instructions.size(); ++i) {
        if (instructions[i].opcode() == spv::Op::OpFunction)
            function = i;
        if (instructions[i].opcode() != spv::Op::OpFunctionEnd)
            continue;
        for (const EntryPoint &entry : module.entryPoints) {
            if (entry.function == instructions[function].resultId())
                sections.push_back({module.locations[function].line, module.locations[i].line, entry.stage});
        }
    }
    return sections;
}

} // namespace passlens
