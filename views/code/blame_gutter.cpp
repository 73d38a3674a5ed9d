#include "views/code/blame_gutter.h"

#include "views/code/code_view.h"
#include "views/common/text.h"
#include "views/common/theme.h"
#include "views/state/following.h"

#include <QCoreApplication>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace passlens {
namespace {

constexpr int padding = 4;
constexpr int shortestName = 9;
constexpr int longestName = 17;

QFont gutterFont()
{
    QFont font;
    font.setPointSize(Appearance::instance().codeSize() - 1);
    return font;
}

int numberWidth()
{
    return QFontMetrics(gutterFont()).horizontalAdvance("000");
}

} // namespace

BlameGutter::BlameGutter(CodeView *view, Selection *selection) : QWidget(view), m_view(view), m_selection(selection)
{
    setAccessibleName(tr("Blame"));
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&selection->following(), &Following::chronicleReady, this, qOverload<>(&QWidget::update));
}

int BlameGutter::widthWithin(int room) const
{
    if (!m_isOffered || !m_selection->following().showsBlame() || m_view->page().rows.empty())
        return 0;
    const auto withName = [](int characters) {
        return numberWidth() + characters * QFontMetrics(gutterFont()).horizontalAdvance('0') + 3 * padding;
    };
    return room >= withName(shortestName) ? std::min(room, withName(longestName)) : numberWidth() + 2 * padding;
}

int BlameGutter::versionOf(int index) const
{
    const CodePage &page = m_view->page();
    const std::shared_ptr<const Chronicle> chronicle = m_selection->following().chronicle();
    if (!chronicle || index < 0 || index >= int(page.rows.size()) || !page.rows[index].hasLine())
        return -1;
    const CodeRow &row = page.rows[index];
    const Line &line = page.codeOf(row)->lines[row.line];
    return line.length == 0 ? -1 : chronicle->find(page.codeOf(row).step, line.key);
}

int BlameGutter::stepOf(int row) const
{
    const int version = versionOf(row);
    return version < 0 ? -1 : m_selection->following().chronicle()->versions()[version].touchedBy;
}

int BlameGutter::rowUnder(QPoint point) const
{
    const int row = m_view->rowAt(point.y());
    return m_view->rowRect(row).contains(point) && stepOf(row) >= 0 ? row : -1;
}

QString BlameGutter::helpFor(int row) const
{
    const Chronicle &chronicle = *m_selection->following().chronicle();
    const LineVersion &version =
        chronicle.versions()[chronicle.find(stepOf(row), chronicle.lineOf(versionOf(row)).key)];
    const Step &step = m_selection->stage()->steps[version.from];
    const QString sentence = version.start == LineVersion::Start::Changed ? tr("Changed by %1, step %2")
                             : version.start == LineVersion::Start::Moved ? tr("Moved by %1, step %2")
                                                                          : tr("Made by %1, step %2");
    return literalToolTip(sentence.arg(toQString(step.pass), QString::number(version.from)) + '\n' +
                          translated(step.group) + '\n' + translated(step.help));
}

bool BlameGutter::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    if (const int row = rowUnder(help->pos()); row >= 0)
        QToolTip::showText(help->globalPos(), helpFor(row), this, m_view->rowRect(row));
    return true;
}

/// A name that only repeats the one above is fainter, and that of the step in view is bold.
void BlameGutter::paintEvent(QPaintEvent *)
{
    const Theme &colours = theme();
    QPainter painter(this);
    painter.fillRect(rect(), colours.window);
    painter.fillRect(width() - 1, 0, 1, height(), colours.border);
    for (int row = m_view->rowAt(0), last = m_view->rowAt(height()); row <= last; ++row) {
        const int step = stepOf(row);
        if (step < 0)
            continue;
        const bool isCurrent = step == m_view->page().after.step;
        QFont font = gutterFont();
        font.setBold(isCurrent);
        painter.setFont(font);
        QRect area(padding, m_view->rowRect(row).top(), numberWidth(), m_view->textHeight(0));
        painter.setPen(colours.faint);
        painter.drawText(area, Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, QString::number(step));
        area.setLeft(area.right() + padding + 1);
        area.setRight(width() - padding);
        painter.setPen(isCurrent ? colours.accent : stepOf(row - 1) == step ? colours.faint : colours.text);
        const QString pass = toQString(m_selection->stage()->steps[step].pass).remove("nir_");
        painter.drawText(area, Qt::AlignVCenter, painter.fontMetrics().elidedText(pass, Qt::ElideMiddle, area.width()));
    }
}

void BlameGutter::mouseReleaseEvent(QMouseEvent *event)
{
    if (const int row = rowUnder(event->pos()); row >= 0 && event->button() == Qt::LeftButton)
        m_selection->goTo(stepOf(row), m_selection->following().chronicle()->lineOf(versionOf(row)).key);
}

void BlameGutter::wheelEvent(QWheelEvent *event)
{
    QCoreApplication::sendEvent(m_view->viewport(), event);
}

} // namespace passlens
