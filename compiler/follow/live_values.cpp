#include "compiler/follow/live_values.h"

#include <algorithm>

namespace passlens {
namespace {

/// Walks back from the reads of one value at a time. That costs what its range is long.
class BackwardWalk
{
public:
    /// Each is a mask of the value's parts.
    struct Parts
    {
        uint32_t killed = 0;
        uint32_t in = 0;
        uint32_t out = 0;
    };

    BackwardWalk(const Listing &listing, const ControlGraph &graph)
        : m_listing(listing), m_graph(graph), m_parts(graph.size())
    {}

    void run(const TouchedValue &value)
    {
        for (const int block : m_visited)
            m_parts[block] = {};
        m_visited.clear();
        for (const ValueTouch &touch : value.touches) {
            const int block = m_listing.lines[touch.line].block;
            if (touch.predecessor < 0)
                enter(block, touch.reads);
            add(block, &Parts::killed, touch.kills);
        }
        for (const ValueTouch &touch : value.touches) {
            if (touch.predecessor >= 0)
                leave(touch.predecessor, touch.reads);
        }
        while (!m_pending.empty()) {
            const int block = m_pending.back();
            m_pending.pop_back();
            for (const int predecessor : m_graph.predecessorsOf(block))
                leave(predecessor, m_parts[block].in);
        }
    }

    /// The blocks whose parts are not all empty.
    const std::vector<int> &visited() const { return m_visited; }
    const Parts &partsOf(int block) const { return m_parts[block]; }

private:
    bool add(int block, uint32_t Parts::*set, uint32_t mask)
    {
        Parts &parts = m_parts[block];
        if ((mask & ~(parts.*set)) == 0)
            return false;
        if ((parts.killed | parts.in | parts.out) == 0)
            m_visited.push_back(block);
        parts.*set |= mask;
        return true;
    }

    void enter(int block, uint32_t mask)
    {
        if (add(block, &Parts::in, mask & ~m_parts[block].killed))
            m_pending.push_back(block);
    }

    void leave(int block, uint32_t mask)
    {
        if (add(block, &Parts::out, mask))
            enter(block, mask);
    }

    const Listing &m_listing;
    const ControlGraph &m_graph;
    std::vector<Parts> m_parts;
    std::vector<int> m_visited;
    std::vector<int> m_pending;
};

void markLines(const TouchedValue &value, std::pair<int, int> lines, uint32_t live, LiveRange &range)
{
    auto touch =
        std::make_reverse_iterator(std::ranges::lower_bound(value.touches, lines.second, {}, &ValueTouch::line));
    for (int line = lines.second; line-- > lines.first;) {
        range.after[line] = range.after[line] || live != 0;
        for (; touch != value.touches.rend() && touch->line == line; ++touch)
            live = (live & ~touch->kills) | (touch->predecessor < 0 ? touch->reads : 0);
        range.before[line] = range.before[line] || live != 0;
    }
}

} // namespace

LiveValues::LiveValues(const Listing &listing, const ControlGraph &graph)
    : m_listing(listing), m_graph(graph), m_values(findValueTouches(listing, graph)), m_in(graph.size()),
      m_out(graph.size())
{
    BackwardWalk walk(listing, graph);
    for (int value = 0; value < int(m_values.size()); ++value) {
        walk.run(m_values[value]);
        for (const int block : walk.visited()) {
            if (walk.partsOf(block).in != 0)
                m_in[block].push_back(value);
            if (walk.partsOf(block).out != 0)
                m_out[block].push_back(value);
        }
    }
}

LiveRange LiveValues::rangeOf(std::span<const TouchedValue> values) const
{
    LiveRange range;
    range.in = range.out = std::vector<bool>(m_graph.size());
    range.before = range.after = std::vector<bool>(m_listing.lines.size());
    BackwardWalk walk(m_listing, m_graph);
    for (const TouchedValue &value : values) {
        walk.run(value);
        for (const int block : walk.visited()) {
            const BackwardWalk::Parts &parts = walk.partsOf(block);
            markLines(value, m_graph.linesOf(block), parts.out, range);
            if (parts.out != 0)
                range.out[block] = true;
            if (parts.in == 0)
                continue;
            range.in[block] = true;
            for (const int predecessor : m_graph.predecessorsOf(block))
                range.edges.emplace(predecessor, block);
        }
        for (const ValueTouch &touch : value.touches) {
            if (touch.predecessor >= 0)
                range.edges.emplace(touch.predecessor, m_listing.lines[touch.line].block);
        }
    }
    return range;
}

} // namespace passlens
