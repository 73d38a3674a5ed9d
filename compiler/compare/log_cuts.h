#pragma once

#include "compiler/compare/comparison.h"

namespace passlens {

/// Where one of two logs stops short of what the other has of a shader.
struct LogCut
{
    int side = 0;
    int row = 0; ///< The first that cannot be compared.
};

/// Whether a cut or a crash follows the beginning of the log's last step.
bool endsInCut(const Compilation &log);

/// None unless the sides are logs. The shader's rows are aligned. One that only one log has is cut if it has no first
/// difference.
std::optional<LogCut> findCut(const Comparison &comparison, const StageComparison &shader);

} // namespace passlens
