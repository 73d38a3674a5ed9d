#pragma once

#include "compiler/input/common/input_kind.h"
#include "compiler/input/common/spirv_module.h"
#include "compiler/input/glsl/glsl_version.h"

namespace passlens {

/// Lines of a file that are compiled on their own.
struct SourceSection
{
    uint32_t firstLine = 1;
    uint32_t endLine = UINT32_MAX;
    std::optional<GlslVersion> version{}; ///< Applies if the lines have no #version.
};

/// What becomes one module: a whole file, or the sections of a .shader_test for one stage.
struct ShaderSource
{
    SourceFile file; ///< Text is clean, and its lines outside the sections are empty.
    InputKind kind = InputKind::Glsl;
    std::optional<Stage> stage{}; ///< Source has one. In SPIR-V it picks the entry point.
    std::vector<SourceSection> sections{{}};
    Specialisations specialisations{};
    bool isForOpenGl = false; ///< Its form says so, before anything is compiled.
};

} // namespace passlens
