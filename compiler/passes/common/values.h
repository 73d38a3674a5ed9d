#pragma once

#include "compiler/ir/builder.h"

// Small questions and edits on values that several optimisations share.
namespace passlens {

/// Whether it has to run even if nothing reads its result.
bool hasEffect(const Instruction *instruction);

/// Constants are compared by the bits that are read, since one number may be a component of many vectors.
bool isSameSource(const Src &a, const Src &b);
/// Whether two instructions compute the same thing from the same sources. Their places are not compared.
bool isSameComputation(const Instruction *a, const Instruction *b);
/// Equal for instructions with the same computation.
uint32_t hashComputation(const Instruction *instruction);

/// Whether it is an ALU instruction that reads only constants.
bool isFoldable(const Instruction *instruction);
/// Makes the constant that a foldable instruction gives.
Value *fold(Builder &b, const Instruction *alu);

/// Folds those of these instructions that are foldable, and then what that makes foldable. A pass that makes a constant
/// calls it so that a chain of decisions does not take a round of the optimisation loop for each link.
void foldOnwards(Shader &shader, std::vector<Instruction *> work);
void appendUsers(const Value *value, std::vector<Instruction *> &users);

/// The components that a source reads from a constant.
Constant constantOf(const Src &source);

/// The component that a scalar is a copy of, through any movs and vecs.
Src traceCopies(Src scalar);

/// Makes the users of a mov or vec read its sources wherever they can, and removes it if that leaves it unused.
/// Says whether any use changed.
bool propagateCopy(Shader &shader, Value *copy);

/// Removes an unused ALU instruction or constant, and then those that only it read.
void removeIfUnused(Shader &shader, Value *value);

} // namespace passlens
