#include "compiler/passes/common/phi_webs.h"

#include "compiler/analysis/liveness.h"
#include "compiler/analysis/loops.h"

#include <algorithm>
#include <map>

namespace passlens {
namespace {

/// Disjoint stretches of the text, each from its key up to but not including its value.
using Stretches = std::map<uint32_t, uint32_t>;

bool overlap(const Stretches &few, const Stretches &many)
{
    return std::ranges::any_of(few, [&](const auto &stretch) {
        const auto after = many.lower_bound(stretch.second);
        return after != many.begin() && std::prev(after)->second > stretch.first;
    });
}

/// Numbers the text, and finds the stretches where a value needs its register. A stretch ends at the last read, so the
/// instruction there may write the same register.
class Lifetimes
{
public:
    explicit Lifetimes(const Function &function)
        : m_shader(function.shader()), m_graph(function.analysis<BlockIndex>()), m_finder(function),
          m_positions(m_shader.idLimits().instructions), m_ends(m_graph.blocks().size())
    {
        // A block's phis share its first position. Its last is for the test of an if, or the copies for phis.
        uint32_t position = 0;
        for (const Block *block : m_graph.blocks()) {
            m_starts.push_back(position);
            for (const Instruction *instruction : block->instructions())
                m_positions[instruction->id()] = instruction->isPhi() ? position : ++position;
            ++position;
            if (const If *branch = block->followingIf())
                m_positions[branch->id()] = position;
            ++position;
        }
        m_starts.push_back(position);
    }

    uint32_t startOf(const Block *block) const { return m_starts[m_graph.indexOf(block)]; }

    Stretches of(const Value *value)
    {
        const LiveRangeFinder::Range &range = m_finder.find(value);
        const uint32_t definition = m_positions[value->id()];
        std::vector<std::pair<uint32_t, uint32_t>> starts{{definition, m_graph.indexOf(value->block())}};
        for (const Block *block : range.liveIn)
            starts.emplace_back(m_starts[m_graph.indexOf(block)], m_graph.indexOf(block));
        for (const auto &[start, block] : starts)
            m_ends[block] = start + 1;

        for (const Use *use : value->uses()) {
            const uint32_t block = m_graph.indexOf(blockOfUse(m_shader, *use));
            const uint32_t read = use->user->isPhi() ? m_starts[block + 1] - 1 : m_positions[use->user->id()];
            m_ends[block] = std::max(m_ends[block], read);
        }
        for (const Block *block : range.liveOut)
            m_ends[m_graph.indexOf(block)] = m_starts[m_graph.indexOf(block) + 1];

        std::ranges::sort(starts);
        Stretches stretches;
        for (const auto &[start, block] : starts) {
            if (!stretches.empty() && stretches.rbegin()->second == start)
                stretches.rbegin()->second = m_ends[block];
            else
                stretches.emplace_hint(stretches.end(), start, m_ends[block]);
        }
        return stretches;
    }

private:
    const Shader &m_shader;
    const BlockIndex &m_graph;
    LiveRangeFinder m_finder;
    std::vector<uint32_t> m_positions; ///< By id.
    std::vector<uint32_t> m_starts;    ///< By block index, with one more for the end.
    std::vector<uint32_t> m_ends;
};

class Coalescer
{
public:
    explicit Coalescer(const Function &function)
        : m_lifetimes(function), m_setOfId(function.shader().idLimits().instructions, PhiWebs::none)
    {}

    void joinIfDisjoint(const Value *a, const Value *b)
    {
        uint32_t small = setOf(a);
        uint32_t large = setOf(b);
        if (m_sets[small].live.size() > m_sets[large].live.size())
            std::swap(small, large);
        if (small == large || overlap(m_sets[small].live, m_sets[large].live))
            return;
        m_sets[large].live.merge(m_sets[small].live);
        m_sets[large].hasPhi |= m_sets[small].hasPhi;
        m_sets[small].parent = large;
    }

    PhiWebs webs(const Function &function)
    {
        PhiWebs webs{{}, std::vector(m_setOfId.size(), PhiWebs::none), std::vector<bool>(m_setOfId.size())};
        std::vector<uint32_t> webOfSet(m_setOfId.size(), PhiWebs::none);
        for (const Block *block : function.blocks()) {
            for (Value *value : block->instructions()) {
                if ((m_setOfId[value->id()] == PhiWebs::none && !value->isPhi()) || !m_sets[setOf(value)].hasPhi)
                    continue;
                uint32_t &web = webOfSet[setOf(value)];
                if (web == PhiWebs::none) {
                    web = uint32_t(webs.members.size());
                    webs.members.emplace_back();
                }
                webs.members[web].push_back(value);
                webs.webOfId[value->id()] = web;
                if (const If *branch = value->isPhi() && block->previous() ? block->previous()->asIf() : nullptr) {
                    const uint32_t start = m_lifetimes.startOf(branch->thenList().firstBlock());
                    webs.isFreeBeforeIf[value->id()] = !overlap({{start, start + 1}}, m_sets[setOf(value)].live);
                }
            }
        }
        return webs;
    }

private:
    struct Set
    {
        uint32_t parent;
        bool hasPhi;
        Stretches live;
    };

    uint32_t setOf(const Value *value)
    {
        uint32_t &set = m_setOfId[value->id()];
        if (set == PhiWebs::none) {
            set = uint32_t(m_sets.size());
            m_sets.push_back({set, value->isPhi(), m_lifetimes.of(value)});
        }
        while (m_sets[set].parent != set)
            set = m_sets[set].parent;
        return set;
    }

    Lifetimes m_lifetimes;
    std::vector<uint32_t> m_setOfId;
    std::vector<Set> m_sets;
};

struct Copy
{
    const Use *source;
    int loopDepth;
};

std::vector<Copy> avoidableCopies(const Function &function)
{
    std::vector<int> loopDepths(function.shader().idLimits().blocks);
    for (const Loop *loop : findLoops(function)) {
        for (const Block *block : loop->body().blocks())
            ++loopDepths[block->id()];
    }
    std::vector<Copy> copies;
    for (const Block *block : function.blocks()) {
        for (const Value *phi : block->phis()) {
            for (const Use &source : phi->sources()) {
                // A constant is as cheap to write where it is needed, and then holds no register until there.
                if (!source.value->isConstant() && !source.value->isUndef())
                    copies.push_back({&source, loopDepths[source.tag]});
            }
        }
    }
    return copies;
}

} // namespace

PhiWebs findPhiWebs(const Function &function)
{
    // Where not all can be avoided, those that would run most often have the first choice.
    std::vector<Copy> copies = avoidableCopies(function);
    std::ranges::stable_sort(copies, std::greater(), &Copy::loopDepth);
    Coalescer coalescer(function);
    for (const Copy &copy : copies)
        coalescer.joinIfDisjoint(copy.source->user, copy.source->value);
    return coalescer.webs(function);
}

} // namespace passlens
