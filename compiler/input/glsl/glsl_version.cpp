#include "compiler/input/glsl/glsl_version.h"

#include "compiler/input/common/source_text.h"
#include "compiler/input/glsl/glsl_tokens.h"
#include "compiler/support/parse_number.h"

#include <fmt/core.h>

namespace passlens {

bool GlslVersion::exists() const
{
    return isOneOf(std::to_string(number),
                   es ? "100 300 310 320" : "110 120 130 140 150 330 400 410 420 430 440 450 460");
}

std::string GlslVersion::title() const
{
    return fmt::format("GLSL {}{}.{:02}{}", es ? "ES " : "", number / 100, number % 100,
                       compatibility ? " compatibility" : "");
}

std::string GlslVersion::directive() const
{
    return fmt::format("#version {}{}", number, es ? " es" : "");
}

std::optional<VersionDirective> findVersionDirective(std::string_view text)
{
    GlslScanner scanner(text);
    for (std::string_view name = scanner.nextDirective(); !name.empty(); name = scanner.nextDirective()) {
        if (name != "version")
            continue;
        const uint32_t line = scanner.line();
        const int number = parseNumber<int>(scanner.next()).value_or(0);
        std::string_view profile = scanner.next();
        if (scanner.startsLine())
            profile = "";
        const bool isKnown = profile.empty() || isOneOf(profile, "es core compatibility");
        return VersionDirective{
            {isKnown ? number : 0, number == 100 || profile == "es", profile == "compatibility"}, line, name};
    }
    return std::nullopt;
}

GlslVersion impliedVersion(std::string_view text)
{
    const GlslTokens tokens(text);
    for (size_t i = 0; i < tokens.size(); ++i) {
        const bool isPrecision = !tokens.inDirective(i) && isOneOf(tokens[i], "lowp mediump highp");
        const bool isExtension = tokens.directive(i) == "extension" &&
                                 (tokens[i].starts_with("GL_OES_") ||
                                  isOneOf(tokens[i], "GL_EXT_shader_texture_lod GL_EXT_frag_depth GL_EXT_draw_buffers "
                                                     "GL_EXT_shadow_samplers"));
        if ((isPrecision || isExtension) && !tokens.isConditional(i))
            return {100, true};
    }
    return {};
}

} // namespace passlens
