#include "views/graph/scene/graph_layout.h"

#include "compiler/support/child_process.h"
#include "views/common/text.h"

namespace passlens {
namespace {

constexpr int cachedNodes = 20'000;
constexpr size_t longestComplaint = 300;

} // namespace

GraphLayouter::GraphLayouter(QObject *parent, std::chrono::seconds patience)
    : QObject(parent), m_patience(patience), m_layouts(cachedNodes)
{}

void GraphLayouter::request(const GraphShape &shape)
{
    const QByteArray input = dotInput(shape);
    if (isBusy() && input == m_input)
        return;
    cancel();
    m_input = input;
    if (const GraphLayout *known = m_layouts.object(input))
        emit finished(*known);
    else
        m_worker.submit(std::bind_front(&GraphLayouter::runDot, this, shape, input));
}

/// Starting the process and reading its answer would both stall the GUI thread.
Worker::Answer GraphLayouter::runDot(const GraphShape &shape, const QByteArray &input, const std::stop_token &stop)
{
    const auto failure = [this](const QString &why) -> Worker::Answer { return [this, why] { emit failed(why); }; };
    const Result<ChildResult> dot = runChild("dot", input.toStdString(), {.time = m_patience}, stop,
                                             {"-Tjson0", "-o/dev/fd/" + std::to_string(notesDescriptor)});
    if (!dot)
        return failure(tr("The graph needs the program “dot”, which could not be started. Install Graphviz."));
    if (dot->end == ChildResult::End::OutOfTime)
        return failure(tr("Graphviz did not lay out this graph within %1 seconds.").arg(m_patience.count()));
    const std::optional<GraphLayout> layout = parseLayout(QByteArray::fromStdString(dot->notes), shape);
    if (!layout)
        return failure(tr("Graphviz gave no layout. %1").arg(toQString(dot->output.substr(0, longestComplaint))));
    return [this, layout = *layout] {
        m_layouts.insert(m_input, new GraphLayout(layout), std::ssize(layout.centres));
        emit finished(layout);
    };
}

} // namespace passlens
