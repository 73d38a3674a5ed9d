#pragma once

#include "compiler/exec/eu/assembly.h"

#include <bitset>

namespace passlens::exec::eu {

/// The general registers, then a0 and the accumulator. The hardware itself keeps the flags in order.
using RegisterSet = std::bitset<registerCount + 2>;

struct RegisterUse
{
    static RegisterUse of(const Inst &inst);

    bool operator==(const RegisterUse &) const = default;

    RegisterSet read{};
    RegisterSet written{};
};

/// What earlier instructions may not have finished with, on any of the paths to one place in Gen12 code.
class Scoreboard
{
public:
    bool operator==(const Scoreboard &) const = default;

    /// Forgets what the instruction's annotations wait for.
    void wait(const Inst &inst);
    /// Why the instruction cannot start yet, if it cannot.
    std::optional<Message> findHazard(const Inst &inst, const RegisterUse &use) const;
    void issue(const Inst &inst, const RegisterUse &use);
    /// Says whether the other path added anything.
    bool merge(const Scoreboard &other);

private:
    /// After this many more, an in-order instruction has left the pipeline.
    static constexpr unsigned pipelineDepth = 10;

    std::array<RegisterUse, pipelineDepth> m_inOrder{}; ///< The latest first.
    std::array<RegisterUse, tokenCount> m_tokens{};
};

} // namespace passlens::exec::eu
