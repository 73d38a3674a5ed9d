#pragma once

#include <QFile>

namespace passlens {

/// A small file that names a window's open files, and says whether they are to blame if the window ends right now.
/// It is written in place and at once, since the compile that follows may be the last thing that the process does.
class CrashMark
{
public:
    explicit CrashMark(const QString &path);
    ~CrashMark();

    void setFiles(const QStringList &paths);
    void setRaised(bool isRaised);
    /// From now on a fault raises it too, such as a segmentation fault. For one mark in a process.
    void raiseOnFaults();

    /// Of a mark that was left behind. Empty unless it is raised.
    static QStringList blamedFiles(const QString &path);

private:
    QFile m_file;
};

} // namespace passlens
