#pragma once

#include "compiler/exec/ir/code.h"
#include "compiler/exec/stage/stage_executor.h"

namespace passlens::exec::ir {

/// What the threads of one call of the executor share.
struct Surroundings
{
    const StageContext *context = nullptr;
    std::span<const Varyings> attributes{};
    std::span<const Varyings *const> vertices{};
    const Varyings *patchInputs = nullptr;
    Patch *patchOutputs = nullptr;
    std::span<Strips> strips{};
    const FragmentBatch *fragments = nullptr;
    Buffer *shared = nullptr;
};

/// Invocations that run in lock step. Arithmetic runs in all lanes; only what outlives a branch heeds the mask.
struct Thread
{
    /// Rows are worked on in runs of this many lanes, so that the compiler can use vector instructions.
    static constexpr unsigned run = 8;

    uint32_t *row(Row index) { return words.data() + size_t(index) * width; }
    uint32_t at(Row index, unsigned lane) { return row(index)[lane]; }
    float floatAt(Row index, unsigned lane) { return std::bit_cast<float>(at(index, lane)); }
    uint32_t at(Sum sum, unsigned lane) { return sum.constant + (sum.row == noRow ? 0 : at(sum.row, lane)); }
    void fill(Row index, uint32_t value) { std::fill_n(row(index), lanes, value); }
    Monitor &monitor() const { return around.context->monitor; }
    const Bindings &bindings() const { return around.context->bindings; }
    /// Says nothing of a helper.
    void report(Incident::Kind kind, const Op &op, unsigned lane) const
    {
        if (live >> lane & 1)
            monitor().report(kind, {{Ref::Kind::Instruction, op.instruction}}, firstPosition + lane);
    }
    /// What an undefined value is: 0, or junk in a run with noise.
    uint32_t undefined(uint32_t salt) const;

    const Code *code = nullptr;
    Surroundings around{};
    std::vector<uint32_t> words{};
    unsigned width = 0; ///< Of a row.
    unsigned lanes = 0; ///< Those in use, rounded up to a whole run.
    uint32_t firstPosition = 0;
    int watchedLane = -1;
    uint32_t noiseSeed = 0;

    const Op *ops = nullptr;
    const Op *next = nullptr;   ///< Null once the thread has ended or waits.
    const Op *resume = nullptr; ///< After the barrier that it waits at.
    uint32_t iterations = 0;

    LaneMask started = 0;
    LaneMask active = 0;
    LaneMask live = 0;       ///< Those that may write memory: not helpers, and not discarded.
    LaneMask terminated = 0; ///< They run on for their neighbours' derivatives, but leave any loop.
    LaneMask abandoned = 0;
    std::vector<LaneMask> masks{};

    std::array<LaneMask, varyingWords> written{};
    std::vector<uint32_t> writtenWords{};
};

template <typename Visit>
void forEachLane(LaneMask mask, Visit visit)
{
    for (; mask; mask &= mask - 1)
        visit(unsigned(std::countr_zero(mask)));
}

/// Copies what one lane has written to the outputs.
void exportVertex(Thread &thread, unsigned lane, Varyings &vertex);

} // namespace passlens::exec::ir
