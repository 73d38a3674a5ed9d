#pragma once

#include "compiler/profile/profile.h"

namespace passlens {

struct PlannedPass
{
    std::string_view pass;
    std::string_view profileKey{}; ///< The switch that calls for the pass, if it is not always run.
    bool whenKeyIs = true;
};

struct PlannedGroup
{
    Text title; ///< That of a repeating group has {0} for the round.
    std::vector<PlannedPass> passes;
    bool repeats = false; ///< Until no pass changes anything.
};

/// The IR passes for a target, in order.
std::vector<PlannedGroup> makePlan(const Profile &profile);

} // namespace passlens
