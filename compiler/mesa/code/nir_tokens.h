#pragma once

#include "compiler/mesa/code/code_writer.h"

namespace passlens::mesa {

// Each takes the rest of the writer's line, in the `ssa_5` syntax or the `%5` syntax. What only repeats or annotates
// the code becomes a comment, which diffs ignore: a constant beside its use, its other spellings, `con` and `div`.

void takeNirInstruction(CodeWriter &out);
void takeNirVariable(CodeWriter &out);
void takeNirRegister(CodeWriter &out);
void takeNirProperty(CodeWriter &out);
/// The head of an if, a loop or a block, or a brace.
void takeNirStructure(CodeWriter &out);
/// `decl_function` or `impl`.
void takeNirFunction(CodeWriter &out, TokenRole role);

} // namespace passlens::mesa
