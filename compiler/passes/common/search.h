#pragma once

#include "compiler/ir/builder.h"

#include <functional>

namespace passlens {

/// Builds a binary search of ifs for an index from `begin` up to `end`, and calls `leaf` in the branch of each number.
/// Gives the phi of the leaves' values, if they have values. An index past the end reaches the last leaf.
Instruction *buildSearch(Builder &b, Value *index, uint32_t begin, uint32_t end,
                         const std::function<Instruction *(uint32_t number)> &leaf);

} // namespace passlens
