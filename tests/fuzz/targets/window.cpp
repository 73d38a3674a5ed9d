#include "tests/fuzz/targets/common.h"
#include "views/common/text.h"
#include "views/graph/scene/dot_format.h"
#include "views/lessons/lesson.h"

#include <cmath>

namespace passlens::fuzz {
namespace {

std::string readLayout(std::string_view json)
{
    const GraphShape shape{.nodes = {{90, 40}, {90, 40}}, .edges = {{0, 1}, {1, 0}}, .groups = {{.nodes = {1}}}};
    const std::optional<GraphLayout> layout = parseLayout(QByteArray(json.data(), qsizetype(json.size())), shape);
    if (!layout)
        return "no layout";
    std::vector<QPointF> points = layout->centres;
    for (const GraphLayout::Route &route : layout->routes)
        points.insert(points.end(), {route.tip, route.path.currentPosition()});
    for (const QRectF &group : layout->groups)
        points.insert(points.end(), {group.topLeft(), group.bottomRight()});
    for (const QPointF point : points)
        require(std::isfinite(point.x()) && std::isfinite(point.y()), "a position is finite");
    return fmt::format("a node at {}, {}", points.front().x(), points.front().y());
}

std::string readMarkdown(std::string_view markdown)
{
    const QString path = toQString(temporaryFile("lesson.md", markdown));
    const Result<Lesson> lesson = readLesson(path);
    if (!lesson)
        return outcomeOf(lesson.error());
    for (const Lesson::Link &link : lesson->links) {
        QStringList files;
        if (const auto *scene = std::get_if<Scene>(&link.target))
            files = scene->shader.files;
        else if (const auto *other = std::get_if<Lesson::OtherLesson>(&link.target))
            files = {other->path};
        for (const QString &file : files)
            require(file.startsWith(path.section('/', 0, -2)), "a lesson names only its own files", file.toStdString());
    }
    return fmt::format("{} links", lesson->links.size());
}

} // namespace

/// What dot prints for a fixed graph, or else a lesson.
std::string fuzzWindow(std::string_view input)
{
    return input.starts_with('{') ? readLayout(input) : readMarkdown(input);
}

} // namespace passlens::fuzz
