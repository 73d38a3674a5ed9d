#include "views/state/trace_path.h"

#include <algorithm>

namespace passlens {
namespace {

using Successors = std::vector<std::vector<int>>;

Successors successorsOf(const Listing &listing, std::vector<bool> &isLoopHead)
{
    std::map<Id, int> indexOf;
    for (int block = 0; block < int(listing.blocks.size()); ++block)
        indexOf[listing.blocks[block].id] = block;
    Successors successors(listing.blocks.size());
    for (size_t block = 0; block < successors.size(); ++block) {
        for (const Edge &edge : listing.blocks[block].edges) {
            if (const auto target = indexOf.find(edge.target); target != indexOf.end()) {
                successors[block].push_back(target->second);
                isLoopHead[target->second] = isLoopHead[target->second] || edge.back;
            }
        }
    }
    return successors;
}

/// The blocks after `from` on the shortest way to `to` that leads through silent ones only. Empty if there is none.
std::vector<int> findRoute(const Successors &successors, const std::vector<bool> &isSilent, int from, int to)
{
    std::map<int, int> cameFrom;
    std::vector<int> queue{from};
    for (size_t next = 0; next < queue.size(); ++next) {
        for (const int block : successors[queue[next]]) {
            if (block == to) {
                std::vector<int> route{to};
                for (int earlier = queue[next]; earlier != from; earlier = cameFrom[earlier])
                    route.insert(route.begin(), earlier);
                return route;
            }
            if (isSilent[block] && cameFrom.emplace(block, queue[next]).second)
                queue.push_back(block);
        }
    }
    return {};
}

int neighbourIn(const TracePath::Visits &visits, int event, int direction)
{
    const int index = direction > 0 ? visitsUpTo(visits, event) : visitsUpTo(visits, event - 1) - 1;
    return index >= 0 && index < int(visits.size()) ? visits[index] : -1;
}

} // namespace

TracePath::TracePath(exec::Trace trace, const Listing &listing)
    : m_trace(std::move(trace)), m_lines(listing.lines.size()), m_blocks(listing.blocks.size()),
      m_skipped(listing.lines.size())
{
    for (int index = 0; index < size(); ++index) {
        Visits &visits = m_lines[event(index).line];
        visits.push_back(index);
        m_mostVisits = std::max(m_mostVisits, int(visits.size()));
        m_longestValue = std::max(m_longestValue, int(event(index).value.size()));
    }
    followBlocks(listing);
    findSkipped(listing);
}

/// In assembly, a block that only joins paths may have no event. The path is taken to lead through such blocks.
void TracePath::followBlocks(const Listing &listing)
{
    std::vector<bool> isLoopHead(listing.blocks.size());
    const Successors successors = successorsOf(listing, isLoopHead);
    std::vector<bool> isSilent(listing.blocks.size(), true);
    for (size_t line = 0; line < m_lines.size(); ++line) {
        if (const int block = listing.lines[line].block; block != Line::noBlock && !m_lines[line].empty())
            isSilent[block] = false;
    }
    std::map<std::pair<int, int>, std::vector<int>> routes;
    std::vector<int> lastLine(listing.blocks.size(), -1);
    int current = Line::noBlock;
    for (int index = 0; index < size(); ++index) {
        const int line = event(index).line;
        const int block = listing.lines[line].block;
        if (block == Line::noBlock)
            continue;
        // A block goes on with its next line, even after a call.
        const int before = std::exchange(lastLine[block], line);
        int from = std::exchange(current, block);
        const bool goesOn = before >= 0 && line > before;
        if (goesOn && from == block)
            continue;
        const auto [route, isNew] = routes.try_emplace({from, block});
        if (isNew && from != Line::noBlock)
            route->second = findRoute(successors, isSilent, from, block);
        for (const int to : route->second) {
            m_edges[{std::exchange(from, to), to}].push_back(index);
            m_blocks[to].push_back(index);
        }
        if (route->second.empty() && !goesOn)
            m_blocks[block].push_back(index);
        if (std::ranges::any_of(route->second, [&](int passed) { return isLoopHead[passed]; }))
            m_iterations.push_back(index);
    }
}

void TracePath::findSkipped(const Listing &listing)
{
    if (m_trace.truncated || size() == 0)
        return;
    const int lastLine = event(size() - 1).line;
    for (int index = 0; index < int(listing.lines.size()); ++index) {
        const Line &line = listing.lines[index];
        if (line.block == Line::noBlock || !m_lines[index].empty())
            continue;
        const bool afterTheEnd = line.block == listing.lines[lastLine].block && index > lastLine &&
                                 m_blocks[line.block].size() == 1 && line.kind == LineKind::Instruction;
        m_skipped[index] = m_blocks[line.block].empty() || afterTheEnd;
    }
}

const TracePath::Visits &TracePath::visitsOfEdge(int from, int to) const
{
    static const Visits none;
    const auto found = m_edges.find({from, to});
    return found == m_edges.end() ? none : found->second;
}

int TracePath::neighbourIteration(int from, int direction) const
{
    const int again = from >= 0 && from < size() ? neighbourIn(m_lines[event(from).line], from, direction) : -1;
    return again >= 0 ? again : neighbourIn(m_iterations, from, direction);
}

int visitsUpTo(const TracePath::Visits &visits, int event)
{
    return int(std::ranges::upper_bound(visits, event) - visits.begin());
}

std::string visitsText(const TracePath::Visits &visits, int cursor)
{
    return (cursor < 0 ? "×" : std::to_string(visitsUpTo(visits, cursor)) + '/') + std::to_string(visits.size());
}

} // namespace passlens
