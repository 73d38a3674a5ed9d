#include "compiler/input/common/includes.h"
#include "compiler/input/common/source_text.h"
#include "compiler/input/find_sources.h"
#include "compiler/input/glsl/expression_length.h"
#include "compiler/input/glsl/glslang_log.h"
#include "compiler/input/hlsl/entry_point.h"
#include "compiler/input/hlsl/semantics.h"
#include "compiler/input/input.h"
#include "compiler/input/opengl/continued_lines.h"
#include "compiler/input/opengl/later_overloads.h"
#include "compiler/input/opengl/legacy_names.h"
#include "compiler/input/opengl/shadertoy.h"
#include "compiler/input/opengl/source_steps.h"
#include "compiler/input/opengl/upgrade_text.h"
#include "compiler/input/readers.h"
#include "tests/fuzz/targets/common.h"

// All that reads GLSL and HLSL around glslang. glslang sees none of the input, so the text stands for its own
// expansion.
namespace passlens::fuzz {
namespace {

UpgradePlan upgrade(const std::string &text, Stage stage)
{
    const std::optional<VersionDirective> directive = findVersionDirective(text);
    const GlslVersion version = directive && directive->version.exists() ? directive->version : impliedVersion(text);
    for (const Diagnostic &warning : findLaterOverloads(text, text, version).warnings)
        require(warning.location.line <= std::ranges::count(text, '\n'), "a warning's line is in the file");
    NameUses uses;
    uses.addExpandedText(text);
    uses.addMacrosOf(text);
    if (findMainImage(text) != 0)
        require(!shadertoyInputChoices(uses).empty(), "Shadertoy's channels have some types");

    UpgradePlan plan = planUpgrade(uses, version, stage, uses["gl_TexCoord"].length(maxTexCoords));
    const std::string settled = settleContinuations(text, continuesComments(version, text));
    const std::string upgraded = withoutOwnDirectives(upgradeText(settled, plan, uses, plan.changes));
    require(std::ranges::count(upgraded, '\n') == std::ranges::count(text, '\n'), "every line keeps its number",
            upgraded);

    ShownSource shown;
    shown.addGenerated(plan.declarations, 0);
    shown.addLines(upgraded, {1});
    requireSound(std::move(shown).toStep({}).makeListing());
    return plan;
}

/// Reads the text's semantics as if they were those of a fixed shader.
std::optional<Diagnostic> readSemantics(const GlslTokens &tokens, Stage stage)
{
    static const LoadedInput fixed = loadInput(
        {"fixed.ps.hlsl", "float4 main(float4 a : COLOR0, float4 b : TEXCOORD1) : COLOR { return a * b; }"}, {});
    require(fixed.module != nullptr, "the fixed shader compiles");
    SpirvModule module = *fixed.module;
    return applySemantics(module, stage, tokens, {});
}

} // namespace

/// A file's name, its text, and what glslang might say of it.
std::string fuzzGlsl(std::string_view input)
{
    const SourceFile file{std::string(takePart(input)), std::string(takePart(input))};
    InputOptions options;
    options.stage = Stage::Fragment;
    const Result<std::vector<ShaderSource>> found = findShaderSources(file, options);
    if (!found)
        return outcomeOf(found.error());
    const ShaderSource &source = found->front();
    if (source.kind != InputKind::Glsl && source.kind != InputKind::Hlsl)
        return "not source";
    const std::string &text = source.file.bytes;
    if (const std::optional<Diagnostic> error = checkExpressionLengths(text))
        return outcomeOf(*error);

    GlslSources sources(source.file, options);
    sources.isHlsl = source.kind == InputKind::Hlsl;
    std::string outcome = fmt::format("{} includes, ", listIncludeDirectives(source.file).size());
    if (sources.isHlsl) {
        const GlslTokens tokens(text);
        if (const std::optional<Diagnostic> error = readSemantics(tokens, *source.stage))
            return outcomeOf(*error);
        outcome += outcomeOf(missingEntryPoint(tokens, defaultEntryPoint(tokens, *source.stage)));
    } else if (usesVulkanWords(text)) {
        outcome += "for Vulkan";
    } else {
        const UpgradePlan plan = upgrade(text, *source.stage);
        sources.renamings = plan.renamings;
        outcome += fmt::format("{} kinds of change", describeChanges(plan.changes).size());
    }

    const std::vector<Diagnostic> said = parseGlslangLog(input, sources);
    for (const Diagnostic &diagnostic : said)
        require(diagnostic.location.line <= std::ranges::count(text, '\n'), "a message's line is in the file");
    return said.empty() ? outcome : toString(said.front());
}

} // namespace passlens::fuzz
