#pragma once

#include "compiler/input/glsl/run_glslang.h"
#include "compiler/input/glsl/shader_source.h"
#include "compiler/input/opengl/changes.h"
#include "compiler/input/opengl/name_uses.h"

namespace passlens {

class ShownSource;

/// Compiles one stage of OpenGL GLSL, of any version, by upgrading it to one that glslang makes SPIR-V of.
class OpenGlReader
{
public:
    /// Expands the macros, to learn which names the code uses. It keeps the references.
    OpenGlReader(const ShaderSource &source, const InputOptions &options);

    /// How many elements of gl_TexCoord the stage needs.
    int texCoordsUsed() const;
    /// As the other readers do. `texCoords` is the most that a stage of the program needs.
    std::vector<Diagnostic> read(int texCoords, SpirvModule &module);

private:
    /// A section, which glslang compiles on its own.
    struct Unit
    {
        SourceSection section;
        GlslVersion version;
        bool continuesComments = false;
        std::string text{}; ///< As written, after the empty lines that keep its numbers.
        std::string upgraded{};
        std::string prelude{}; ///< What the upgrade declares and defines.
        bool mayMixIntegers = false;
    };

    enum class Form : uint8_t { Written, Wrapped, Upgraded };

    std::optional<Diagnostic> addUnit(const SourceSection &section);
    std::string mainForMainImage() const;
    GlslangTarget target() const;
    GlslangUnit upgrade(Unit &unit, int texCoords);
    GlslangOutput compileMainImage(const GlslangUnit &unit);

    bool isRewritten() const;
    ShownSource show(Form form) const;
    void showUnit(const Unit &unit, Form form, ShownSource &shown) const;
    std::vector<Step> makeSteps() const;

    const ShaderSource &m_source;
    const InputOptions &m_options;
    GlslSources m_sources;
    std::vector<Unit> m_units;
    NameUses m_uses;
    std::optional<Diagnostic> m_error;
    std::vector<Diagnostic> m_warnings;
    Changes m_changes;
    std::vector<std::string> m_upgradedIncludes; ///< From the second of the sources on.
    uint32_t m_mainImageLine = 0;                ///< 0 unless the shader is Shadertoy's.
    std::string m_shadertoyInputs;
};

} // namespace passlens
