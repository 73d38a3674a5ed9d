#pragma once

#include "views/common/worker.h"
#include "views/graph/scene/dot_format.h"

#include <QCache>

namespace passlens {

/// Runs `dot` as a child process, and remembers the layout of each shape.
class GraphLayouter : public QObject
{
    Q_OBJECT

public:
    explicit GraphLayouter(QObject *parent = nullptr, std::chrono::seconds patience = std::chrono::seconds(30));

    /// Answers with one signal, at once if the shape is known. A later request or cancel() withdraws it.
    void request(const GraphShape &shape);
    void cancel() { m_worker.cancel(); }
    bool isBusy() const { return m_worker.isBusy(); }

signals:
    void finished(const passlens::GraphLayout &layout);
    void failed(const QString &why);

private:
    Worker::Answer runDot(const GraphShape &shape, const QByteArray &input, const std::stop_token &stop);

    const std::chrono::seconds m_patience;
    QCache<QByteArray, GraphLayout> m_layouts;
    QByteArray m_input; ///< What the worker has.
    Worker m_worker;
};

} // namespace passlens
