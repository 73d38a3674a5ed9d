#include "compiler/page/layouts.h"

#include "compiler/listing/block_edges.h"
#include "compiler/support/child_process.h"
#include "compiler/support/lines.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <sstream>

namespace passlens::page {
namespace {

constexpr size_t maxBlocks = 1000;
constexpr ChildLimits limits{.time = std::chrono::seconds(20)};
constexpr double pointsPerInch = 72;

// As .block has them in page.css. A longer block scrolls.
constexpr double advance = 7.25;
constexpr int rowHeight = 16;
constexpr int titleHeight = 22;
constexpr int margins = 28;
constexpr int fewestColumns = 16;
constexpr int mostColumns = 56;
constexpr int mostRows = 12;

using Size = std::array<int, 2>;

std::vector<Size> blockSizes(const Listing &listing)
{
    std::vector<int> columns(listing.blocks.size(), fewestColumns);
    std::vector<int> rows(listing.blocks.size());
    for (const Line &line : listing.lines) {
        if (line.block == Line::noBlock || line.kind == LineKind::Label)
            continue;
        ++rows[line.block];
        if (columns[line.block] < mostColumns)
            columns[line.block] = std::max(columns[line.block], int(simplified(listing.textOf(line)).size()));
    }
    std::vector<Size> sizes;
    for (size_t i = 0; i < rows.size(); ++i) {
        // Coarse widths let neighbouring steps share a layout.
        const int width = std::min((columns[i] + 7) / 8 * 8, mostColumns);
        sizes.push_back({margins + int(width * advance), titleHeight + std::min(rows[i], mostRows) * rowHeight + 2});
    }
    return sizes;
}

int readPixels(std::istream &words)
{
    double inches = 0;
    words >> inches;
    return int(std::lround(inches * pointsPerInch));
}

} // namespace

struct Layouts::Shape
{
    std::vector<Size> nodes;
    std::vector<std::pair<size_t, size_t>> edges{};

    std::string dotInput() const
    {
        std::string dot = "digraph { ranksep=0.45; nodesep=0.4; node [shape=box, fixedsize=true, label=\"\"]; "
                          "edge [arrowhead=none];\n";
        for (size_t i = 0; const auto [width, height] : nodes)
            dot +=
                fmt::format("{} [width={:.3f}, height={:.3f}];\n", i++, width / pointsPerInch, height / pointsPerInch);
        for (const auto &[from, to] : edges)
            dot += fmt::format("{} -> {};\n", from, to);
        return dot + "}\n";
    }

    /// Reads Graphviz's plain format, in which y points up, and edges are known only by their ends.
    std::optional<Layout> readLayout(std::string_view text) const
    {
        Layout layout;
        layout.boxes.resize(nodes.size());
        layout.routes.resize(edges.size());
        size_t placed = 0;
        while (!text.empty()) {
            std::istringstream words{std::string(takeLine(text))};
            std::string statement;
            size_t from = 0;
            words >> statement >> from;
            if (statement == "graph") {
                layout.size = {readPixels(words), readPixels(words)};
            } else if (statement == "node" && from < nodes.size()) {
                const auto [width, height] = nodes[from];
                layout.boxes[from] = {readPixels(words) - width / 2, layout.size[1] - readPixels(words) - height / 2,
                                      width, height};
                ++placed;
            } else if (statement == "edge") {
                placed += readRoute(words, from, layout);
            }
        }
        return placed == nodes.size() + edges.size() ? std::optional(layout) : std::nullopt;
    }

    bool readRoute(std::istream &words, size_t from, Layout &layout) const
    {
        size_t to = 0;
        size_t points = 0;
        words >> to >> points;
        for (size_t i = 0; i < edges.size(); ++i) {
            std::vector<int> &route = layout.routes[i];
            if (edges[i] != std::pair(from, to) || !route.empty())
                continue;
            while (words && route.size() < 2 * points)
                route.insert(route.end(), {readPixels(words), layout.size[1] - readPixels(words)});
            return words && points >= 4;
        }
        return false;
    }
};

int Layouts::add(const Listing &listing, const std::stop_token &stop)
{
    Shape shape{blockSizes(listing)};
    for (const ResolvedEdge &edge : resolveEdges(listing))
        shape.edges.emplace_back(edge.from, edge.to);
    const auto [place, isNew] = m_indexOfInput.emplace(shape.dotInput(), int(m_layouts.size()));
    if (isNew) {
        const Result<Layout> &layout = m_layouts.emplace_back(layOut(shape, stop));
        if (!layout && std::ranges::count(m_warnings, layout.error().message, &Diagnostic::message) == 0)
            m_warnings.push_back(layout.error());
    }
    return place->second;
}

Result<Layout> Layouts::layOut(const Shape &shape, const std::stop_token &stop)
{
    const auto missing = [](Message why) { return Diagnostic({}, std::move(why), Severity::Warning); };
    const Message tooSlow(TR_NOOP("Page", "The page lacks the graphs that Graphviz cannot lay out within {0} seconds."),
                          limits.time.count());
    if (shape.nodes.size() > maxBlocks)
        return missing({TR_NOOP("Page", "The page lacks the graphs that have more than {0} blocks."), maxBlocks});
    // The next steps have much the same graph, and each would take as long.
    if (shape.nodes.size() >= m_slowSize / 2)
        return missing(tooSlow);

    const Result<ChildResult> dot = runChild("dot", shape.dotInput(), limits, stop, {"-Tplain"});
    if (!dot)
        return missing(TR_NOOP("Page", "The page has no graphs, because the program “dot” could not be started. "
                                       "Install Graphviz, and export again."));
    if (dot->end == ChildResult::End::OutOfTime) {
        m_slowSize = shape.nodes.size();
        return missing(tooSlow);
    }
    if (std::optional<Layout> layout = shape.readLayout(dot->output))
        return std::move(*layout);
    return missing({TR_NOOP("Page", "The page lacks a graph for which Graphviz gave no layout. {0}"),
                    simplified(dot->output.substr(0, 300))});
}

} // namespace passlens::page
