#include "compiler/pipeline/edit_list.h"

#include "compiler/pipeline/typed_edits.h"

#include <algorithm>

namespace passlens {
namespace {

/// In the order of EditKind.
constexpr const char *flags[] = {"--rule", "--skip", "--insert", "--move", "--option", "--edit-ir"};

} // namespace

const char *flagOf(EditKind kind)
{
    return flags[size_t(kind)];
}

std::vector<EditRef> listEdits(const PipelineEdits &edits)
{
    std::vector<EditRef> all;
    for (size_t kind = 0; kind < std::size(flags); ++kind) {
        const size_t count =
            EditKind(kind) == EditKind::Ir ? edits.irEdits.size() : (edits.*typedEdits[kind].entries).size();
        for (size_t i = 0; i < count; ++i)
            all.push_back({EditKind(kind), i});
    }
    return all;
}

std::string argumentOf(const PipelineEdits &edits, EditRef edit)
{
    if (edit.kind != EditKind::Ir)
        return (edits.*typedEdits[size_t(edit.kind)].entries)[edit.index];
    return edits.irEdits[edit.index].text.path + '@' + edits.irEdits[edit.index].step;
}

PipelineEdits withoutEdit(PipelineEdits edits, EditRef edit)
{
    const auto erase = [&](auto &list) { list.erase(list.begin() + ptrdiff_t(edit.index)); };
    if (edit.kind == EditKind::Ir)
        erase(edits.irEdits);
    else
        erase(edits.*typedEdits[size_t(edit.kind)].entries);
    return edits;
}

PipelineEdits onlyEdit(const PipelineEdits &edits, EditRef edit)
{
    PipelineEdits alone;
    if (edit.kind == EditKind::Ir)
        alone.irEdits = {edits.irEdits[edit.index]};
    else
        alone.*typedEdits[size_t(edit.kind)].entries = {argumentOf(edits, edit)};
    return alone;
}

Diagnostic aboutEdit(EditRef edit, Diagnostic diagnostic)
{
    diagnostic.path = flagOf(edit.kind);
    diagnostic.location.line = uint32_t(edit.index + 1);
    diagnostic.location.column = std::max<uint16_t>(diagnostic.location.column, 1);
    return diagnostic;
}

std::optional<EditRef> editOf(const Diagnostic &diagnostic)
{
    const auto *flag = std::ranges::find(flags, diagnostic.path);
    if (flag == std::end(flags))
        return std::nullopt;
    return EditRef{EditKind(flag - flags), diagnostic.location.line - 1};
}

} // namespace passlens
