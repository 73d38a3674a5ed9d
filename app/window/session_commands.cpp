#include "app/window/session_commands.h"

#include "app/common/dialogs.h"
#include "app/common/examples.h"
#include "app/window/main_window.h"
#include "app/window/pipeline_editing.h"
#include "app/window/session_snapshot.h"
#include "compiler/support/bundle.h"
#include "views/common/save_file.h"
#include "views/common/text.h"
#include "views/compare/compare_panel.h"
#include "views/compare/facing_views.h"
#include "views/state/run_state.h"

#include <QDir>
#include <QMenu>
#include <QStatusBar>

namespace passlens {
namespace {

/// What a user would miss of a session, beyond its texts, which keep track of their own changes. The view is not in it.
auto settingsOf(MainWindow &window)
{
    CompileOptions options = window.session().options();
    options.edits.irEdits.clear();
    const InputOptions &input = options.input;
    return std::tuple(window.session().profile(), window.compareSession().opponent(), input.api, input.entry,
                      input.stage, input.defines, input.includeFolders, options.specialisations, options.patchVertices,
                      options.edits, window.selection().run().inputs());
}

/// Saves the window as a session file, and finishes opening one once it is compiled.
class SessionCommands : public QObject
{
    Q_DECLARE_TR_FUNCTIONS(SessionCommands)

public:
    SessionCommands(MainWindow *window, QMenu *menu) : QObject(window), m_window(window)
    {
        addCommand(menu, {"save_session", tr("Save Sessio&n…"), {tr("Ctrl+Alt+Shift+A")}}, [this] { saveAs(); });
        window->workspace().setSessionSaver([this] { return saveBack(); });
        connect(&window->session(), &Session::filesReplaced, this, [this] {
            m_isOpening = file() != nullptr;
            m_saved.reset();
            m_lastSeen = file() ? file()->bytes : std::string();
        });
        connect(&window->session(), &Session::finished, this, [this] { finishOpening(); });
        connect(&window->compareState(), &CompareState::statusChanged, this, [this] { finishOpening(); });
        connect(&window->panels().comparison->views(), &FacingViews::changed, this, [this] { finishOpening(); });
        connect(&window->session(), &Session::outdated, this, [this] { noticeChanges(); });
        connect(&window->compareSession(), &CompareSession::opponentChanged, this, [this] { noticeChanges(); });
        connect(&window->selection().run(), &RunState::inputsChanged, this, [this] { noticeChanges(); });
        // A session's profile is of no use to the next window.
        connect(&window->knownProfiles(), &KnownProfiles::changed, this, [window] {
            window->settings().profileFiles.removeIf(
                [](const QString &path) { return findBundle(path.toStdString()) != nullptr; });
        });
    }

private:
    const SessionFile *file() const { return m_window->workspace().sessionFile(); }

    void finishOpening()
    {
        const Session &session = m_window->session();
        const CompareState &comparison = m_window->compareState();
        const FacingCode &shown = m_window->panels().comparison->views().code();
        const bool showsComparison = comparison.result() && shown.compared == comparison.result();
        const bool awaitsComparison = comparison.isOn() && !showsComparison && comparison.obstacle().isEmpty();
        if (!m_isOpening || !file() || !session.newest() || session.isBusy() || awaitsComparison)
            return;
        m_isOpening = false;
        restoreView(*m_window, *file());
        noteSaved();
    }

    void noteSaved()
    {
        m_saved = settingsOf(*m_window);
        noticeChanges();
    }

    void noticeChanges()
    {
        m_window->workspace().setSessionChanged(file() && m_saved && *m_saved != settingsOf(*m_window));
    }

    QString suggestion() const
    {
        if (file())
            return toQString(file()->path);
        const QFileInfo first(m_window->workspace().documents().front()->path());
        return first.dir().filePath(first.baseName() + toQString(sessionSuffix));
    }

    void saveAs()
    {
        if (m_window->workspace().holdsLog())
            return tell(m_window, tr("A session cannot hold a log of Mesa's. Share the log itself."));
        const QString path = chooseSessionToSave(m_window, suggestion());
        if (path.isEmpty())
            return;
        if (!isSessionPath(path.toStdString()))
            return tell(m_window, tr("“%1” was not saved. The name of a session ends in .passlens.").arg(path));
        const bool isBack = file() && QFileInfo(path) == QFileInfo(toQString(file()->path));
        const std::optional<std::string> text = write(path);
        if (!text)
            return;
        m_window->settings().addRecent({path});
        if (!file())
            return;
        // As after any Save As, the documents are from now on those of the new file.
        m_window->workspace().noteSessionSaved();
        if (isBack)
            m_lastSeen = *text;
        else
            m_window->workspace().open({path});
    }

    bool saveBack()
    {
        const QString path = toQString(file()->path);
        if (const Result<SourceFile> onDisk = readSessionBytes(file()->path);
            onDisk && onDisk->bytes != m_lastSeen &&
            !confirm(m_window, tr("“%1” has changed on disk. Overwrite it?").arg(QFileInfo(path).fileName())))
            return false;
        const std::optional<std::string> text = write(path);
        if (text) {
            m_lastSeen = *text;
            m_window->workspace().noteSessionSaved();
        }
        return text.has_value();
    }

    /// Gives what it wrote, or tells the user why it did not.
    std::optional<std::string> write(const QString &path)
    {
        const Result<SessionFile> packed = packSession(describeWindow(*m_window));
        const Result<std::string> text = packed ? sessionText(*packed) : packed.error();
        if (const std::optional<QString> cause = text ? saveFile(path, *text) : problemText(text.error())) {
            tell(m_window, tr("“%1” was not saved. %2").arg(path, *cause));
            return std::nullopt;
        }
        m_window->editing().irTexts().noteSavedIn(path);
        noteSaved();
        m_window->statusBar()->showMessage(tr("Saved the session as “%1”.").arg(QFileInfo(path).fileName()), 4000);
        return *text;
    }

    MainWindow *m_window;
    bool m_isOpening = false;
    std::optional<decltype(settingsOf(*m_window))> m_saved;
    std::string m_lastSeen; ///< What the open session's file held when it was last read or written.
};

} // namespace

void addSessionCommands(MainWindow *window, QMenu *menu)
{
    new SessionCommands(window, menu);
}

} // namespace passlens
