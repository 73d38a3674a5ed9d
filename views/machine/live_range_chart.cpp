#include "views/machine/live_range_chart.h"

#include "views/common/chart_font.h"
#include "views/common/compact_line.h"
#include "views/common/panel.h"
#include "views/common/text.h"
#include "views/common/text_scale.h"
#include "views/common/theme.h"
#include "views/machine/machine_wording.h"

#include <QHelpEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTextDocument>
#include <QToolTip>
#include <QtMath>

#include <numeric>
#include <set>

namespace passlens {
namespace {

constexpr double readableColumn = 5;
constexpr double widestColumn = 64;
constexpr double narrowestTickedColumn = 3;
constexpr int pressureRows = 3;

} // namespace

LiveRangeChart::LiveRangeChart(Selection *selection) : m_selection(selection)
{
    setAccessibleName(tr("Live ranges"));
    setAccessibleDescription(tr("A bar for each value, from where a register receives it to its last use. The arrow "
                                "keys go from bar to bar."));
    setFrameShape(NoFrame);
    setMinimumSize(120, 60);
    followTextSize(this, [this](const QFontMetrics &) {
        setFont(chartFont());
        layOut();
    });
}

void LiveRangeChart::setPlaceholder(const QString &text)
{
    m_placeholder = text;
    viewport()->update();
}

void LiveRangeChart::setCode(const StepCode &code)
{
    const bool isNew = code.listing != m_code.listing;
    m_code = code;
    if (!isNew)
        return;
    m_usage = code ? registerUsageOf(*code) : nullptr;
    m_selectedLives.clear();
    m_selectedLines.clear();
    assignRows();
    layOut();
}

void LiveRangeChart::assignRows()
{
    m_rows.clear();
    if (!m_usage)
        return;
    const std::vector<RegisterLife> &lives = m_usage->lives;
    m_rowOf.resize(lives.size());
    std::vector<int> order(lives.size());
    std::iota(order.begin(), order.end(), 0);
    if (!m_usage->allocated)
        std::ranges::stable_sort(order, {}, [&](int life) { return lives[life].firstLine; });

    std::set<int> freeRows;
    std::set<std::pair<int, int>> takenUntil; // A line, and the row.
    for (const int life : order) {
        int row = int(m_rows.size());
        if (m_usage->allocated) {
            row -= life > 0 && lives[life - 1].reg == lives[life].reg;
        } else {
            while (!takenUntil.empty() && takenUntil.begin()->first <= lives[life].firstLine)
                freeRows.insert(takenUntil.extract(takenUntil.begin()).value().second);
            if (!freeRows.empty())
                row = freeRows.extract(freeRows.begin()).value();
            takenUntil.emplace(std::max(lives[life].lastLine, lives[life].firstLine + 1), row);
        }
        m_rows.resize(std::max<size_t>(m_rows.size(), row + 1));
        m_rows[row].push_back(life);
        m_rowOf[life] = row;
    }
}

QRect LiveRangeChart::plot() const
{
    const int curve = std::max(pressureRows * fontMetrics().height(), height() / 7);
    return viewport()->rect().adjusted(fontMetrics().horizontalAdvance("r000") + 10, curve + 3, -4, 0);
}

void LiveRangeChart::layOut()
{
    const QRect area = plot();
    const int columns = m_usage ? columnOf(int(m_code->lines.size())) : 1;
    const double fitting = std::max(area.width(), 1) / double(columns);
    const double readableRow = fontMetrics().height() + 1;
    m_columnWidth = m_fitsAll ? fitting : std::max(fitting, m_chosenWidth > 0 ? m_chosenWidth : readableColumn);
    const double fittingRow = std::max(area.height(), 1) / std::max(double(m_rows.size()), 1.0);
    m_rowHeight = std::clamp(fittingRow, m_fitsAll ? 0 : readableRow, 1.6 * readableRow);
    const auto setUp = [&](QScrollBar *bar, double extent, int room) {
        bar->setRange(0, std::max(qFloor(extent) - room, 0));
        bar->setPageStep(room);
        bar->setSingleStep(int(readableRow));
    };
    setUp(horizontalScrollBar(), columns * m_columnWidth, area.width());
    setUp(verticalScrollBar(), double(m_rows.size()) * m_rowHeight, area.height());
    viewport()->update();
}

void LiveRangeChart::resizeEvent(QResizeEvent *)
{
    layOut();
}

double LiveRangeChart::middleOf(int line) const
{
    return plot().left() + (columnOf(line) + 0.5) * m_columnWidth - horizontalScrollBar()->value();
}

int LiveRangeChart::lineAt(double x) const
{
    const int column = std::max(qFloor((x - plot().left() + horizontalScrollBar()->value()) / m_columnWidth), 0);
    return std::min(m_usage->blocks.front().lastLine + column, int(m_code->lines.size()) - 1);
}

QRectF LiveRangeChart::barOf(int index) const
{
    const RegisterLife &life = m_usage->lives[index];
    const double gap = std::min(m_columnWidth / 5, 1.5);
    const double left = middleOf(life.firstLine) + (columnOf(life.firstLine) == 0 ? -m_columnWidth / 2 : gap);
    const double width = std::max(middleOf(life.lastLine) - gap - left, std::max(m_columnWidth / 3, 1.0));
    const double top = plot().top() + m_rowOf[index] * m_rowHeight - verticalScrollBar()->value();
    return {left, top, width, m_rowHeight > 4 ? m_rowHeight - 2 : m_rowHeight};
}

int LiveRangeChart::lifeNear(int row, int line) const
{
    return std::ranges::min(m_rows[row], {}, [&](int index) {
        const RegisterLife &life = m_usage->lives[index];
        return std::max({life.firstLine - line, line - life.lastLine + 1, 0});
    });
}

int LiveRangeChart::lifeAt(QPointF point) const
{
    const int row = qFloor((point.y() - plot().top() + verticalScrollBar()->value()) / m_rowHeight);
    if (!plot().contains(point.toPoint()) || row < 0 || row >= int(m_rows.size()))
        return -1;
    const auto distance = [&](int life) {
        const QRectF bar = barOf(life);
        return std::max(bar.left() - point.x(), point.x() - bar.right());
    };
    const int nearest = std::ranges::min(m_rows[row], {}, distance);
    return distance(nearest) <= 2 ? nearest : -1;
}

void LiveRangeChart::showSelection()
{
    if (!m_usage)
        return;
    Highlight highlight = m_selection->highlight(m_code);
    m_selectedLines = std::move(highlight.lines);
    m_selectedLives = highlight.pick.access >= 0 ? findLives(*m_usage, highlight.pick) : std::vector<int>();
    viewport()->update();
    if (m_picking)
        return;
    const QRect area = plot();
    const auto isInView = [&](int line) { return middleOf(line) >= area.left() && middleOf(line) <= area.right(); };
    if (!m_selectedLines.empty() && std::ranges::none_of(m_selectedLines, isInView)) {
        QScrollBar *bar = horizontalScrollBar();
        bar->setValue(bar->value() + int(middleOf(m_selectedLines.front())) - area.center().x());
    }
    if (m_selectedLives.empty())
        return;
    if (const QRectF life = barOf(m_selectedLives.front()); life.top() < area.top() || life.bottom() > area.bottom())
        verticalScrollBar()->setValue(verticalScrollBar()->value() + int(life.center().y()) - area.center().y());
}

void LiveRangeChart::zoomAround(double factor, double x)
{
    const double offset = x - plot().left();
    const double column = (offset + horizontalScrollBar()->value()) / m_columnWidth;
    m_chosenWidth = std::min(m_columnWidth * factor, widestColumn);
    m_fitsAll = m_fitsAll && factor < 1;
    layOut();
    horizontalScrollBar()->setValue(qRound(column * m_columnWidth - offset));
}

void LiveRangeChart::zoomBy(double factor)
{
    const double selected = m_selectedLines.empty() ? -1 : middleOf(m_selectedLines.front());
    zoomAround(factor, selected >= plot().left() && selected <= plot().right() ? selected : plot().center().x());
}

void LiveRangeChart::toggleFit()
{
    m_fitsAll = !m_fitsAll;
    m_chosenWidth = 0;
    layOut();
    showSelection();
}

/// Selects the write or read of a life that is nearest to a line.
void LiveRangeChart::pick(int index, int nearLine)
{
    const RegisterLife &life = m_usage->lives[index];
    const auto touches = std::span(m_usage->registers[life.reg].touches).subspan(life.firstTouch, life.touchCount);
    const RegisterTouch nearest = std::ranges::min(touches, {}, [&](const RegisterTouch &touch) {
        return std::abs(columnOf(m_usage->accesses[touch.access].line) - columnOf(nearLine));
    });
    m_selection->selectOperand(m_code.step, {nearest.access, life.reg});
}

void LiveRangeChart::mousePressEvent(QMouseEvent *event)
{
    if (!m_usage || event->button() != Qt::LeftButton)
        return;
    const QScopedValueRollback picking(m_picking, true);
    const int line = lineAt(event->position().x());
    if (const int life = lifeAt(event->position()); life >= 0)
        pick(life, line);
    else if (event->position().x() >= plot().left())
        m_selection->selectLine(m_code.step, line);
}

void LiveRangeChart::keyPressEvent(QKeyEvent *event)
{
    const int across = (event->key() == Qt::Key_Right) - (event->key() == Qt::Key_Left);
    const int down = (event->key() == Qt::Key_Down) - (event->key() == Qt::Key_Up);
    if (m_rows.empty() || (across == 0 && down == 0))
        return QAbstractScrollArea::keyPressEvent(event);
    const int line = m_selectedLines.empty() ? lineAt(plot().left()) : m_selectedLines.front();
    if (m_selectedLives.empty())
        return pick(lifeNear(0, line), line);
    const int current = m_selectedLives.front();
    if (down != 0)
        return pick(lifeNear(std::clamp(m_rowOf[current] + down, 0, int(m_rows.size()) - 1), line), line);
    const std::vector<int> &row = m_rows[m_rowOf[current]];
    const int next =
        row[std::clamp(int(std::ranges::find(row, current) - row.begin()) + across, 0, int(row.size()) - 1)];
    pick(next, m_usage->lives[next].firstLine);
}

void LiveRangeChart::wheelEvent(QWheelEvent *event)
{
    if (event->modifiers().testFlag(Qt::ControlModifier))
        zoomAround(std::pow(1.5, event->angleDelta().y() / 120.0), event->position().x());
    else if (event->modifiers().testFlag(Qt::ShiftModifier))
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() - event->angleDelta().y());
    else
        QAbstractScrollArea::wheelEvent(event);
}

