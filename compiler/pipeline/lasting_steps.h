#pragma once

#include "compiler/listing/step.h"

#include <span>

// Steps that are known by the plan's entry and its round. PASS#N becomes another run when an earlier one goes; such a
// name means the same step under any edits, or none.
namespace passlens {

struct StepAnchor;

/// ENTRY#ROUND, with +PASS for a step of the user's own. PASS#N for a step that no edit can add or take away.
std::string lastingName(std::span<const Step> steps, int step);

/// Whether a Run or a Round means the last of these steps.
bool endsAt(std::span<const Step> steps, const StepAnchor &anchor);
/// The step that a Run or a Round means.
std::optional<int> findAnchor(std::span<const Step> steps, const StepAnchor &anchor);

} // namespace passlens
