#include "app/documents/workspace.h"

#include "app/common/dialogs.h"
#include "app/common/examples.h"
#include "app/common/off_thread.h"
#include "app/common/settings.h"
#include "app/session_file/session_file.h"
#include "compiler/input/input.h"
#include "compiler/mesa/log_source.h"
#include "compiler/support/bundle.h"
#include "views/code/source_editor.h"
#include "views/common/text.h"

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

/// The file that a draft belongs to, as it is now.
std::optional<SourceFile> fileOf(const Draft &draft, const Example *example)
{
    const std::string path = draft.path.toStdString();
    if (example && example->file().path == path)
        return example->file();
    if (!draft.isOnDisk && !findBundle(path))
        return std::nullopt;
    Result<SourceFile> file =
        draft.isOnDisk ? mesa::readSourceOrLog(path, mesa::excerptBytes) : readBundledOrSourceFile(path);
    return file ? std::optional(std::move(*file)) : std::nullopt;
}

Result<SessionFile> readSession(const QString &path)
{
    return resultOffThread([&] { return openSessionFile(QFileInfo(path).absoluteFilePath().toStdString()); });
}

Workspace::Documents makeDocuments(std::vector<SourceFile> files, const StageOfFile &stages, bool onDisk)
{
    Workspace::Documents documents;
    for (SourceFile &file : files) {
        const auto stage = stages.find(file.path);
        documents.push_back(std::make_unique<Document>(std::move(file), onDisk));
        if (stage != stages.end())
            documents.back()->giveStage(stage->second);
    }
    return documents;
}

} // namespace

Workspace::Workspace(Settings &settings, QWidget *dialogParent) : m_settings(settings), m_dialogParent(dialogParent)
{
    connect(&m_watcher, &DiskWatcher::openFilesTouched, this, &Workspace::checkDisk);
    connect(&m_watcher, &DiskWatcher::dependencyChanged, this, &Workspace::edited);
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
    if (files.empty() || !askStages(m_dialogParent, files, stages))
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
    Result<SessionFile> session = readSession(path);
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
    replace({.documents = makeDocuments(file->sources.files, stages, false), .session = file}, file->view.step);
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
        if (document->isInSession() && document->isModified())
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
    replace({.documents = makeDocuments({example.file()}, {}, false), .example = &example}, example.step);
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
    replace({.documents = makeDocuments(std::move(files), stages, true)}, step);
    if (!secondLog.isEmpty())
        emit secondLogGiven(secondLog);
    rememberFiles();
}

void Workspace::replace(Contents contents, const std::string &step)
{
    // The old editors stay until their panel has the new ones.
    const Documents previous[] = {std::exchange(m_documents, {}), std::exchange(m_includes, {})};
    m_watcher.dropDependencies();
    m_sessionIsChanged = false;
    m_sessionFile = std::move(contents.session);
    m_examplePath = contents.example ? contents.example->path : "";
    append(m_documents, std::move(contents.documents));
    append(m_includes, std::move(contents.includes));
    emit aboutToCompile(true);
    emit opened(step, contents.example);
}

void Workspace::append(Documents &list, Documents added)
{
    for (std::unique_ptr<Document> &document : added) {
        connect(document->editor(), &SourceEditor::textChanged, this,
                &list == &m_includes ? &Workspace::includeEdited : &Workspace::edited);
        connect(document->editor(), &SourceEditor::modificationChanged, this, &Workspace::labelsChanged);
        list.push_back(std::move(document));
    }
    watchFiles();
}

QStringList Workspace::namedPaths() const
{
    if (m_sessionFile)
        return {toQString(m_sessionFile->path)};
    QStringList paths;
    for (const auto &document : m_documents)
        paths << document->lastingPath();
    return paths;
}

Drafts Workspace::drafts() const
{
    Drafts drafts{.session = m_sessionFile ? toQString(m_sessionFile->path) : QString(), .example = m_examplePath};
    for (const Document *document : allDocuments())
        drafts.files.emplace_back(document->draft()).isIncluded = isIncluded(*document);
    return drafts;
}

bool Workspace::restore(const Drafts &drafts, const std::string &step)
{
    Contents contents{.example = findExample(drafts.example.toStdString())};
    if (!drafts.session.isEmpty()) {
        Result<SessionFile> session = readSession(drafts.session);
        if (session && drafts.files.empty()) {
            adopt(std::move(*session));
            return true;
        }
        if (session)
            contents.session = std::make_shared<const SessionFile>(std::move(*session));
    }
    for (const Draft &draft : drafts.files) {
        const bool hasHome = draft.isOnDisk || contents.session || contents.example;
        if (auto document = Document::fromDraft(draft, hasHome ? fileOf(draft, contents.example) : std::nullopt))
            (draft.isIncluded ? contents.includes : contents.documents).push_back(std::move(document));
    }
    if (contents.documents.empty())
        std::swap(contents.documents, contents.includes);
    if (contents.documents.empty())
        return false;
    replace(std::move(contents), step);
    if (m_sessionFile)
        m_settings.addRecent(namedPaths());
    else
        rememberFiles();
    return true;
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
    if (files.empty() || !askStages(m_dialogParent, files, stages, std::move(taken)))
        return false;
    append(m_documents, makeDocuments(std::move(files), stages, true));
    rememberFiles();
    emit aboutToCompile(false);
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
    append(m_includes, makeDocuments({std::move(*file)}, {}, onDisk));
    Document *document = m_includes.back().get();
    emit includesChanged();
    return document;
}

void Workspace::rememberFiles()
{
    QStringList paths;
    for (const auto &document : m_documents) {
        if (document->isOnDisk())
            paths << document->lastingPath();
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
    document.noticeDiskChange();
    if (document.isOutdated() && !document.isMissing() &&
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
    m_watcher.checkSoon(); // It may be an included file.
    emit labelsChanged();
    return !error;
}

bool Workspace::mayClose()
{
    // The documents of a session are saved together, so one question is for them all.
    bool asksForSession = m_sessionIsChanged;
    for (Document *document : allDocuments()) {
        if (document->isInSession())
            asksForSession |= document->isModified();
        else if (!mayClose(*document))
            return false;
    }
    return (!asksForSession || offerToSave(sessionName(), m_saveSession)) && m_closeGuard();
}

bool Workspace::mayClose(Document &document)
{
    return !document.isModified() ||
           offerToSave(document.isInSession() ? sessionName() : document.name(), [&] { return save(document); });
}

bool Workspace::offerToSave(const QString &name, const std::function<bool()> &save)
{
    return saveOrDiscard(m_dialogParent, tr("Save your changes to “%1”?").arg(name), save);
}

QString Workspace::sessionName() const
{
    return QFileInfo(toQString(m_sessionFile->path)).fileName();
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
    if (!path.empty() && !isOpen && !findBundle(path))
        m_watcher.addDependency(path);
}

void Workspace::watchFiles()
{
    QStringList paths;
    for (const Document *document : allDocuments()) {
        if (document->isOnDisk())
            paths << document->path();
    }
    m_watcher.setOpenFiles(paths);
}

void Workspace::checkDisk()
{
    for (Document *document : allDocuments()) {
        if (document->noticeDiskChange())
            offerReload(*document, tr("“%1” has changed on disk. Reload it and discard your own changes?"));
    }
    emit labelsChanged();
}

} // namespace passlens
