#pragma once

#include "compiler/exec/stage/fragments.h"

namespace passlens::exec {

/// Calls `visit` with the values and the mask of written lanes that FragmentResults keeps for one word of a fragment
/// shader's outputs, if it keeps any.
void visitFragmentOutput(auto &results, uint32_t word, const auto &visit)
{
    const uint32_t slot = word / 4;
    const uint32_t target = slot == SlotDualSource ? FragmentResults::dualSource : slot;
    if (slot < maxColourTargets || slot == SlotDualSource)
        visit(results.colours[target][word % 4], results.colourWritten[target][word % 4]);
    else if (slot == SlotFragDepth)
        visit(results.depth, results.depthWritten);
    else if (word == SlotSampleMask * 4)
        visit(results.sampleMask, results.sampleMaskWritten);
}

} // namespace passlens::exec
