#include "app/documents/workspace.h"

#include "app/common/dialogs.h"
#include "app/common/examples.h"
#include "app/common/settings.h"
#include "app/session_file/session_file.h"
#include "compiler/input/input.h"
#include "compiler/mesa/log_source.h"
#include "compiler/support/bundle.h"
#include "views/code/source_editor.h"
#include "views/common/text.h"

#include <QApplication>
#include <QDir>
#include <QFileDialog>

namespace passlens {
namespace {

/// A session's other included files open when they are asked for.
constexpr size_t mostIncludeTabs = 6;

bool isSession(const QString &path)
{
    return isSessionPath(path.toStdString());
}

Stage likeliestStage(const std::vector<std::optional<Stage>> &taken)
{
    for (const Stage stage : {Stage::Fragment, Stage::Vertex, Stage::Geometry, Stage::TessEval}) {
        if (std::ranges::count(taken, stage) == 0)
            return stage;
    }
    return Stage::TessControl;
}

std::optional<std::string> bytesAt(const std::string &path)
{
    Result<SourceFile> file = readSourceFile(path);
    return file ? std::optional(std::move(file->bytes)) : std::nullopt;
}

} // namespace

Workspace::Workspace(Settings &settings, QWidget *dialogParent) : m_settings(settings), m_dialogParent(dialogParent)
{
    // An editor may take several operations to save a file.
    m_diskTimer.setSingleShot(true);
    m_diskTimer.setInterval(100);
    connect(&m_diskTimer, &QTimer::timeout, this, &Workspace::checkDisk);
    const auto checkSoon = [this] {
        if (!m_diskTimer.isActive())
            m_diskTimer.start();
    };
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_diskTimer, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, checkSoon);
    // No watch sees a change on a network drive, or in a folder that was removed and made again.
    connect(qApp, &QApplication::applicationStateChanged, this, checkSoon);
}

std::vector<Document *> Workspace::allDocuments() const
{
    std::vector<Document *> all;
    for (const Documents *documents : {&m_documents, &m_includes}) {
        for (const std::unique_ptr<Document> &document : *documents)
            all.push_back(document.get());
    }
    return all;
}

bool Workspace::isIncluded(const Document &document) const
{
    return std::ranges::count(m_includes, &document, &std::unique_ptr<Document>::get) != 0;
}

bool Workspace::isModified() const
{
    return m_sessionIsChanged || std::ranges::any_of(allDocuments(), &Document::isModified);
}

void Workspace::setSessionChanged(bool changed)
{
    if (std::exchange(m_sessionIsChanged, changed) != changed)
        emit labelsChanged();
}

std::vector<SourceFile> Workspace::read(const QStringList &paths)
{
    std::vector<SourceFile> files;
    for (const QString &path : paths) {
        Result<SourceFile> file = mesa::readSourceOrLog(path.toStdString(), mesa::excerptBytes);
        if (!file) {
            tell(m_dialogParent, tr("%1: %2").arg(path, translated(file.error().message)));
            return {};
        }
        files.push_back(std::move(*file));
    }
    return files;
}

bool Workspace::open(const QStringList &paths)
{
    if (paths.isEmpty() || (paths.size() > 1 && refusesSession(paths)) || !mayClose())
        return false;
    if (isSession(paths.front()))
        return openSession(paths.front());
    std::vector<SourceFile> files = read(paths);
    StageOfFile stages;
    if (files.empty() || !askStages(files, stages))
        return false;
    adopt(std::move(files), stages, {});
    return true;
}

bool Workspace::refusesSession(const QStringList &paths)
{
    const auto session = std::ranges::find_if(paths, isSession);
    if (session != paths.end())
        tell(m_dialogParent, tr("%1: %2").arg(*session, translated(sessionStandsAlone)));
    return session != paths.end();
}

bool Workspace::openSession(const QString &path)
{
    Result<SessionFile> session = openSessionFile(QFileInfo(path).absoluteFilePath().toStdString());
    if (!session) {
        tell(m_dialogParent, problemText(session.error(), true));
        return false;
    }
    adopt(std::move(*session));
    return true;
}

