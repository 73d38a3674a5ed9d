#include "compiler/ir/edit_control_flow.h"
#include "compiler/passes/common/branches.h"
#include "compiler/passes/common/pass.h"
#include "compiler/passes/common/pass_options.h"

namespace passlens {
namespace {

Instruction *finalTerminate(const Block *block)
{
    Instruction *last = block->last();
    return last && (last->opcode() == Opcode::Terminate || last->opcode() == Opcode::TerminateIf) ? last : nullptr;
}

bool isWorthFlattening(const If *branch, int maxCost)
{
    int total = 0;
    for (const bool side : {true, false}) {
        const Block *block = branch->branch(side).firstBlock();
        const std::optional<int> cost = block->next() ? std::nullopt : speculationCost(block, finalTerminate(block));
        const Instruction *terminate = finalTerminate(block);
        const bool mixesBooleans = terminate && terminate->sourceCount() != 0 &&
                                   terminate->source(0)->bitSize() != branch->condition()->bitSize();
        if (!cost || mixesBooleans)
            return false;
        total += *cost;
    }
    return total <= maxCost;
}

void hoistBranch(Builder &b, const If *branch, bool side)
{
    const Block *block = branch->branch(side).firstBlock();
    Instruction *terminate = finalTerminate(block);
    for (Instruction *instruction : block->instructions()) {
        if (instruction != terminate)
            b.shader().insert(instruction, b.cursor());
    }
    if (!terminate)
        return;
    b.deriveFrom(terminate);
    Value *condition = side ? branch->condition() : negate(b, branch->condition());
    if (terminate->opcode() == Opcode::TerminateIf)
        condition = b.alu(Opcode::Iand, {condition, terminate->source(0)});
    b.intrinsic(Opcode::TerminateIf, {condition});
}

void flatten(Shader &shader, If *branch)
{
    Builder b(shader, Cursor::atEnd(branch->blockBefore()));
    hoistBranch(b, branch, true);
    hoistBranch(b, branch, false);
    const Opcode select = branch->condition()->bitSize() == 1 ? Opcode::Bcsel : Opcode::B32csel;
    for (Value *phi : branch->blockAfter()->phis()) {
        b.deriveFrom(phi);
        shader.replace(phi, b.alu(select, {branch->condition(), phi->phiSource(branch->thenList().lastBlock()),
                                           phi->phiSource(branch->elseList().lastBlock())}));
    }
    removeNode(shader, branch);
}

/// Inner ifs go first, which may leave the outer one small enough.
bool flattenIfs(Shader &shader, const CfList &list, int maxCost)
{
    bool progress = false;
    for (const Block *block = list.firstBlock(); block->next();) {
        If *branch = block->followingIf();
        if (branch) {
            progress |= flattenIfs(shader, branch->thenList(), maxCost);
            progress |= flattenIfs(shader, branch->elseList(), maxCost);
        } else {
            progress |= flattenIfs(shader, block->next()->asLoop()->body(), maxCost);
        }
        if (branch && isWorthFlattening(branch, maxCost)) {
            flatten(shader, branch);
            progress = true;
        } else {
            block = block->next()->blockAfter();
        }
    }
    return progress;
}

bool run(Shader &shader, PassContext &context)
{
    bool progress = false;
    for (const Function *function : shader.functions())
        progress |= flattenIfs(shader, function->body(), limitOf(context, Limit::SelectCost));
    return progress;
}

} // namespace

extern const Pass optPeepholeSelect = {"opt_peephole_select", run, NoAnalyses,
                                       TR_NOOP("Pass", "Replaces a small if with straight code that computes both "
                                                       "branches and selects the result, or discards on a condition.")};

} // namespace passlens
