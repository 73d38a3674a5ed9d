#include "compiler/analysis/pressure.h"

#include "compiler/ir/shader.h"

#include <algorithm>

namespace passlens {
namespace {

/// Numbers the instructions and the ends of the blocks, and finds where each value dies.
class Intervals
{
public:
    Intervals(const Shader &shader, const BlockIndex &graph)
        : m_shader(shader), m_graph(graph), m_births(shader.idLimits().instructions), m_deaths(m_births.size())
    {
        uint32_t position = 0;
        for (const Block *block : graph.blocks()) {
            for (const Instruction *instruction : block->instructions())
                m_births[instruction->id()] = ++position;
            m_blockEnds.push_back(++position);
        }
        for (size_t i = graph.blocks().size(); i-- > 0;)
            visitBackwards(graph.blocks()[i]);
    }

    uint32_t birth(const Value *value) const { return m_births[value->id()]; }
    uint32_t death(const Value *value) const { return std::max(birth(value), m_deaths[value->id()]); }
    uint32_t endOf(const Block *block) const { return m_blockEnds[m_graph.indexOf(block)]; }

private:
    void visitBackwards(const Block *block)
    {
        const Loop *loop = block->enclosingLoop();
        if (const If *branch = block->followingIf())
            keepUntil(branch->condition(), endOf(block), loop);
        for (const Instruction *user : block->instructionsBackwards()) {
            for (const Use &source : user->sources()) {
                if (const Block *predecessor = user->isPhi() ? m_shader.block(source.tag) : nullptr)
                    keepUntil(source.value, endOf(predecessor), predecessor->enclosingLoop());
                else
                    keepUntil(source.value, isViewOfSources(user) ? death(user) : birth(user), loop);
            }
        }
    }

    void keepUntil(const Value *value, uint32_t position, const Loop *loop)
    {
        for (; loop && birth(value) < endOf(loop->blockBefore()); loop = loop->enclosingLoop())
            position = std::max(position, endOf(loop->body().lastBlock()));
        m_deaths[value->id()] = std::max(m_deaths[value->id()], position);
    }

    const Shader &m_shader;
    const BlockIndex &m_graph;
    std::vector<uint32_t> m_births; ///< By id, as are the deaths.
    std::vector<uint32_t> m_deaths;
    std::vector<uint32_t> m_blockEnds;
};

} // namespace

bool isViewOfSources(const Value *value)
{
    switch (value->opcode()) {
    case Opcode::Mov:
    case Opcode::Vec2:
    case Opcode::Vec3:
    case Opcode::Vec4:
    case Opcode::Fneg:
    case Opcode::Fabs:
    case Opcode::Ineg:
    case Opcode::Iabs: return true;
    default: return false;
    }
}

bool isFixedUniformLoad(const Instruction *instruction)
{
    return (instruction->opcode() == Opcode::LoadUbo || instruction->opcode() == Opcode::LoadPushConstant) &&
           std::ranges::all_of(instruction->sources(), [](const Use &source) { return source.value->isConstant(); });
}

int registerWords(const Value *value)
{
    if (value->isConstant() || value->isUndef() || isViewOfSources(value) || isFixedUniformLoad(value))
        return 0;
    return int(value->components()) * (value->bitSize() == 64 ? 2 : 1);
}

Pressure::Pressure(const Function &function) : m_graph(function.analysis<BlockIndex>())
{
    const Intervals intervals(function.shader(), m_graph);
    std::vector<int> wordsDyingAt(intervals.endOf(m_graph.blocks().back()) + 1);
    int live = 0;
    for (const Block *block : m_graph.blocks()) {
        int peak = live;
        for (const Value *value : block->instructions()) {
            const int words = registerWords(value);
            wordsDyingAt[intervals.death(value)] += words;
            live += words - wordsDyingAt[intervals.birth(value)];
            peak = std::max(peak, live);
        }
        live -= wordsDyingAt[intervals.endOf(block)];
        m_peaks.push_back(peak);
    }
}

int Pressure::peakIn(const CfList &list) const
{
    return *std::max_element(m_peaks.begin() + m_graph.indexOf(list.firstBlock()),
                             m_peaks.begin() + m_graph.indexOf(list.lastBlock()) + 1);
}

} // namespace passlens
