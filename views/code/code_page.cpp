#include "views/code/code_page.h"

#include <algorithm>

namespace passlens {
namespace {

constexpr int contextRows = 4;
constexpr int shortestFold = 6;

void addRows(std::vector<CodeRow> &rows, const DiffRow &row, int index, DiffSide side)
{
    using Kind = CodeRow::Kind;
    if (row.kind == DiffRow::Kind::Same) {
        const bool before = side == DiffSide::Before;
        rows.push_back({Kind::Same, before, before ? row.before : row.after, index});
        return;
    }
    if (side != DiffSide::After && (row.before >= 0 || side == DiffSide::Before))
        rows.push_back({row.before >= 0 ? Kind::Removed : Kind::Gap, true, row.before, index});
    if (side != DiffSide::Before && (row.after >= 0 || side == DiffSide::After))
        rows.push_back({row.after >= 0 ? Kind::Added : Kind::Gap, false, row.after, index});
}

} // namespace

CodePage listingPage(const StepCode &code, std::shared_ptr<const Diff> diff)
{
    CodePage page{{}, code, std::move(diff), {}, false};
    page.rows.resize(code ? code->lines.size() : 0);
    for (int i = 0; i < int(page.rows.size()); ++i)
        page.rows[i].line = i;
    for (int i = 0; page.diff && i < int(page.diff->rows.size()); ++i) {
        const DiffRow &row = page.diff->rows[i];
        if (row.after < 0 || row.kind == DiffRow::Kind::Same)
            continue;
        page.rows[row.after].kind = row.before < 0 ? CodeRow::Kind::Added : CodeRow::Kind::Changed;
        page.rows[row.after].diffRow = i;
    }
    return page;
}

CodePage diffPage(const StepCode &before, const StepCode &after, std::shared_ptr<const Diff> diff, DiffSide side,
                  const std::vector<bool> &open)
{
    CodePage page{before, after, std::move(diff), {}, true};
    const std::vector<DiffRow> &rows = page.diff->rows;
    for (int i = 0; i < int(rows.size());) {
        const int closed = int(std::find(open.begin() + i, open.end(), true) - open.begin()) - i;
        if (closed >= shortestFold) {
            const bool isBefore = side == DiffSide::Before;
            page.rows.push_back({CodeRow::Kind::Fold, isBefore, isBefore ? rows[i].before : rows[i].after, i, closed});
            i += closed;
        } else {
            addRows(page.rows, rows[i], i, side);
            ++i;
        }
    }
    return page;
}

void openAround(std::vector<bool> &open, int row)
{
    const int end = std::min(row + contextRows + 1, int(open.size()));
    std::fill(open.begin() + std::max(row - contextRows, 0), open.begin() + end, true);
}

std::vector<bool> rowsToShow(const Diff &diff, bool folding)
{
    constexpr size_t longestUnfoldedDiff = 60;
    std::vector<bool> open(diff.rows.size(), !folding || diff.empty() || diff.rows.size() <= longestUnfoldedDiff);
    for (int i = 0; i < int(diff.rows.size()); ++i) {
        if (diff.rows[i].kind != DiffRow::Kind::Same)
            openAround(open, i);
    }
    return open;
}

} // namespace passlens
