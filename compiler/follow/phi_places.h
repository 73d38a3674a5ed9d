#pragma once

#include "compiler/follow/control_graph.h"

namespace passlens {

/// What dominance frontiers say of one value: why it is a phi, or where its definitions would call for phis.
struct PhiPlaces
{
    /// The block of the value, if that is a phi. Then `definitions` are those of its operands.
    int phiBlock = -1;
    std::vector<int> definitions{}; ///< Ascending blocks. A variable or a register is defined wherever it is written.
    std::vector<int> joins{};       ///< Ascending: the iterated frontier of the definitions.

    /// From where an operand is chosen to the phi, each block in the frontier of the one before. Empty if none leads
    /// there.
    std::vector<int> chain{};
    std::string operand{}; ///< The one that the chain starts from.
    /// The operand is defined above the branch, like a constant, so the chain starts where it arrives from.
    bool startsAtPredecessor = false;
};

PhiPlaces findPhiPlaces(const Listing &listing, const ControlGraph &graph, Ref value);

} // namespace passlens
