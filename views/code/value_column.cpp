#include "views/code/value_column.h"

#include "views/code/code_view.h"
#include "views/common/text.h"
#include "views/common/theme.h"
#include "views/state/watch.h"

#include <QApplication>
#include <QHelpEvent>
#include <QPainter>
#include <QRegularExpression>
#include <QToolTip>

namespace passlens {
namespace {

constexpr int fewestColumns = 8;
constexpr int mostColumns = 52;
constexpr int widestPercent = 36;
constexpr int cursorColumns = 2;
constexpr int mostListedVisits = 16;

QString withDigits(const QString &value, int digits)
{
    static const QRegularExpression fraction(R"(\d+\.\d+(e[-+]?\d+)?)");
    QString shorter;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : fraction.globalMatch(value)) {
        const QString rounded = QString::number(match.captured().toDouble(), 'g', digits);
        shorter += value.mid(done, match.capturedStart() - done) +
                   (rounded.size() < match.capturedLength() ? rounded : match.captured());
        done = match.capturedEnd();
    }
    return shorter + value.mid(done);
}

/// Gives up digits before it gives up components.
QString fitted(const QString &value, const QFontMetrics &metrics, int width)
{
    QString text = value;
    for (int digits = 6; digits >= 2 && metrics.horizontalAdvance(text) > width; --digits)
        text = withDigits(value, digits);
    return metrics.elidedText(text, Qt::ElideRight, width + 1);
}

} // namespace

ValueColumn::ValueColumn(CodeView *code, Selection *selection) : QWidget(code), m_code(code), m_selection(selection)
{
    setAccessibleName(tr("Values"));
    setAttribute(Qt::WA_OpaquePaintEvent);
}

ValueColumn::Cell ValueColumn::cellAt(int index) const
{
    const CodePage &page = m_code->page();
    if (index < 0 || index >= int(page.rows.size()) || !page.rows[index].hasLine())
        return {};
    const CodeRow &row = page.rows[index];
    const Watch::Followed *followed = m_selection->watch().in(page.codeOf(row).step);
    if (!followed)
        return {};
    const TracePath &path = *followed->path;
    const TracePath::Visits &visits = path.visitsOfLine(row.line);
    Cell cell{.skipped = path.wasSkipped(row.line),
              .hasFirstNan = std::ranges::binary_search(visits, path.trace().firstNan)};
    if (visits.size() > 1)
        cell.visits = toQString(visitsText(visits, followed->cursor));
    if (const int done = followed->cursor < 0 ? int(visits.size()) : visitsUpTo(visits, followed->cursor); done > 0) {
        const exec::Trace::Event &event = path.event(visits[done - 1]);
        cell.value = toQString(event.value);
        cell.isNan = event.isNan;
        cell.isAtCursor = !row.before && visits[done - 1] == followed->cursor;
    }
    return cell;
}

int ValueColumn::wantedWidth()
{
    const CodePage &page = m_code->page();
    const Watch &watch = m_selection->watch();
    const StepCode &code = page.rows.empty() || !page.rows.front().before ? page.after : page.before;
    if (!code || !watch.invocation() || code->language < Language::Ir || code->language == Language::MachineIr) {
        m_columns = 0;
        return 0;
    }
    int columns = fewestColumns;
    if (const Watch::Followed *followed = watch.in(code.step)) {
        const TracePath &path = *followed->path;
        columns = std::clamp(path.longestValue(), fewestColumns,
                             code->language == Language::Eu ? fewestColumns : mostColumns);
        if (path.mostVisits() > 1)
            columns += 2 * int(QString::number(path.mostVisits()).size()) + 2;
        if (path.trace().firstNan >= 0)
            columns += 2;
        if (std::exchange(m_step, followed->step) != followed->step)
            m_columns = 0;
    }
    m_columns = std::max(m_columns, columns);
    const qreal advance = QFontMetricsF(Appearance::instance().codeFont()).horizontalAdvance('0');
    return std::min(qCeil((m_columns + cursorColumns + 1) * advance), m_code->width() * widestPercent / 100);
}

void ValueColumn::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme().wash(theme().window, 0.6f));
    const int lineHeight = m_code->textHeight(0);
    for (int row = m_code->rowAt(0); row < m_code->lines(); ++row) {
        const QRect span = m_code->rowRect(row);
        if (span.top() > height())
            break;
        if (std::ranges::binary_search(m_code->selectedLines(), row))
            painter.fillRect(0, span.top(), width(), span.height(), theme().selection());
        paintCell(painter, cellAt(row), {0, span.top(), width(), lineHeight},
                  span.top() <= 0 || !cellAt(row - 1).skipped);
    }
    painter.fillRect(0, 0, 1, height(), theme().border);
}

