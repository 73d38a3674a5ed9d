#include "app/compiling/compile_worker.h"

#include "views/common/text.h"
#include "views/state/code_cache.h"
#include "views/state/selection.h"

#include <QElapsedTimer>

namespace passlens {
namespace {

constexpr int progressMilliseconds = 100;

} // namespace

void CompileWorker::submit(Request request)
{
    m_worker.submit(std::bind_front(&CompileWorker::run, this, std::move(request), m_selection->choice()));
}

Worker::Answer CompileWorker::run(const Request &request, const StepChoice &choice, const std::stop_token &stop)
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
    const auto compilation = std::make_shared<const Compilation>(compile(request, stop, onProgress));
    const auto code = std::make_shared<CodeCache>(compilation);
    code->prepare(choice, stop);
    return [this, compilation, code] {
        m_selection->offerCode(code);
        emit finished(compilation);
    };
}

} // namespace passlens
