#pragma once

#include "compiler/ir/shader.h"

namespace passlens {

/// The ids from which those of a shader are all free.
Id firstFreeId(const Shader &shader);

/// Makes a shader say what `written` says, and changes no more of it than that takes. `written` is valid, was read from
/// an edit of the shader's text, and has ids from firstFreeId() on for what the text does not number.
/// What stays keeps its id and its origin: values and blocks by number, the rest by name or by content.
void adoptIr(Shader &shader, const Shader &written);

} // namespace passlens
