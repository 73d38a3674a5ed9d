#pragma once

#include "compiler/ir/control_flow.h"

namespace passlens {

/// An if that every iteration reaches unless it has left the loop, and that has a branch which ends with a break.
struct LoopExit
{
    If *branch = nullptr;
    bool whenTrue = true; ///< Which branch breaks.
};

struct TripCount
{
    enum class Kind : uint8_t {
        Unknown,   ///< No exit is decided by constants.
        Known,     ///< The loop has ended by the time that it reaches `exit` after `iterations` whole iterations.
        OverLimit, ///< An exit is decided by constants, but is not taken within the limit.
    };

    Kind kind = Kind::Unknown;
    unsigned iterations = 0;
    LoopExit exit{};
    bool neverTakenEarlier = false; ///< False for `i < 4 && x > 0.0`.
};

class LoopInfo
{
public:
    explicit LoopInfo(Loop *loop);

    Loop *loop() const { return m_loop; }
    const std::vector<LoopExit> &exits() const { return m_exits; }
    /// The header's phis that start from a constant and are stepped by arithmetic on constants and on each other.
    const std::vector<Value *> &inductionVariables() const { return m_inductionVariables; }
    /// Whether a value is computed from constants and the phis of the header that start from them.
    bool isCounted(Value *value) const;

    /// Runs the induction variables for at most `limit` iterations. That is right for any step and any comparison,
    /// however integers wrap and floats round.
    TripCount tripCount(unsigned limit) const;

private:
    void findExits();
    void findInductionVariables();

    Loop *m_loop;
    std::vector<LoopExit> m_exits;
    std::vector<Value *> m_inductionVariables;
};

/// A function's loops in the order of their ends, so each comes after those within it.
std::vector<Loop *> findLoops(const Function &function);

class Loops
{
public:
    static constexpr Analysis kind = LoopAnalysis;
    explicit Loops(const Function &function);

    /// In the order of findLoops.
    const std::vector<LoopInfo> &all() const { return m_loops; }

private:
    std::vector<LoopInfo> m_loops;
};

} // namespace passlens
