#pragma once

#include "compiler/ir/shader.h"

namespace passlens {

struct ReadIr
{
    std::unique_ptr<Shader> shader; ///< Null if there are errors. Its origins are places in the text.
    std::vector<Diagnostic> errors; ///< Each at its line and column, and without a path.
};

/// Parses one stage that a person may have written, and checks all that the passes take for granted.
/// It must be of `stage`, if there is one. What has no number in the text gets an id from `firstNewId` on.
ReadIr readIr(std::string_view bytes, std::optional<Stage> stage = {}, Id firstNewId = 1);

} // namespace passlens
