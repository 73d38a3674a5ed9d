#pragma once

#include "compiler/support/source_file.h"

namespace passlens::mesa {

/// As much of a log as an editor shows.
constexpr size_t excerptBytes = size_t(8) << 20;

/// A `.log` or a compressed file is one by its name. A file that might be any text is one if Mesa's output begins in
/// its first megabyte.
bool isLog(const std::string &path);

/// As readSourceFile(), but of a log it reads only an excerpt of the text, of at most this size.
Result<SourceFile> readSourceOrLog(const std::string &path, size_t excerpt = 0);

} // namespace passlens::mesa
