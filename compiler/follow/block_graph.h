#pragma once

#include "compiler/listing/listing.h"

namespace passlens {

/// The control flow of a listing in any language. Blocks are indices into Listing::blocks.
class BlockGraph
{
public:
    explicit BlockGraph(const Listing &listing);

    /// -1 if there is no such block.
    int indexOf(Id block) const;
    bool branches(int block) const { return m_successors[block].size() > 1; }
    /// The blocks whose branch decides whether this one runs.
    const std::vector<int> &controllersOf(int block) const { return m_controllers[block]; }
    /// Along one edge or more.
    bool leadsTo(int from, int to) const;

private:
    /// By block, and then for the exit that follows all those without successors. -1 for an endless loop.
    std::vector<int> findPostDominators() const;

    std::vector<std::pair<Id, int>> m_indices; ///< Sorted.
    std::vector<std::vector<int>> m_successors;
    std::vector<std::vector<int>> m_predecessors; ///< The last is the exit's.
    std::vector<std::vector<int>> m_controllers;
    mutable std::vector<std::vector<bool>> m_leadingTo; ///< Each is empty until it is asked for.
};

} // namespace passlens
