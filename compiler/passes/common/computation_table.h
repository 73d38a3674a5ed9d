#pragma once

#include "compiler/passes/common/values.h"

namespace passlens {

/// Holds one instruction for each computation, by open addressing.
class ComputationTable
{
public:
    explicit ComputationTable(int capacity) : m_slots(std::bit_ceil(size_t(capacity) * 3 / 2 + 1)) {}

    /// The place for this computation, which is null if it is new.
    Instruction *&find(const Instruction *instruction)
    {
        const uint32_t hash = hashComputation(instruction);
        for (size_t i = hash;; ++i) {
            Slot &slot = m_slots[i & (m_slots.size() - 1)];
            if (!slot.instruction || (slot.hash == hash && isSameComputation(slot.instruction, instruction))) {
                slot.hash = hash;
                return slot.instruction;
            }
        }
    }

private:
    struct Slot
    {
        Instruction *instruction = nullptr;
        uint32_t hash = 0;
    };

    std::vector<Slot> m_slots;
};

/// Lets an instruction stand for a later one with the same computation.
inline void shareResult(Shader &shader, Instruction *earlier, Instruction *later)
{
    if (later->exact() && !earlier->exact())
        shader.edit(earlier).exact = true;
    shader.replace(later, earlier);
}

} // namespace passlens
