#include "views/corpus/change_plot.h"

#include "views/common/panel.h"
#include "views/common/text.h"
#include "views/common/theme.h"
#include "views/corpus/corpus_model.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>
#include <cmath>

namespace passlens {
namespace {

constexpr double dotRadius = 3;
constexpr double reach = 9;
constexpr int gap = 6;

/// No spills is a common count, and it needs a place on the scale.
double logOfCount(int count)
{
    return std::log(count == 0 ? 0.5 : count);
}

} // namespace

ChangePlot::ChangePlot(const CorpusModel *model) : m_model(model)
{
    setMinimumSize(260, 160);
    setAccessibleName(tr("Plot of each shader's change against its size"));
    setAccessibleDescription(tr("A dot for each shader of the table, which has the same figures."));
    connect(model, &CorpusModel::modelReset, this, &ChangePlot::collectDots);
}

void ChangePlot::collectDots()
{
    m_dots.clear();
    for (int row = 0; row < m_model->rowCount(); ++row) {
        const ShaderReport &shader = m_model->shader(row);
        if (!shader.hasBothSides())
            continue;
        const double before = logOfCount((*shader.code[0])[m_model->measure()]);
        m_dots.push_back({row, {before, logOfCount((*shader.code[1])[m_model->measure()]) - before}});
    }
    m_range = QRectF(m_dots.empty() ? 0 : m_dots.front().logs.x(), -0.05, 0, 0.1);
    for (const Dot &dot : m_dots) {
        m_range.setCoords(std::min(m_range.left(), dot.logs.x()), std::min(m_range.top(), dot.logs.y()),
                          std::max(m_range.right(), dot.logs.x()), std::max(m_range.bottom(), dot.logs.y()));
    }
    const double across = std::max(0.04 * m_range.width(), 0.5 - m_range.width() / 2);
    m_range.adjust(-across, -0.05 * m_range.height(), across, 0.05 * m_range.height());
    update();
}

void ChangePlot::showRow(int row)
{
    m_current = row;
    update();
}

QRectF ChangePlot::area() const
{
    const int line = fontMetrics().height();
    return QRectF(rect()).adjusted(fontMetrics().horizontalAdvance("+000 %") + 2 * gap, line + 2 * gap, -2 * gap,
                                   -2 * line - 2 * gap);
}

QPointF ChangePlot::toWidget(QPointF logs) const
{
    const QRectF box = area();
    return {box.left() + box.width() * (logs.x() - m_range.left()) / m_range.width(),
            box.bottom() - box.height() * (logs.y() - m_range.top()) / m_range.height()};
}

std::optional<QPointF> ChangePlot::placeOf(int row) const
{
    const auto dot = std::ranges::find(m_dots, row, &Dot::row);
    return dot == m_dots.end() ? std::nullopt : std::optional(toWidget(dot->logs));
}

int ChangePlot::rowNear(QPointF place) const
{
    const auto distance = [&](const Dot &dot) { return QLineF(place, toWidget(dot.logs)).length(); };
    const auto nearest = std::ranges::min_element(m_dots, {}, distance);
    return nearest != m_dots.end() && distance(*nearest) <= reach ? nearest->row : -1;
}

void ChangePlot::paintSizeAxis(QPainter &painter) const
{
    const QRectF box = area();
    const int line = fontMetrics().height();
    std::vector<int> counts{0};
    for (int decade = 1; decade <= 1'000'000; decade *= 10)
        counts.insert(counts.end(), {decade, 2 * decade, 5 * decade});
    double free = 0;
    for (const int count : counts) {
        const QString label = locale().toString(count);
        const double x = std::round(toWidget({logOfCount(count), 0}).x());
        const double half = fontMetrics().horizontalAdvance(label) / 2.0 + gap;
        if (x < box.left() || x > box.right() || x - half < free || x + half > width())
            continue;
        free = x + half;
        painter.setPen(theme().wash(theme().border, 0.5f));
        painter.drawLine(QLineF(x, box.top(), x, box.bottom()));
        painter.setPen(theme().faint);
        painter.drawText(QRectF(x - half, box.bottom() + gap / 2.0, 2 * half, line), Qt::AlignCenter, label);
    }
}

void ChangePlot::paintChangeAxis(QPainter &painter) const
{
    const QRectF box = area();
    const int line = fontMetrics().height();
    std::vector<double> taken;
    // The roundest come first, and the others where there is still room.
    for (const double ratio : {1.0,  2.0,  0.5,  10.0, 0.1, 100.0, 0.01, 1000.0, 5.0, 0.2, 1.5,  3.0,
                               20.0, 50.0, 0.75, 1.2,  0.9, 1.1,   0.3,  0.6,    0.8, 1.3, 1.05, 0.95}) {
        const double y = std::round(toWidget({0, std::log(ratio)}).y());
        const auto crowds = [&](double other) { return std::abs(other - y) < 1.8 * line; };
        if (y < box.top() || y > box.bottom() || std::ranges::any_of(taken, crowds))
            continue;
        taken.push_back(y);
        painter.setPen(ratio == 1 ? theme().faint : theme().wash(theme().border, 0.5f));
        painter.drawLine(QLineF(box.left(), y, box.right(), y));
        painter.setPen(theme().faint);
        const QString label = ratio >= 2 ? tr("×%L1").arg(ratio)
                                         : tr("%1 %").arg(CorpusModel::changeText(std::lround(100 * (ratio - 1))));
        painter.drawText(QRectF(0, y - line / 2.0, box.left() - gap, line), Qt::AlignRight | Qt::AlignVCenter, label);
    }
}

void ChangePlot::paintEvent(QPaintEvent *)
{
    QPainter(this).fillRect(rect(), theme().paper);
    if (m_dots.empty())
        return paintPlaceholder(this, tr("Each shader in the table that both profiles accept is a dot here."));
    QPainter painter(this);
    paintSizeAxis(painter);
    paintChangeAxis(painter);
    const QRect inner = rect().adjusted(gap, gap, -gap, -gap);
    const auto title = [&](Qt::Alignment where, const QString &text) {
        painter.drawText(inner, int(where), fontMetrics().elidedText(text, Qt::ElideRight, inner.width()));
    };
    title(Qt::AlignTop | Qt::AlignLeft, tr("Change under %1").arg(m_model->sideName(1)));
    title(Qt::AlignBottom | Qt::AlignHCenter,
          tr("%1 under %2").arg(translated(measureTitle(m_model->measure())), m_model->sideName(0)));

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (const Dot &dot : m_dots) {
        QColor colour = CorpusModel::colourOfChange(m_model->shader(dot.row).change(m_model->measure()));
        colour.setAlphaF(0.6f);
        painter.setBrush(colour);
        painter.drawEllipse(toWidget(dot.logs), dotRadius, dotRadius);
    }
    if (const std::optional<QPointF> place = placeOf(m_current)) {
        painter.setPen(QPen(theme().accent, 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(*place, 2 * dotRadius + 1, 2 * dotRadius + 1);
    }
}

bool ChangePlot::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const int row = rowNear(help->pos());
    QToolTip::showText(help->globalPos(), row < 0 ? QString() : literalToolTip(m_model->details(row)), this);
    return true;
}

void ChangePlot::mousePressEvent(QMouseEvent *event)
{
    if (const int row = rowNear(event->position()); row >= 0)
        emit rowChosen(row);
}

void ChangePlot::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (const int row = rowNear(event->position()); row >= 0)
        emit rowOpened(row);
}

} // namespace passlens
