#pragma once

#include "compiler/ir/builder.h"
#include "compiler/ir/dominance.h"

#include <unordered_map>

namespace passlens {

/// Puts things that are assigned many times into SSA form. A phi may be needed in the iterated dominance frontier of
/// the assigning blocks, and is made only if a read reaches it.
///
/// Declare each slot, walk the blocks in the order of the text calling assign() and read(), then call finish().
class PhiBuilder
{
public:
    using SlotIndex = uint32_t;

    PhiBuilder(Shader &shader, Function *function);

    /// The name labels the slot's phis in the history.
    SlotIndex addSlot(unsigned bitSize, unsigned components, std::span<Block *const> assigningBlocks,
                      std::string_view name = {});
    void assign(SlotIndex slot, const Block *block, Value *value) { m_values[keyOf(slot, block)] = value; }
    /// The slot's value at the walk's place in the block. What has to be made for it descends from `reader`.
    Value *read(SlotIndex slot, Block *block, const Instruction *reader);
    /// Gives the phis their sources.
    void finish();

private:
    struct SlotInfo
    {
        unsigned bitSize;
        unsigned components;
        std::string_view name;
        Value *undefined = nullptr;
    };

    static uint64_t keyOf(SlotIndex slot, const Block *block) { return uint64_t(slot) << 32 | block->id(); }

    Builder m_builder;
    Function *m_function;
    const Dominance &m_dominance;
    std::vector<SlotInfo> m_slots;
    std::unordered_map<uint64_t, Value *> m_values; ///< Null where a phi may be needed.
    std::vector<std::pair<SlotIndex, Value *>> m_pendingPhis;
};

/// Mends every use that its definition no longer dominates, with phis that are undefined along the new paths. Pointers
/// and constants are built again at the use instead. Drops the function's analyses first; says whether it changed
/// anything.
bool repairSsa(Shader &shader, Function *function);

} // namespace passlens
