#pragma once

#include <QPainterPath>

#include <optional>
#include <vector>

namespace passlens {

/// All that Graphviz is told of a graph. It holds no text of the user's.
struct GraphShape
{
    /// Nodes that stand together in a rectangle which no other node enters.
    struct Group
    {
        int parent = -1;          ///< An earlier group that it lies in.
        std::vector<int> nodes{}; ///< Without those of inner groups.
    };

    std::vector<QSize> nodes;
    std::vector<std::pair<int, int>> edges;
    bool keepsOrder = false; ///< An edge to an earlier node points up. Otherwise Graphviz chooses those that do.
    int lightEdges = 0;      ///< This many of the last edges go round the nodes, and do not pull at them.
    bool isRoomy = false;    ///< There is space for frames around the nodes, and for words on the edges.
    std::vector<Group> groups{};
};

struct GraphLayout
{
    struct Route
    {
        QPainterPath path; ///< Ends at the base of the arrowhead.
        QPointF tip;
    };

    std::vector<QPointF> centres; ///< In the order of the shape's nodes.
    std::vector<Route> routes;    ///< In the order of its edges.
    std::vector<QRectF> groups;
};

QByteArray dotInput(const GraphShape &shape);
/// Reads what `dot -Tjson0` makes of dotInput(). None if a node, edge or group is missing.
std::optional<GraphLayout> parseLayout(const QByteArray &json, const GraphShape &shape);

} // namespace passlens