QString LiveRangeChart::helpAt(QPoint point) const
{
    const int index = lifeAt(point);
    if (index < 0) {
        const int line = lineAt(point.x());
        return point.x() < plot().left() || m_usage->pressure[line] < 0
                   ? QString()
                   : MachineWording::pressureAt(*m_usage, line) + '\n' + CompactLine(*m_code, line).text();
    }
    const RegisterLife &life = m_usage->lives[index];
    const TrackedRegister &reg = m_usage->registers[life.reg];
    const auto textAt = [&](int touch) {
        return CompactLine(*m_code, m_usage->accesses[reg.touches[touch].access].line).text();
    };
    const auto length =
        std::count_if(m_usage->pressure.begin() + life.firstLine, m_usage->pressure.begin() + life.lastLine + 1,
                      [](int live) { return live >= 0; });
    return QStringList{tr("%1 · instructions spanned: %2").arg(toQString(reg.name)).arg(length),
                       tr("First: %1").arg(textAt(life.firstTouch)),
                       tr("Last: %1").arg(textAt(life.firstTouch + life.touchCount - 1))}
        .join('\n');
}

bool LiveRangeChart::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip || !m_usage)
        return QAbstractScrollArea::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const QString text = helpAt(help->pos());
    QToolTip::showText(help->globalPos(), text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpacePre),
                       viewport());
    return true;
}

