#pragma once

#include "compiler/ir/deref.h"
#include "compiler/ir/layout.h"
#include "compiler/passes/common/pass.h"

#include <functional>

// What the passes that lower variables share.
namespace passlens {

bool hasMode(const Value *deref, Modes modes);
/// The deref that an intrinsic takes as its first source, if it has one of these modes.
Value *accessedDeref(const Instruction *instruction, Modes modes);
bool isRunTimeIndex(const Value *link);
/// The deref itself, or the vector if it picks a component.
Value *vectorDeref(const Shader &shader, Value *deref);
/// The position of a vector among its variable's vectors, if every index is a constant within its array.
std::optional<uint32_t> leafPosition(const Shader &shader, const Value *deref);

/// The chain as the source would spell it, with a value for each run-time index: lights[1][%12].cookie.
std::string derefText(const Shader &shader, const Value *deref);

/// Ends the compilation at this instruction, unless it has ended. As the result of a rewrite it means no change.
std::nullptr_t refuse(PassContext &context, const Instruction *where, Message why);

/// rewriteInstructions for each access through a pointer of these modes, and then removeLowered. It refuses a
/// copy or a parameter with such a pointer, so each chain that `lower` sees starts at a variable or a cast.
bool lowerAccesses(Shader &shader, PassContext &context, Modes modes,
                   const std::function<Instruction *(Builder &, Instruction *access)> &lower);
/// Removes the derefs that lowering has left without uses, and then these variables.
void removeLowered(Shader &shader, const std::vector<const Variable *> &variables = {});

/// For each variable's id, whether something other than these opcodes (and further derefs) uses a pointer into it.
std::vector<bool> findOtherUses(const Shader &shader, std::initializer_list<Opcode> opcodes);

/// A constant plus a run-time part.
struct Offset
{
    /// Adds the index of a deref_array, times the stride.
    void addIndex(Builder &b, const Value *link, uint32_t stride);
    Value *total(Builder &b) const;

    uint32_t constant = 0;
    Value *indirect = nullptr;
    uint32_t alignment = 16; ///< A power of two that divides the run-time part.
};

/// Where some links of a deref chain lead, from the deref that the first one starts at.
Offset offsetAlong(Builder &b, std::span<Value *const> links, Layout layout);
/// Takes the root and the links into an array of descriptors off a chain, and gives the element that they pick.
Offset takeDescriptorIndex(Builder &b, std::span<Value *const> &path);

/// An index among `count` descriptors. It is clamped, so that one past the end cannot reach those of another variable.
Value *clampedIndex(Builder &b, const Offset &index, uint32_t count);
/// takeDescriptorIndex, as an index into the binding table.
Value *takeTableIndex(Builder &b, std::span<Value *const> &path);
/// The flags for an access to the descriptor at an index, which may be null: only a run-time index is non-uniform.
uint32_t accessWithIndex(uint32_t flags, const Value *index);

/// Replaces each copy_deref by calls of `copyPart`, for the largest parts of its type that `isPart` accepts. A copy of
/// one such part stays, unless `includingWhole`.
bool expandCopies(Shader &shader, PassContext &context, bool (*isPart)(const Type *), bool includingWhole,
                  void (*copyPart)(Builder &, Value *target, Value *source));

/// Makes a variable for each member of the chosen variables, which are structs or arrays of them: s[i].m becomes
/// s.m[i]. A variable that is used whole stays.
bool splitStructVariables(Shader &shader, Modes modes, const std::function<bool(const Type &structure)> &isChosen);

} // namespace passlens
