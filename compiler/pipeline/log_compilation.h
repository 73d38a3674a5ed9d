#pragma once

#include "compiler/pipeline/compile.h"

namespace passlens {

/// Whether one of its files is a log of Mesa's.
bool opensLog(const Request &request);

/// What compile() gives for such a request: a stage for each shader in the log, or for those that the entry point
/// names.
Compilation compileLog(const Request &request, const std::stop_token &stop);

struct LogTotals
{
    int passes = 0;
    int dumps = 0;
    int changedDumps = 0; ///< Those that differ from the shader's dump before. Its first does not count.
    int assemblies = 0;
};

LogTotals totalsOf(const Compilation &log);

/// Indices of a stage and of one of its steps.
struct LoggedStep
{
    int stage = 0;
    int step = 0;
};

/// The last step that begins at or before a line of the log, or else the first.
LoggedStep stepAtLine(const Compilation &log, uint32_t line);

} // namespace passlens
