#include "compiler/intel/phases/phases.h"

namespace passlens::intel {

std::span<const Phase> phases()
{
    static constexpr Phase table[] = {
        {"lower_sends", lowerSends,
         TR_NOOP("Intel", "Turns each abstract message into a send, with its header, its payload in consecutive "
                          "registers, and its descriptor.")},
        {"propagate_copies", propagateCopies,
         TR_NOOP("Intel", "Reads a register itself instead of a copy, where it cannot have changed in between.")},
        {"remove_dead_code", removeDeadCode,
         TR_NOOP("Intel",
                 "Removes instructions whose results nothing reads, such as negations that became source modifiers.")},
        {"fold_saturate", foldSaturate, TR_NOOP("Intel", "Lets the instruction that computes a float clamp it too.")},
        {"coalesce_copies", coalesceCopies,
         TR_NOOP("Intel", "Computes a value straight into the payload or register that it would be copied to.")},
        {"predicate_jumps", predicateJumps,
         TR_NOOP("Intel", "Replaces an if around a break or continue by one jump under a predicate.")},
        {"legalise_immediates", legaliseImmediates,
         TR_NOOP("Intel", "Moves each constant to the one source that can encode it, or else into a register.")},
        {"spill_registers", spillRegisters,
         TR_NOOP("Intel", "Keeps values in scratch memory wherever more are live than there are registers."),
         "registers"},
        {"allocate_registers", allocateRegisters,
         TR_NOOP("Intel",
                 "Gives each virtual register a real one, which values that are never live together may share."),
         "registers"},
        {"lower_broadcasts", lowerBroadcasts,
         TR_NOOP("Intel",
                 "Reads one channel of a register through the address register, now that its address is known.")},
        {"legalise_regions", legaliseRegions,
         TR_NOOP("Intel", "Shortens the rows in which 64-bit code reads its sources, so that no row crosses from one "
                          "register to the next.")},
        {"pad_hazards", padHazards,
         TR_NOOP("Intel", "Puts a nop between two instructions that the hardware cannot run one after the other.")},
        {"resolve_branches", resolveBranches,
         TR_NOOP(
             "Intel",
             "Gives each branch its labels: where to go when no channel is left, and where the channels meet again.")},
    };
    return table;
}

} // namespace passlens::intel
