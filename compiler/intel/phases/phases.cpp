#include "compiler/intel/phases/phases.h"

#include <algorithm>

namespace passlens::intel {

std::vector<Phase> phasesFor(const Program &selected)
{
    static constexpr Phase table[] = {
        {"scalarise_uniforms", scalariseUniforms,
         TR_NOOP("Intel", "Finds the values that are the same in all channels, and computes each once for the whole "
                          "thread, in one dword.")},
        {"split_messages",
         splitMessages,
         TR_NOOP("Intel", "Sends a message in parts if its unit takes fewer channels, and joins the replies."),
         {},
         [](const Program &program) { return program.width > 8; }},
        {"lower_sends", lowerSends,
         TR_NOOP("Intel", "Turns each abstract message into a send, with its header, its payload in consecutive "
                          "registers, and its descriptor.")},
        {"propagate_copies", propagateCopies,
         TR_NOOP("Intel", "Reads a register itself instead of a copy, where it cannot have changed in between.")},
        {"remove_dead_code", removeDeadCode,
         TR_NOOP("Intel",
                 "Removes instructions whose results nothing reads, such as negations that became source modifiers.")},
        {"fold_saturate", foldSaturate, TR_NOOP("Intel", "Lets the instruction that computes a float clamp it too.")},
        {"propagate_conditions", propagateConditions,
         TR_NOOP("Intel",
                 "Drops a test where the instruction that made its value can set the flag, or has set it already.")},
        {"coalesce_copies", coalesceCopies,
         TR_NOOP("Intel", "Computes a value straight into the payload or register that it would be copied to.")},
        {"predicate_jumps", predicateJumps,
         TR_NOOP("Intel", "Replaces an if around a break or continue by one jump under a predicate, and lets a while "
                          "make the test that ends its loop.")},
        {"lower_interpolation", lowerInterpolation,
         TR_NOOP("Intel", "Evaluates the plane of each interpolated input with two mads, because there is no pln."),
         "pln", [](const Program &program) { return !program.target.pln; }},
        {"lower_multiplies", lowerMultiplies,
         TR_NOOP("Intel", "Builds each product of two 32-bit integers from two products of 32 by 16 bits."),
         "dword_multiply", [](const Program &program) { return !program.target.dwordMultiply; }},
        {"join_payloads", joinPayloads,
         TR_NOOP("Intel", "Puts a message's header or addresses and its data into one run of registers, because a send "
                          "has only one payload."),
         "split_sends", [](const Program &program) { return !program.target.splitSends; }},
        {"legalise_math", legaliseMath,
         TR_NOOP("Intel",
                 "Negates the source of a math instruction, or takes its absolute value, with a mov of its own."),
         "encoding", [](const Program &program) { return !program.target.mathTakesModifiers; }},
        {"predicate_branches", predicateBranches,
         TR_NOOP("Intel", "Runs a short arm of an if under a predicate, without its branch.")},
        {"shorten_immediates", shortenImmediates,
         TR_NOOP(
             "Intel",
             "Writes the constant that a mad adds as a half float where that is exact, so that it needs no register."),
         "ternary_immediates", [](const Program &program) { return program.target.ternaryImmediates; }},
        {"legalise_immediates", legaliseImmediates,
         TR_NOOP("Intel", "Moves each constant to the one source that can encode it.")},
        {"combine_constants", combineConstants,
         TR_NOOP("Intel", "Loads each constant that no instruction can encode once for all its uses, outside loops, "
                          "eight to a register.")},
        {"schedule_for_pressure", scheduleForPressure,
         TR_NOOP("Intel", "Where registers are short, computes each value just before it is needed."), "registers"},
        {"pack_scalars", packScalars,
         TR_NOOP("Intel", "Where registers are short, lets up to eight scalars share one."), "registers"},
        {"schedule_for_latency", scheduleForLatency,
         TR_NOOP("Intel", "Starts slow instructions early and fills the waits with other work, as far as there are "
                          "registers for the results."),
         "registers"},
        {"spill_registers", spillRegisters,
         TR_NOOP("Intel", "Keeps values in scratch memory wherever more are live than there are registers."),
         "registers"},
        {"allocate_registers", allocateRegisters,
         TR_NOOP("Intel",
                 "Gives each virtual register a real one, which values that are never live together may share."),
         "registers"},
        {"remove_empty_arms", removeEmptyArms,
         TR_NOOP("Intel", "Removes the branches around copies that the allocator has made needless.")},
        {"lower_simd_width", lowerSimdWidth,
         TR_NOOP("Intel",
                 "Halves each instruction that is too wide for the hardware, such as one whose 64-bit operands "
                 "take four registers.")},
        {"schedule_after_allocation", scheduleAfterAllocation,
         TR_NOOP("Intel", "Fills the waits again, now with the spill code, the halved instructions, and the registers "
                          "that values share.")},
        {"lower_broadcasts", lowerBroadcasts,
         TR_NOOP("Intel",
                 "Reads one channel of a register through the address register, now that its address is known.")},
        {"load_extended_descriptors", loadExtendedDescriptors,
         TR_NOOP(
             "Intel",
             "Passes the number of a render target through the address register, because the send has no room for it."),
         "encoding",
         [](const Program &program) { return program.target.targetIndex == TargetIndex::InAddressRegister; }},
        {"legalise_regions", legaliseRegions,
         TR_NOOP("Intel", "Shortens the rows in which 64-bit code reads its sources, so that no row crosses from one "
                          "register to the next.")},
        {"pad_hazards", padHazards,
         TR_NOOP("Intel", "Adds the instructions that work around faults of the hardware: a nop after a pow, or "
                          "clearing the accumulator before the thread ends."),
         "encoding",
         [](const Program &program) { return program.target.pausesAfterPower || program.target.clearsAccumulator; }},
        {"resolve_branches", resolveBranches,
         TR_NOOP(
             "Intel",
             "Gives each branch its labels: where to go when no channel is left, and where the channels meet again.")},
        {"annotate_dependencies", annotateDependencies,
         TR_NOOP("Intel", "Says which earlier instructions each one must wait for, because the hardware does not track "
                          "registers: @n is the nth before it, and $n a send or a math instruction."),
         "encoding", [](const Program &program) { return program.target.softwareScoreboard; }},
    };
    std::vector<Phase> needed;
    std::ranges::copy_if(table, std::back_inserter(needed),
                         [&](const Phase &phase) { return !phase.isNeeded || phase.isNeeded(selected); });
    return needed;
}

} // namespace passlens::intel
