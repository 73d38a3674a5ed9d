#pragma once

#include "compiler/listing/listing.h"

#include <chrono>
#include <functional>
#include <optional>

namespace passlens {

/// What a step did to the analyses that a function can cache, as bits of the IR's `Analysis`.
struct AnalysisFates
{
    uint8_t kept = 0;
    uint8_t invalidated = 0;
    uint8_t computed = 0; ///< The step asked for them, and they were not cached.
};

/// One arrow on the way from a file to assembly.
struct Step
{
    std::string pass;
    Text help{};
    Message group{}; ///< Consecutive steps with equal groups are shown under one heading.
    Language language = Language::Ir;
    bool changed = true;
    int instructions = 0;           ///< After the step.
    int simdWidth = 0;              ///< Of machine code. Its ids mean nothing at another width.
    std::string profileKey{};       ///< The profile's key that called for this step, if one did.
    std::vector<Message> remarks{}; ///< What the pass has to say, such as why it left a loop rolled.
    int planEntry = -1;             ///< Which entry of the plan ran it, if one did.
    AnalysisFates analyses{};
    /// Makes the code after this step, on any thread. Empty if the step changed nothing.
    std::function<Listing()> makeListing{};
    std::chrono::nanoseconds time{}; ///< StepLog sets it.
};

/// Collects a stage's steps as they finish, and times them.
class StepLog
{
public:
    /// Hears of each finished step, and returns false to cancel the compilation.
    using Observer = std::function<bool(const Step &)>;

    explicit StepLog(Observer observer = {}) : m_observer(std::move(observer)) {}

    /// The step's time is what has passed since the last add() or restartClock(), plus any that it already has.
    void add(Step step);
    /// To the last step.
    void addRemark(Message remark) { m_steps.back().remarks.push_back(std::move(remark)); }
    void restartClock() { m_start = std::chrono::steady_clock::now(); }
    /// Once this is true nobody wants the result, and the compiler may return anything.
    bool cancelled() const { return m_cancelled; }

    const std::vector<Step> &steps() const { return m_steps; }
    std::vector<Step> takeSteps() { return std::move(m_steps); }

private:
    Observer m_observer;
    std::vector<Step> m_steps;
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
    bool m_cancelled = false;
};

struct Statistic
{
    std::string_view key; ///< The column's name in `stats`.
    Text title;
    int value = 0;
    Text method{}; ///< How an estimate is made. Empty for a count.
};

/// A back end's finished code.
struct Assembly
{
    int simdWidth = 0; ///< 0 for a language without widths.
    int step = 0;      ///< The index of the step that lists this text.
    int instructions = 0;
    std::string text{};
    std::vector<Statistic> statistics{}; ///< Beyond the instruction count. A back end always gives the same keys.
    std::optional<Message> caveat{};     ///< A short label, if a real driver would emit another kind of code.
};

} // namespace passlens
