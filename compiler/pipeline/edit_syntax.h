#pragma once

#include "compiler/support/result.h"

// The texts of --skip, --insert and --move. Space around a name is ignored. The column of a diagnostic counts within
// the text.
namespace passlens {

struct Pass;

/// STEP: one step of a stage's IR, known as it comes.
struct StepAnchor
{
    enum class Kind : uint8_t {
        Number,      ///< The step whose number is `count`.
        FirstChange, ///< The first run of `pass` that changes something, or else its first run.
        Run,         ///< Run number `count` of `pass`.
        Round,       ///< Run number `count` of the plan's `entry`, whose pass is `pass`.
        First,
        Last,
    };

    Kind kind = Kind::Last;
    std::string_view pass{};
    int count = 0;
    int entry = -1;
    /// After a Run or a Round: not that step, but a run of this pass among the user's own steps that straight follow
    /// it.
    std::string_view follower{};
    int followerRun = 1;
};

/// PLACE: after one of the plan's own entries, wherever that has gone, or else at the start of a group.
struct PlanPlace
{
    int after = -1;
    std::string_view group{};

    friend bool operator==(const PlanPlace &, const PlanPlace &) = default;
};

struct Skip
{
    const Pass *pass = nullptr;
    std::vector<int> entries{};
};

/// It has a place or a step.
struct Insertion
{
    const Pass *pass = nullptr;
    std::optional<PlanPlace> place{};
    std::optional<StepAnchor> step{};
};

struct Move
{
    int entry = 0;
    PlanPlace place{};
};

Result<Skip> parseSkip(std::string_view text);
Result<Insertion> parseInsertion(std::string_view text);
Result<Move> parseMove(std::string_view text);
Result<StepAnchor> parseStepAnchor(std::string_view text);

/// ENTRY: PASS:N for the pass's Nth entry in the plan, or PASS if it has no other.
std::string entryText(int entry);
std::string placeText(const PlanPlace &place);

} // namespace passlens
