#include "compiler/mesa/read/shader_identity.h"

#include "compiler/listing/common_order.h"
#include "compiler/mesa/read/line_kinds.h"

#include <algorithm>
#include <array>

namespace passlens::mesa {
namespace {

struct StageWords
{
    std::string_view inNir;
    std::string_view inAssembly;
};

/// It begins in the order of Stage.
constexpr std::array<StageWords, 9> stageWords{{
    {"VERTEX", " vertex shader"},
    {"TESS_CTRL", " tessellation control shader"},
    {"TESS_EVAL", " tessellation evaluation shader"},
    {"GEOMETRY", " geometry shader"},
    {"FRAGMENT", " fragment shader"},
    {"COMPUTE", " compute shader"},
    {"TASK", " task shader"},
    {"MESH", " mesh shader"},
    {"KERNEL", " kernel shader"},
}};

/// The first of these that GLSL IR contains gives its stage.
constexpr std::pair<std::string_view, Stage> telltales[] = {
    {" gl_FragCoord)", Stage::Fragment}, {" gl_TessCoord)", Stage::TessEval},
    {"(emit-vertex", Stage::Geometry},   {" gl_PrimitiveIDIn)", Stage::Geometry},
    {" gl_out)", Stage::TessControl},    {" gl_TessLevelOuter)", Stage::TessControl},
    {" gl_Position)", Stage::Vertex},    {"shader_out ", Stage::Fragment},
};

size_t indexOfStage(std::string_view word)
{
    return size_t(std::ranges::find(stageWords, word, &StageWords::inNir) - stageWords.begin());
}

ShaderIdentity identifyNir(const LineStore &store, LineRange code)
{
    constexpr uint32_t linesOfIdentity = 4;
    ShaderIdentity identity{.stage = store[code.first].substr(nirStart.size())};
    for (uint32_t i = 1; i < std::min(code.count, linesOfIdentity); ++i) {
        const std::string_view line = store[code.first + i];
        const std::string_view value = line.substr(line.find(": ") == line.npos ? 0 : line.find(": ") + 2);
        if (line.starts_with("source_") && value.ends_with('}') && value.find_first_not_of("{0x, }") != value.npos)
            identity.sourceHash = value;
        else if (line.starts_with("name: "))
            identity.name = value;
        else if (line.starts_with("label: "))
            identity.label = value;
    }
    return identity;
}

Stage stageOfGlslIr(std::string_view text)
{
    for (const auto &[word, stage] : telltales) {
        if (text.find(word) != text.npos)
            return stage;
    }
    return Stage::Compute;
}

/// Sorted. Constants are left out, since any two shaders have some in common.
std::vector<size_t> instructionsWithoutNumbers(const LineStore &store, const Section &section)
{
    std::vector<size_t> hashes;
    for (const std::string_view line : store.lines(section.code)) {
        if (classifyNirLine(line) != NirLine::Instruction || line.find("load_const") != line.npos)
            continue;
        size_t hash = 0;
        for (const char c : line)
            hash = isDigit(c) || c == ' ' || c == '\t' ? hash : mixHash(hash, size_t(c));
        hashes.push_back(hash);
    }
    std::ranges::sort(hashes);
    return hashes;
}

} // namespace

bool ShaderIdentity::isPartOf(const ShaderIdentity &other) const
{
    const auto fits = [](std::string_view part, std::string_view whole) { return part.empty() || part == whole; };
    return stage == other.stage && fits(sourceHash, other.sourceHash) && fits(name, other.name) &&
           fits(label, other.label);
}

Stage ShaderIdentity::nearestStage() const
{
    return Stage(std::min(indexOfStage(stage), size_t(Stage::Compute)));
}

std::string ShaderIdentity::title() const
{
    std::string text;
    for (const std::string_view part : {indexOfStage(stage) > size_t(Stage::Compute) ? stage : "", name, label}) {
        if (!part.empty())
            text.append(text.empty() ? "" : " ").append(part);
    }
    std::ranges::replace_if(
        text, [](char c) { return uint8_t(c) < ' '; }, ' ');
    return text;
}

ShaderIdentity identify(const LineStore &store, const Section &section)
{
    if (section.kind == Section::Kind::Nir)
        return identifyNir(store, section.code);
    if (section.kind == Section::Kind::GlslIr)
        return {stageWords[size_t(stageOfGlslIr(store.text(section.code)))].inNir};
    const std::string_view heading = store[section.code.first];
    for (const StageWords &words : stageWords) {
        if (heading.find(words.inAssembly) != heading.npos)
            return {words.inNir};
    }
    return {};
}

bool areAlike(const LineStore &store, const Section &earlier, const Section &later)
{
    const std::vector<size_t> before = instructionsWithoutNumbers(store, earlier);
    const std::vector<size_t> after = instructionsWithoutNumbers(store, later);
    std::vector<size_t> kept;
    std::ranges::set_intersection(before, after, std::back_inserter(kept));
    return before == after || 4 * kept.size() > 3 * std::min(before.size(), after.size());
}

} // namespace passlens::mesa