void Workspace::adopt(SessionFile session)
{
    const auto file = std::make_shared<const SessionFile>(std::move(session));
    StageOfFile stages = file->sources.stageOfFile;
    for (const SourceFile &source : file->sources.files) {
        if (file->options.input.stage)
            stages.emplace(source.path, *file->options.input.stage);
    }
    replace(file->sources.files, stages, file->view.step, nullptr, file);
    m_settings.addRecent({toQString(file->path)});
    const std::shared_ptr<const Bundle> bundle = findBundle(file->sources.files.front().path);
    for (const auto &held : bundle->files) {
        if (m_includes.size() < mostIncludeTabs)
            findOrInclude(toQString(held.first));
    }
}

bool Workspace::saveSession()
{
    return m_saveSession();
}

void Workspace::noteSessionSaved()
{
    const bool changesInclude = std::ranges::any_of(
        m_includes, [](const auto &document) { return document->isInSession() && document->isEdited(); });
    for (Document *document : allDocuments()) {
        if (document->isInSession() && document->isEdited())
            document->noteSavedInSession();
    }
    emit labelsChanged();
    if (changesInclude)
        emit edited();
}

bool Workspace::openExample(const Example &example)
{
    if (!mayClose())
        return false;
    replace({example.file()}, {}, example.step, &example);
    return true;
}

QStringList Workspace::chooseFiles(const QString &title) const
{
    const QString last = m_settings.recent.isEmpty() ? QString() : m_settings.recent.first().value(0);
    return chooseShaders(m_dialogParent, title, last.isEmpty() ? QString() : QFileInfo(last).path());
}

void Workspace::chooseAndOpen()
{
    open(chooseFiles(tr("Open the Stages of One Pipeline")));
}

void Workspace::chooseAndAdd()
{
    add(chooseFiles(tr("Add Stages to the Pipeline")));
}

bool Workspace::askStages(const std::vector<SourceFile> &files, StageOfFile &stages,
                          std::vector<std::optional<Stage>> taken)
{
    std::ranges::transform(files, std::back_inserter(taken), declaredStage);
    for (const SourceFile &file : files) {
        if (!needsStage(file) || stages.contains(file.path))
            continue;
        const std::optional<Stage> stage = askStage(m_dialogParent, toQString(file.path), likeliestStage(taken));
        if (!stage)
            return false;
        stages[file.path] = *stage;
        taken.push_back(stage);
    }
    return true;
}

void Workspace::askStageAgain(Document &document)
{
    if (const auto stage = askStage(m_dialogParent, document.path(), document.givenStage().value_or(Stage::Fragment)))
        setStage(document, stage);
}

void Workspace::setStage(Document &document, std::optional<Stage> stage)
{
    document.giveStage(stage);
    emit rearranged(&document);
}

void Workspace::adopt(std::vector<SourceFile> files, const StageOfFile &stages, const std::string &step)
{
    QString secondLog;
    if (files.size() == 2 && std::ranges::all_of(files, &SourceFile::isExcerpt)) {
        secondLog = toQString(files.back().path);
        files.pop_back();
    }
    replace(std::move(files), stages, step, nullptr);
    if (!secondLog.isEmpty())
        emit secondLogGiven(secondLog);
    rememberFiles();
}

void Workspace::replace(std::vector<SourceFile> files, const StageOfFile &stages, const std::string &step,
                        const Example *example, std::shared_ptr<const SessionFile> session)
{
    // The old editors stay until their panel has the new ones.
    const Documents previous[] = {std::exchange(m_documents, {}), std::exchange(m_includes, {})};
    m_dependencies.clear();
    m_sessionIsChanged = false;
    m_sessionFile = std::move(session);
    append(std::move(files), stages, !example && !m_sessionFile);
    emit opened(step, example);
}

void Workspace::append(std::vector<SourceFile> files, const StageOfFile &stages, bool onDisk)
{
    for (SourceFile &file : files) {
        const auto stage = stages.find(file.path);
        Document &document = *m_documents.emplace_back(std::make_unique<Document>(std::move(file), onDisk));
        if (stage != stages.end())
            document.giveStage(stage->second);
        connect(document.editor(), &SourceEditor::textChanged, this, &Workspace::edited);
        connect(document.editor(), &SourceEditor::modificationChanged, this, &Workspace::labelsChanged);
    }
    watchFiles();
}

