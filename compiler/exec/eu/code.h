#pragma once

#include "compiler/exec/eu/packed.h"
#include "compiler/exec/eu/request.h"

namespace passlens::exec::eu {

/// Assembly that has passed the validator, decoded once for all its threads.
struct Code
{
    /// What the thread needs to know when it comes to an instruction.
    struct Step
    {
        uint32_t packedEnd = 0; ///< Up to here the instructions have kernels, and no channel joins. 0 without a kernel.
        uint32_t meeting = 0;   ///< Numbers the places where channels can wait, from 1.
        uint32_t request = 0;   ///< Of a send.
    };

    static Result<Code> load(std::string_view text);

    Heading heading{};
    // An entry for each instruction.
    std::vector<Inst> insts{};
    std::vector<Packed> packed{};
    std::vector<Step> steps{};

    std::vector<Request> requests{};
    uint32_t meetings = 0;
    /// The registers that a thread may change, and that the next must therefore not inherit.
    std::vector<uint8_t> changedRegisters{};
    bool usesAccumulator = false;
};

} // namespace passlens::exec::eu