void LiveRangeChart::paintEvent(QPaintEvent *)
{
    QPainter(viewport()).fillRect(viewport()->rect(), theme().paper);
    if (!m_usage)
        return paintPlaceholder(viewport(), m_placeholder);
    QPainter painter(viewport());
    painter.setFont(font());
    const QRect area = plot();
    const int firstRow = int(verticalScrollBar()->value() / m_rowHeight);
    const int endRow = std::min(firstRow + qCeil(area.height() / m_rowHeight) + 1, int(m_rows.size()));
    paintLoops(painter);
    paintPressure(painter);
    if (m_usage->allocated)
        paintRowNames(painter, firstRow, endRow);
    painter.setClipRect(area);
    for (int row = firstRow; row < endRow; ++row)
        paintRow(painter, row);
    paintSelectedLines(painter);
}

void LiveRangeChart::paintLoops(QPainter &painter) const
{
    const QRect area = plot();
    QColor shade = theme().faint;
    shade.setAlphaF(0.09f);
    for (int block = 0; block < int(m_usage->blocks.size()); ++block) {
        for (const int head : m_usage->blocks[block].successors) {
            if (head > block)
                continue;
            const double left = std::max<double>(middleOf(m_usage->blocks[head].firstLine), area.left());
            const double right = std::min<double>(middleOf(m_usage->blocks[block].lastLine), area.right());
            if (left < right)
                painter.fillRect(QRectF(left, 0, right - left, viewport()->height()), shade);
        }
    }
}

