#pragma once

#include "compiler/exec/preview/preview.h"

namespace passlens {

/// A trace, indexed by the lines, blocks and edges of its listing.
class TracePath
{
public:
    /// Indices of events, in ascending order.
    using Visits = std::vector<int>;

    TracePath(exec::Trace trace, const Listing &listing);

    const exec::Trace &trace() const { return m_trace; }
    int size() const { return int(m_trace.events.size()); }
    const exec::Trace::Event &event(int index) const { return m_trace.events[index]; }

    const Visits &visitsOfLine(int line) const { return m_lines[line]; }
    /// Blocks are indices into the listing's.
    const Visits &visitsOfBlock(int block) const { return m_blocks[block]; }
    const Visits &visitsOfEdge(int from, int to) const;
    /// The line is code, and the invocation did not get there.
    bool wasSkipped(int line) const { return m_skipped[line]; }
    bool hasLoops() const { return !m_iterations.empty(); }
    int longestValue() const { return m_longestValue; }
    int mostVisits() const { return m_mostVisits; }

    /// The same line in the next or previous iteration, or else the nearest head of a loop. -1 if there is neither.
    int neighbourIteration(int event, int direction) const;

private:
    void followBlocks(const Listing &listing);
    void findSkipped(const Listing &listing);

    exec::Trace m_trace;
    std::vector<Visits> m_lines;
    std::vector<Visits> m_blocks;
    std::map<std::pair<int, int>, Visits> m_edges;
    Visits m_iterations; ///< Of the heads of loops.
    std::vector<bool> m_skipped;
    int m_longestValue = 0;
    int m_mostVisits = 0;
};

/// How many of the visits have happened at an event.
int visitsUpTo(const TracePath::Visits &visits, int event);
/// "×7", or with a cursor "3/7". A cursor of -1 stands past the end.
std::string visitsText(const TracePath::Visits &visits, int cursor);

} // namespace passlens
