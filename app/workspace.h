#pragma once

#include "app/document.h"
#include "compiler/support/stage.h"

#include <QFileSystemWatcher>
#include <QTimer>

#include <map>

namespace passlens {

struct Example;
struct Settings;

/// The files of the open pipeline. It opens, saves and reloads them, and asks before any edit is lost.
class Workspace : public QObject
{
    Q_OBJECT

public:
    Workspace(Settings &settings, QWidget *dialogParent);

    const std::vector<std::unique_ptr<Document>> &documents() const { return m_documents; }
    bool isModified() const;
    /// For the files that do not give their stage.
    std::optional<Stage> stage() const { return m_stage; }

    /// Opens the files as one pipeline, in place of the open ones, unless the user declines or one is unreadable.
    bool open(const QStringList &paths);
    void openExample(const Example &example);
    void chooseAndOpen();
    /// Opens files that are already read, and asks nothing.
    void adopt(std::vector<SourceFile> files, std::optional<Stage> stage, const std::string &step);
    /// Asks for the stage if a GLSL file does not give one. False if the user declines.
    bool askStage(const std::vector<SourceFile> &files, std::optional<Stage> &stage);

    bool save(Document &document);
    bool saveAs(Document &document);
    void saveAll();
    void reload(Document &document);
    /// Offers to save each edited file. False if the user wants to keep them open.
    bool mayClose();
    /// Signals edited() whenever a file that the open ones depend on changes, until others are opened.
    void watchDependency(const std::string &path);

signals:
    /// `step` is the name of the step to start at.
    void opened(const std::string &step);
    /// What there is to compile has changed.
    void edited();
    /// A file has another name, or has become modified or unmodified.
    void labelsChanged();

private:
    void replace(std::vector<SourceFile> files, bool onDisk, std::optional<Stage> stage, const std::string &step);
    bool saveTo(Document &document, const QString &path);
    void rememberFiles();
    void watch(const QString &path);
    void watchFiles();
    void checkDisk();
    void offerReload(Document &document, const QString &question);

    Settings &m_settings;
    QWidget *m_dialogParent;
    std::vector<std::unique_ptr<Document>> m_documents;
    std::optional<Stage> m_stage;
    std::map<std::string, std::optional<std::string>> m_dependencies; ///< The bytes last seen at each path.
    QFileSystemWatcher m_watcher;
    QTimer m_diskTimer;
};

} // namespace passlens
