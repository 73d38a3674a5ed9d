#include "compiler/ir/phi_builder.h"

#include "compiler/ir/clone.h"

namespace passlens {
namespace {

std::vector<Use *> undominatedUses(const Shader &shader, const Dominance &dominance, const Value *value)
{
    std::vector<Use *> found;
    for (Use *use : value->uses()) {
        const Block *block = blockOfUse(shader, *use);
        if (block != value->block() && !dominance.dominates(value->block(), block))
            found.push_back(use);
    }
    return found;
}

void rebuildAtUse(Shader &shader, Use &use)
{
    Builder b(shader, use.user->isPhi() ? Cursor::beforeJump(blockOfUse(shader, use)) : Cursor::before(use.user));
    shader.setSource(use, Cloner(b).clone(use.value));
}

} // namespace

PhiBuilder::PhiBuilder(Shader &shader, Function *function)
    : m_builder(shader), m_function(function), m_dominance(function->analysis<Dominance>())
{}

PhiBuilder::SlotIndex PhiBuilder::addSlot(unsigned bitSize, unsigned components,
                                          std::span<Block *const> assigningBlocks, std::string_view name)
{
    const auto slot = SlotIndex(m_slots.size());
    m_slots.push_back({bitSize, components, name});
    std::vector<Block *> work(assigningBlocks.begin(), assigningBlocks.end());
    while (!work.empty()) {
        const Block *block = work.back();
        work.pop_back();
        for (Block *join : m_dominance.frontier(block)) {
            if (m_values.emplace(keyOf(slot, join), nullptr).second)
                work.push_back(join);
        }
    }
    return slot;
}

Value *PhiBuilder::read(SlotIndex slot, Block *block, const Instruction *reader)
{
    SlotInfo &info = m_slots[slot];
    m_builder.deriveFrom(reader);
    for (Block *above = block; above; above = m_dominance.immediateDominator(above)) {
        const auto found = m_values.find(keyOf(slot, above));
        if (found == m_values.end())
            continue;
        if (!found->second) {
            m_builder.shader().setReason(info.name);
            found->second = m_builder.phi(above, info.bitSize, info.components);
            m_builder.shader().setReason({});
            m_pendingPhis.emplace_back(slot, found->second);
        }
        Value *value = found->second;
        if (above != block)
            assign(slot, block, value); // Later reads below this block stop here.
        return value;
    }
    if (!info.undefined) {
        m_builder.setCursor(Cursor::atStart(m_function->entryBlock()));
        info.undefined = m_builder.undef(info.bitSize, info.components);
    }
    return info.undefined;
}

void PhiBuilder::finish()
{
    const BlockIndex &graph = m_function->analysis<BlockIndex>();
    while (!m_pendingPhis.empty()) {
        const auto [slot, phi] = m_pendingPhis.back();
        m_pendingPhis.pop_back();
        for (Block *predecessor : graph.predecessors(phi->block()))
            m_builder.shader().addSource(phi, read(slot, predecessor, phi), predecessor->id());
    }
}

bool repairSsa(Shader &shader, Function *function)
{
    function->keepAnalyses(NoAnalyses);
    const Dominance &dominance = function->analysis<Dominance>();
    std::vector<Value *> values;
    for (const Block *block : function->blocks()) {
        for (Instruction *instruction : block->instructions())
            values.push_back(instruction);
    }

    // Backwards, because a rebuilt pointer brings new uses of its parent and its index.
    PhiBuilder phis(shader, function);
    bool progress = false;
    for (size_t i = values.size(); i-- > 0;) {
        Value *value = values[i];
        const std::vector<Use *> uses = undominatedUses(shader, dominance, value);
        if (uses.empty())
            continue;
        progress = true;
        if (value->is(Category::Deref) || value->isConstant() || value->isUndef()) {
            for (Use *use : uses)
                rebuildAtUse(shader, *use);
            continue;
        }
        Block *home = value->block();
        const PhiBuilder::SlotIndex slot = phis.addSlot(value->bitSize(), value->components(), {&home, 1});
        phis.assign(slot, home, value);
        for (Use *use : uses)
            shader.setSource(*use, phis.read(slot, blockOfUse(shader, *use), value));
    }
    phis.finish();
    return progress;
}

} // namespace passlens
