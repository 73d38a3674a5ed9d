#pragma once

#include "compiler/input/input.h"

namespace passlens {

class GlslSources;

/// Turns glslang's log into diagnostics.
std::vector<Diagnostic> parseGlslangLog(std::string_view log, const GlslSources &sources);

/// Fills in a module from glslang's words. Line information moves out of the words and into the locations, which
/// leaves a module that is quicker to validate and to read.
void takeGlslangModule(std::span<const uint32_t> words, const GlslSources &sources, SpirvModule &module);

} // namespace passlens
