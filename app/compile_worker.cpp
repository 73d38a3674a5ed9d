#include "app/compile_worker.h"

#include "views/common/text.h"

#include <QElapsedTimer>

namespace passlens {
namespace {

constexpr unsigned stackBytes = 256 << 20; // glslang recurses over expressions and statements.
constexpr int progressMilliseconds = 100;

} // namespace

CompileWorker::CompileWorker()
{
    m_onThread.moveToThread(&m_thread);
    m_thread.setStackSize(stackBytes);
    m_thread.start();
}

CompileWorker::~CompileWorker()
{
    cancel();
    m_thread.quit();
    m_thread.wait();
}

void CompileWorker::cancel()
{
    m_stop.request_stop();
    m_busy = false;
}

void CompileWorker::submit(Request request)
{
    cancel();
    m_stop = {};
    m_busy = true;
    QMetaObject::invokeMethod(&m_onThread, [this, request = std::move(request), stop = m_stop.get_token()] {
        if (!stop.stop_requested())
            run(request, stop);
    });
}

void CompileWorker::run(const Request &request, const std::stop_token &stop)
{
    QElapsedTimer sinceReport;
    sinceReport.start();
    const auto onProgress = [&](const Progress &progress) {
        if (!sinceReport.hasExpired(progressMilliseconds))
            return;
        sinceReport.start();
        report(stop,
               [this, pass = toQString(progress.pass), done = progress.stepsDone] { emit progressed(pass, done); });
    };
    report(stop, [this, compilation = std::make_shared<const Compilation>(compile(request, stop, onProgress))] {
        m_busy = false;
        emit finished(compilation);
    });
}

void CompileWorker::report(const std::stop_token &stop, std::function<void()> function)
{
    QMetaObject::invokeMethod(this, [stop, function = std::move(function)] {
        if (!stop.stop_requested())
            function();
    });
}

} // namespace passlens
