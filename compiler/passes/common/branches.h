#pragma once

#include "compiler/ir/builder.h"

// Edits of control flow that mend the phis they touch at once, so that a pass can make many in one walk.
namespace passlens {

bool isEmpty(const CfList &list);
/// Whether anything but phis follows an if or a loop in its list.
bool hasCodeAfter(const CfNode *node);

/// Takes a block's sources out of the phis that it leads to.
void dropEdge(Shader &shader, const Block *block);
/// Gives the phis that a block leads to an undefined source for it.
void addUndefinedEdge(Shader &shader, Block *block);
/// Replaces each phi of a block with its source for one predecessor.
void resolvePhis(Shader &shader, const Block *block, const Block *predecessor);

/// Removes unreachable code from the start of a block to the end of its list, with all the edges that leave it. The
/// block stays, and has no sources in the phis that it now leads to.
void eraseFrom(Shader &shader, Block *first);

/// Replaces an if with one of its branches.
void inlineBranch(Shader &shader, If *branch, bool taken);

/// Makes the values of a loop reach the code after it only through the phis of the block after it.
void closeLoop(Shader &shader, Loop *loop);

/// The negation of a condition, without stacking one inot on another.
Value *negate(Builder &b, Value *condition);

/// What it costs to run an instruction whether or not it is wanted. Nothing if it has an effect, might fault, or
/// depends on which invocations are active.
std::optional<int> speculationCost(const Instruction *instruction);
/// The same for a block's instructions up to `end`.
std::optional<int> speculationCost(const Block *block, const Instruction *end = nullptr);

} // namespace passlens
