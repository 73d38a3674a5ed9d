#include "compiler/intel/machine/flow_graph.h"
#include "compiler/intel/phases/phases.h"

namespace passlens::intel {

namespace {

/// A branch that no channel takes is skipped, so it pays for more instructions than these.
constexpr uint32_t longestBody = 6;

bool isJump(const Inst &inst)
{
    return inst.op == Op::Break || inst.op == Op::Continue;
}

bool takesPredicate(const Inst &inst)
{
    const bool isCheap = inst.op < Op::Inv && inst.op != Op::Sel && inst.op != Op::Mach && inst.destination.isVirtual();
    return (isCheap || isJump(inst)) && !inst.noMask && inst.predicate == Predicate::None && !inst.writesFlag();
}

/// The flag carries no value into another block, so nothing can follow a jump.
bool canPredicate(std::span<const Inst> body)
{
    const auto fits = [](const Inst &inst) { return inst.op == Op::Else || takesPredicate(inst); };
    return !body.empty() && body.size() <= longestBody && std::ranges::all_of(body, fits) &&
           std::ranges::none_of(body.first(body.size() - 1), isJump);
}

} // namespace

/// Runs the few instructions of a short if under a predicate, without the branches.
void predicateBranches(Program &program)
{
    const Structure structure(program.code);
    for (const Construct &construct : structure.constructs) {
        if (construct.open == nowhere || program.code[construct.open].op != Op::If)
            continue;
        const std::span body =
            std::span(program.code).subspan(construct.open + 1, construct.close - construct.open - 1);
        if (!canPredicate(body))
            continue;
        Inst &branch = program.code[construct.open];
        bool inverted = branch.invertPredicate;
        for (Inst &inst : body) {
            if (inst.op == Op::Else) {
                inverted = !inverted;
                inst.id = 0;
            } else {
                inst.when(branch.flag, inverted);
            }
        }
        branch.id = 0;
        program.code[construct.close].id = 0;
    }
    program.sweep();
}

} // namespace passlens::intel
