#pragma once

#include "compiler/pipeline/compilation.h"

namespace passlens {

/// What the user looks at, in terms that outlive a result. A step that one result lacks comes back with the next.
struct StepChoice
{
    std::string step;   ///< A lasting name, or empty for the default.
    std::string pinned; ///< Empty for none.
    int width = 0;      ///< 0 until one is chosen.
    bool wantsDenseNumbers = false;

    int stepIn(const StageResult &stage) const;
    /// -1 for none.
    int pinnedIn(const StageResult &stage) const;
};

/// The step that made the code which stands after this one.
int lastChangeUpTo(const StageResult &stage, int step);
/// What a step is compared with: the pinned one, or the last that came before. -1 for none.
int baseOf(const StageResult &stage, int step, int pinned);
/// If an edit has taken a step's entry away, or the step was the user's own, the nearest before it that is left.
std::optional<int> stepInPlaceOf(const StageResult &before, int step, const StageResult &after);

} // namespace passlens
