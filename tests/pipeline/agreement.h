#pragma once

#include "compiler/pipeline/compilation.h"
#include "tests/oracle/interpreter.h"

namespace passlens {

struct Agreement
{
    int compared = 0;       ///< Runs that had results to compare.
    std::string difference; ///< The first, with its stage and step.
};

/// Runs each stage after every step that changed it. The steps that move varyings start a new comparison.
Agreement compareSteps(const Compilation &compilation, uint32_t seed);

enum class Version : uint8_t { Matched, Last };

/// Runs the stages one after the other, each on what the one before wrote: six vertices, every control invocation,
/// six tessellated vertices, one geometry invocation, and a fragment at the first vertex. `attributes` are those of
/// every vertex; the rest is seeded. `Matched` is the IR just after link_varyings.
std::vector<Outcome> runPipeline(const Compilation &compilation, Version version, uint32_t seed,
                                 const Memory &attributes = {});

/// Compares the two versions in all that linking must keep.
Agreement compareLinked(const Compilation &compilation, uint32_t seed);

} // namespace passlens
