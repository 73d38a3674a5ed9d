#pragma once

#include "app/session_file/session_file.h"

namespace passlens {

class MainWindow;

/// What the window compiles and compares when it has this request, as a session in use. It has no inputs and no view.
SessionFile describeCompiling(MainWindow &window, const Request &request);
/// All that the window shows, with the text that is in its editors now. The window must not hold a log.
SessionFile describeWindow(MainWindow &window);

/// Goes to a session's pin, mode, selection and invocation, and warns of those that do not exist. The window has the
/// session's result, and is at its stage and step already.
void restoreView(MainWindow &window, const SessionFile &session);

} // namespace passlens
