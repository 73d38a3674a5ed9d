#include "app/recovery/crash_mark.h"

#include <atomic>
#include <csignal>

#include <unistd.h>

namespace passlens {
namespace {

// A mark is one of these bytes, and then the paths, each ended by a zero.
constexpr char lowered = '0';
constexpr char raised = '1';

std::atomic<int> descriptorOnFault = -1;
struct sigaction earlierActions[NSIG];

void writeState(int descriptor, char state)
{
    // If it fails, so does the writing of the record, which the user is told of.
    [[maybe_unused]] const ssize_t written = pwrite(descriptor, &state, 1, 0);
}

void onFault(int number)
{
    writeState(descriptorOnFault, raised);
    sigaction(number, &earlierActions[number], nullptr);
    std::raise(number);
}

} // namespace

CrashMark::CrashMark(const QString &path) : m_file(path)
{
    if (m_file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        setRaised(false);
}

CrashMark::~CrashMark()
{
    int own = m_file.handle();
    descriptorOnFault.compare_exchange_strong(own, -1);
}

void CrashMark::setFiles(const QStringList &paths)
{
    const QByteArray names = (paths.join(u'\0') + u'\0').toUtf8();
    if (m_file.isOpen() && m_file.seek(1) && m_file.write(names) == names.size())
        m_file.resize(1 + names.size());
}

void CrashMark::setRaised(bool isRaised)
{
    writeState(m_file.handle(), isRaised ? raised : lowered);
}

void CrashMark::raiseOnFaults()
{
    descriptorOnFault = m_file.handle();
    struct sigaction action = {};
    action.sa_handler = onFault;
    for (const int number : {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT})
        sigaction(number, &action, &earlierActions[number]);
}

QStringList CrashMark::blamedFiles(const QString &path)
{
    QFile file(path);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (!bytes.startsWith(raised))
        return {};
    return QString::fromUtf8(QByteArrayView(bytes).sliced(1)).split(u'\0', Qt::SkipEmptyParts);
}

} // namespace passlens
