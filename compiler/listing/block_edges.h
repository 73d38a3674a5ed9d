#pragma once

#include "compiler/listing/listing.h"

namespace passlens {

/// An edge between two indices into Listing::blocks.
struct ResolvedEdge
{
    int from = 0;
    int to = 0;
    Edge edge;
};

/// In the order of the blocks. An edge to a block that the listing lacks is left out.
std::vector<ResolvedEdge> resolveEdges(const Listing &listing);
/// For each block its first line, and one past its last.
std::vector<std::pair<int, int>> linesOfBlocks(const Listing &listing);

} // namespace passlens
