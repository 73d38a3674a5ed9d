#pragma once

#include "compiler/pipeline/compile.h"

#include <QThread>

namespace passlens {

/// Compiles on its own thread. Only the newest request is ever answered.
class CompileWorker : public QObject
{
    Q_OBJECT

public:
    CompileWorker();
    ~CompileWorker() override;

    void submit(Request request);
    void cancel();
    bool isBusy() const { return m_busy; }

signals:
    /// Comes only from a job that takes long enough to be noticed.
    void progressed(const QString &pass, int stepsDone);
    void finished(const std::shared_ptr<const passlens::Compilation> &compilation);

private:
    void run(const Request &request, const std::stop_token &stop);
    /// Calls a function on the GUI thread, unless the job is cancelled by then.
    void report(const std::stop_token &stop, std::function<void()> function);

    QThread m_thread;
    QObject m_onThread;
    std::stop_source m_stop;
    bool m_busy = false;
};

} // namespace passlens
