#pragma once

#include "views/state/selection.h"

namespace passlens {

/// One line of a code view.
struct CodeRow
{
    enum class Kind : uint8_t {
        Same,
        Added,
        Removed,
        Changed, ///< Only in a listing; a diff shows a changed line as removed and added.
        Gap,     ///< Stands opposite a line that only the other side has.
        Fold,    ///< Stands for a run of unchanged lines.
    };

    Kind kind = Kind::Same;
    bool before = false; ///< The line is in the earlier listing.
    int line = -1;
    int diffRow = -1; ///< For a fold, the first that it hides.
    int folded = 0;   ///< How many lines a fold hides.

    bool hasLine() const { return kind != Kind::Gap && kind != Kind::Fold; }
    bool isChange() const { return kind != Kind::Same && kind != Kind::Fold; }
};

/// All that a code view shows.
struct CodePage
{
    StepCode before;
    StepCode after;
    std::shared_ptr<const Diff> diff;
    std::vector<CodeRow> rows;
    bool isDiff = false; ///< Backgrounds tell of changes rather than of source lines.

    const StepCode &codeOf(const CodeRow &row) const { return row.before ? before : after; }
};

/// Every line of one step. With a diff, the lines that the step added or changed are flagged.
CodePage listingPage(const StepCode &code, std::shared_ptr<const Diff> diff = {});

enum class DiffSide : uint8_t { Both, Before, After };

/// `open` says for each row of the diff whether it must be shown; long runs of other rows are folded.
CodePage diffPage(const StepCode &before, const StepCode &after, std::shared_ptr<const Diff> diff, DiffSide side,
                  const std::vector<bool> &open);

/// Opens a row and a few on each side of it.
void openAround(std::vector<bool> &open, int row);
/// With `folding`, only those of a long diff that are near a change.
std::vector<bool> rowsToShow(const Diff &diff, bool folding);

} // namespace passlens
