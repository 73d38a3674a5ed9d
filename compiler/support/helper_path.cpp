#include "compiler/support/helper_path.h"

#include <filesystem>

namespace passlens {

std::string helperPath(std::string_view program)
{
    std::error_code ignored;
    const std::filesystem::path self = std::filesystem::read_symlink("/proc/self/exe", ignored);
    return (self.empty() ? "/" : self.parent_path().parent_path()) / PASSLENS_HELPER_FOLDER / program;
}

} // namespace passlens
