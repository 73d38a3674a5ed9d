#include "app/cli/replace_file.h"

#include <cerrno>
#include <cstdlib>
#include <fstream>

#include <sys/stat.h>
#include <unistd.h>

namespace passlens {
namespace {

namespace fs = std::filesystem;

/// Those of the file that is there, or else those that a new one would get.
fs::perms permissionsFor(const fs::path &path)
{
    std::error_code missing;
    if (const fs::file_status old = fs::status(path, missing); !missing)
        return old.permissions();
    const mode_t mask = umask(0);
    umask(mask);
    return fs::perms(0666 & ~mask);
}

} // namespace

std::error_code replaceFile(const fs::path &given, const std::string &bytes)
{
    std::error_code error;
    const fs::path path = fs::weakly_canonical(given, error);
    if (error)
        return error;
    std::string draft = path.parent_path() / ".passlens-XXXXXX";
    const int descriptor = mkstemp(draft.data());
    if (descriptor < 0)
        return {errno, std::generic_category()};
    close(descriptor);
    if (!(std::ofstream(draft, std::ios::binary) << bytes << std::flush))
        error.assign(errno, std::generic_category());
    if (!error)
        fs::permissions(draft, permissionsFor(path), error);
    if (!error)
        fs::rename(draft, path, error);
    if (std::error_code ignored; error)
        fs::remove(draft, ignored);
    return error;
}

} // namespace passlens
