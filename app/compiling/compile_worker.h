#pragma once

#include "compiler/pipeline/compile.h"
#include "views/common/worker.h"

namespace passlens {

/// Compiles on its own thread. Only the newest request is ever answered.
class CompileWorker : public QObject
{
    Q_OBJECT

public:
    void submit(Request request);
    void cancel() { m_worker.cancel(); }
    bool isBusy() const { return m_worker.isBusy(); }

signals:
    /// Comes only from a job that takes long enough to be noticed.
    void progressed(const QString &pass, int stepsDone);
    void finished(const std::shared_ptr<const passlens::Compilation> &compilation);

private:
    Worker::Answer run(const Request &request, const std::stop_token &stop);

    Worker m_worker;
};

} // namespace passlens
