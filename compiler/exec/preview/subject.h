#pragma once

#include "compiler/exec/preview/inputs.h"
#include "compiler/exec/script/script.h"

namespace passlens::exec {

/// A compilation with all that is needed to run it. Nothing changes it, so any thread may use it.
struct Subject
{
    /// `files` are those that were compiled. A diagnostic says why nothing can be run.
    static Result<std::shared_ptr<const Subject>> prepare(std::shared_ptr<const Compilation> compilation,
                                                          std::span<const SourceFile> files);
    /// It must have that stage.
    const StageResult &stage(Stage which) const;

    std::shared_ptr<const Compilation> compilation{};
    Reflection reflection{};
    std::vector<Moment> moments{};          ///< Never empty.
    std::shared_ptr<const Script> script{}; ///< Null unless it is a test with commands.
    std::vector<InputRow> inputs{};
};

} // namespace passlens::exec