void ValueColumn::paintCell(QPainter &painter, const Cell &cell, QRect area, bool startsSkip) const
{
    const Theme &colours = theme();
    QFont font = Appearance::instance().codeFont();
    const QFontMetrics metrics(font);
    const int advance = metrics.horizontalAdvance('0');
    font.setItalic(cell.skipped);
    font.setBold(cell.isAtCursor || cell.isNan);
    painter.setFont(font);
    if (cell.isAtCursor) {
        painter.setPen(colours.path);
        painter.drawText(area.adjusted(3, 0, 0, 0), Qt::AlignVCenter, "▶");
    }
    area.adjust(cursorColumns * advance, 0, -advance / 2, 0);
    painter.setPen(colours.faint);
    if (cell.skipped)
        return painter.drawText(area, Qt::AlignVCenter, startsSkip ? tr("not run") : "⋮");
    if (!cell.visits.isEmpty()) {
        painter.drawText(area, Qt::AlignVCenter | Qt::AlignRight, cell.visits);
        area.adjust(0, 0, -metrics.horizontalAdvance(cell.visits) - advance / 2, 0);
    }
    if (cell.hasFirstNan) {
        // Beside another value, such as that of an earlier visit, the tag is short if it has to be.
        const bool isAlone = cell.value.isEmpty() || cell.value == "NaN";
        const bool hasRoom = metrics.horizontalAdvance(cell.value + tr("first NaN") + "  ") <= area.width();
        const QString label = isAlone || hasRoom ? tr("first NaN") : "!";
        QRect tag = area;
        tag.setWidth(metrics.horizontalAdvance(label) + advance / 2);
        if (!isAlone)
            tag.moveRight(area.right());
        painter.fillRect(tag, colours.removed);
        painter.setPen(colours.paper);
        painter.drawText(tag, Qt::AlignCenter, label);
        if (isAlone)
            return;
        area.setRight(tag.left() - advance / 2);
    }
    painter.setPen(cell.isNan ? colours.removed : colours.path);
    painter.drawText(area, Qt::AlignVCenter, fitted(cell.value, metrics, area.width()));
}

/// The whole value, and those of the visits around it.
QString ValueColumn::helpAt(int index) const
{
    const Cell cell = cellAt(index);
    if (cell.visits.isEmpty())
        return cell.skipped ? tr("This invocation did not get here.") : cell.value;
    const CodeRow &row = m_code->page().rows[index];
    const Watch::Followed &followed = *m_selection->watch().in(m_code->page().codeOf(row).step);
    const TracePath::Visits &visits = followed.path->visitsOfLine(row.line);
    const int count = int(visits.size());
    const int shown = followed.cursor < 0 ? count : visitsUpTo(visits, followed.cursor);
    const int first = std::clamp(shown - mostListedVisits / 2, 0, std::max(count - mostListedVisits, 0));
    QStringList lines{tr("It ran %1 times.").arg(count)};
    for (int visit = first; visit < std::min(first + mostListedVisits, count); ++visit) {
        if (const std::string &value = followed.path->event(visits[visit]).value; !value.empty())
            lines << tr("%1: %2").arg(visit + 1).arg(toQString(value)) + (visit + 1 == shown ? " ◂" : "");
    }
    return lines.join('\n');
}

bool ValueColumn::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const QString text = helpAt(m_code->rowAt(help->y()));
    QToolTip::showText(help->globalPos(), text.isEmpty() ? text : literalToolTip(text), this);
    return true;
}

void ValueColumn::mousePressEvent(QMouseEvent *event)
{
    const CodePage &page = m_code->page();
    const int index = m_code->rowAt(event->pos().y());
    if (event->button() != Qt::LeftButton || index >= int(page.rows.size()) || !page.rows[index].hasLine())
        return;
    const CodeRow row = page.rows[index];
    m_selection->selectLine(page.codeOf(row).step, row.line);
    m_selection->watch().runToSelection();
}

void ValueColumn::wheelEvent(QWheelEvent *event)
{
    QApplication::sendEvent(m_code->viewport(), event);
}

} // namespace passlens
