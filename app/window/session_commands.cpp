#include "app/window/session_commands.h"

#include "app/common/dialogs.h"
#include "app/common/examples.h"
#include "app/common/off_thread.h"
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
        window->workspace().setSessionSaver([this] { return file() ? saveBack() : saveAs(); });
        connect(&window->session(), &Session::filesReplaced, this, [this] {
            m_owesView = file() != nullptr;
            m_saved = settingsOf(*m_window);
            m_lastSeen = file() ? file()->bytes : std::string();
            noticeChanges();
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
        if (!m_owesView || !file() || !session.newest() || session.isBusy() || awaitsComparison)
            return;
        m_owesView = false;
        restoreView(*m_window, *file());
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

    QString choosePath()
    {
        if (m_window->workspace().holdsLog()) {
            tell(m_window, tr("A session cannot hold a log of Mesa's. Share the log itself."));
            return {};
        }
        const QString path =
            chooseFileToSave(m_window, tr("Save Session"), suggestion(), tr("Sessions (%1)").arg("*.passlens"));
        if (path.isEmpty() || isSessionPath(path.toStdString()))
            return path;
        tell(m_window, tr("“%1” was not saved. The name of a session ends in .passlens.").arg(path));
        return {};
    }

    bool saveAs()
    {
        const QString path = choosePath();
        const std::optional<std::string> text = path.isEmpty() ? std::nullopt : write(path);
        if (!text)
            return false;
        m_window->settings().addRecent({path});
        if (!file())
            return true;
        // As after any Save As, the documents are from now on those of the new file.
        m_window->workspace().noteSessionSaved();
        if (QFileInfo(path) == QFileInfo(toQString(file()->path)))
            m_lastSeen = *text;
        else
            m_window->workspace().open({path});
        return true;
    }

    bool hasChangedOnDisk() const
    {
        // Restored text may stem from an earlier version than the one that was opened.
        const auto isOutdated = [](const Document *one) { return one->isInSession() && one->isOutdated(); };
        const Result<SourceFile> onDisk = resultOffThread([path = file()->path] { return readSessionBytes(path); });
        return (onDisk && onDisk->bytes != m_lastSeen) ||
               std::ranges::any_of(m_window->workspace().allDocuments(), isOutdated);
    }

    bool saveBack()
    {
        const QString path = toQString(file()->path);
        if (hasChangedOnDisk() &&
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
        SessionFile session = describeWindow(*m_window);
        if (m_owesView)
            session.view = file()->view;
        std::optional<QString> cause;
        Result<std::string> text = resultOffThread([&] {
            const Result<SessionFile> packed = packSession(std::move(session));
            Result<std::string> toml = packed ? sessionText(*packed) : packed.error();
            cause = toml ? saveFile(path, *toml) : problemText(toml.error());
            return toml;
        });
        if (cause) {
            tell(m_window, tr("“%1” was not saved. %2").arg(path, *cause));
            return std::nullopt;
        }
        m_window->knownProfiles().noteSaved(m_window->session().profile());
        m_window->editing().noteSavedIn(path);
        m_saved = settingsOf(*m_window);
        noticeChanges();
        m_window->statusBar()->showMessage(tr("Saved the session as “%1”.").arg(QFileInfo(path).fileName()), 4000);
        return std::move(*text);
    }

    MainWindow *m_window;
    bool m_owesView = false; ///< A session is open, and has had no result yet to find its view in.
    std::optional<decltype(settingsOf(*m_window))> m_saved;
    std::string m_lastSeen; ///< What the open session's file held when it was last read or written.
};

} // namespace

void addSessionCommands(MainWindow *window, QMenu *menu)
{
    new SessionCommands(window, menu);
}

} // namespace passlens
