#include "compiler/ir/dominance.h"

#include "compiler/ir/shader.h"

#include <algorithm>
#include <numeric>

namespace passlens {

BlockIndex::BlockIndex(const Function &function)
{
    for (Block *block : function.blocks())
        m_blocks.push_back(block);
    const auto extremes = std::ranges::minmax(m_blocks, {}, &Block::id);
    m_firstId = extremes.min->id();
    m_indexOfId.resize(extremes.max->id() - m_firstId + 1);
    for (uint32_t i = 0; i < m_blocks.size(); ++i)
        m_indexOfId[m_blocks[i]->id() - m_firstId] = i;

    const auto forEachEdge = [&](auto visit) {
        for (Block *block : m_blocks) {
            for (const Block *successor : block->successors()) {
                if (successor)
                    visit(block, indexOf(successor));
            }
        }
    };
    m_firstPredecessor.resize(m_blocks.size() + 1);
    forEachEdge([&](Block *, uint32_t target) { ++m_firstPredecessor[target + 1]; });
    std::partial_sum(m_firstPredecessor.begin(), m_firstPredecessor.end(), m_firstPredecessor.begin());
    m_predecessors.resize(m_firstPredecessor.back());
    std::vector<uint32_t> next = m_firstPredecessor;
    forEachEdge([&](Block *block, uint32_t target) { m_predecessors[next[target]++] = block; });
}

std::span<Block *const> BlockIndex::predecessors(const Block *block) const
{
    const uint32_t index = indexOf(block);
    return {m_predecessors.data() + m_firstPredecessor[index], m_predecessors.data() + m_firstPredecessor[index + 1]};
}

Dominance::Dominance(BlockIndex graph) : m_graph(std::move(graph)), m_nodes(m_graph.blocks().size())
{
    findDominators();
    numberTree();
    findFrontiers();
}

bool Dominance::dominates(const Block *dominator, const Block *block) const
{
    const Node &above = nodeOf(dominator);
    return !isReachable(block) || nodeOf(block).preorder - above.preorder < above.size;
}

// Structured control flow is reducible, so back edges add nothing and one sweep in the order of the text is enough.
void Dominance::findDominators()
{
    m_nodes.front().size = 1;
    for (const Block *block : m_graph.blocks()) {
        Block *common = nullptr;
        for (Block *other : m_graph.predecessors(block)) {
            if (m_graph.indexOf(other) >= m_graph.indexOf(block) || !isReachable(other))
                continue;
            while (common && common != other) {
                Block *&later = m_graph.indexOf(common) > m_graph.indexOf(other) ? common : other;
                later = immediateDominator(later);
            }
            common = other;
        }
        if (common) {
            nodeOf(block).dominator = common;
            nodeOf(block).size = 1;
        }
    }
}

void Dominance::numberTree()
{
    for (size_t i = m_nodes.size(); i-- > 0;) {
        if (m_nodes[i].dominator)
            nodeOf(m_nodes[i].dominator).size += m_nodes[i].size;
    }
    std::vector<uint32_t> nextChild(m_nodes.size(), 1);
    for (size_t i = 0; i < m_nodes.size(); ++i) {
        if (!m_nodes[i].dominator)
            continue;
        uint32_t &next = nextChild[m_graph.indexOf(m_nodes[i].dominator)];
        m_nodes[i].preorder = next;
        next += m_nodes[i].size;
        nextChild[i] = m_nodes[i].preorder + 1;
    }
}

void Dominance::findFrontiers()
{
    for (Block *join : m_graph.blocks()) {
        for (const Block *runner : m_graph.predecessors(join)) {
            if (!isReachable(runner))
                continue;
            for (; runner != immediateDominator(join); runner = immediateDominator(runner)) {
                std::vector<Block *> &frontier = nodeOf(runner).frontier;
                if (!frontier.empty() && frontier.back() == join)
                    break;
                frontier.push_back(join);
            }
        }
    }
}

Block *blockOfUse(const Shader &shader, const Use &use)
{
    return use.user->isPhi() ? shader.block(use.tag) : use.user->block();
}

} // namespace passlens
