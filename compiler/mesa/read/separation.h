#pragma once

#include "compiler/mesa/read/shader_identity.h"

namespace passlens::mesa {

struct ShaderSections
{
    struct Entry
    {
        const Section *section = nullptr;
        bool isGuessed = false; ///< A quiet pass between the dumps of two shaders, which may have run on the other.
    };

    ShaderIdentity identity;
    std::vector<Entry> entries{}; ///< In the order of the log. At least one has code.
};

/// Gives each section to a shader. None if no section has code.
std::vector<ShaderSections> separateShaders(const ScannedLog &log);

} // namespace passlens::mesa
