#pragma once

#include "compiler/input/glsl/glsl_tokens.h"
#include "compiler/input/glsl/glsl_version.h"
#include "compiler/input/opengl/changes.h"

namespace passlens {

/// The version that glslang is given: 4.60, apart from those of ES that it takes as they are.
GlslVersion compiledVersion(GlslVersion written);

/// Makes #extension, #line and the predefined macros mean in the compiled version what they did in the written one.
void upgradeDirectives(const GlslTokens &tokens, GlslVersion written, TokenEdits &edits, Changes &changes);

/// Defines what upgradeDirectives() put in place of the macros among the changes.
std::string defineStandInMacros(GlslVersion written, const Changes &changes);
/// The same for any macro, where the files that will be included are not known yet.
std::string defineAllStandInMacros(GlslVersion written);

} // namespace passlens
