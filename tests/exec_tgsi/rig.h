#pragma once

#include "compiler/exec/draw/program.h"
#include "compiler/exec/tgsi/tgsi_executor.h"

#include <map>

namespace passlens::exec {

/// Runs TGSI in the surroundings that tgsi-run gives it, so that their results can be compared.
class Rig
{
public:
    /// Four units have a texture of 2 by 2 texels, whose texel (x, y) is (x, y, unit, 1).
    Rig();

    /// Stages come in the pipeline's order. Returns why the text does not load, if it does not.
    std::optional<Diagnostic> add(std::string_view text);
    void dispatch(WorkgroupId grid, Monitor &monitor);
    /// Covers a target of floats with two triangles or patches. IN[0] is the position, and IN[1] goes from 0 to 1.
    Texture draw(uint32_t size, Monitor &monitor);

    TgsiDriverState driver;
    std::map<std::pair<Stage, uint32_t>, Buffer> constants; ///< By stage and number.
    std::map<uint32_t, Buffer> buffers;
    std::vector<Texture> textures;
    std::vector<Texture> images;
    Sampler sampler;

private:
    void bind();

    Program m_program;
    Buffer m_empty;
};

} // namespace passlens::exec
