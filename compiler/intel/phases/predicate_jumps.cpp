#include "compiler/intel/machine/flow_graph.h"
#include "compiler/intel/phases/phases.h"

namespace passlens::intel {

namespace {

/// A channel that continues would come to the while without having made the test.
void foldFinalBreaks(Program &program)
{
    const Structure structure(program.code);
    std::vector<bool> continues(structure.constructs.size());
    for (uint32_t position = 1; position < program.code.size(); ++position) {
        Inst &inst = program.code[position];
        Inst &jump = program.code[position - 1];
        if (inst.op == Op::Continue)
            continues[structure.loopAt[position]] = true;
        if (inst.op == Op::While && jump.op == Op::Break && jump.predicate != Predicate::None &&
            !continues[inst.construct]) {
            inst.when(jump.flag, !jump.invertPredicate);
            jump.id = 0;
        }
    }
    program.sweep();
}

/// A halt just before the place where the channels resume skips nothing.
void removeFinalHalts(Program &program)
{
    const auto resume = std::ranges::find(program.code, Op::Resume, &Inst::op);
    if (resume == program.code.end())
        return;
    auto first = resume;
    while (first != program.code.begin() && std::prev(first)->op == Op::Halt)
        --first;
    const bool othersHalt = std::ranges::find(program.code.begin(), first, Op::Halt, &Inst::op) != first;
    program.code.erase(first, othersHalt ? resume : resume + 1);
}

} // namespace

/// Replaces an if whose first arm is only a break or a continue by that jump under a predicate. The other arm then
/// needs no branch, because the channels that did not jump are the ones that it is for. A break that ends
/// a loop becomes the predicate of its while.
void predicateJumps(Program &program)
{
    const Structure structure(program.code);
    for (const Construct &construct : structure.constructs) {
        if (construct.open == nowhere || std::min(construct.otherwise, construct.close) != construct.open + 2)
            continue;
        Inst &branch = program.code[construct.open];
        Inst &jump = program.code[construct.open + 1];
        if (branch.op != Op::If || !jump.isJump() || jump.predicate != Predicate::None)
            continue;
        jump.when(branch.flag, branch.invertPredicate);
        branch.id = 0;
        program.code[construct.close].id = 0;
        if (construct.otherwise != nowhere)
            program.code[construct.otherwise].id = 0;
    }
    program.sweep();
    foldFinalBreaks(program);
    removeFinalHalts(program);
}

} // namespace passlens::intel
