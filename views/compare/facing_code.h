#pragma once

#include "views/code/code_page.h"
#include "views/compare/compared.h"

namespace passlens {

/// The code that both sides have at one row of a comparison, line against line.
struct FacingCode
{
    std::shared_ptr<const Compared> compared;
    const StageComparison *stage = nullptr;
    int row = -1;
    Sides<StepCode> code{};             ///< Empty on a side that did not get this far.
    std::shared_ptr<const Diff> diff{}; ///< Null unless both sides have code. Lines that face each other share a row.

    /// Both sides have code, in one language. Two languages are aligned by source line, and nothing is marked.
    bool isDiff() const { return diff && code[0]->language == code[1]->language; }
    /// `open` is as for diffPage().
    CodePage page(int side, const std::vector<bool> &open) const;
};

/// It lists and compares the code, and suits any thread.
FacingCode faceCode(std::shared_ptr<const Compared> compared, const StageComparison *stage, int row);

} // namespace passlens
