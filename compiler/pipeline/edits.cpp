#include "compiler/pipeline/edits.h"

#include "compiler/listing/step.h"
#include "compiler/passes/common/pass_options.h"
#include "compiler/passes/common/user_rules.h"
#include "compiler/pipeline/edit_list.h"
#include "compiler/pipeline/edit_syntax.h"
#include "compiler/pipeline/plan.h"

#include <algorithm>

namespace passlens {
namespace {

/// Rules and insertions add work. Of the others there may be enough to name each entry or built-in rule.
size_t mostOf(EditKind kind)
{
    return kind == EditKind::Skip || kind == EditKind::Move || kind == EditKind::Option ? 512 : 64;
}

std::optional<Diagnostic> findMistake(const PipelineEdits &edits, EditRef edit)
{
    const auto errorOf = [](const auto &parsed) { return parsed ? std::nullopt : std::optional(parsed.error()); };
    const std::string text = argumentOf(edits, edit);
    switch (edit.kind) {
    case EditKind::Rule: return errorOf(parseUserRule(text));
    case EditKind::Skip: return errorOf(parseSkip(text));
    case EditKind::Insert: return errorOf(parseInsertion(text));
    case EditKind::Move: return errorOf(parseMove(text));
    case EditKind::Option: return errorOf(parseOptionSetting(text));
    case EditKind::Ir: break;
    }
    std::optional<Diagnostic> error = errorOf(parseStepAnchor(edits.irEdits[edit.index].step));
    if (error)
        error->location.column += uint16_t(edits.irEdits[edit.index].text.path.size() + 1);
    return error;
}

} // namespace

std::optional<Diagnostic> checkEdits(const PipelineEdits &edits)
{
    for (const EditRef edit : listEdits(edits)) {
        if (std::optional<Diagnostic> error = findMistake(edits, edit))
            return aboutEdit(edit, std::move(*error));
        if (edit.index == mostOf(edit.kind)) {
            return aboutEdit(
                edit, {{}, {TR_NOOP("Pipeline", "{0} may be given at most {1} times"), flagOf(edit.kind), edit.index}});
        }
    }
    return std::nullopt;
}

std::vector<std::string_view> passNames()
{
    std::vector<std::string_view> names;
    for (const Pass *pass : allPasses())
        names.push_back(pass->name);
    std::ranges::sort(names);
    return names;
}

bool isInserted(const Step &step)
{
    return insertionOf(step.planEntry).has_value();
}

} // namespace passlens
