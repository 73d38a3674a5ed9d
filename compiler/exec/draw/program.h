#pragma once

#include "compiler/exec/stage/stage_executor.h"

namespace passlens::exec {

/// How one stage's outputs reach the next stage's inputs. A word that is not named keeps its place.
struct Link
{
    struct Move
    {
        uint32_t to = 0;
        std::optional<uint32_t> from{}; ///< Without one it is zero.
    };

    void apply(Varyings &vertex) const;

    std::vector<Move> moves{};            ///< All read before any writes. Linked code needs none.
    std::vector<uint32_t> clampedWords{}; ///< Outputs that OpenGL clamps to [0, 1] first: the vertex colours.
};

struct ProgramStage
{
    std::shared_ptr<StageExecutor> executor{};
    Link inputs{}; ///< From the stage before.
    Bindings bindings{};
};

/// The stages of one pipeline, ready to draw or dispatch.
struct Program
{
    /// Null if there is no such stage.
    const ProgramStage *find(Stage stage) const
    {
        return stages[size_t(stage)].executor ? &stages[size_t(stage)] : nullptr;
    }

    std::array<ProgramStage, 6> stages{};
    bool openGl = false;
    // What the last stage before the rasteriser declares.
    uint32_t clipDistances = 0;
    uint32_t cullDistances = 0;
    bool writesPointSize = false;
};

} // namespace passlens::exec
