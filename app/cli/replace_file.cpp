#include "app/cli/replace_file.h"

#include <fmt/core.h>

#include <cerrno>
#include <fstream>

#include <unistd.h>

namespace passlens {

namespace fs = std::filesystem;

std::error_code replaceFile(const fs::path &given, const std::string &bytes)
{
    std::error_code error;
    const fs::path path = fs::weakly_canonical(given, error);
    const fs::path draft = path.parent_path() / fmt::format(".passlens-{}", getpid());
    if (!error && !(std::ofstream(draft, std::ios::binary) << bytes << std::flush))
        error.assign(errno, std::generic_category());
    if (!error)
        fs::rename(draft, path, error);
    if (std::error_code ignored; error)
        fs::remove(draft, ignored);
    return error;
}

} // namespace passlens
