#pragma once

#include "views/follow/flow_node.h"
#include "views/graph/scene/graph_canvas.h"

namespace passlens {

class DataFlow;

/// What the selected value is computed from, above it, and what uses it, below.
class FlowView : public GraphCanvas
{
    Q_OBJECT

public:
    explicit FlowView(Selection *selection);

    const std::vector<FlowNode *> &nodes() const { return m_nodes; }
    /// Says how much of the flow is shown.
    const QString &extent() const { return m_extent; }

signals:
    void changed();

protected:
    void build(const GraphLayout &layout) override;
    void forgetItems() override { m_nodes.clear(); }
    QSizeF largestNode() const override;
    void showStart() override;
    void click(QPointF point) override;
    void showEvent(QShowEvent *event) override;

private:
    void requestLayout();
    void addSources(const DataFlow &flow);
    void addUsers(const DataFlow &flow, int subject);
    /// The index of the line's node, or -1.
    int nodeOf(int line) const;
    void addEdge(int from, int to, bool throughMemory);
    void orderByLine();
    const FlowNode &subject() const;

    Selection *m_selection;
    // What is being laid out.
    StepCode m_code;
    std::vector<FlowNode::Content> m_contents;
    GraphShape m_shape;
    std::vector<bool> m_throughMemory; ///< By edge.
    std::vector<FlowNode *> m_nodes;
    QString m_extent;
    int m_hiddenUsers = 0;
};

} // namespace passlens
