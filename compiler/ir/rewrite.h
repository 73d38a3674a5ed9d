#pragma once

#include "compiler/ir/builder.h"

namespace passlens {

/// Visits every instruction of every block in the order of the text; the tests of ifs are not among them. The visitor
/// may remove the instruction and insert others before it, but not change control flow.
template <typename Visit>
void forEachInstruction(const Shader &shader, Visit visit)
{
    for (const Function *function : shader.functions()) {
        for (const Block *block : function->blocks()) {
            for (Instruction *instruction : block->instructions())
                visit(instruction);
        }
    }
}

/// Calls `rewrite(builder, instruction)` for each instruction, with the builder set to replace it. It returns null to
/// leave the instruction, the instruction itself if it edited or removed it, or another to take its place.
/// Says whether anything changed.
template <typename Rewrite>
bool rewriteInstructions(Shader &shader, Rewrite rewrite)
{
    bool progress = false;
    Builder b(shader);
    forEachInstruction(shader, [&](Instruction *instruction) {
        b.startReplacing(instruction);
        Instruction *replacement = rewrite(b, instruction);
        if (!replacement)
            return;
        progress = true;
        if (replacement == instruction)
            return;
        if (instruction->hasValue())
            shader.replace(instruction, replacement);
        else
            shader.remove(instruction);
    });
    return progress;
}

} // namespace passlens
