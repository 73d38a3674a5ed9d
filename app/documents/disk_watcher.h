#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

#include <map>
#include <optional>

namespace passlens {

/// Says when it is time to look at the open files again, and when a file that they depend on has changed.
class DiskWatcher : public QObject
{
    Q_OBJECT

public:
    DiskWatcher();

    void setOpenFiles(const QStringList &paths);
    void addDependency(const std::string &path);
    void dropDependencies() { m_dependencies.clear(); }
    void checkSoon();

signals:
    /// It does not come while a dialog is open, so whoever gets it may ask a question.
    void openFilesTouched();
    void dependencyChanged();

private:
    void watch(const QString &path);
    void renewWatches();
    void check();

    QStringList m_openFiles;
    std::map<std::string, std::optional<std::string>> m_dependencies; ///< The bytes last seen at each path.
    QFileSystemWatcher m_watcher;
    QTimer m_pause;
};

} // namespace passlens
