#pragma once

#include "compiler/support/api.h"
#include "compiler/support/stage.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace passlens {

struct InputOptions
{
    std::optional<Stage> stage; ///< For a file whose name does not say; in a module it picks the entry point.
    std::string entry;
    std::vector<std::string> includeFolders;
    std::vector<std::string> defines; ///< NAME or NAME=VALUE.
    std::optional<Api> api{};         ///< Without one it is Vulkan, unless the program is valid only as OpenGL.
    std::map<std::string, Stage> stageOfFile{};         ///< By path. It comes before `stage`.
    std::map<std::string, std::string> includedFiles{}; ///< By path, the bytes to include instead of the disk's.
};

/// A specialisation constant's id, and its value as the user wrote it.
using Specialisations = std::map<uint32_t, std::string>;

} // namespace passlens
