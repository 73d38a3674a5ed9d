#pragma once

#include "compiler/exec/preview/preview.h"
#include "compiler/exec/verify/check.h"
#include "views/state/pictures.h"

namespace passlens {

/// A preview that is ready to be shown. Nothing changes it once a worker has made it.
struct Outcome
{
    static Outcome make(std::shared_ptr<const exec::Subject> subject, exec::StepRef step, const exec::Inputs &inputs,
                        const std::stop_token &stop);
    Outcome comparedWith(std::shared_ptr<const exec::Preview> firstPreview) const;

    /// The picture with the same name at the first step, or null.
    const exec::Picture *firstOf(size_t picture) const;

    std::shared_ptr<const exec::Subject> subject{};
    exec::Inputs inputs{};
    size_t moment = 0; ///< Index into the subject's.
    std::shared_ptr<const exec::Preview> preview{};
    std::vector<Rendering> renderings{};                  ///< One for each picture.
    std::shared_ptr<const exec::Preview> first{};         ///< That of the first step. Null until it is known.
    std::vector<std::optional<Difference>> differences{}; ///< One for each picture.
};

} // namespace passlens
