#include "compiler/exec/eu/platform.h"

#include <utility>

namespace passlens::exec::eu {

std::optional<Platform> Platform::find(std::string_view name)
{
    Platform gen11{.doubles = false,
                   .wideIntegers = false,
                   .dwordMultiply = false,
                   .planeAndBlend = false,
                   .pausesAfterPower = false,
                   .ternaryInAlign1 = true,
                   .byteSecondSource = false};
    Platform gen12 = gen11;
    gen12.power = false;
    gen12.softwareScoreboard = true;
    const std::pair<std::string_view, Platform> platforms[] = {
        {"gen7.5",
         {.scalarVertexStages = false,
          .halfFloats = false,
          .wideIntegers = false,
          .dwordMultiply = false,
          .pausesAfterPower = false,
          .splitSends = false}},
        {"gen8", {.splitSends = false}},
        {"gen9", {}},
        {"gen11", gen11},
        {"gen12", gen12},
    };
    for (const std::pair<std::string_view, Platform> &platform : platforms) {
        if (platform.first == (name == "gen7" ? "gen7.5" : name))
            return platform.second;
    }
    return std::nullopt;
}

} // namespace passlens::exec::eu
