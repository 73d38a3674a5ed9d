#pragma once

#include "compiler/spirv/module_index.h"

namespace passlens::spirv {

struct FeatureUse
{
    std::string_view needs; ///< A capability or an extension that spirvFeatures() lists.
    uint32_t instruction = 0;
    SourceLocation location{};
    std::string_view name{}; ///< Of the variable or built-in, if it is one that needs it.
};

/// The first use in the source of each capability and extension, in that order, by the entry point's inputs and
/// outputs and the functions that it reaches. What a module declares is no guide: it may be for another entry point
/// or for nothing, and glslang leaves some out.
std::vector<FeatureUse> findFeatureUses(const ModuleIndex &module, const EntryPoint &entryPoint);

} // namespace passlens::spirv
