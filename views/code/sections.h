#pragma once

#include "compiler/support/stage.h"

namespace passlens {

struct SpirvModule;

/// A run of lines in a file that holds several stages. Lines count from 1.
struct Section
{
    uint32_t firstLine = 0;
    uint32_t lastLine = 0;
    std::optional<Stage> stage; ///< None for what is not a shader, such as [test].

    bool contains(uint32_t line) const { return firstLine <= line && line <= lastLine; }
};

/// Each starts at its heading. The text need not be valid.
std::vector<Section> shaderTestSections(std::string_view text);
/// Each starts at its header. The text need not be valid.
std::vector<Section> irTextSections(std::string_view text);
/// The function of each entry point, in a module that was assembly.
std::vector<Section> entryPointSections(const SpirvModule &module);

} // namespace passlens
