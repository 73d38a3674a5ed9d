#pragma once

#include "compiler/ir/dominance.h"

namespace passlens {

/// A value is live where some path leads from there to a use without passing its definition. A phi reads a source at
/// the end of that predecessor, and is not live on entry to its own block.
class Liveness
{
public:
    static constexpr Analysis kind = LivenessAnalysis;
    explicit Liveness(const Function &function);

    /// In the order of their definitions.
    const std::vector<Value *> &liveIn(const Block *block) const { return m_liveIn[m_graph.indexOf(block)]; }
    const std::vector<Value *> &liveOut(const Block *block) const { return m_liveOut[m_graph.indexOf(block)]; }

private:
    BlockIndex m_graph;
    std::vector<std::vector<Value *>> m_liveIn;
    std::vector<std::vector<Value *>> m_liveOut;
};

/// Finds where one value at a time is live, by walking back from its uses. It costs what that range is long.
class LiveRangeFinder
{
public:
    struct Range
    {
        std::vector<Block *> liveIn;
        std::vector<Block *> liveOut;
    };

    explicit LiveRangeFinder(const Function &function);

    /// The result lasts until the next call.
    const Range &find(const Value *value);

private:
    void markLiveIn(Block *block, const Value *value);
    void markLiveOut(Block *block, const Value *value);

    const Shader &m_shader;
    const BlockIndex &m_graph;
    uint32_t m_search = 0;
    std::vector<uint32_t> m_lastLiveIn; ///< For each block, the last search that found it.
    std::vector<uint32_t> m_lastLiveOut;
    Range m_range;
};

} // namespace passlens
