#include "compiler/pipeline/ir_pairing.h"

#include <deque>
#include <map>
#include <unordered_set>

namespace passlens {
namespace {

/// An if or a loop has no number in the text, and goes by its first block.
void pairOwner(IrPairing &pairing, const Block *written, const Block *old)
{
    const auto opens = [](const Block *block) {
        const If *branch = block->parent()->asIf();
        return !block->previous() && (branch ? block->list() == &branch->thenList() : bool(block->parent()->asLoop()));
    };
    if (!opens(written) || !opens(old) || written->parent()->kind() != old->parent()->kind())
        return;
    pairing.nodes[written->parent()] = old->parent();
    if (const If *branch = written->parent()->asIf())
        pairing.instructions[branch->test()] = old->parent()->asIf()->test();
}

void pairNumbered(IrPairing &pairing, const Function &written, const Function &old)
{
    for (const Block *block : written.blocks()) {
        if (Block *twin = old.shader().block(block->id()); twin && twin->function() == &old) {
            pairing.nodes[block] = twin;
            pairOwner(pairing, block, twin);
        }
        for (const Instruction *value : block->instructions()) {
            Instruction *twin = value->hasValue() ? old.shader().instruction(value->id()) : nullptr;
            if (!twin || !twin->hasValue() || twin->block()->function() != &old)
                continue;
            // A phi's sources belong to its block.
            if (twin->isPhi() == value->isPhi() && (!twin->isPhi() || twin->block()->id() == block->id()))
                pairing.instructions[value] = twin;
        }
    }
}

/// Stores and jumps have no number. Those that are alike pair up in the order of the text.
void pairUnnumbered(IrPairing &pairing, const Function &written, const Function &old, bool byBlock, bool bySources)
{
    const auto keyOf = [&](const Instruction *instruction) {
        std::vector<Id> key{Id(instruction->opcode()), byBlock ? instruction->block()->id() : 0};
        for (const Use &source : instruction->sources())
            key.push_back(bySources ? source.value->id() : 0);
        return key;
    };
    std::unordered_set<const Instruction *> taken;
    for (const auto &pair : pairing.instructions)
        taken.insert(pair.second);
    std::map<std::vector<Id>, std::deque<Instruction *>> candidates;
    for (const Block *block : old.blocks()) {
        for (Instruction *instruction : block->instructions()) {
            if (!instruction->hasValue() && !taken.contains(instruction))
                candidates[keyOf(instruction)].push_back(instruction);
        }
    }
    for (const Block *block : written.blocks()) {
        for (const Instruction *instruction : block->instructions()) {
            if (instruction->hasValue() || pairing.instructions.contains(instruction))
                continue;
            if (std::deque<Instruction *> &alike = candidates[keyOf(instruction)]; !alike.empty()) {
                pairing.instructions[instruction] = alike.front();
                alike.pop_front();
            }
        }
    }
}

} // namespace

IrPairing::IrPairing(const Function &written, const Function &old)
{
    pairNumbered(*this, written, old);
    pairUnnumbered(*this, written, old, true, true);
    pairUnnumbered(*this, written, old, false, true);
    pairUnnumbered(*this, written, old, true, false);
}

} // namespace passlens
