#include "compiler/analysis/liveness.h"

#include <utility>

namespace passlens {

Liveness::Liveness(const Function &function)
    : m_graph(function.analysis<BlockIndex>()), m_liveIn(m_graph.blocks().size()), m_liveOut(m_graph.blocks().size())
{
    LiveRangeFinder finder(function);
    for (const Block *home : m_graph.blocks()) {
        for (Value *value : home->instructions()) {
            const LiveRangeFinder::Range &range = finder.find(value);
            for (const Block *block : range.liveIn)
                m_liveIn[m_graph.indexOf(block)].push_back(value);
            for (const Block *block : range.liveOut)
                m_liveOut[m_graph.indexOf(block)].push_back(value);
        }
    }
}

LiveRangeFinder::LiveRangeFinder(const Function &function)
    : m_shader(function.shader()), m_graph(function.analysis<BlockIndex>()), m_lastLiveIn(m_graph.blocks().size()),
      m_lastLiveOut(m_graph.blocks().size())
{}

const LiveRangeFinder::Range &LiveRangeFinder::find(const Value *value)
{
    ++m_search;
    m_range.liveIn.clear();
    m_range.liveOut.clear();
    for (const Use *use : value->uses()) {
        Block *block = blockOfUse(m_shader, *use);
        if (use->user->isPhi())
            markLiveOut(block, value);
        else
            markLiveIn(block, value);
    }
    // The list is its own queue: it grows as the loop runs.
    for (size_t i = 0; i < m_range.liveIn.size(); ++i) {
        for (Block *predecessor : m_graph.predecessors(m_range.liveIn[i]))
            markLiveOut(predecessor, value);
    }
    return m_range;
}

void LiveRangeFinder::markLiveIn(Block *block, const Value *value)
{
    if (block != value->block() && std::exchange(m_lastLiveIn[m_graph.indexOf(block)], m_search) != m_search)
        m_range.liveIn.push_back(block);
}

void LiveRangeFinder::markLiveOut(Block *block, const Value *value)
{
    if (std::exchange(m_lastLiveOut[m_graph.indexOf(block)], m_search) == m_search)
        return;
    m_range.liveOut.push_back(block);
    markLiveIn(block, value);
}

} // namespace passlens