bool Workspace::add(const QStringList &paths)
{
    if (refusesSession(paths))
        return false;
    for (const QString &path : paths) {
        if (find(path)) {
            tell(m_dialogParent, tr("“%1” is open already.").arg(path));
            return false;
        }
    }
    std::vector<SourceFile> files = read(paths);
    if (!files.empty() && (holdsLog() || std::ranges::any_of(files, &SourceFile::isExcerpt)))
        return addLog(files);
    StageOfFile stages;
    std::vector<std::optional<Stage>> taken;
    std::ranges::transform(m_documents, std::back_inserter(taken), &Document::stage);
    if (files.empty() || !askStages(files, stages, std::move(taken)))
        return false;
    append(std::move(files), stages, true);
    rememberFiles();
    emit rearranged(m_documents.back().get());
    return true;
}

bool Workspace::addLog(const std::vector<SourceFile> &files)
{
    const bool canCompare = holdsLog() && files.size() == 1 && files.front().isExcerpt;
    if (canCompare)
        emit secondLogGiven(toQString(files.front().path));
    else
        tell(m_dialogParent, tr("A log is opened by itself, or compared with one other log."));
    return canCompare;
}

bool Workspace::canRemove(const Document &document) const
{
    return m_documents.size() > 1 || m_documents.front().get() != &document;
}

void Workspace::remove(Document &document)
{
    if (!canRemove(document) || !mayClose(document))
        return;
    const bool included = isIncluded(document);
    Documents &documents = included ? m_includes : m_documents;
    const auto place = std::ranges::find(documents, &document, &std::unique_ptr<Document>::get);
    const std::unique_ptr<Document> removed = std::move(*place); // Its editor stays until the panel has another.
    documents.erase(place);
    watchFiles();
    if (included) {
        emit includesChanged();
    } else {
        rememberFiles();
        emit rearranged(m_documents.front().get());
    }
}

Document *Workspace::find(const QString &path) const
{
    for (Document *document : allDocuments()) {
        if (document->path() == path ||
            (document->isOnDisk() && QFileInfo::exists(path) && QFileInfo(document->path()) == QFileInfo(path)))
            return document;
    }
    return nullptr;
}

Document *Workspace::findOrInclude(const QString &path)
{
    Document *document = find(path);
    return document ? document : include(path);
}

Document *Workspace::include(const QString &path)
{
    Result<SourceFile> file = readBundledOrSourceFile(path.toStdString());
    if (!file)
        return nullptr;
    const bool onDisk = !findBundle(file->path);
    // What belongs to a profile or to the pinned source of a session could not be saved from a tab.
    if (!onDisk && !(m_sessionFile && file->path.starts_with(m_sessionFile->path + '/')))
        return nullptr;
    Document *document = m_includes.emplace_back(std::make_unique<Document>(std::move(*file), onDisk)).get();
    connect(document->editor(), &SourceEditor::modificationChanged, this, &Workspace::labelsChanged);
    if (onDisk)
        watch(path);
    emit includesChanged();
    return document;
}

void Workspace::rememberFiles()
{
    QStringList paths;
    for (const auto &document : m_documents) {
        if (document->isOnDisk())
            paths << QFileInfo(document->path()).absoluteFilePath();
    }
    if (!paths.isEmpty())
        m_settings.addRecent(paths);
}

bool Workspace::save(Document &document)
{
    if (document.isInSession())
        return saveSession();
    if (!document.isOnDisk() || document.isBinary())
        return saveAs(document);
    if (document.noticeDiskChange() &&
        !confirm(m_dialogParent, tr("“%1” has changed on disk. Overwrite it?").arg(document.name()))) {
        emit labelsChanged();
        return false;
    }
    return saveTo(document, document.path());
}

