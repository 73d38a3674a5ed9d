#include "views/export/flow_dot.h"

#include "compiler/follow/data_flow.h"
#include "compiler/listing/formats.h"
#include "views/follow/flow_view.h"

#include <algorithm>
#include <set>

namespace passlens {

std::string flowDot(const FlowView &view, const Listing &listing)
{
    std::vector<int> lines;
    for (const FlowNode *node : view.nodes())
        lines.push_back(node->content().line);
    const DataFlow flow(listing);
    std::vector<LineEdge> edges;
    for (const int line : lines) {
        std::set<int> joined;
        for (const Dependence source : flow.sourcesOf(line)) {
            if (std::ranges::count(lines, source.line) != 0 && joined.insert(source.line).second)
                edges.push_back({source.line, line, source.throughMemory});
        }
    }
    return dotText(listing, lines, edges);
}

} // namespace passlens
