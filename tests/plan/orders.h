#pragma once

#include "compiler/pipeline/compile.h"

namespace passlens {

enum class Shuffle : uint8_t {
    FewEdits,      ///< Up to four moves, skips, insertions and options.
    Optimisations, ///< Every pass that only optimises goes anywhere.
    WithinGroups,
    Whole,
    /// A whole shuffle, in which each pass that a diagnostic names then moves to where it is needed.
    Mended,
    Count
};

struct OrderOutcome
{
    bool compiled = false;
    std::string failure{}; ///< Empty if the code is right, or if a precondition says why there is none.
    PipelineEdits edits{};
};

/// Compiles and executes a request under an order that depends only on the kind and the seed.
OrderOutcome tryOrder(Request request, Shuffle kind, uint32_t seed);

/// As options of the command line.
std::string toString(const PipelineEdits &edits);

} // namespace passlens
