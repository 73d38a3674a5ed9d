#include "compiler/input/library_versions.h"

#include <fmt/core.h>
#include <glslang/build_info.h>
#include <spirv-tools/libspirv.h>

namespace passlens {

std::string glslangVersion()
{
    return fmt::format("{}.{}.{}", GLSLANG_VERSION_MAJOR, GLSLANG_VERSION_MINOR, GLSLANG_VERSION_PATCH);
}

std::string spirvToolsVersion()
{
    return spvSoftwareVersionString();
}

} // namespace passlens
