#include "views/graph/scene/graph_layout.h"

#include <QProcess>
#include <QTimer>

namespace passlens {
namespace {

constexpr int patienceSeconds = 30;
constexpr int cachedNodes = 100'000;

} // namespace

GraphLayouter::GraphLayouter(QObject *parent) : QObject(parent), m_layouts(cachedNodes) {}

GraphLayouter::~GraphLayouter()
{
    cancel();
    for (QProcess *killed : findChildren<QProcess *>())
        killed->waitForFinished();
}

void GraphLayouter::request(const GraphShape &shape)
{
    const QByteArray input = dotInput(shape);
    if (m_process && input == m_input)
        return;
    cancel();
    m_input = input;
    if (const GraphLayout *known = m_layouts.object(input))
        emit finished(*known);
    else
        start(shape);
}

void GraphLayouter::start(const GraphShape &shape)
{
    auto *process = m_process = new QProcess(this);
    connect(process, &QProcess::stateChanged, process, [process](QProcess::ProcessState state) {
        if (state == QProcess::NotRunning)
            process->deleteLater();
    });
    connect(process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            fail(tr("The graph needs the program “dot”, which could not be started. Install Graphviz."));
    });
    connect(process, &QProcess::finished, this, [this, shape] {
        const std::optional<GraphLayout> layout = parseLayout(m_process->readAllStandardOutput(), shape);
        if (!layout)
            return fail(tr("Graphviz gave no layout. %1").arg(QString(m_process->readAllStandardError().left(300))));
        cancel();
        m_layouts.insert(m_input, new GraphLayout(*layout), qsizetype(shape.nodes.size()));
        emit finished(*layout);
    });
    QTimer::singleShot(std::chrono::seconds(patienceSeconds), process, [this, process] {
        if (process == m_process)
            fail(tr("Graphviz did not lay out this graph within %1 seconds.").arg(patienceSeconds));
    });
    process->start("dot", {"-Tjson0"});
    if (m_process) {
        process->write(m_input);
        process->closeWriteChannel();
    }
}

void GraphLayouter::cancel()
{
    if (QProcess *process = std::exchange(m_process, nullptr)) {
        process->disconnect(this);
        process->kill();
    }
}

void GraphLayouter::fail(const QString &why)
{
    cancel();
    emit failed(why);
}

} // namespace passlens
