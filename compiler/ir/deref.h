#pragma once

#include "compiler/ir/builder.h"

namespace passlens {

/// Null for a deref that starts a chain.
Value *derefParent(const Value *deref);
/// The deref_var, deref_param or deref_cast that a chain starts from.
Value *derefRoot(Value *deref);
/// The variable that a chain starts from, or null if it starts from a parameter or a cast.
const Variable *derefVariable(const Shader &shader, Value *deref);
/// The chain from its root to this deref.
std::vector<Value *> derefPath(Value *deref);
/// Whether an index in the chain is not a constant.
bool isIndirect(const Value *deref);
/// Whether it picks one component of a vector.
bool isComponentDeref(const Shader &shader, const Value *deref);

struct AddressShape
{
    unsigned bitSize = 0; ///< 0 if pointers of the mode cannot become numbers.
    unsigned components = 0;
};

/// What deref_address gives and deref_cast takes: a storage buffer's index and then an offset in bytes, an offset into
/// shared memory, or a 64-bit address.
AddressShape addressShape(Mode mode);

/// Builds the step that `link` takes from its parent, from another parent.
Value *followDeref(Builder &b, Value *parent, const Value *link);
/// Removes a deref without uses, and then each parent that this leaves without uses.
void removeDerefIfUnused(Shader &shader, Value *deref);

} // namespace passlens
