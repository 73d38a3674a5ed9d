#include "app/compiling/compile_worker.h"

#include "views/common/text.h"

#include <QElapsedTimer>

namespace passlens {
namespace {

constexpr int progressMilliseconds = 100;

} // namespace

void CompileWorker::submit(Request request)
{
    m_worker.submit(std::bind_front(&CompileWorker::run, this, std::move(request)));
}

Worker::Answer CompileWorker::run(const Request &request, const std::stop_token &stop)
{
    QElapsedTimer sinceReport;
    sinceReport.start();
    const auto onProgress = [&](const Progress &progress) {
        if (!sinceReport.hasExpired(progressMilliseconds))
            return;
        sinceReport.start();
        m_worker.report(
            stop, [this, pass = toQString(progress.pass), done = progress.stepsDone] { emit progressed(pass, done); });
    };
    return [this, compilation = std::make_shared<const Compilation>(compile(request, stop, onProgress))] {
        emit finished(compilation);
    };
}

} // namespace passlens
