#pragma once

#include <QProcess>

namespace passlens {

/// A QProcess that starts by a plain fork(). ThreadSanitizer aborts at the clone() that Qt uses otherwise.
class ChildProcess : public QProcess
{
public:
    ChildProcess()
    {
        setChildProcessModifier([] {});
    }

    /// Gives the exit status, or -1 if it did not start or crashed. Its output goes where ours does.
    static int execute(const QString &program, const QStringList &arguments = {})
    {
        ChildProcess child;
        child.setProcessChannelMode(ForwardedChannels);
        child.start(program, arguments);
        return child.waitForFinished(-1) && child.exitStatus() == NormalExit ? child.exitCode() : -1;
    }
};

} // namespace passlens
