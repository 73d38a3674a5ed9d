#pragma once

#include <string_view>

// How lessons and sessions name the switches of the views. A word is the id of its command, after "overlay_" for an
// overlay. It needs no Qt, since the command line reads sessions too.
namespace passlens::viewWords {

constexpr std::string_view modes[] = {"listing", "diff", "side_by_side"};
constexpr std::string_view graphs[] = {"control_flow", "data_flow", "dominator_tree"};
constexpr std::string_view overlays[] = {"dominators", "frontier", "loops", "live", "divergence"};

} // namespace passlens::viewWords
