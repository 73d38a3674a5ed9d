// What a CodeView adds for machine code: the bars of register pressure, its peaks, and the fields of a send.

#include "views/code/code_view.h"
#include "views/common/info_popup.h"
#include "views/common/text.h"
#include "views/machine/machine_wording.h"
#include "views/machine/pressure_bar.h"

#include <QPainter>

namespace passlens {

QRect CodeView::pressureArea() const
{
    int left = 0;
    for (int margin = 0; margin < PressureMargin; ++margin)
        left += marginWidth(margin);
    return {left, 0, marginWidth(PressureMargin), viewport()->height()};
}

void CodeView::paintPressure()
{
    QPainter painter(viewport());
    const QRect area = pressureArea();
    for (int index = rowAt(0), last = rowAt(area.height()); index <= last; ++index) {
        const CodeRow &row = m_page.rows[index];
        if (const RegisterUsage *usage = row.hasLine() ? registerUsageOf(*m_page.codeOf(row)) : nullptr)
            paintPressureBar(painter, {area.left(), rowRect(index).top(), area.width(), textHeight(0)}, *usage,
                             row.line);
    }
}

QString CodeView::machineHelpAt(QPoint point) const
{
    const int index = rowAt(point.y());
    if (!showsMachineCode() || !m_page.rows[index].hasLine() || !rowRect(index).contains(point))
        return {};
    const CodeRow &row = m_page.rows[index];
    const Listing &listing = *m_page.codeOf(row);
    const Line &line = listing.lines[row.line];
    if (line.kind != LineKind::Instruction || point.x() < pressureArea().left())
        return {};
    if (pressureArea().contains(point))
        return literalToolTip(MachineWording::pressureAt(*registerUsageOf(listing), row.line));
    return listing.machine->isSend(line) ? MachineWording::sendHtml(listing.machine->decodeSend(listing, line))
                                         : QString();
}

int CodeView::ownLineAtCaret() const
{
    for (int index = caretLine(); index >= 0; --index) {
        if (const CodeRow &row = m_page.rows[index]; row.hasLine() && row.before == m_showsOnlyBefore)
            return row.line;
    }
    return -1;
}

void CodeView::goToOwnLine(int line)
{
    const auto rowOfLine = [&] { return (m_showsOnlyBefore ? m_beforeRows : m_afterRows)[line]; };
    if (const CodeRow row = m_page.rows[rowOfLine()]; row.kind == CodeRow::Kind::Fold)
        emit foldOpened(row);
    goToRow(rowOfLine());
}

void CodeView::goToPeak(int direction)
{
    if (!showsMachineCode())
        return;
    const std::vector<int> &peaks = registerUsageOf(*ownCode())->peaks;
    const auto after = direction > 0 ? std::ranges::upper_bound(peaks, ownLineAtCaret())
                                     : std::ranges::lower_bound(peaks, ownLineAtCaret());
    const auto count = std::ssize(peaks);
    goToOwnLine(peaks[(after - peaks.begin() - (direction < 0) + count) % count]);
}

void CodeView::decodeSend()
{
    if (!showsMachineCode())
        return;
    const StepCode code = ownCode();
    const int count = int(code->lines.size());
    const int from = std::max(ownLineAtCaret(), 0);
    for (int distance = 0; distance < count; ++distance) {
        const int line = (from + distance) % count;
        if (!code->machine->isSend(code->lines[line]))
            continue;
        if (distance != 0 || !isOnScreen(caretLine()))
            goToOwnLine(line);
        return showInfoPopup(viewport(), rowRect(caretLine()).adjusted(pressureArea().right(), 0, 0, 0),
                             MachineWording::sendHtml(code->machine->decodeSend(*code, code->lines[line])));
    }
}

} // namespace passlens
