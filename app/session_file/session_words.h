#pragma once

#include "app/session_file/session_file.h"

// How a session file spells things, for its reader and its writer. Each list of words is in the order of its enum.
namespace passlens::sessionWords {

constexpr std::string_view apis[] = {"vulkan", "gl"};
constexpr std::string_view stages[] = {"vert", "tesc", "tese", "geom", "frag", "comp"};
constexpr std::string_view modes[] = {"listing", "diff", "side_by_side"};
constexpr std::string_view graphs[] = {"control_flow", "data_flow", "dominator_tree"};
constexpr std::string_view overlays[] = {"dominators", "frontier", "loops", "live", "divergence"};
constexpr std::string_view patterns[] = {"checkerboard", "gradient", "noise", "white", "black"};
constexpr std::string_view filters[] = {"nearest", "linear"};
constexpr std::string_view wraps[] = {"repeat", "mirror", "clamp_to_edge", "clamp_to_border"};

enum class Against : uint8_t { Profile, OtherApi, Original, Pinned };
constexpr std::string_view againsts[] = {"profile", "other_api", "original", "pinned"};

struct EditList
{
    std::string_view key;
    std::vector<std::string> PipelineEdits::*entries;
};

/// In the order of EditKind.
constexpr EditList editLists[] = {{"rules", &PipelineEdits::rules},
                                  {"skip", &PipelineEdits::skipped},
                                  {"insert", &PipelineEdits::inserted},
                                  {"move", &PipelineEdits::moved},
                                  {"options", &PipelineEdits::options}};

} // namespace passlens::sessionWords
