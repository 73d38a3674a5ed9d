#pragma once

#include "compiler/follow/value_touches.h"

#include <set>

namespace passlens {

/// Everywhere that one value is live.
struct LiveRange
{
    std::vector<bool> in, out;       ///< By block.
    std::vector<bool> before, after; ///< By line.
    std::set<BlockEdge> edges;
};

/// A value is live where some path of one invocation leads from there to a read, with nothing on the way that
/// overwrites what is read. A phi reads an operand at the end of that predecessor, and is not live into its own block.
class LiveValues
{
public:
    /// The listing must have value touches. Both must outlast this.
    LiveValues(const Listing &listing, const ControlGraph &graph);

    const std::vector<TouchedValue> &values() const { return m_values; }
    /// Ascending indices of values.
    const std::vector<int> &liveIn(int block) const { return m_in[block]; }
    const std::vector<int> &liveOut(int block) const { return m_out[block]; }

    /// Of several values together, of which the caller may have taken some reads away.
    LiveRange rangeOf(std::span<const TouchedValue> values) const;

private:
    const Listing &m_listing;
    const ControlGraph &m_graph;
    std::vector<TouchedValue> m_values;
    Adjacency m_in, m_out;
};

} // namespace passlens
