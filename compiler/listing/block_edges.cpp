#include "compiler/listing/block_edges.h"

#include <unordered_map>

namespace passlens {

std::vector<ResolvedEdge> resolveEdges(const Listing &listing)
{
    std::unordered_map<Id, int> indices;
    for (int i = 0; i < int(listing.blocks.size()); ++i)
        indices.emplace(listing.blocks[i].id, i);
    std::vector<ResolvedEdge> edges;
    for (int i = 0; i < int(listing.blocks.size()); ++i) {
        for (const Edge &edge : listing.blocks[i].edges) {
            if (const auto target = indices.find(edge.target); target != indices.end())
                edges.push_back({i, target->second, edge});
        }
    }
    return edges;
}

std::vector<std::pair<int, int>> linesOfBlocks(const Listing &listing)
{
    std::vector<std::pair<int, int>> lines(listing.blocks.size());
    for (int i = 0; i < int(listing.lines.size()); ++i) {
        if (const int block = listing.lines[i].block; block != Line::noBlock)
            lines[block] = {lines[block].second == 0 ? i : lines[block].first, i + 1};
    }
    return lines;
}

} // namespace passlens
