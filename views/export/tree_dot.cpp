#include "views/export/tree_dot.h"

#include "compiler/follow/control_graph.h"
#include "compiler/listing/formats.h"

namespace passlens {

std::string dominatorTreeDot(const Listing &listing)
{
    const ControlGraph graph(listing);
    Listing tree = listing;
    for (ListingBlock &block : tree.blocks)
        block.edges.clear();
    for (int block = 0; block < graph.size(); ++block) {
        if (const int parent = graph.dominators().parentOf(block); parent >= 0)
            tree.blocks[parent].edges.push_back({tree.blocks[block].id});
    }
    return dotText(tree);
}

} // namespace passlens
