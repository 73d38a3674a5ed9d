#include "views/code/sections.h"

#include "compiler/input/common/source_text.h"
#include "compiler/input/common/spirv_instruction.h"
#include "compiler/input/ir/ir_sections.h"
#include "compiler/input/shader_test.h"

#include <algorithm>

namespace passlens {
namespace {

/// The compiler reads the line as a file of its own, so the two agree on what a heading is: [[unroll]] is none.
std::optional<Section> sectionStartedBy(std::string_view text, uint32_t line)
{
    if (!text.starts_with('['))
        return std::nullopt;
    const Result<ShaderTest> test = parseShaderTest(text);
    if (!test || test->require.firstLine != 0 || test->vertexData.firstLine != 0 || test->test.firstLine != 0)
        return Section{line, line, std::nullopt};
    if (!test->shaders.empty())
        return Section{line, line, test->shaders.front().stage};
    if (!test->specialisations.empty())
        return Section{line, line, test->specialisations.begin()->first};
    return std::nullopt;
}

} // namespace

std::vector<Section> shaderTestSections(std::string_view text)
{
    std::vector<Section> sections;
    for (uint32_t line = 1; !text.empty(); ++line) {
        const size_t end = std::min(text.find_first_of("\r\n"), text.size() - 1);
        if (const std::optional<Section> section = sectionStartedBy(text.substr(0, end + 1), line))
            sections.push_back(*section);
        const bool opensLine = text[end] == '\r' || text[end] == '\n';
        text.remove_prefix(end + (text.substr(end, 2) == "\r\n" ? 2 : 1));
        if (!sections.empty())
            sections.back().lastLine = line + (text.empty() && opensLine);
    }
    return sections;
}

std::vector<Section> irTextSections(std::string_view text)
{
    std::vector<Section> sections;
    for (const IrSection &section : findIrSections(cleanText(text)))
        sections.push_back({section.firstLine, section.endLine - 1, section.stage});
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
