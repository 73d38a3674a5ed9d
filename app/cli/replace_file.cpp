#include "app/cli/replace_file.h"

#include "app/cli/common.h"

#include <cerrno>
#include <cstdio>
#include <cstdlib>

#include <sys/stat.h>
#include <unistd.h>

namespace passlens {
namespace {

namespace fs = std::filesystem;

std::error_code lastError()
{
    return {errno, std::generic_category()};
}

fs::perms permissionsOfNewFile()
{
    const mode_t mask = umask(0);
    umask(mask);
    return fs::perms(0666 & ~mask);
}

/// Unlike weakly_canonical(), it also follows a link to a file that does not exist yet.
fs::path behindLinks(fs::path path)
{
    for (std::error_code error; fs::is_symlink(path, error);)
        path = path.parent_path() / fs::read_symlink(path, error);
    return path;
}

std::error_code writeAndClose(std::FILE *file, std::string_view bytes)
{
    if (!file)
        return lastError();
    const bool isWritten = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() && std::fflush(file) == 0 &&
                           (fsync(fileno(file)) == 0 || errno == EINVAL); // As for a pipe.
    const std::error_code error = isWritten ? std::error_code() : lastError();
    std::fclose(file);
    return error;
}

std::error_code renameDraftOver(const fs::path &path, fs::perms permissions, std::string_view bytes)
{
    std::string draft = path.parent_path() / ".passlens-XXXXXX";
    const int descriptor = mkstemp(draft.data());
    if (descriptor < 0)
        return lastError();
    std::error_code error = writeAndClose(fdopen(descriptor, "w"), bytes);
    if (!error)
        fs::permissions(draft, permissions, error);
    if (!error)
        fs::rename(draft, path, error);
    if (std::error_code ignored; error)
        fs::remove(draft, ignored);
    return error;
}

std::error_code tryToReplace(const fs::path &path, std::string_view bytes)
{
    using enum fs::perms;
    std::error_code error;
    const fs::file_status old = fs::status(path, error);
    if (old.type() == fs::file_type::not_found)
        return renameDraftOver(behindLinks(path), permissionsOfNewFile(), bytes);
    if (error)
        return error;
    if (!fs::is_regular_file(old)) // Such as /dev/stdout, which a file must not replace.
        return writeAndClose(std::fopen(path.c_str(), "w"), bytes);
    // A rename asks only the folder, and root may write to anything.
    if (access(path.c_str(), W_OK) != 0 || (old.permissions() & (owner_write | group_write | others_write)) == none)
        return std::make_error_code(std::errc::permission_denied);
    return renameDraftOver(behindLinks(path), old.permissions(), bytes);
}

} // namespace

int replaceFile(const fs::path &path, std::string_view bytes)
{
    if (const std::error_code error = tryToReplace(path, bytes))
        return report({{}, {TR_NOOP("Cli", "cannot write {0}: {1}"), path.string(), error.message()}}, ExitRefused);
    return ExitDone;
}

} // namespace passlens
