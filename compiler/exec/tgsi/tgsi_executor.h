#pragma once

#include "compiler/exec/stage/stage_executor.h"
#include "compiler/support/result.h"
#include "compiler/tgsi/driver_state.h"

namespace passlens::exec {

/// What a driver knows of a TGSI shader that its text does not say.
struct TgsiDriverState
{
    /// From the IR that the back end was given, and that of the stage before it, if there is one.
    static TgsiDriverState of(const Shader &lowered, const Shader *previous);

    std::vector<tgsi::SamplerUnit> samplerUnits{};
    uint32_t sharedBytes = 0;
    /// The byte of CONST[0] at which each constant of the draw lies.
    std::vector<std::pair<Opcode, uint32_t>> drawConstants{};
    /// How many of the distances among the inputs are clip distances. The cull distances follow them.
    uint32_t inputClipDistances = 8;
    bool dualSource = false; ///< COLOR[1] is the second colour of the first target.
};

/// Runs TGSI text. A diagnostic's line is one of the text.
Result<std::unique_ptr<StageExecutor>> loadTgsi(std::string_view text, const TgsiDriverState &state);

} // namespace passlens::exec
