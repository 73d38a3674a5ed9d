#pragma once

#include "compiler/support/diagnostic.h"

#include <optional>

namespace passlens {

struct Step;

/// How the user has changed the pipeline, as it was typed.
struct PipelineEdits
{
    std::vector<std::string> rules{};    ///< PATTERN => REPLACEMENT
    std::vector<std::string> skipped{};  ///< PASS
    std::vector<std::string> inserted{}; ///< PASS@STEP

    bool empty() const { return rules.empty() && skipped.empty() && inserted.empty(); }
    friend bool operator==(const PipelineEdits &, const PipelineEdits &) = default;
};

/// Finds the first entry that is malformed. The diagnostic's path is "--rule", "--skip" or "--insert", its line counts
/// the entries of that kind from 1, and its column is in that entry. compile() refuses such edits in the same words.
std::optional<Diagnostic> checkEdits(const PipelineEdits &edits);

/// The names of the passes that can be skipped or inserted, in alphabetical order.
std::vector<std::string_view> passNames();

/// The group of each step that the user inserted.
constexpr Text insertedGroup = TR_NOOP("Plan", "Inserted by you");
bool isInserted(const Step &step);

} // namespace passlens
