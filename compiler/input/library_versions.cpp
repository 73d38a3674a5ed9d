#include "compiler/input/library_versions.h"

#include <fmt/core.h>
#include <glslang/Public/ShaderLang.h>
#include <spirv-tools/libspirv.h>

namespace passlens {

std::string glslangVersion()
{
    const glslang::Version version = glslang::GetVersion();
    return fmt::format("{}.{}.{}", version.major, version.minor, version.patch);
}

std::string spirvToolsVersion()
{
    return spvSoftwareVersionString();
}

} // namespace passlens
