#include "compiler/exec/program/stage_link.h"

#include "compiler/exec/program/reflection.h"

#include <algorithm>

namespace passlens::exec {
namespace {

bool isVertexColour(std::string_view name)
{
    constexpr std::string_view colours[] = {"gl_FrontColor", "gl_BackColor", "gl_FrontSecondaryColor",
                                            "gl_BackSecondaryColor"};
    return std::ranges::count(colours, name) > 0;
}

void match(const VaryingInfo &input, std::span<const VaryingInfo> outputs, Link &link)
{
    const auto namesake = std::ranges::find_if(outputs, [&](const VaryingInfo &output) {
        return output.name == input.name && (input.declared.automatic || output.declared.automatic);
    });
    for (uint32_t i = 0; i < input.wordCount(); ++i) {
        const uint32_t word = input.firstWord + i;
        const auto isThere = [&](const VaryingInfo &output) {
            return !output.declared.automatic && word - output.firstWord < output.wordCount();
        };
        if (!input.declared.automatic && std::ranges::any_of(outputs, isThere))
            continue;
        if (namesake == outputs.end() || i >= namesake->wordCount())
            link.moves.push_back({word});
        else if (namesake->firstWord != input.firstWord)
            link.moves.push_back({word, namesake->firstWord + i});
    }
}

} // namespace

Link linkStages(const Shader &producer, const Shader &consumer, bool isLinked)
{
    Link link;
    const std::vector<VaryingInfo> outputs = listVaryings(producer, Mode::ShaderOut);
    for (const VaryingInfo &output : outputs) {
        const bool clamps = consumer.stage() == Stage::Fragment && isVertexColour(output.name);
        for (uint32_t i = 0; clamps && i < output.wordCount(); ++i)
            link.clampedWords.push_back(output.firstWord + i);
    }
    if (isLinked)
        return link;
    for (const VaryingInfo &input : listVaryings(consumer, Mode::ShaderIn)) {
        if (!isBuiltInSlot(input.declared.location))
            match(input, outputs, link);
    }
    return link;
}

void describeRasteriserInput(const Shader &producer, Program &program)
{
    const std::vector<VaryingInfo> outputs = listVaryings(producer, Mode::ShaderOut);
    const auto countAt = [&](Slot slot) {
        return uint32_t(std::ranges::count_if(
            outputs, [&](const VaryingInfo &output) { return output.declared.location == slot; }));
    };
    program.clipDistances = countAt(SlotClipDistance0);
    program.cullDistances = countAt(SlotCullDistance0);
    program.writesPointSize = countAt(SlotPointSize) > 0;
}

} // namespace passlens::exec
