#pragma once

#include "app/cli/commands.h"

namespace passlens {

/// Reads one pipeline. Each file that cannot be read adds a diagnostic to `unread`.
Request readRequest(const std::vector<std::string> &paths, const CommandLine &commandLine, const Profile &profile,
                    std::vector<Diagnostic> &unread);
/// Reads and compiles one pipeline. A file that cannot be read is a diagnostic in the result.
Compilation compileFiles(const std::vector<std::string> &paths, const CommandLine &commandLine, const Profile &profile);

/// Prints to standard error, and returns `status`.
int report(const Diagnostic &diagnostic, int status);
/// Prints the diagnostics, and returns the exit status that they call for.
int report(const std::vector<Diagnostic> &diagnostics);
/// The same, and it is wrong usage if --stage names a stage that the pipeline lacks.
int report(const Compilation &compilation, const CommandLine &commandLine);

/// Drops the stages other than the one that --stage names.
void keepChosenStage(Compilation &compilation, const CommandLine &commandLine);

long long microseconds(std::chrono::nanoseconds time);

} // namespace passlens
