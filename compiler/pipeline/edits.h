#pragma once

#include "compiler/support/source_file.h"
#include "compiler/support/stage.h"

#include <optional>

namespace passlens {

struct Step;

/// Text that takes the place of a stage's IR after a step.
struct IrEdit
{
    Stage stage = Stage::Vertex;
    std::string step; ///< Named as for findStep().
    SourceFile text;
    std::string base{}; ///< The step's own text when the edit began, if that is known.

    friend bool operator==(const IrEdit &a, const IrEdit &b)
    {
        return a.stage == b.stage && a.step == b.step && a.text.path == b.text.path && a.text.bytes == b.text.bytes &&
               a.base == b.base;
    }
};

/// How the user has changed the pipeline, as it was typed. docs/experiments.md has the forms.
struct PipelineEdits
{
    std::vector<std::string> rules{};    ///< PATTERN => REPLACEMENT
    std::vector<std::string> skipped{};  ///< PASS or ENTRY
    std::vector<std::string> inserted{}; ///< PASS@STEP or PASS@PLACE
    std::vector<std::string> moved{};    ///< ENTRY@PLACE
    std::vector<std::string> options{};  ///< PASS.OPTION=VALUE
    std::vector<IrEdit> irEdits{};

    bool empty() const { return *this == PipelineEdits(); }
    friend bool operator==(const PipelineEdits &, const PipelineEdits &) = default;
};

/// Finds the first entry that is malformed. The diagnostic's path is its flag, such as "--rule", its line counts the
/// entries of that kind from 1, and its column is in that entry. compile() refuses such edits in the same words.
std::optional<Diagnostic> checkEdits(const PipelineEdits &edits);

/// The names of the passes that can be skipped or inserted, in alphabetical order.
std::vector<std::string_view> passNames();

/// The group of each step that the user inserted after another step.
constexpr Text insertedGroup = TR_NOOP("Plan", "Inserted by you");
bool isInserted(const Step &step);

/// The step in which an IrEdit takes effect.
constexpr std::string_view irEditStep = "edit_ir";

} // namespace passlens
