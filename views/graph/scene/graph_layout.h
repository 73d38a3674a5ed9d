#pragma once

#include "views/graph/scene/dot_format.h"

#include <QCache>
#include <QObject>

class QProcess;

namespace passlens {

/// Runs `dot` as a child process, and remembers the layout of each shape.
class GraphLayouter : public QObject
{
    Q_OBJECT

public:
    explicit GraphLayouter(QObject *parent = nullptr);
    ~GraphLayouter() override;

    /// Answers with one signal, at once if the shape is known. A later request or cancel() withdraws it.
    void request(const GraphShape &shape);
    void cancel();
    bool isBusy() const { return m_process != nullptr; }

signals:
    void finished(const passlens::GraphLayout &layout);
    void failed(const QString &why);

private:
    void start(const GraphShape &shape);
    void fail(const QString &why);

    QCache<QByteArray, GraphLayout> m_layouts;
    QProcess *m_process = nullptr;
    QByteArray m_input; ///< What m_process is working on.
};

} // namespace passlens
