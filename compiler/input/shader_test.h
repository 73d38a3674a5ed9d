#pragma once

#include "compiler/input/common/spirv_module.h"
#include "compiler/input/glsl/glsl_version.h"

namespace passlens {

/// The sections of a .shader_test, the format of piglit and shader-db.
struct ShaderTest
{
    /// What follows a section's header.
    struct Lines
    {
        uint32_t firstLine = 0; ///< 0 if the file has no such section.
        std::string text{};     ///< Every line ends with a line feed.
    };

    enum class Form : uint8_t { Glsl, Spirv, Passthrough };

    struct Shader
    {
        Stage stage = Stage::Vertex;
        Form form = Form::Glsl;
        Lines lines{};
    };

    Lines require;
    Lines vertexData;
    Lines test;
    std::vector<Shader> shaders;
    std::map<Stage, Specialisations> specialisations; ///< For the SPIR-V sections.

    // What [require] says.
    std::optional<GlslVersion> version; ///< Of the shaders that have no #version.
    bool prefersSpirv = false;
    bool separatePrograms = false; ///< SSO ENABLED.
};

Result<ShaderTest> parseShaderTest(std::string_view bytes);
/// Whether a line of the text is the header of [require] or of a shader.
bool hasShaderTestHeader(std::string_view text);

} // namespace passlens
