#pragma once

#include "compiler/support/stage.h"

#include <optional>
#include <string_view>

namespace passlens {

/// Of a word such as frag or ps, in lower case.
std::optional<Stage> stageOfSuffix(std::string_view suffix);
/// Of the word in a #pragma shader_stage.
std::optional<Stage> stageOfPragma(std::string_view word);

} // namespace passlens
