#include "app/documents/disk_watcher.h"

#include "compiler/support/source_file.h"
#include "views/common/text.h"

#include <QApplication>
#include <QFileInfo>

namespace passlens {
namespace {

std::optional<std::string> bytesAt(const std::string &path)
{
    Result<SourceFile> file = readSourceFile(path);
    return file ? std::optional(std::move(file->bytes)) : std::nullopt;
}

} // namespace

DiskWatcher::DiskWatcher()
{
    // An editor may take several operations to save a file.
    m_pause.setSingleShot(true);
    m_pause.setInterval(100);
    connect(&m_pause, &QTimer::timeout, this, &DiskWatcher::check);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &DiskWatcher::checkSoon);
    // No watch sees a change on a network drive, or in a folder that was removed and made again.
    connect(qApp, &QApplication::applicationStateChanged, this, &DiskWatcher::checkSoon);
}

void DiskWatcher::setOpenFiles(const QStringList &paths)
{
    m_openFiles = paths;
    renewWatches();
}

void DiskWatcher::addDependency(const std::string &path)
{
    if (m_dependencies.contains(path))
        return;
    m_dependencies[path] = bytesAt(path);
    watch(toQString(path));
}

void DiskWatcher::checkSoon()
{
    if (!m_pause.isActive())
        m_pause.start();
}

void DiskWatcher::watch(const QString &path)
{
    // A watch on a file ends when another is renamed over it. The watch on its folder sees that.
    m_watcher.addPaths({path, QFileInfo(path).absolutePath()});
}

void DiskWatcher::renewWatches()
{
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    for (const QString &path : m_openFiles)
        watch(path);
    for (const auto &dependency : m_dependencies)
        watch(toQString(dependency.first));
}

void DiskWatcher::check()
{
    if (QApplication::activeModalWidget())
        return m_pause.start();
    renewWatches();
    if (!m_openFiles.isEmpty())
        emit openFilesTouched();
    bool hasChanged = false;
    for (auto &[path, bytes] : m_dependencies) {
        const std::optional<std::string> before = std::exchange(bytes, bytesAt(path));
        hasChanged |= before != bytes;
    }
    if (hasChanged)
        emit dependencyChanged();
}

} // namespace passlens
