#include "views/follow/flow_view.h"

#include "compiler/follow/data_flow.h"
#include "compiler/follow/line_parts.h"
#include "views/common/language_name.h"
#include "views/graph/scene/edge_item.h"

namespace passlens {
namespace {

// More would be too small to read. A click on a node goes on from there.
constexpr int mostSources = 30;
constexpr int mostUsers = 8;

} // namespace

FlowView::FlowView(Selection *selection) : m_selection(selection)
{
    connect(selection, &Selection::stepChanged, this, &FlowView::requestLayout);
    connect(selection, &Selection::focusChanged, this, &FlowView::requestLayout);
}

void FlowView::requestLayout()
{
    m_code = isVisible() ? m_selection->code(m_selection->valueStep()) : StepCode();
    const std::vector<int> lines = m_selection->subjectLines(m_code);
    m_contents.clear();
    m_shape = {};
    m_throughMemory.clear();
    m_extent.clear();
    if (m_code && !DataFlow::understands(*m_code)) {
        showMessage(tr("%1 does not say exactly what each line reads and writes.").arg(languageName(m_code->language)));
    } else if (lines.empty()) {
        showMessage(tr("Click a value to see what it is computed from, and what uses it."));
    } else {
        const DataFlow flow(*m_code);
        m_contents.push_back({lines.back(), true});
        addSources(flow);
        const bool hasMore = std::ranges::any_of(m_contents, &FlowNode::Content::hasHiddenSources);
        const QString sources = (hasMore ? tr("nearest sources: %1") : tr("sources: %1")).arg(m_contents.size() - 1);
        addUsers(flow, lines.back());
        m_extent = m_hiddenUsers > 0 ? tr("%1 · users left out: %2").arg(sources).arg(m_hiddenUsers) : sources;
        orderByLine();
        for (const FlowNode::Content &content : m_contents)
            m_shape.nodes.push_back(FlowNode::sizeFor(*m_code, content.line));
        layOut(m_shape);
    }
    emit changed();
}

int FlowView::nodeOf(int line) const
{
    const auto found = std::ranges::find(m_contents, line, &FlowNode::Content::line);
    return found == m_contents.end() ? -1 : int(found - m_contents.begin());
}

void FlowView::addEdge(int from, int to, bool throughMemory)
{
    if (std::ranges::count(m_shape.edges, std::pair(from, to)) != 0)
        return;
    m_shape.edges.emplace_back(from, to);
    m_throughMemory.push_back(throughMemory);
}

/// The nearest come first.
void FlowView::addSources(const DataFlow &flow)
{
    for (int node = 0; node < int(m_contents.size()); ++node) {
        for (const Dependence source : flow.sourcesOf(m_contents[node].line)) {
            // Our IR spells a constant out wherever it is read.
            if (m_code->language == Language::Ir && isLiteral(*m_code, m_code->lines[source.line]))
                continue;
            if (nodeOf(source.line) < 0 && int(m_contents.size()) <= mostSources)
                m_contents.push_back({source.line});
            if (const int from = nodeOf(source.line); from >= 0)
                addEdge(from, node, source.throughMemory);
            else
                m_contents[node].hasHiddenSources = true;
        }
    }
}

void FlowView::addUsers(const DataFlow &flow, int subject)
{
    m_hiddenUsers = 0;
    for (int added = 0; const Dependence user : flow.usersOf(subject)) {
        if (nodeOf(user.line) < 0 && added++ < mostUsers)
            m_contents.push_back({user.line});
        if (const int to = nodeOf(user.line); to >= 0)
            addEdge(0, to, user.throughMemory);
        else
            ++m_hiddenUsers;
    }
}

/// So that values flow down, and only those that go round a loop flow up.
void FlowView::orderByLine()
{
    const std::vector<FlowNode::Content> found = m_contents;
    std::ranges::sort(m_contents, {}, &FlowNode::Content::line);
    for (auto &[from, to] : m_shape.edges)
        std::tie(from, to) = std::pair(nodeOf(found[from].line), nodeOf(found[to].line));
    m_shape.keepsOrder = true;
}

const FlowNode &FlowView::subject() const
{
    return **std::ranges::find_if(m_nodes, [](const FlowNode *node) { return node->content().isSubject; });
}

void FlowView::build(const GraphLayout &layout)
{
    for (size_t i = 0; i < m_contents.size(); ++i) {
        auto *node = m_nodes.emplace_back(new FlowNode(m_code, m_contents[i]));
        node->setPos(layout.centres[i].toPoint() - QPoint(m_shape.nodes[i].width(), m_shape.nodes[i].height()) / 2);
        scene()->addItem(node);
    }
    for (size_t i = 0; i < m_shape.edges.size(); ++i)
        scene()->addItem(new EdgeItem({.back = m_throughMemory[i]}, layout.routes[i]));
    measure();
    frame();
}

QSizeF FlowView::largestNode() const
{
    return subject().boundingRect().size() * 2; // With room for a neighbour.
}

/// The subject stands low, since most of the graph is above it.
void FlowView::showStart()
{
    centerOn(subject().sceneBoundingRect().center() - QPointF(0, shownArea().height() / 5));
}

void FlowView::click(QPointF point)
{
    const auto found =
        std::ranges::find_if(m_nodes, [&](const FlowNode *node) { return node->sceneBoundingRect().contains(point); });
    if (found != m_nodes.end() && isSettled())
        m_selection->selectLine(m_code.step, (*found)->content().line);
}

void FlowView::showEvent(QShowEvent *event)
{
    GraphCanvas::showEvent(event);
    requestLayout();
}

} // namespace passlens
