#pragma once

#include "compiler/input/glsl/crash_probe.h"
#include "compiler/input/glsl/glsl_sources.h"
#include "compiler/input/glsl/glsl_version.h"

namespace passlens {

/// What glslang compiles on its own. The units of a stage are then linked.
struct GlslangUnit
{
    std::string preamble;                 ///< It comes before the text, and has no lines.
    std::string text;                     ///< With the line numbers of the first of the sources.
    std::optional<GlslVersion> version{}; ///< For a text without #version.
    GlslSources::Rewriter rewriteInclude{};
};

struct GlslangTarget
{
    Stage stage = Stage::Vertex;
    Api api = Api::Vulkan;
    bool lenient = false;          ///< Warns of what OpenGL's drivers let pass, such as words after #endif.
    std::string hlslEntry{};       ///< Empty for GLSL.
    bool shiftsRegisters = false;  ///< Gives each class of HLSL's registers bindings of its own.
    bool combinesSamplers = false; ///< HLSL's sampler2D is a texture too, as in Direct3D 9.
};

/// The macros of -D, and the extension that #include needs.
std::string preambleFor(std::string_view text, const InputOptions &options);

/// The unit's text without macros, conditions and includes. It fails, too, if an expression is too long for glslang.
Result<std::string> expandUnit(const GlslangUnit &unit, const GlslangTarget &target, GlslSources &sources);

struct GlslangOutput
{
    std::vector<uint32_t> words; ///< With line information. Empty if a diagnostic is an error.
    std::vector<Diagnostic> diagnostics;
};

GlslangOutput runGlslang(std::span<const GlslangUnit> units, const GlslangTarget &target, GlslSources &sources);
/// How runGlslang() would end on a unit of HLSL.
ProbeResult probeGlslang(const GlslangUnit &unit, const GlslangTarget &target, GlslSources &sources,
                         std::chrono::milliseconds deadline);

} // namespace passlens
