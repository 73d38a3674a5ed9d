#include "app/common/off_thread.h"

#include "views/common/worker.h"

#include <QCursor>
#include <QGuiApplication>

namespace passlens {

void runOffThread(const std::function<void()> &job)
{
    Worker worker;
    worker.submit([&](const std::stop_token &) -> Worker::Answer {
        job();
        return [] {};
    });
    QGuiApplication::setOverrideCursor(Qt::WaitCursor);
    // Not a QEventLoop, which would end early if the application is asked to quit.
    while (worker.isBusy())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents | QEventLoop::ExcludeUserInputEvents);
    QGuiApplication::restoreOverrideCursor();
}

} // namespace passlens
