#include "views/graph/scene/dot_format.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace passlens {
namespace {

QString groupInput(const GraphShape &shape, int parent)
{
    QString dot;
    for (int i = parent + 1; i < int(shape.groups.size()); ++i) {
        if (shape.groups[i].parent != parent)
            continue;
        dot += QString("subgraph cluster%1 { id=%1; margin=18; ").arg(i);
        for (const int node : shape.groups[i].nodes)
            dot += QString("%1; ").arg(node);
        dot += groupInput(shape, i) + "}\n";
    }
    return dot;
}

/// Anything that a scene cannot hold is 0.
double parseCoordinate(const QString &text)
{
    constexpr double farthest = 1e8;
    const double coordinate = text.toDouble();
    return std::abs(coordinate) <= farthest ? coordinate : 0;
}

/// Reads "x,y". Graphviz's y axis points up.
QPointF parsePoint(const QString &text)
{
    return {parseCoordinate(text.section(',', -2, -2)), -parseCoordinate(text.section(',', -1))};
}

/// Reads "e,x,y", which is the arrow's tip, or "s,x,y" for one at the start, and then the points of a cubic spline.
GraphLayout::Route parseRoute(const QString &text)
{
    const QStringList points = text.split(' ');
    GraphLayout::Route route{QPainterPath(parsePoint(points.value(1))), parsePoint(points.value(0))};
    for (int i = 2; i + 2 < points.size(); i += 3)
        route.path.cubicTo(parsePoint(points[i]), parsePoint(points[i + 1]), parsePoint(points[i + 2]));
    if (text.startsWith('s'))
        route.path = route.path.toReversed();
    return route;
}

/// Reads "left,bottom,right,top".
QRectF parseBox(const QString &text)
{
    return QRectF(parsePoint(text.section(',', 0, 1)), parsePoint(text)).normalized();
}

/// Puts each element's position at the index that is its id.
template <typename T>
bool readPositions(const QJsonArray &elements, std::vector<T> &into, T (*parse)(const QString &),
                   const char *key = "pos")
{
    std::vector<bool> isRead(into.size());
    for (const QJsonValue element : elements) {
        if (element[key].isUndefined())
            continue;
        const size_t id = element["id"].toString().toUInt();
        if (id >= into.size())
            return false;
        into[id] = parse(element[key].toString());
        isRead[id] = true;
    }
    return std::ranges::count(isRead, false) == 0;
}

} // namespace

QByteArray dotInput(const GraphShape &shape)
{
    constexpr double pointsPerInch = 72;
    QString dot = "digraph { ranksep=0.36; nodesep=0.4; node [shape=box, fixedsize=true, label=\"\"]; "
                  "edge [arrowsize=0.75];\n";
    if (shape.isRoomy)
        dot += "newrank=true; ranksep=0.6; nodesep=0.45;\n";
    for (int i = 0; const QSize size : shape.nodes) {
        dot += QString("%1 [id=%1, width=%2, height=%3];\n")
                   .arg(i++)
                   .arg(size.width() / pointsPerInch)
                   .arg(size.height() / pointsPerInch);
    }
    dot += groupInput(shape, -1);
    for (int i = 0; const auto &[from, to] : shape.edges) {
        if (i == int(shape.edges.size()) - shape.lightEdges)
            dot += "edge [weight=0];\n";
        const char *edge = shape.keepsOrder && to < from ? "%2 -> %1 [id=%3, dir=back];\n" : "%1 -> %2 [id=%3];\n";
        dot += QString(edge).arg(from).arg(to).arg(i++);
    }
    return (dot + "}\n").toLatin1();
}

std::optional<GraphLayout> parseLayout(const QByteArray &json, const GraphShape &shape)
{
    const QJsonObject graph = QJsonDocument::fromJson(json).object();
    GraphLayout layout;
    layout.centres.resize(shape.nodes.size());
    layout.routes.resize(shape.edges.size());
    layout.groups.resize(shape.groups.size());
    if (readPositions(graph["objects"].toArray(), layout.centres, parsePoint) &&
        readPositions(graph["objects"].toArray(), layout.groups, parseBox, "bb") &&
        readPositions(graph["edges"].toArray(), layout.routes, parseRoute))
        return layout;
    return std::nullopt;
}

} // namespace passlens
