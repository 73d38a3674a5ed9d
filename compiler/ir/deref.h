#pragma once

#include "compiler/ir/builder.h"

namespace passlens {

/// The deref_var or deref_param that a chain starts from.
Value *derefRoot(Value *deref);
/// The variable that a chain starts from, or null if it starts from a parameter.
const Variable *derefVariable(const Shader &shader, Value *deref);
/// The chain from its root to this deref.
std::vector<Value *> derefPath(Value *deref);
/// Whether an index in the chain is not a constant.
bool isIndirect(const Value *deref);
/// Whether it picks one component of a vector.
bool isComponentDeref(const Shader &shader, const Value *deref);

/// Builds the step that `link` takes from its parent, from another parent.
Value *followDeref(Builder &b, Value *parent, const Value *link);
/// Removes a deref without uses, and then each parent that this leaves without uses.
void removeDerefIfUnused(Shader &shader, Value *deref);

} // namespace passlens
