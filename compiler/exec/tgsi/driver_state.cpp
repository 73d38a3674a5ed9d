#include "compiler/exec/tgsi/tgsi_executor.h"

namespace passlens::exec {

TgsiDriverState TgsiDriverState::of(const Shader &lowered, const Shader *previous)
{
    TgsiDriverState state{.samplerUnits = tgsi::samplerUnits(lowered),
                          .sharedBytes = lowered.info().sharedSize,
                          .inputClipDistances = tgsi::inputClipDistances(lowered, previous),
                          .dualSource = tgsi::writesDualSource(lowered)};
    for (const Opcode load : tgsi::drawConstantLoads)
        state.drawConstants.emplace_back(load, *tgsi::drawConstantOffset(lowered, load));
    return state;
}

} // namespace passlens::exec
