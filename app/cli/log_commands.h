#pragma once

#include "app/cli/commands.h"

namespace passlens {

// What the commands do differently for a log of Mesa's.

/// Such as "2 shaders, 782 passes, 118 dumps".
std::string logSummary(const Compilation &log);
/// The table of `steps`, with the shader, the dump and the line of each, and then the totals on standard error.
void printLogSteps(const Compilation &log);
/// Whether one of the files is a log.
bool namesLog(const CommandLine &commandLine);
int compareLogsCommand(const CommandLine &commandLine);

} // namespace passlens
