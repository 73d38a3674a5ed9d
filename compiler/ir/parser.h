#pragma once

#include "compiler/support/result.h"

#include <memory>

namespace passlens {

class Shader;

/// Reads what printShader writes; docs/ir.md has the grammar. Numbered values and blocks keep their numbers as ids.
/// The result is well formed as text, and still has to be validated.
Result<std::unique_ptr<Shader>> parseShader(std::string_view text);

} // namespace passlens
