#pragma once

#include "compiler/support/result.h"

namespace passlens {

struct Pass;

/// PASS@STEP, parsed.
struct Insertion
{
    enum class Anchor : uint8_t {
        Number,      ///< The step whose number is `count`.
        FirstChange, ///< The first run of `after` that changes something, or else its first run.
        Run,         ///< Run number `count` of `after`.
        Last,
    };

    const Pass *pass = nullptr;
    Anchor anchor = Anchor::Last;
    std::string_view after{};
    int count = 0;
};

// Space around a name is ignored. The column of a diagnostic counts within the text.
Result<const Pass *> parsePassName(std::string_view text);
Result<Insertion> parseInsertion(std::string_view text);

} // namespace passlens
