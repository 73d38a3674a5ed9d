#include "compiler/support/source_file.h"

#include "compiler/support/read_file.h"

#include <cerrno>
#include <filesystem>
#include <fstream>

namespace passlens {

Result<SourceFile> readFileUpTo(const std::string &path, size_t mostBytes)
{
    const auto refuse = [&](Message message) {
        Diagnostic diagnostic({}, std::move(message));
        diagnostic.path = path;
        return diagnostic;
    };
    constexpr Text unreadable = TR_NOOP("Input", "cannot read the file: {0}");

    std::error_code error;
    const uintmax_t size = std::filesystem::file_size(path, error);
    if (error == std::errc::not_supported)
        return refuse(TR_NOOP("Input", "this is a pipe or a device; save the text as a file"));
    if (error)
        return refuse({unreadable, error.message()});
    if (size > mostBytes)
        return refuse({TR_NOOP("Input", "the file is larger than the limit of {0} MB"), mostBytes >> 20});

    std::string bytes(size, '\0');
    if (!std::ifstream(path, std::ios::binary).read(bytes.data(), std::streamsize(size)))
        return refuse({unreadable, std::generic_category().message(errno)});
    return SourceFile{path, std::move(bytes)};
}

Result<SourceFile> readSourceFile(const std::string &path)
{
    return readFileUpTo(path, maxFileBytes);
}

} // namespace passlens
