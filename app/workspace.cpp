#include "app/workspace.h"

#include "app/examples.h"
#include "app/settings.h"
#include "compiler/input/input.h"
#include "views/code/source_editor.h"
#include "views/common/text.h"

#include <QApplication>
#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QMessageBox>

namespace passlens {
namespace {

/// The first of the buttons is the default.
int ask(QWidget *parent, const QString &text, std::initializer_list<QMessageBox::StandardButton> buttons)
{
    QMessageBox box(QMessageBox::Warning, QApplication::applicationName(), text, QMessageBox::NoButton, parent);
    box.setTextFormat(Qt::PlainText);
    for (const QMessageBox::StandardButton button : buttons)
        box.addButton(button);
    box.setDefaultButton(*buttons.begin());
    return box.exec();
}

bool confirm(QWidget *parent, const QString &question)
{
    return ask(parent, question, {QMessageBox::No, QMessageBox::Yes}) == QMessageBox::Yes;
}

bool lacksStage(const SourceFile &file)
{
    return inputKind(file) == InputKind::Glsl && !declaredStage(file);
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

bool Workspace::isModified() const
{
    return std::ranges::any_of(m_documents, &Document::isModified);
}

bool Workspace::open(const QStringList &paths)
{
    if (paths.isEmpty() || !mayClose())
        return false;
    std::vector<SourceFile> files;
    for (const QString &path : paths) {
        Result<SourceFile> file = readSourceFile(path.toStdString());
        if (!file) {
            ask(m_dialogParent, tr("%1: %2").arg(path, translated(file.error().message)), {QMessageBox::Ok});
            return false;
        }
        files.push_back(std::move(*file));
    }
    std::optional<Stage> stage;
    if (!askStage(files, stage))
        return false;
    adopt(std::move(files), stage, {});
    return true;
}

void Workspace::openExample(const Example &example)
{
    if (mayClose())
        replace({{example.fileName.toStdString(), example.text}}, false, {}, example.step);
}

void Workspace::chooseAndOpen()
{
    const QString folder =
        m_settings.recent.isEmpty() ? QString() : QFileInfo(m_settings.recent.first().value(0)).path();
    const QString filter =
        tr("Shaders (%1);;All files (*)").arg("*.vert *.tesc *.tese *.geom *.frag *.comp *.glsl *.spv *.spvasm");
    open(QFileDialog::getOpenFileNames(m_dialogParent, tr("Open the Stages of One Pipeline"), folder, filter));
}

bool Workspace::askStage(const std::vector<SourceFile> &files, std::optional<Stage> &stage)
{
    const auto unknown = std::ranges::find_if(files, lacksStage);
    if (stage || unknown == files.end())
        return true;
    const Stage offered[] = {Stage::Fragment, Stage::Vertex, Stage::Compute};
    QStringList titles;
    for (const Stage each : offered)
        titles << translated(stageTitle(each));

    QInputDialog dialog(m_dialogParent);
    dialog.setWindowTitle(QApplication::applicationName());
    dialog.setLabelText(tr("Which stage is “%1”?").arg(QFileInfo(toQString(unknown->path)).fileName()));
    dialog.setComboBoxItems(titles);
    dialog.findChild<QLabel *>()->setTextFormat(Qt::PlainText);
    if (dialog.exec() != QDialog::Accepted)
        return false;
    stage = offered[titles.indexOf(dialog.textValue())];
    return true;
}

void Workspace::adopt(std::vector<SourceFile> files, std::optional<Stage> stage, const std::string &step)
{
    replace(std::move(files), true, stage, step);
    rememberFiles();
}

void Workspace::replace(std::vector<SourceFile> files, bool onDisk, std::optional<Stage> stage, const std::string &step)
{
    // The old editors stay until their panel has the new ones.
    const auto previous = std::exchange(m_documents, {});
    for (SourceFile &file : files) {
        const SourceEditor *editor =
            m_documents.emplace_back(std::make_unique<Document>(std::move(file), onDisk))->editor();
        connect(editor, &SourceEditor::textChanged, this, &Workspace::edited);
        connect(editor, &SourceEditor::modificationChanged, this, &Workspace::labelsChanged);
    }
    m_stage = stage;
    m_dependencies.clear();
    watchFiles();
    emit opened(step);
}

void Workspace::rememberFiles()
{
    QStringList paths;
    for (const auto &document : m_documents)
        paths << QFileInfo(document->path()).absoluteFilePath();
    m_settings.addRecent(paths);
}

bool Workspace::save(Document &document)
{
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
    const QString suggestion = !document.isBinary()
                                   ? document.path()
                                   : document.path() + (document.path().endsWith(".spv") ? "asm" : ".spvasm");
    const QString path = QFileDialog::getSaveFileName(m_dialogParent, tr("Save As"), suggestion);
    const std::optional<Stage> stageBefore = declaredStage(document.source());
    if (path.isEmpty() || !saveTo(document, path))
        return false;
    if (stageBefore && lacksStage(document.source()))
        m_stage = stageBefore;
    rememberFiles();
    watchFiles();
    emit edited(); // The name gives the stage and the folder of included files.
    return true;
}

void Workspace::saveAll()
{
    for (const auto &document : m_documents) {
        if (document->isModified() && !save(*document))
            return;
    }
}

bool Workspace::saveTo(Document &document, const QString &path)
{
    const std::optional<QString> error = document.saveAs(path);
    if (error)
        ask(m_dialogParent, tr("“%1” was not saved. %2").arg(path, *error), {QMessageBox::Ok});
    emit labelsChanged();
    return !error;
}

bool Workspace::mayClose()
{
    return std::ranges::all_of(m_documents, [&](const std::unique_ptr<Document> &document) {
        if (!document->isModified())
            return true;
        const int answer = ask(m_dialogParent, tr("Save your changes to “%1”?").arg(document->name()),
                               {QMessageBox::Save, QMessageBox::Discard, QMessageBox::Cancel});
        return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(*document));
    });
}

void Workspace::reload(Document &document)
{
    document.noticeDiskChange();
    if (document.isMissing())
        ask(m_dialogParent, tr("“%1” is gone, or cannot be read.").arg(document.path()), {QMessageBox::Ok});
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
    if (path.empty() || isOpen || m_dependencies.contains(path))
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
    for (const auto &document : m_documents) {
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
    for (const auto &document : m_documents) {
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
