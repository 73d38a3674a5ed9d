#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace passlens::exec::eu {

/// What one generation of execution units can do. The defaults are Gen9's.
struct Platform
{
    /// By the name of its profile: gen7.5, gen8, gen9, gen11 or gen12.
    static std::optional<Platform> find(std::string_view name);

    std::string_view name = "gen9";
    bool scalarVertexStages = true;
    bool halfFloats = true;
    bool doubles = true;
    bool wideIntegers = true;
    bool dwordMultiply = true; ///< Otherwise one factor is a word.
    bool planeAndBlend = true; ///< pln and lrp.
    bool power = true;
    bool pausesAfterPower = true; ///< The next instruction must not write two registers.
    bool splitSends = true;
    bool ternaryInAlign1 = false; ///< Three-source instructions take regions and 16-bit immediates.
    bool byteSecondSource = true;
    bool alignedWideOperands = false; ///< Cherryview and low-power Gen9 cannot move 64-bit data between channels.
    bool softwareScoreboard = false;
};

} // namespace passlens::exec::eu
