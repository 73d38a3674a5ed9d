#pragma once

#include "compiler/pipeline/compile.h"
#include "views/common/worker.h"

namespace passlens {

class Selection;
struct StepChoice;

/// Compiles on another thread, and lists there what the selection will show. Only the newest request is ever answered.
class CompileWorker : public QObject
{
    Q_OBJECT

public:
    explicit CompileWorker(Selection *selection) : m_selection(selection) {}

    void submit(Request request);
    void cancel() { m_worker.cancel(); }
    bool isBusy() const { return m_worker.isBusy(); }

signals:
    /// Comes only from a job that takes long enough to be noticed.
    void progressed(const QString &pass, int stepsDone);
    void finished(const std::shared_ptr<const passlens::Compilation> &compilation);

private:
    Worker::Answer run(const Request &request, const StepChoice &choice, const std::stop_token &stop);

    Selection *m_selection;
    Worker m_worker;
};

} // namespace passlens
