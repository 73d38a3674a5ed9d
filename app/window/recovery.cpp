#include "app/window/recovery.h"

#include "app/common/dialogs.h"
#include "app/window/main_window.h"
#include "app/window/pipeline_editing.h"
#include "app/window/recovery_bar.h"
#include "app/window/work_snapshot.h"
#include "views/common/panel.h"
#include "views/state/run_state.h"

#include <QMenu>

namespace passlens {
namespace {

/// Less than the pause before a compile, so that text is on its way to the disk before it can crash the compiler.
constexpr int writeMilliseconds = 30;
constexpr int settleMilliseconds = 50;

using Leftover = RecoveryFolder::Leftover;

QString namesOf(const QStringList &paths)
{
    QStringList names;
    for (const QString &path : paths)
        names << QFileInfo(path).fileName();
    return names.join(", ");
}

bool areSameFiles(const QStringList &some, const QStringList &others)
{
    return std::ranges::is_permutation(some, others, [](const QString &one, const QString &other) {
        return one == other || (QFileInfo::exists(one) && QDir::isAbsolutePath(one) == QDir::isAbsolutePath(other) &&
                                QFileInfo(one) == QFileInfo(other));
    });
}

void overrideOptions(WorkRecord &record, const ShaderOptions &given)
{
    if (given.namesProfile)
        record.profile = QString::fromStdString(given.profile);
    // Edits may be the very work that is restored.
    const PipelineEdits edits = record.hasUnsavedWork || given.edits.empty() ? record.options.edits : given.edits;
    if (const CompileOptions named{given.input, given.specialisations, given.patchVertices}; named.count() > 0)
        record.options = named;
    record.options.edits = edits;
}

} // namespace

Recovery::Recovery(MainWindow *window, const QString &folder)
    : QObject(window), m_window(window), m_folder(folder),
      m_stateBar(new RecoveryBar("recovery_state", tr("After a Crash"), window)),
      m_offerBar(new RecoveryBar("recovery_offer", tr("Work of an Earlier Window"), window))
{
    addBars();
    followWork();
    followCompiles();
    connect(window, &MainWindow::closed, &m_folder, &RecoveryFolder::clear);
}

void Recovery::addBars()
{
    m_compileButton = m_stateBar->addButton(tr("Compile"), m_window->findChild<QAction *>("compile"));
    m_restore = addCommand(m_window, {"restore_work", tr("Restore Earlier &Work"), {tr("Ctrl+Alt+Shift+R")}},
                           [this] { restoreOffered(); });
    m_discard = addCommand(m_window, {"discard_work", tr("Discard Earlier Wor&k…"), {tr("Ctrl+Alt+Shift+D")}},
                           [this] { discardOffered(); });
    m_offerBar->addButton(tr("Restore"), m_restore);
    m_offerBar->addButton(tr("Discard…"), m_discard);
    m_window->findChild<QMenu *>("file")->insertActions(m_window->findChild<QAction *>("save_session"),
                                                        {m_restore, m_discard});
    for (RecoveryBar *bar : {m_stateBar, m_offerBar}) {
        bar->addHideButton();
        m_window->addToolBar(bar);
    }
}

void Recovery::followWork()
{
    m_writeDue.setSingleShot(true);
    m_writeDue.setInterval(writeMilliseconds);
    m_writeDue.callOnTimeout(this, [this] {
        if (notePaths() && m_window->session().isHeld())
            m_folder.setBlamed(m_paths, true); // After Save As, the text that is to blame has another name.
        m_folder.write(describeWork(*m_window));
    });
    // Typing that goes on must not put it off.
    const auto writeSoon = [this] {
        if (!m_writeDue.isActive() && !m_window->workspace().documents().empty())
            m_writeDue.start();
    };
    const Workspace *workspace = &m_window->workspace();
    connect(workspace, &Workspace::includeEdited, this, writeSoon);
    connect(workspace, &Workspace::includesChanged, this, writeSoon);
    connect(workspace, &Workspace::labelsChanged, this, writeSoon);
    connect(&m_window->session(), &Session::outdated, this, writeSoon);
    connect(&m_window->session(), &Session::finished, this, writeSoon); // The step is known by then.
    connect(&m_window->editing(), &PipelineEditing::workChanged, this, writeSoon);
    connect(&m_window->selection().run(), &RunState::inputsChanged, this, writeSoon);
    connect(&m_folder, &RecoveryFolder::written, this, [this](const QString &cause) {
        const auto before = std::pair(m_restored, std::exchange(m_writeError, cause));
        if (!hasUnsavedWork(*m_window))
            m_restored = m_writeError = QString();
        if (before != std::pair(m_restored, m_writeError)) // Or a bar that the user has hidden would come back.
            showState();
    });
}

void Recovery::followCompiles()
{
    Session *session = &m_window->session();
    const auto raiseMark = [this, session] {
        if (session->isHeld())
            return;
        m_folder.mark().setRaised(true);
        m_settling.start();
    };
    connect(session, &Session::started, this, raiseMark);
    connect(&m_window->compareSession(), &CompareSession::opponentChanged, this, raiseMark);
    // The window paints a result after it has come, so it must be found there twice. The graph and the preview may
    // take much longer, and a fault in those raises the mark by itself.
    m_settling.setInterval(settleMilliseconds);
    m_settling.callOnTimeout(this, [this, wasSettled = false]() mutable {
        const bool isSettled = !m_window->session().isBusy() && !m_window->compareSession().isBusy();
        if (!std::exchange(wasSettled, isSettled) || !isSettled)
            return;
        wasSettled = false;
        m_settling.stop();
        m_folder.mark().setRaised(false);
    });
    connect(&m_window->workspace(), &Workspace::aboutToCompile, this, &Recovery::holdIfBlamed);
    connect(session, &Session::heldChanged, this, [this, session] {
        if (!session->isHeld())
            m_folder.setBlamed(m_paths, false);
        showState();
    });
}

bool Recovery::notePaths()
{
    const QStringList paths = m_window->workspace().namedPaths();
    if (std::exchange(m_paths, paths) == paths)
        return false;
    m_folder.mark().setFiles(paths);
    return true;
}

void Recovery::holdIfBlamed(bool areAllNew)
{
    notePaths();
    if (m_isRestoring)
        return;
    Session &session = m_window->session();
    // An example that is opened afresh no longer has the text that was to blame.
    QStringList onDisk = m_paths;
    onDisk.removeIf([](const QString &path) { return !QDir::isAbsolutePath(path); });
    if (areAllNew)
        m_restored.clear();
    session.setHeld(m_folder.isBlamed(onDisk) || (session.isHeld() && !areAllNew));
    if (!session.isHeld())
        m_folder.setBlamed(m_paths, false);
    showState();
}

bool Recovery::resume(const QStringList &paths, const ShaderOptions &given, const std::string &step)
{
    QStringList wanted;
    for (const QString &path : paths)
        wanted << QFileInfo(path).absoluteFilePath();
    for (Leftover &leftover : m_folder.leftovers()) {
        WorkRecord &record = leftover.record;
        if (!wanted.isEmpty() && !(record.hasUnsavedWork && areSameFiles(wanted, record.drafts.paths())))
            continue;
        overrideOptions(record, given);
        record.step = step.empty() ? record.step : step;
        if (restore(leftover))
            return true;
    }
    return false;
}

bool Recovery::restore(const Leftover &leftover)
{
    Session &session = m_window->session();
    bool isToBeHeld = session.isHeld();
    m_isRestoring = true;
    session.setHeld(true);
    const bool isRestored = restoreWork(*m_window, leftover.record);
    m_isRestoring = false;
    if (isRestored) {
        m_folder.takeOver(leftover);
        isToBeHeld = m_folder.isBlamed(leftover.record.drafts.paths());
        m_folder.setBlamed(m_paths, isToBeHeld);
        m_restored = leftover.record.hasUnsavedWork ? describeRestored() : QString();
    }
    session.setHeld(isToBeHeld);
    if (!m_window->workspace().documents().empty())
        session.compileNow();
    showState();
    return isRestored;
}

QString Recovery::describeRestored() const
{
    QStringList outdated;
    for (const Document *document : m_window->workspace().allDocuments()) {
        if (document->isOutdated())
            outdated << document->path();
    }
    if (outdated.isEmpty())
        return tr("What you had not saved is back, and is still not saved.");
    return tr("What you had not saved is back, but “%1” has changed on disk since. Undo shows that version.")
        .arg(namesOf(outdated));
}

void Recovery::offerLeftovers()
{
    m_offered.clear();
    m_offerBar->dismiss();
    for (const Leftover &leftover : m_folder.leftovers()) {
        if (!leftover.record.hasUnsavedWork) {
            m_folder.discard(leftover);
        } else if (m_offered.isEmpty()) {
            m_offered = leftover.id;
            m_offerBar->say(
                tr("An earlier window has left unsaved work on “%1”.").arg(namesOf(leftover.record.drafts.paths())),
                tr("It is kept until you restore or discard it."));
        }
    }
    for (QAction *command : {m_restore, m_discard})
        command->setVisible(!m_offered.isEmpty());
}

std::optional<Leftover> Recovery::claimOffered()
{
    const std::vector<Leftover> all = m_folder.leftovers();
    if (const auto found = std::ranges::find(all, m_offered, &Leftover::id); found != all.end())
        return *found;
    tell(m_window, tr("Another window has taken this work meanwhile."));
    return std::nullopt;
}

void Recovery::restoreOffered()
{
    if (const std::optional<Leftover> leftover = claimOffered();
        leftover && m_window->workspace().mayClose() && !restore(*leftover))
        tell(m_window, tr("The work cannot be restored, because “%1” is gone or cannot be read.")
                           .arg(leftover->record.drafts.paths().join(", ")));
    offerLeftovers();
}

void Recovery::discardOffered()
{
    if (const std::optional<Leftover> leftover = claimOffered();
        leftover &&
        confirm(m_window, tr("Discard the unsaved work on “%1”?").arg(namesOf(leftover->record.drafts.paths()))))
        m_folder.discard(*leftover);
    offerLeftovers();
}

void Recovery::showState()
{
    const bool isHeld = m_window->session().isHeld() && !m_isRestoring;
    m_compileButton->setVisible(isHeld);
    if (isHeld)
        m_stateBar->say(
            tr("Not compiled: PassLens crashed or was stopped while it worked on “%1”.").arg(namesOf(m_paths)),
            (tr("You can edit and save. Nothing is compiled until you press F5.") + ' ' + m_restored).trimmed());
    else if (!m_writeError.isEmpty())
        m_stateBar->say(tr("Unsaved work would not outlast a crash."), m_writeError);
    else if (!m_restored.isEmpty())
        m_stateBar->say(tr("The last window was not closed."), m_restored);
    else
        m_stateBar->dismiss();
}

} // namespace passlens
