#include "compiler/input/common/source_text.h"
#include "compiler/input/glsl/glsl_locations.h"
#include "compiler/input/glsl/glsl_tokens.h"
#include "compiler/input/glsl/run_glslang.h"
#include "compiler/input/opengl/shadertoy.h"
#include "compiler/input/readers.h"

namespace passlens {
namespace {

/// Names the dialects that are not Vulkan GLSL, about which glslang would say something less helpful.
std::optional<Diagnostic> checkDialect(std::string_view text)
{
    if (const uint32_t line = findMainImage(text))
        return Diagnostic({line}, TR_NOOP("Input", "Shadertoy's mainImage needs OpenGL, but the API is Vulkan"));
    const std::optional<VersionDirective> directive = findVersionDirective(text);
    if (!directive) {
        return Diagnostic(
            {}, TR_NOOP("Input", "GLSL without #version needs OpenGL; start Vulkan GLSL with '#version 450'"));
    }
    if (directive->version.exists() && directive->version.isOnlyForOpenGl()) {
        return Diagnostic({directive->line},
                          {TR_NOOP("Input", "{0} needs OpenGL; start Vulkan GLSL with '#version 450' "
                                            "or '#version 310 es'"),
                           directive->version.title()});
    }
    return std::nullopt;
}

GlslangOutput compile(const ShaderSource &source, const InputOptions &options, GlslSources &sources)
{
    const GlslangTarget target{*source.stage, Api::Vulkan};
    std::vector<GlslangUnit> units;
    for (const SourceSection &section : source.sections) {
        const std::string text = keepLines(sources.files()[0].text, section.firstLine, section.endLine);
        if (const std::optional<Diagnostic> error = checkDialect(text))
            return {{}, {*error}};
        units.push_back({preambleFor(text, options), text});
        if (const Result<std::string> expanded = expandUnit(units.back(), target, sources); !expanded)
            return {{}, {expanded.error()}};
    }
    return runGlslang(units, target, sources);
}

} // namespace

std::vector<Diagnostic> readVulkanGlsl(const ShaderSource &source, const InputOptions &options, SpirvModule &module)
{
    GlslSources sources(source.file, options);
    return takeGlslangOutput(compile(source, options, sources), sources, module);
}

bool usesVulkanWords(std::string_view text)
{
    const GlslTokens tokens(text);
    for (size_t i = 0; i < tokens.size(); ++i) {
        if (tokens.isConditional(i) || (tokens.inDirective(i) && tokens.directive(i) != "extension"))
            continue;
        const std::string_view word = tokens[i];
        const bool isLayout = tokens[tokens.parent(i) - 1] == "layout" && isOneOf(tokens[i - 1], "( ,");
        if ((isLayout && isOneOf(word, "set push_constant input_attachment_index buffer_reference")) ||
            (tokens[i - 1] == "uniform" && isOneOf(word, "sampler samplerShadow texture2D textureCube texture3D")) ||
            isOneOf(word, "gl_VertexIndex gl_InstanceIndex gl_ViewIndex subpassLoad GL_KHR_vulkan_glsl"))
            return true;
    }
    return false;
}

} // namespace passlens
