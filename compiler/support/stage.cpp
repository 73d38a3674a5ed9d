#include "compiler/support/stage.h"

#include <array>

namespace passlens {
namespace {

struct StageNames
{
    std::string_view suffix;
    Text title;
};

constexpr std::array<StageNames, 6> names{{
    {"vert", TR_NOOP("Stage", "Vertex")},
    {"tesc", TR_NOOP("Stage", "Tessellation control")},
    {"tese", TR_NOOP("Stage", "Tessellation evaluation")},
    {"geom", TR_NOOP("Stage", "Geometry")},
    {"frag", TR_NOOP("Stage", "Fragment")},
    {"comp", TR_NOOP("Stage", "Compute")},
}};

} // namespace

std::string_view stageSuffix(Stage stage)
{
    return names[size_t(stage)].suffix;
}

std::optional<Stage> findStage(std::string_view suffix)
{
    for (size_t i = 0; i < names.size(); ++i) {
        if (names[i].suffix == suffix)
            return Stage(i);
    }
    return std::nullopt;
}

Text stageTitle(Stage stage)
{
    return names[size_t(stage)].title;
}

} // namespace passlens
