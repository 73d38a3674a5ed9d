#pragma once

#include "app/documents/disk_watcher.h"
#include "app/documents/document.h"
#include "app/documents/stage_questions.h"

namespace passlens {

struct Example;
struct SessionFile;
struct Settings;

/// The files of the open pipeline. It opens, saves and reloads them, and asks before any edit is lost.
class Workspace : public QObject
{
    Q_OBJECT

public:
    Workspace(Settings &settings, QWidget *dialogParent);

    using Documents = std::vector<std::unique_ptr<Document>>;

    const Documents &documents() const { return m_documents; }
    /// The included files that have a tab. The compiler reads these from the disk, and not from their editors.
    const Documents &includes() const { return m_includes; }
    bool isIncluded(const Document &document) const;
    std::vector<Document *> allDocuments() const;
    bool isModified() const;
    bool holdsLog() const { return m_documents.front()->isLog(); }

    /// Opens the files as one pipeline, in place of the open ones, unless the user declines or one is unreadable.
    bool open(const QStringList &paths);
    bool openExample(const Example &example);
    /// Opens a session that is already read, and asks nothing.
    void adopt(SessionFile session);
    /// The session that the files came with, as it was when they did. Null for other files.
    const SessionFile *sessionFile() const { return m_sessionFile.get(); }
    /// How to write the window back to that session's file, or without one to a new session. It says whether it did.
    void setSessionSaver(std::function<bool()> save) { m_saveSession = std::move(save); }
    bool saveSession();
    /// Whether the session differs from its file in more than its documents.
    void setSessionChanged(bool changed);
    /// Takes note that a session file has the text of all the documents that came with one.
    void noteSessionSaved();
    void chooseAndOpen();
    /// Opens files that are already read, and asks nothing. Of two logs it opens the first.
    void adopt(std::vector<SourceFile> files, const StageOfFile &stages, const std::string &step);
    /// As Drafts::paths().
    QStringList namedPaths() const;
    Drafts drafts() const;
    /// Opens them again with their unsaved text, and asks nothing. False if nothing is left of them.
    bool restore(const Drafts &drafts, const std::string &step);

    /// Adds files to the open pipeline. A log that is added to a log is one to compare with.
    bool add(const QStringList &paths);
    void chooseAndAdd();
    /// Only the pipeline's last file cannot be removed.
    bool canRemove(const Document &document) const;
    /// Takes a file out of the pipeline, or closes an included one.
    void remove(Document &document);
    void setStage(Document &document, std::optional<Stage> stage);
    void askStageAgain(Document &document);
    /// The open file with this path, or null.
    Document *find(const QString &path) const;
    /// Opens it as an included file if it is not open. Null if it cannot be read.
    Document *findOrInclude(const QString &path);

    bool save(Document &document);
    bool saveAs(Document &document);
    void saveAll();
    void reload(Document &document);
    /// Offers to save each edited file. False if the user wants to keep them open.
    bool mayClose();
    /// mayClose() also asks this, for what goes with the files and is in none of them.
    void setCloseGuard(std::function<bool()> mayClose) { m_closeGuard = std::move(mayClose); }
    /// Signals edited() whenever a file that the open ones depend on changes, until others are opened.
    void watchDependency(const std::string &path);

signals:
    /// The pipeline has files that it did not have. It comes before opened() or rearranged(), which compile them.
    void aboutToCompile(bool areAllNew);
    /// `step` is the name of the step to start at. `example` is null for the user's own files.
    void opened(const std::string &step, const passlens::Example *example);
    /// The pipeline has gained or lost a file, or a file has another stage. `document` is the one to show.
    void rearranged(passlens::Document *document);
    void includesChanged();
    /// The open log is to be compared with this one.
    void secondLogGiven(const QString &path);
    /// What there is to compile has changed.
    void edited();
    /// The text in the tab of an included file has, which is not compiled until it is saved.
    void includeEdited();
    /// A file has another name, or has become modified or unmodified.
    void labelsChanged();

private:
    struct Contents
    {
        Documents documents{};
        Documents includes{};
        const Example *example = nullptr;
        std::shared_ptr<const SessionFile> session{};
    };

    void replace(Contents contents, const std::string &step);
    bool openSession(const QString &path);
    /// Tells the user if one of the files is a session.
    bool refusesSession(const QStringList &paths);
    Document *include(const QString &path);
    void append(Documents &list, Documents added);
    QStringList chooseFiles(const QString &title) const;
    /// Tells the user of a file that is unreadable, and then gives none.
    std::vector<SourceFile> read(const QStringList &paths);
    bool addLog(const std::vector<SourceFile> &files);
    bool mayClose(Document &document);
    bool offerToSave(const QString &name, const std::function<bool()> &save);
    QString sessionName() const;
    bool saveTo(Document &document, const QString &path);
    void rememberFiles();
    void watchFiles();
    void checkDisk();
    void offerReload(Document &document, const QString &question);

    Settings &m_settings;
    QWidget *m_dialogParent;
    Documents m_documents;
    Documents m_includes;
    QString m_examplePath;
    std::function<bool()> m_closeGuard = [] { return true; };
    std::shared_ptr<const SessionFile> m_sessionFile;
    std::function<bool()> m_saveSession;
    bool m_sessionIsChanged = false;
    DiskWatcher m_watcher;
};

} // namespace passlens
