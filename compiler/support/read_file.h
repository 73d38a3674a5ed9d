#pragma once

#include "compiler/support/source_file.h"

namespace passlens {

/// Refuses what is not a regular file, and a file over `mostBytes`, which is a whole number of megabytes.
Result<SourceFile> readFileUpTo(const std::string &path, size_t mostBytes);

} // namespace passlens
