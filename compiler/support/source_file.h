#pragma once

#include "compiler/support/result.h"

namespace passlens {

/// A file's content as it is on disk or in the editor.
struct SourceFile
{
    std::string path;
    std::string bytes;
    bool isExcerpt = false; ///< The bytes are only the beginning of a log, which is read from its path.
};

constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";

constexpr std::string_view withoutByteOrderMark(std::string_view bytes)
{
    return bytes.substr(bytes.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
}

constexpr size_t maxFileBytes = size_t(16) << 20;

/// Refuses what is not a regular file, and a file over maxFileBytes.
Result<SourceFile> readSourceFile(const std::string &path);

} // namespace passlens
