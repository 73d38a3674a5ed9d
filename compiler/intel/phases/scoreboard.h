#pragma once

#include "compiler/intel/machine/program.h"

#include <bitset>

namespace passlens::intel {

constexpr unsigned tokenCount = 16;
/// A bit for each token.
using Tokens = uint16_t;

/// The general registers that an instruction touches. One more bit stands for a0.
struct Footprint
{
    using Registers = std::bitset<registerCount + 1>;

    Footprint() = default;
    Footprint(const Program &program, const Inst &inst);

    Registers reads;
    Registers writes;

    friend bool operator==(const Footprint &, const Footprint &) = default;
};

/// What to wait for.
struct Waits
{
    uint8_t distance = 0; ///< The in-order instruction so many back, and with it all before. 0 is none.
    Tokens results = 0;   ///< Until their instructions have ended.
    Tokens sources = 0;   ///< Until their instructions have read their sources.
};

/// The instructions that may still be running at a point of the program, on any path that leads there.
class Scoreboard
{
public:
    /// Adds what an instruction has to wait for.
    void findHazards(const Inst &inst, const Footprint &footprint, Waits &waits) const;
    void wait(Waits waits);

    /// An in-order instruction starts.
    void advance(const Footprint &footprint);
    /// An out-of-order instruction starts.
    void hold(unsigned token, const Footprint &footprint);

    /// Takes in another path, and says whether that added anything.
    bool unite(const Scoreboard &other);

private:
    /// After this many more, an in-order instruction has left the pipeline.
    static constexpr unsigned pipelineDepth = 10;

    std::array<Footprint, pipelineDepth> m_inOrder; ///< The latest first.
    std::array<Footprint, tokenCount> m_tokens;
};

} // namespace passlens::intel
