#pragma once

#include "app/cli/commands.h"

namespace passlens {

/// If the command was given a session in place of files, fills in the command line from it, so that the command need
/// not know. Returns the exit status if the command cannot run.
std::optional<int> takeSession(CommandLine &commandLine, std::string_view command);

} // namespace passlens
