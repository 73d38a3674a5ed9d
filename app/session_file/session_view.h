#pragma once

#include "app/session_file/session_file.h"

// Finds what a session's view names in a compilation. What is not there gives a warning, at its place in the file.
namespace passlens {

/// Null if the view names no stage.
Result<const StageResult *> findViewedStage(const SessionFile &session, const Compilation &compilation);
Result<int> findViewedStep(const SessionFile &session, const StageResult &stage);
Result<int> findPinnedStep(const SessionFile &session, const StageResult &stage);

struct SelectedLine
{
    int step = 0;
    int line = 0;
    Ref value{};
};

/// The view must have a selection with a line or a value.
Result<int> findSelectedStep(const SessionFile &session, const StageResult &stage);
/// `listing` is that of the selected step, with its ids.
Result<SelectedLine> findSelectedLine(const SessionFile &session, const StageResult &stage, int step,
                                      const Listing &listing);

} // namespace passlens
