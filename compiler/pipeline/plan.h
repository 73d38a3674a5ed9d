#pragma once

#include "compiler/profile/profile.h"
#include "compiler/support/stage.h"

#include <span>

namespace passlens {

struct PlannedPass
{
    std::string_view pass;
    std::string_view profileKey{}; ///< The switch that calls for the pass, if it is not always run.
    bool whenKeyIs = true;
    std::vector<Stage> stages{};  ///< Those that it is for. Empty is all.
    std::string_view secondKey{}; ///< Another switch that must have the same value.
    int entry = -1;               ///< Its position in the unedited plan of all targets, or see entryOfInsertion().

    bool isFor(Stage stage) const;
    bool isFor(const Profile &profile) const;
};

struct PlannedGroup
{
    Text title; ///< That of a repeating group has {0} for the round.
    std::vector<PlannedPass> passes;
    bool repeats = false;    ///< Until no pass changes anything.
    bool links = false;      ///< A stage without neighbours leaves it out.
    std::string_view name{}; ///< What an edit calls it.
    Text loopTitle{};        ///< Of a repeating group as a whole.
};

/// Groups that one stage goes through before the next stage starts on them.
struct Sweep
{
    std::vector<PlannedGroup> groups;
    bool backwards = false; ///< From the last stage to the first.
};

/// The IR passes of all targets, in order.
const std::vector<Sweep> &fullPlan();
/// Its passes, by entry.
std::span<const PlannedPass> planEntries();
/// Those of one pass, in order.
std::vector<int> entriesOf(std::string_view pass);

/// The user's insertions are numbered on from the plan's own entries.
int entryOfInsertion(size_t index);
std::optional<size_t> insertionOf(int entry);

/// The IR passes for a target, in order.
std::vector<Sweep> makeSweeps(const Profile &profile);
/// The same, as one stage meets them.
std::vector<PlannedGroup> makePlan(const Profile &profile);

} // namespace passlens
