#pragma once

#include "compiler/pipeline/edits.h"

// The edits of a pipeline one by one, whatever their kind.
namespace passlens {

enum class EditKind : uint8_t { Rule, Skip, Insert, Move, Option, Ir };

struct EditRef
{
    EditKind kind = EditKind::Rule;
    size_t index = 0; ///< Among those of its kind.

    friend bool operator==(EditRef, EditRef) = default;
};

/// The option of the command line, such as --skip.
const char *flagOf(EditKind kind);
std::vector<EditRef> listEdits(const PipelineEdits &edits);
/// What follows the flag.
std::string argumentOf(const PipelineEdits &edits, EditRef edit);

PipelineEdits withoutEdit(PipelineEdits edits, EditRef edit);
PipelineEdits onlyEdit(const PipelineEdits &edits, EditRef edit);

/// Gives a diagnostic the place of an edit, in place of one in a file.
Diagnostic aboutEdit(EditRef edit, Diagnostic diagnostic);
/// The edit that a diagnostic has as its place, if any.
std::optional<EditRef> editOf(const Diagnostic &diagnostic);

} // namespace passlens
