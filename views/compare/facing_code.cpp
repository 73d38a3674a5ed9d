#include "views/compare/facing_code.h"

#include "compiler/compare/code_diff.h"
#include "compiler/listing/machine_details.h"

namespace passlens {

CodePage FacingCode::page(int side, const std::vector<bool> &open) const
{
    if (!diff)
        return listingPage(code[side]);
    // A view's selection knows one compilation, so its page must not hold the other's code.
    CodePage page = diffPage(code[side], code[side], diff, side == 0 ? DiffSide::Before : DiffSide::After, open);
    page.isDiff = isDiff();
    for (CodeRow &shown : page.rows) {
        if (!page.isDiff && shown.hasLine())
            shown.kind = CodeRow::Kind::Same;
    }
    return page;
}

FacingCode faceCode(std::shared_ptr<const Compared> compared, const StageComparison *stage, int row)
{
    FacingCode facing{std::move(compared), stage, row};
    for (const int side : {0, 1}) {
        if (const int step = stage->rows[row].shown[side]; step >= 0)
            facing.code[side] = {step, std::make_shared<const Listing>(stage->result[side]->listing(step))};
    }
    // The views will want the pressure, and this is not the GUI thread.
    for (const StepCode &code : facing.code) {
        if (code)
            registerUsageOf(*code);
    }
    if (facing.code[0] && facing.code[1]) {
        Diff diff = diffByContent(*facing.code[0], *facing.code[1]);
        closeGaps(diff);
        facing.diff = std::make_shared<const Diff>(std::move(diff));
    }
    return facing;
}

} // namespace passlens
