#pragma once

#include "compiler/profile/profile.h"
#include "compiler/support/stage.h"

namespace passlens {

struct PlannedPass
{
    std::string_view pass;
    std::string_view profileKey{}; ///< The switch that calls for the pass, if it is not always run.
    bool whenKeyIs = true;
    std::vector<Stage> stages{};  ///< Those that it is for. Empty is all.
    std::string_view secondKey{}; ///< Another switch that must have the same value.

    bool isFor(Stage stage) const;
};

struct PlannedGroup
{
    Text title; ///< That of a repeating group has {0} for the round.
    std::vector<PlannedPass> passes;
    bool repeats = false; ///< Until no pass changes anything.
    bool links = false;   ///< A stage without neighbours leaves it out.
};

/// Groups that one stage goes through before the next stage starts on them.
struct Sweep
{
    std::vector<PlannedGroup> groups;
    bool backwards = false; ///< From the last stage to the first.
};

/// The IR passes for a target, in order.
std::vector<Sweep> makeSweeps(const Profile &profile);
/// The same, as one stage meets them.
std::vector<PlannedGroup> makePlan(const Profile &profile);

} // namespace passlens