void LiveRangeChart::paintPressure(QPainter &painter) const
{
    const Theme &colours = theme();
    const QRect area = plot();
    const int text = fontMetrics().height();
    const int top = text / 2 + 2;
    const int base = area.top() - 3;
    // The curve fills its strip, so the limit is drawn only where the pressure comes near it.
    const bool showsLimit = 4 * m_usage->highestPressure > 3 * m_usage->limit;
    const int scale = std::max({m_usage->highestPressure, showsLimit ? m_usage->limit : 0, 1});
    const auto heightOf = [&](int live) { return (base - top) * live / scale; };
    const std::vector<int> &pressure = m_usage->pressure;
    for (int x = area.left(); x <= area.right(); ++x) {
        const int first = lineAt(x);
        int live = *std::max_element(pressure.begin() + first, pressure.begin() + std::max(lineAt(x + 1), first + 1));
        for (int line = first; live < 0 && line < int(pressure.size()); ++line)
            live = pressure[line];
        const QColor colour = live > m_usage->limit ? colours.removed : colours.accent;
        painter.fillRect(x, base - heightOf(live), 1, heightOf(live), colours.wash(colour, 0.3f));
        painter.fillRect(x, base - heightOf(live), 1, 1, colour);
    }
    painter.fillRect(0, base, viewport()->width(), 1, colours.border);
    painter.setPen(colours.text);
    for (double free = area.left(); const int peak : m_usage->peaks) {
        const double x = middleOf(peak);
        if (x < free || x > area.right())
            continue;
        painter.drawText(QRectF(x - text, base - heightOf(pressure[peak]) - 1, 2 * text, text), Qt::AlignCenter, "▲");
        free = x + text;
    }
    painter.setPen(colours.faint);
    painter.drawText(QRect(0, top - text / 2, area.left() - 5, text), Qt::AlignRight, QString::number(scale));
    painter.drawText(QRect(0, base - text, area.left() - 5, text), Qt::AlignRight, tr("live"));
    if (!showsLimit)
        return;
    const int y = base - heightOf(m_usage->limit);
    painter.setPen(QPen(colours.removed, 1, Qt::DashLine));
    painter.drawLine(area.left(), y, area.right(), y);
    const QString label = tr("limit %1").arg(m_usage->limit);
    const QRect tag(area.left(), std::clamp(y - text / 2, 0, base - text), fontMetrics().horizontalAdvance(label) + 6,
                    text);
    painter.fillRect(tag, colours.paper);
    painter.drawText(tag, Qt::AlignCenter, label);
}

void LiveRangeChart::paintRowNames(QPainter &painter, int firstRow, int endRow) const
{
    const QRect area = plot();
    const int text = fontMetrics().height();
    const int every = qCeil(text / m_rowHeight);
    painter.setClipRect(0, area.top(), area.left(), area.height());
    painter.setPen(theme().faint);
    for (int row = firstRow - firstRow % every; row < endRow; row += every) {
        const int life = m_rows[row].front();
        painter.drawText(
            QRectF(0, barOf(life).top() - 1 + std::max(m_rowHeight - text, 0.0) / 2, area.left() - 5, text),
            Qt::AlignRight, toQString(m_usage->registers[m_usage->lives[life].reg].name));
    }
}

void LiveRangeChart::paintRow(QPainter &painter, int row) const
{
    const int firstLine = lineAt(plot().left());
    const int lastLine = lineAt(plot().right());
    const std::vector<int> &lives = m_rows[row];
    const auto lastLineOf = [&](int index) { return m_usage->lives[index].lastLine; };
    auto life = std::ranges::lower_bound(lives, firstLine, {}, lastLineOf);
    if (m_columnWidth >= 1) {
        for (; life != lives.end() && m_usage->lives[*life].firstLine <= lastLine; ++life)
            paintLife(painter, *life);
        return;
    }
    // Many lives share a pixel, which gets darker the longer the register is taken there.
    const QRect area = plot();
    const QRectF bar = barOf(lives.front());
    const double scrolled = horizontalScrollBar()->value();
    std::vector<float> taken(size_t(std::max(area.width(), 1)));
    for (; life != lives.end() && m_usage->lives[*life].firstLine <= lastLine; ++life) {
        const double left = std::max(columnOf(m_usage->lives[*life].firstLine) * m_columnWidth - scrolled, 0.0);
        const double right = std::min<double>(columnOf(lastLineOf(*life)) * m_columnWidth - scrolled, area.width());
        for (int x = int(left); x < right; ++x)
            taken[x] += float(std::min<double>(right, x + 1) - std::max<double>(left, x));
    }
    QImage shades(int(taken.size()), 1, QImage::Format_ARGB32);
    const QColor colour = theme().faint;
    for (int x = 0; x < shades.width(); ++x) {
        const int alpha = taken[x] > 0 ? int(50 + 150 * std::min(taken[x], 1.0f)) : 0;
        shades.setPixel(x, 0, qRgba(colour.red(), colour.green(), colour.blue(), alpha));
    }
    painter.drawImage(QRectF(area.left(), bar.top(), area.width(), bar.height()), shades);
    for (const int selected : m_selectedLives) {
        if (m_rowOf[selected] == row)
            paintLife(painter, selected);
    }
}

