#pragma once

#include "compiler/support/result.h"

#include <memory>

namespace passlens {

class Shader;

struct ParseOptions
{
    bool placesAsOrigins = false; ///< Each origin is the line and column in this text, whatever `loc` says.
    uint32_t firstNewId = 1;      ///< Instructions and blocks without a number get ids from here on.
};

/// Reads what printShader writes; docs/ir.md has the grammar. Numbered values and blocks keep their numbers as ids.
/// The result is well formed as text, and still has to be validated.
Result<std::unique_ptr<Shader>> parseShader(std::string_view text, const ParseOptions &options = {});

} // namespace passlens
