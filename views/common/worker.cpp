#include "views/common/worker.h"

namespace passlens {
namespace {

constexpr unsigned stackBytes = 256 << 20; // glslang recurses over expressions and statements.

} // namespace

Worker::Worker()
{
    m_onThread.moveToThread(&m_thread);
    m_thread.setStackSize(stackBytes);
}

Worker::~Worker()
{
    cancel();
    m_thread.quit();
    m_thread.wait();
}

void Worker::cancel()
{
    m_stop.request_stop();
    m_busy = false;
}

void Worker::submit(Job job)
{
    cancel();
    m_stop = {};
    m_busy = true;
    m_thread.start();
    QMetaObject::invokeMethod(&m_onThread, [this, job = std::move(job), stop = m_stop.get_token()] {
        if (stop.stop_requested())
            return;
        report(stop, [this, answer = job(stop)] {
            m_busy = false;
            answer();
        });
    });
}

void Worker::report(const std::stop_token &stop, Answer answer)
{
    QMetaObject::invokeMethod(&m_onGui, [stop, answer = std::move(answer)] {
        if (!stop.stop_requested())
            answer();
    });
}

} // namespace passlens
