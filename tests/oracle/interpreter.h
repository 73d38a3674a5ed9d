#pragma once

#include "tests/oracle/memory.h"

#include <set>

// Runs one invocation of the IR at any step, to compare what a shader computes before and after a pass.
// With no neighbours, a barrier does nothing, a demoted invocation ends, and a derivative is a fixed function of its
// operand. A texture is a smooth function of its binding and its sources. What is undefined is 0.
namespace passlens {

struct Environment
{
    Memory memory;
    /// An input, buffer or image word that is not in `memory` reads as a float made from its address and this seed,
    /// or as 0 if the seed is 0.
    uint32_t seed = 0;
    uint32_t bufferBytes = 1024; ///< What a storage buffer says that its size is.
    int budget = 1'000'000;      ///< Instructions.
};

/// Gives each input, uniform and buffer variable values of its type: floats between -2 and 2, and integers from 0 to 7.
Environment seededEnvironment(const Shader &shader, uint32_t seed);

struct Outcome
{
    enum class End : uint8_t { Finished, Discarded, OutOfBudget };

    End end = End::Finished;
    bool outOfBounds = false; ///< An array index was past the end, so the results are undefined.
    Memory written;           ///< Outputs, storage buffers and images. A discarded invocation has no outputs.
    /// Of a geometry shader, whose outputs in `written` are those of these vertices: whether each ends its strip.
    std::vector<bool> emitted{};
    std::set<Address> doubles{}; ///< The low words of what was written as a double.
};

/// The shader must be valid.
Outcome interpret(const Shader &shader, const Environment &environment);

/// Says where two outcomes differ, or nothing if they agree. Words agree if their bits are equal, or if they are floats
/// within `tolerance` times the larger of 1 and their size. A word that one side did not write counts as 0.
std::optional<std::string> findDifference(const Outcome &a, const Outcome &b, float tolerance = 0);

} // namespace passlens
