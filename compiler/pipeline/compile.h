#pragma once

#include "compiler/input/common/spirv_module.h"
#include "compiler/pipeline/compilation.h"
#include "compiler/pipeline/edits.h"

#include <map>
#include <stop_token>

namespace passlens {

struct Request
{
    std::vector<SourceFile> files; ///< The stages of one program.
    InputOptions input;
    std::map<uint32_t, std::string> specialisations; ///< A constant's id and its value as the user wrote it.
    Profile profile;
    bool validate = false;
    std::optional<uint32_t> patchVertices{}; ///< The size of the patches that are drawn, from 1 to maxPatchVertices.
    PipelineEdits edits{};
    std::string mesaDriver{}; ///< For Backend::Mesa, the user's own build. Empty is the installed driver.

    /// A SPEC that names an API comes before the option. None lets the input decide.
    std::optional<Api> api() const { return profile.api ? profile.api : input.api; }
    /// An edited pipeline is always validated, since a later pass could crash on what a faulty one leaves.
    bool validates() const { return validate || !edits.empty(); }
};

struct Progress
{
    Stage stage = Stage::Vertex;
    std::string_view pass; ///< The step that has just finished.
    int stepsDone = 0;     ///< Over all stages.
};

/// Runs every step and keeps its history. After a failure the result holds the steps before it, and the diagnostic.
/// `onProgress` is called on the compiling thread.
Compilation compile(const Request &request, const std::stop_token &stop = {},
                    const std::function<void(const Progress &)> &onProgress = {});

} // namespace passlens
