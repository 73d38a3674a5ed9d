#include "compiler/driver/find_driver.h"

#include "compiler/profile/mesa_platforms.h"
#include "compiler/support/helper_path.h"
#include "compiler/support/source_file.h"

#include <nlohmann/json.hpp>

#include <filesystem>

namespace passlens::driver {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view anvLibrary = "libvulkan_intel.so";
constexpr std::string_view hasvkLibrary = "libvulkan_intel_hasvk.so";
constexpr int firstAnvGeneration = 9;

/// Where the library lies in a build, and in an installation's prefix.
constexpr std::string_view libraryFolders[] = {"",      "src/intel/vulkan",     "src/intel/vulkan_hasvk",
                                               "lib64", "lib/x86_64-linux-gnu", "lib"};

Result<std::string> searchFolder(const fs::path &folder, std::string_view library)
{
    // Before Mesa 22.3, anv also drove what hasvk does now.
    for (const std::string_view name : {library, anvLibrary}) {
        for (const std::string_view below : libraryFolders) {
            if (std::error_code ignored; fs::is_regular_file(folder / below / name, ignored))
                return (folder / below / name).string();
        }
    }
    return Diagnostic({}, {TR_NOOP("Mesa", "there is no {0} in {1}; choose a folder in which Mesa was built or "
                                           "installed with -Dvulkan-drivers=intel,intel_hasvk"),
                           library, folder.string()});
}

/// As Vulkan's loader reads it.
Result<std::string> readManifest(const fs::path &path)
{
    const Result<SourceFile> file = readSourceFile(path);
    if (!file)
        return file.error();
    const auto manifest = nlohmann::json::parse(file->bytes, nullptr, false);
    const nlohmann::json::json_pointer field("/ICD/library_path");
    if (!manifest.contains(field) || !manifest[field].is_string() || manifest[field].get<std::string>().empty())
        return Diagnostic(
            {}, {TR_NOOP("Mesa", "{0} is not a driver's manifest: it has no ICD.library_path"), path.string()});
    const fs::path library = manifest[field].get<std::string>();
    return (library.has_parent_path() ? path.parent_path() / library : library).string();
}

} // namespace

Result<std::string> findHost()
{
    const std::string host = helperPath("passlens-mesa-host");
    if (std::error_code ignored; fs::exists(host, ignored))
        return host;
    return Diagnostic({}, {TR_NOOP("Mesa", "this PassLens cannot run Mesa's driver, since {0} is missing; install "
                                           "libvulkan-dev and libdrm-dev, and build with -DPASSLENS_MESA_HOST=ON"),
                           host});
}

Result<std::string> findLibrary(const std::string &choice, std::string_view platform)
{
    const MesaPlatform *gpu = findMesaPlatform(platform);
    const std::string_view library = gpu && gpu->generation < firstAnvGeneration ? hasvkLibrary : anvLibrary;
    if (choice.empty())
        return std::string(library);
    std::error_code error;
    const fs::path path = fs::absolute(choice, error);
    const fs::file_status status = fs::status(path, error);
    if (error)
        return Diagnostic({}, {TR_NOOP("Mesa", "cannot open the Mesa driver {0}: {1}"), choice, error.message()});
    if (fs::is_directory(status))
        return searchFolder(path, library);
    if (!fs::is_regular_file(status))
        return Diagnostic({}, {TR_NOOP("Mesa", "the Mesa driver {0} is neither a file nor a folder"), choice});
    return path.extension() == ".json" ? readManifest(path) : path.string();
}

} // namespace passlens::driver
