#include "views/state/violations.h"

#include "views/common/text.h"

#include <QCoreApplication>

namespace passlens {

std::span<const Violation> violationsAt(const Selection &selection, int step)
{
    return selection.stage() ? violationsAt(*selection.stage(), step) : std::span<const Violation>();
}

QStringList violationsOfLine(std::span<const Violation> violations, const Line &line)
{
    QStringList sentences;
    for (const Violation &violation : line.ir != 0 ? violations : std::span<const Violation>()) {
        if (violation.instruction == line.ir) {
            sentences << translated(violation.message);
        } else if (violation.user == line.ir) {
            sentences << QCoreApplication::translate("Violations", "the use list of %1 is wrong about this")
                             .arg(valueName(violation.value));
        }
    }
    return sentences;
}

void goToViolation(Selection &selection)
{
    if (!selection.stage() || selection.stage()->violations.empty())
        return;
    const int step = int(selection.stage()->steps.size()) - 1;
    const Violation &first = selection.stage()->violations.front();
    selection.setStep(step);
    if (const int line = selection.code(step)->findLine({Ref::Kind::Instruction, first.instruction}); line >= 0)
        selection.selectLine(step, line, first.value != 0 ? Ref{Ref::Kind::Instruction, first.value} : Ref());
}

} // namespace passlens
