#pragma once

#include "compiler/input/glsl/glsl_sources.h"
#include "compiler/input/glsl/glsl_version.h"

// glslang runs in another process. These need an Allowance, and throw as that does.
namespace passlens {

/// What glslang compiles on its own. The units of a stage are then linked.
struct GlslangUnit
{
    std::string preamble;                 ///< It comes before the text, and has no lines.
    std::string text;                     ///< With the line numbers of the first of the sources.
    std::optional<GlslVersion> version{}; ///< For a text without #version.
    GlslSources::Rewriter rewriteInclude{};
};

/// The macros of -D, and the extension that #include needs.
std::string preambleFor(std::string_view text, const InputOptions &options);

/// The unit's text without macros, conditions and includes. It fails, too, if an expression is too long for glslang.
Result<std::string> expandUnit(const GlslangUnit &unit, const GlslangTarget &target, GlslSources &sources);

struct GlslangOutput
{
    std::vector<uint32_t> words; ///< With line information. Empty if a diagnostic is an error.
    std::vector<Diagnostic> diagnostics;
    bool hasCrashed = false;
};

GlslangOutput runGlslang(std::span<const GlslangUnit> units, const GlslangTarget &target, GlslSources &sources);

} // namespace passlens