void LiveRangeChart::paintLife(QPainter &painter, int index) const
{
    const Theme &colours = theme();
    const RegisterLife &life = m_usage->lives[index];
    const TrackedRegister &reg = m_usage->registers[life.reg];
    const auto touches = std::span(reg.touches).subspan(life.firstTouch, life.touchCount);
    const RegisterAccess &first = m_usage->accesses[touches.front().access];
    const uint32_t source = sourceOf(m_code->lines[first.line]).line;
    const bool isSelected = std::ranges::count(m_selectedLives, index) != 0;
    const QColor colour = isSelected ? colours.accent : source != 0 ? colours.tints[tintOf(source)] : colours.faint;
    const QRectF whole = barOf(index);
    const QRectF bar = whole & QRectF(plot().adjusted(-4, -100, 4, 100));
    const bool isDetailed = m_columnWidth >= narrowestTickedColumn && bar.height() > 6;
    painter.fillRect(bar, colours.wash(colour, !isDetailed ? 0.8f : isSelected ? 0.5f : 0.36f));
    if (isSelected) {
        painter.setPen(QPen(colours.accent, 2));
        painter.drawRect(bar);
    }
    if (!isDetailed)
        return;
    // The label takes the longest stretch without a tick.
    const QRectF inSight = bar & QRectF(plot().adjusted(0, -100, 0, 100));
    QRectF room;
    double lastTick = inSight.left();
    const auto passTick = [&](double x) {
        x = std::clamp(x, inSight.left(), inSight.right());
        if (x - lastTick - 4 > room.width())
            room = QRectF(lastTick + 4, bar.top() - 1, x - lastTick - 4, bar.height() + 1);
        lastTick = x;
    };
    for (const RegisterTouch &touch : touches) {
        const RegisterAccess &access = m_usage->accesses[touch.access];
        const double x = std::clamp(middleOf(access.line) - 1, whole.left(), std::max(whole.right() - 2, whole.left()));
        if (access.kind == RegisterAccess::Kind::Write)
            painter.fillRect(QRectF(x, bar.top(), 2, bar.height()), colours.wash(colours.text, 0.75f));
        else if (access.kind == RegisterAccess::Kind::Read)
            painter.fillRect(QRectF(x, bar.bottom() - 3, 2, 3), colours.text);
        passTick(x);
    }
    passTick(inSight.right());
    const bool isPayload = first.kind == RegisterAccess::Kind::Arrival;
    const QString name = toQString(reg.name);
    const QString label =
        m_usage->allocated ? (isPayload ? tr("payload") : QString()) : (isPayload ? tr("%1 payload").arg(name) : name);
    painter.setPen(colours.text);
    for (const QString &text : {label, m_usage->allocated ? QString() : name}) {
        if (fontMetrics().horizontalAdvance(text) <= room.width())
            return painter.drawText(room, Qt::AlignVCenter | Qt::TextDontClip, text);
    }
}

void LiveRangeChart::paintSelectedLines(QPainter &painter) const
{
    const QRect area = plot();
    painter.setClipRect(area.left(), 0, area.width(), viewport()->height());
    QColor band = theme().accent;
    band.setAlphaF(0.14f);
    const double width = std::max(m_columnWidth, 1.0);
    for (const int line : m_selectedLines) {
        const double x = middleOf(line);
        if (x + width < area.left() || x - width > area.right())
            continue;
        painter.fillRect(QRectF(x - width / 2, 0, width, viewport()->height()), band);
        painter.fillRect(QRectF(x - width / 2, 0, width, 3), theme().accent);
        if (m_selectedLines.size() == 1)
            painter.fillRect(QRectF(x - 0.5, 0, 1, viewport()->height()), theme().accent);
    }
}

} // namespace passlens
