#include "compiler/intel/machine/flow_graph.h"
#include "compiler/intel/phases/phases.h"

namespace passlens::intel {

/// Gives each branch its labels. The first, JIP, is where the thread goes when no channel is left enabled: the next
/// place at which some may wake. The second, UIP, is where the channels that leave here meet the others again.
void resolveBranches(Program &program)
{
    const Structure structure(program.code);
    const auto label = [&](uint32_t position) {
        return Operand{.number = program.code[position].id, .file = File::Label};
    };

    // For each if and loop around the position, and for the program: the next else, endif, while or halt in it.
    std::vector<uint32_t> blockEnds{nowhere};
    for (auto position = uint32_t(program.code.size()); position-- > 0;) {
        Inst &inst = program.code[position];
        if (!inst.isControlFlow())
            continue;
        const uint32_t blockEnd = blockEnds.back() == nowhere ? position + 1 : blockEnds.back();
        const uint32_t close = structure.constructs[inst.construct].close;
        switch (inst.op) {
        case Op::If: inst.sources = {label(structure.targetOf(inst, position)), label(close)}; break;
        case Op::Else: inst.sources = {label(close), program.target.elseHasUip ? label(close) : Operand{}}; break;
        case Op::EndIf: inst.sources = {label(blockEnd)}; break;
        case Op::While: inst.sources = {label(structure.targetOf(inst, position))}; break;
        case Op::Break:
        case Op::Continue:
            inst.sources = {label(blockEnd), label(structure.constructs[structure.loopAt[position]].close)};
            break;
        case Op::Halt:
        case Op::Resume: inst.sources = {label(blockEnd), label(structure.resume + 1)}; break;
        default: break;
        }

        if (inst.op == Op::EndIf || inst.op == Op::While)
            blockEnds.push_back(position);
        else if (inst.op == Op::If || inst.op == Op::Do)
            blockEnds.pop_back();
        else if (!inst.isJump())
            blockEnds.back() = position;
    }
}

} // namespace passlens::intel
