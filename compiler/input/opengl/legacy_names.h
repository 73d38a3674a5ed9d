#pragma once

#include "compiler/input/glsl/glsl_version.h"
#include "compiler/support/stage.h"

// What the versions of GLSL differ in, as far as names go.
namespace passlens {

constexpr int maxTexCoords = 8;
constexpr int maxDrawBuffers = 8;

/// The declaration of a built-in attribute, uniform, type or constant that SPIR-V lacks. It may name others. Empty for
/// any other word.
std::string legacyDeclaration(std::string_view name, Stage stage, bool es);
/// Whether it is one of the built-in varyings of the compatibility profile, in a stage that has it.
bool isLegacyVarying(std::string_view name, Stage stage);

/// What GLSL 4.60 calls a built-in function, variable or type that only changed its name. Empty for any other word.
std::string modernName(std::string_view name);

struct ShadowFunction
{
    std::string modern;
    int arguments = 0; ///< Without the bias that some take.
};

/// The old shadow* functions, which return a vec4 where their successors return a float.
std::optional<ShadowFunction> findShadowFunction(std::string_view name);

/// Whether GLSL 4.60 has the word as a keyword, while the version does not.
bool isLaterKeyword(std::string_view word, GlslVersion version);
/// Whether GLSL 4.60 has it as a built-in function, while the version does not.
bool isLaterFunction(std::string_view word, GlslVersion version);
bool isFunctionOf110(std::string_view word);

} // namespace passlens
