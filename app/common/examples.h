#pragma once

#include "compiler/input/common/spirv_module.h"
#include "compiler/pipeline/edits.h"

namespace passlens {

/// A shader from resources/examples, and how it opens.
struct Example
{
    const char *path;
    Text title;
    Text explanation;
    std::string step;
    const char *profile = ""; ///< Empty if any built-in profile shows it.
    std::optional<Stage> stage{};
    const char *panel = "graph"; ///< The id of the panel to bring to the front.
    std::optional<uint32_t> patchVertices{};
    Specialisations specialisations{};
    const char *entry = "";
    PipelineEdits edits{};
    std::map<std::string, std::string> inputs{}; ///< As in exec::Inputs::numbers.
    const char *opponent = "";                   ///< The SPEC to compare with, if any.

    /// Its path is only its name.
    SourceFile file() const;
};

struct ExampleGroup
{
    Text title;
    std::vector<Example> examples;
};

const std::vector<ExampleGroup> &exampleGroups();
/// By its path among the examples. Null if there is none.
const Example *findExample(std::string_view path);
/// What the window shows when it is given no file.
const Example &openingExample();

} // namespace passlens