bool Workspace::saveAs(Document &document)
{
    QString suggestion = document.isInSession()
                             ? QFileInfo(toQString(m_sessionFile->path)).dir().filePath(document.name())
                             : document.path();
    if (document.isBinary())
        suggestion += suggestion.endsWith(".spv") ? "asm" : ".spvasm";
    const QString path = QFileDialog::getSaveFileName(m_dialogParent, tr("Save As"), suggestion);
    if (const Document *other = find(path); other && other != &document) {
        tell(m_dialogParent, tr("“%1” is open in another tab. Close it first, or choose another name.").arg(path));
        return false;
    }
    const std::optional<Stage> stageBefore = document.stage();
    if (path.isEmpty() || !saveTo(document, path))
        return false;
    document.giveStage(stageBefore);
    rememberFiles();
    watchFiles();
    emit edited(); // The name gives the stage and the folder of included files.
    return true;
}

void Workspace::saveAll()
{
    for (Document *document : allDocuments()) {
        if (document->isModified() && !save(*document))
            return;
    }
}

bool Workspace::saveTo(Document &document, const QString &path)
{
    const std::optional<QString> error = document.saveAs(path);
    if (error)
        tell(m_dialogParent, tr("“%1” was not saved. %2").arg(path, *error));
    m_diskTimer.start(); // It may be an included file.
    emit labelsChanged();
    return !error;
}

bool Workspace::mayClose()
{
    // The documents of a session are saved together, so one question is for them all.
    bool askedForSession = false;
    const auto mayGo = [&](Document *document) {
        const bool isOfSession = document->isInSession() && document->isModified();
        return (isOfSession && std::exchange(askedForSession, true)) || mayClose(*document);
    };
    if (!std::ranges::all_of(allDocuments(), mayGo))
        return false;
    if (m_sessionIsChanged && !askedForSession) {
        const QString name = QFileInfo(toQString(m_sessionFile->path)).fileName();
        const SaveAnswer answer = askToSave(m_dialogParent, tr("Save your changes to “%1”?").arg(name));
        if (answer == SaveAnswer::Cancel || (answer == SaveAnswer::Save && !saveSession()))
            return false;
    }
    return m_closeGuard();
}

bool Workspace::mayClose(Document &document)
{
    if (!document.isModified())
        return true;
    const QString name =
        document.isInSession() ? QFileInfo(toQString(m_sessionFile->path)).fileName() : document.name();
    const SaveAnswer answer = askToSave(m_dialogParent, tr("Save your changes to “%1”?").arg(name));
    return answer == SaveAnswer::Discard || (answer == SaveAnswer::Save && save(document));
}

void Workspace::reload(Document &document)
{
    document.noticeDiskChange();
    if (document.isMissing())
        tell(m_dialogParent, tr("“%1” is gone, or cannot be read.").arg(document.path()));
    else
        offerReload(document, tr("Reload “%1” and discard your changes?"));
    emit labelsChanged();
}

void Workspace::offerReload(Document &document, const QString &question)
{
    if (!document.isEdited() || confirm(m_dialogParent, question.arg(document.name()))) {
        document.revert();
        emit edited();
    }
}

void Workspace::watchDependency(const std::string &path)
{
    const bool isOpen = std::ranges::count(m_documents, toQString(path), &Document::path) != 0;
    if (path.empty() || isOpen || m_dependencies.contains(path) || findBundle(path))
        return;
    m_dependencies[path] = bytesAt(path);
    watch(toQString(path));
}

void Workspace::watch(const QString &path)
{
    // A watch on a file ends when another is renamed over it. The watch on its folder sees that.
    m_watcher.addPaths({path, QFileInfo(path).absolutePath()});
}

void Workspace::watchFiles()
{
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    for (const Document *document : allDocuments()) {
        if (document->isOnDisk())
            watch(document->path());
    }
    for (const auto &dependency : m_dependencies)
        watch(toQString(dependency.first));
}

void Workspace::checkDisk()
{
    if (m_documents.empty())
        return;
    if (QApplication::activeModalWidget())
        return m_diskTimer.start();
    watchFiles();
    for (Document *document : allDocuments()) {
        if (document->noticeDiskChange())
            offerReload(*document, tr("“%1” has changed on disk. Reload it and discard your own changes?"));
    }
    for (auto &[path, bytes] : m_dependencies) {
        if (const std::optional<std::string> before = std::exchange(bytes, bytesAt(path)); before != bytes)
            emit edited();
    }
    emit labelsChanged();
}

} // namespace passlens
