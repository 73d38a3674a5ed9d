#include "compiler/input/opengl/shadertoy.h"

#include "compiler/input/common/source_text.h"

#include <fmt/core.h>

#include <set>

namespace passlens {
namespace {

struct Uniform
{
    std::string_view type;
    std::string_view names;
    std::string_view length{};
};

constexpr Uniform uniforms[] = {
    {"vec3", "iResolution"},
    {"float", "iTime iGlobalTime iTimeDelta iFrameRate iSampleRate"},
    {"int", "iFrame"},
    {"vec4", "iMouse iDate"},
    {"float", "iChannelTime", "[4]"},
    {"vec3", "iChannelResolution", "[4]"},
    {"sampler2D", "iChannel0 iChannel1 iChannel2 iChannel3"},
};

std::string declareInputs(const NameUses &uses, const std::set<std::string> &cubes)
{
    std::string text = "layout(location = 0) out highp vec4 iFragColor;\n";
    for (const auto &[name, use] : uses.all()) {
        for (const Uniform &uniform : uniforms) {
            if (use.asValue && !use.global && isOneOf(name, uniform.names)) {
                text += fmt::format("uniform highp {} {}{};\n", cubes.contains(name) ? "samplerCube" : uniform.type,
                                    name, uniform.length);
            }
        }
    }
    return text;
}

} // namespace

uint32_t findMainImage(std::string_view text)
{
    const uint32_t line = findToken(text, "mainImage");
    GlslScanner scanner(line != 0 ? text : "");
    std::string_view previous;
    for (std::string_view token = scanner.next(); !token.empty(); previous = std::exchange(token, scanner.next())) {
        if (previous == "void" && token == "main")
            return 0;
    }
    return line;
}

std::vector<std::string> shadertoyInputChoices(const NameUses &uses)
{
    std::vector<std::set<std::string>> cubes(1);
    for (const std::string channel : {"iChannel0", "iChannel1", "iChannel2", "iChannel3"}) {
        const size_t count = uses[channel].asValue ? cubes.size() : 0;
        for (size_t i = 0; i < count; ++i) {
            cubes.push_back(cubes[i]);
            cubes.back().insert(channel);
        }
    }
    std::vector<std::string> choices;
    choices.reserve(cubes.size());
    for (const std::set<std::string> &choice : cubes)
        choices.push_back(declareInputs(uses, choice));
    return choices;
}

} // namespace passlens
