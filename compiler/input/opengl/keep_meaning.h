#pragma once

#include "compiler/input/glsl/glsl_version.h"
#include "compiler/input/opengl/changes.h"
#include "compiler/input/opengl/name_uses.h"

namespace passlens {

/// Edits the code whose words need no upgrade, but which glslang would refuse or take in another sense.
void keepMeaning(const GlslTokens &tokens, GlslVersion written, const NameUses &uses, TokenEdits &edits,
                 Changes &changes);

} // namespace passlens
