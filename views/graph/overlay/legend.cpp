#include "views/graph/overlay/legend.h"

#include "views/common/text.h"
#include "views/common/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QPainterPath>
#include <QTextLayout>

namespace passlens {
namespace {

constexpr qreal gap = 5;
constexpr qreal narrowestExport = 420;

QFontMetricsF metrics()
{
    return QFontMetricsF(QFont());
}

qreal rowHeight()
{
    return std::ceil(std::max(metrics().height(), pillHeight + 2));
}

/// The last of them is elided if the text needs more.
QStringList wrapped(const QString &text, qreal width, int mostLines)
{
    QStringList lines;
    QTextLayout layout(text, QFont());
    layout.beginLayout();
    while (lines.size() < mostLines) {
        QTextLine line = layout.createLine();
        if (!line.isValid())
            break;
        line.setLineWidth(width);
        lines << (lines.size() + 1 < mostLines
                      ? text.mid(line.textStart(), line.textLength())
                      : metrics().elidedText(text.mid(line.textStart()), Qt::ElideRight, width));
    }
    layout.endLayout();
    return lines;
}

} // namespace

Legend::Legend(const OverlayKinds &kinds, bool isTree)
{
    for (const OverlayKind kind : kinds)
        std::ranges::copy(entriesOf(kind), std::back_inserter(m_entries));
    std::erase_if(m_entries, [&](const Entry &entry) {
        return isTree && (entry.kind == OverlayKind::Loops || entry.shape == MarkShape::HatchedBand);
    });
}

std::vector<Legend::Entry> Legend::entriesOf(OverlayKind kind)
{
    using enum MarkShape;
    switch (kind) {
    case OverlayKind::Live:
        return {
            {kind, Band, tr("live range"),
             tr("Where the selected value may still be read. A phi reads an operand at the end of its predecessor.")}};
    case OverlayKind::Dominators:
        return {{kind, Arrow, tr("idom"),
                 tr("From a block's immediate dominator to the block. These arrows make the dominator tree.")},
                {kind, SolidFrame, tr("dominator"), tr("Every path to the selected block passes through this one.")},
                {kind, DottedFrame, tr("dominated"), tr("Every path to this block passes through the selected one.")}};
    case OverlayKind::Frontier:
        return {{kind, DashedFrame, tr("frontier (DF)"), tr("The dominance of the selected block ends here.")},
                {kind, Word, tr("place of a phi"),
                 tr("Definitions of the selected value, in the blocks marked “def”, meet here."), "φ"}};
    case OverlayKind::Loops:
        return {{kind, Region, tr("natural loop"),
                 tr("A header, and the blocks that reach one of its back edges without passing it. A block that only "
                    "breaks is outside.")}};
    case OverlayKind::Divergence: break;
    }
    return {
        {kind, Word, tr("divergent"), tr("It may differ between the invocations of a thread."), "div"},
        {kind, FaintWord, tr("uniform"), tr("It is the same for all invocations that compute it together."), "con"},
        {kind, HatchedBand, tr("divergent branch"), tr("Some invocations may take this edge, and others another.")},
        {kind, HatchedFrame, tr("divergent control"), tr("Some invocations may wait while others run this block.")}};
}

qreal Legend::sampleWidth(const Entry &entry)
{
    return entry.word.isEmpty() ? 24 : pillWidth(entry.word);
}

std::vector<QRectF> Legend::placeEntries(qreal width) const
{
    std::vector<QRectF> places;
    QPointF next;
    for (const Entry &entry : m_entries) {
        const qreal wanted = sampleWidth(entry) + gap + metrics().horizontalAdvance(entry.text);
        if (next.x() > 0 && next.x() + wanted > width)
            next = {0, next.y() + rowHeight()};
        places.emplace_back(next, QSizeF(wanted, rowHeight()));
        next.rx() += wanted + 2 * gap;
    }
    return places;
}

qreal Legend::heightOfSamples(qreal width) const
{
    return isEmpty() ? 0 : placeEntries(width).back().bottom();
}

qreal Legend::heightOfCaption(qreal width) const
{
    return qreal(wrapped(caption, width, std::numeric_limits<int>::max()).size()) * rowHeight();
}

void Legend::paintSample(QPainter &painter, const Entry &entry, const QRectF &area)
{
    const QPointF left(area.left(), area.center().y());
    QPainterPath line(left);
    line.lineTo(area.right() - (entry.shape == MarkShape::Arrow ? 7 : 0), left.y());
    switch (entry.shape) {
    case MarkShape::Arrow: return paintArrow(painter, line, {area.right(), left.y()});
    case MarkShape::Band:
    case MarkShape::HatchedBand: return painter.strokePath(line, penOf(entry.kind, entry.shape));
    case MarkShape::Word:
    case MarkShape::FaintWord: return paintPill(painter, left, entry.word, entry.kind, entry.shape != MarkShape::Word);
    default:
        QPen pen = penOf(entry.kind, entry.shape);
        pen.setWidthF(pen.widthF() * 0.75);
        painter.setPen(pen);
        painter.setBrush(entry.shape == MarkShape::Region ? regionBrush() : QBrush());
        painter.drawRoundedRect(area.adjusted(2, 3, -2, -3), 2, 2);
    }
}

void Legend::paint(QPainter &painter, const QRectF &area) const
{
    const auto write = [&](const QRectF &place, const QString &text, const QColor &colour) {
        painter.setFont(QFont());
        painter.setPen(colour);
        painter.drawText(place, Qt::AlignVCenter | Qt::TextDontClip, text);
    };
    const std::vector<QRectF> places = placeEntries(area.width());
    for (size_t i = 0; i < m_entries.size(); ++i) {
        const QRectF place = places[i].translated(area.topLeft());
        const qreal sample = sampleWidth(m_entries[i]);
        paintSample(painter, m_entries[i], {place.topLeft(), QSizeF(sample, place.height())});
        write(place.adjusted(sample + gap, 0, 0, 0), m_entries[i].text, theme().faint);
    }
    QRectF row(area.left(), area.top() + heightOfSamples(area.width()), area.width(), rowHeight());
    for (const QString &line : wrapped(caption, area.width(), int((area.bottom() - row.top()) / rowHeight() + 0.01))) {
        write(row, line, theme().text);
        row.translate(0, rowHeight());
    }
}

QString Legend::tipAt(QPointF point, qreal width) const
{
    const std::vector<QRectF> places = placeEntries(width);
    const auto found = std::ranges::find_if(places, [&](const QRectF &place) { return place.contains(point); });
    return found == places.end() ? caption : m_entries[found - places.begin()].tip;
}

void LegendBar::setLegend(Legend legend)
{
    m_legend = std::move(legend);
    update();
}

void LegendBar::setCaption(const QString &caption)
{
    m_legend.caption = caption;
    update();
}

int LegendBar::heightFor(int width, int captionLines) const
{
    return m_legend.isEmpty() ? 0
                              : int(m_legend.heightOfSamples(width - 4 * gap) + captionLines * rowHeight() + 2 * gap);
}

bool LegendBar::event(QEvent *event)
{
    if (event->type() == QEvent::ToolTip) {
        const QPointF point = static_cast<QHelpEvent *>(event)->pos() - QPointF(2 * gap, gap);
        setToolTip(literalToolTip(m_legend.tipAt(point, width() - 4 * gap)));
    }
    return QWidget::event(event);
}

void LegendBar::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme().paper);
    painter.fillRect(0, 0, width(), 1, theme().border);
    painter.setRenderHint(QPainter::Antialiasing);
    m_legend.paint(painter, QRectF(rect()).adjusted(2 * gap, gap, -2 * gap, -gap));
}

LegendItem::LegendItem(Legend legend, const QRectF &graph) : m_legend(std::move(legend))
{
    const qreal width = std::max(graph.width(), narrowestExport);
    m_area = {graph.center().x() - width / 2, graph.bottom() + 3 * gap, width,
              m_legend.heightOfSamples(width) + m_legend.heightOfCaption(width)};
}

void LegendItem::paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *widget)
{
    if (!widget)
        m_legend.paint(*painter, m_area);
}

} // namespace passlens
