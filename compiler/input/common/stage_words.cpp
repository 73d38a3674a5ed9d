#include "compiler/input/common/stage_words.h"

#include "compiler/input/common/source_text.h"

namespace passlens {
namespace {

struct StageSpelling
{
    Stage stage;
    std::string_view pragma;
    std::string_view suffixes;
};

constexpr StageSpelling stageSpellings[] = {
    {Stage::Vertex, "vertex", "vert vs vsh glslv vertex vshader"},
    {Stage::TessControl, "tesscontrol", "tesc tcs hs hull"},
    {Stage::TessEval, "tesseval", "tese tes ds domain"},
    {Stage::Geometry, "geometry", "geom gs gsh geometry"},
    {Stage::Fragment, "fragment", "frag fs fsh glslf fragment fshader ps psh pixel"},
    {Stage::Compute, "compute", "comp cs csh compute"},
};

} // namespace

std::optional<Stage> stageOfSuffix(std::string_view suffix)
{
    for (const StageSpelling &spelling : stageSpellings) {
        if (isOneOf(suffix, spelling.suffixes))
            return spelling.stage;
    }
    return std::nullopt;
}

std::optional<Stage> stageOfPragma(std::string_view word)
{
    for (const StageSpelling &spelling : stageSpellings) {
        if (word == spelling.pragma)
            return spelling.stage;
    }
    return std::nullopt;
}

} // namespace passlens
