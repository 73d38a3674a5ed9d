#include "views/follow/flow_node.h"

#include "views/common/compact_line.h"
#include "views/common/text.h"
#include "views/graph/scene/graph_metrics.h"

#include <QPainter>

namespace passlens {
namespace {

constexpr int mostColumns = 38;
constexpr int padding = 7;
constexpr int stubHeight = 11;

} // namespace

QSize FlowNode::sizeFor(const Listing &listing, int line)
{
    const int columns = std::min(int(CompactLine(listing, line).text().size()), mostColumns);
    return {int(std::ceil(columns * graphMetrics().advance)) + 2 * padding, graphMetrics().title};
}

FlowNode::FlowNode(StepCode code, Content content)
    : m_code(std::move(code)), m_content(content), m_size(sizeFor(*m_code, content.line))
{
    setToolTip(literalToolTip(CompactLine(*m_code, content.line).text()));
}

QRectF FlowNode::boundingRect() const
{
    return QRectF(QPointF(), m_size).adjusted(-2, -stubHeight, 2, 2);
}

void FlowNode::paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *)
{
    const Theme &colours = theme();
    const QRectF frame(QPointF(), m_size);
    const uint32_t source = sourceOf(m_code->lines[m_content.line]).line;
    const QColor tint = source != 0 ? colours.tints[tintOf(source)] : colours.faint;
    painter->setPen(m_content.isSubject ? QPen(colours.accent, 2) : QPen(colours.wash(tint, 0.7f), 1));
    painter->setBrush(m_content.isSubject ? colours.selection() : colours.wash(tint, 0.085f));
    painter->drawRoundedRect(frame, 4, 4);
    painter->setFont(graphMetrics().font);
    CompactLine(*m_code, m_content.line).paint(*painter, frame.adjusted(padding, 0, -padding, 0), {});
    if (m_content.hasHiddenSources) {
        painter->setPen(colours.faint);
        painter->drawText(QRectF(0, -stubHeight, 2.5 * padding, stubHeight), Qt::AlignCenter | Qt::TextDontClip, "⋯");
    }
}

} // namespace passlens
