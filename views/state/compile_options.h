#pragma once

#include "compiler/input/common/spirv_module.h"
#include "compiler/pipeline/edits.h"
#include "compiler/spirv/specialisation_constants.h"

namespace passlens {

/// What the user can set besides the files and the profile.
struct CompileOptions
{
    InputOptions input{};
    Specialisations specialisations{};
    std::optional<uint32_t> patchVertices{};
    PipelineEdits edits{};

    /// How many are set, apart from the edits.
    int count() const;
};

/// What the open files offer to be set, and what the compiler made of the options.
struct OptionFacts
{
    struct File
    {
        std::string path;
        std::optional<Stage> stage; ///< What the user has said.
    };

    std::vector<File> filesWithoutStage;
    std::string folder;     ///< That of the first file, if it is on disk.
    bool hasSource = false; ///< A file is GLSL or HLSL, to which macros and folders apply.
    bool hasHlsl = false;
    bool hasModule = false;
    bool hasChoiceOfStage = false; ///< A module has several entry points.
    bool hasTessellation = false;
    std::vector<EntryPoint> entryPoints; ///< Of the files that are SPIR-V or HLSL.
    /// Of all modules, by id. A default that the file sets has replaced that of the shader.
    std::vector<SpecialisationConstant> constants;
    bool complete = false; ///< Every file gave its module, so what is not listed does not exist.
    std::optional<Api> usedApi;
    std::optional<Message> entryProblem;
};

} // namespace passlens
