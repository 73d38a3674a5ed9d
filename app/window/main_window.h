#pragma once

#include "app/common/known_profiles.h"
#include "app/common/settings.h"
#include "app/compiling/compare_session.h"
#include "app/compiling/runner.h"
#include "app/compiling/session.h"
#include "app/documents/tabs.h"
#include "app/documents/workspace.h"
#include "app/layout/docks.h"
#include "views/compare/compare_state.h"
#include "views/state/selection.h"

#include <QMainWindow>

namespace passlens {

class CheckBar;
class CorpusWindow;
class ExampleNote;
class PipelineEditing;

/// Creates the parts of the window and joins them. Its workspace must be given files before it is shown.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow(const ShaderOptions &options, Settings &settings);
    ~MainWindow() override;

    Settings &settings() { return m_settings; }
    Selection &selection() { return m_selection; }
    Workspace &workspace() { return m_workspace; }
    Tabs &tabs() { return m_tabs; }
    Session &session() { return m_session; }
    KnownProfiles &knownProfiles() { return m_knownProfiles; }
    CompareState &compareState() { return m_compareState; }
    CompareSession &compareSession() { return m_compareSession; }
    const Panels &panels() const { return m_panels; }
    Docks &docks() { return m_docks; }
    PipelineEditing &editing() const { return *m_editing; }
    ExampleNote *note() const { return m_note; }
    CheckBar *checkBar() const { return m_checkBar; }

    /// Opens its window, with the profiles that are in use.
    CorpusWindow *showCorpusReport();

    /// These two layouts are for one compilation, so they end a comparison.
    void chooseLayout(PanelLayout layout);
    /// It starts a comparison with another profile if none is on.
    void chooseLayoutForComparing();

    /// Nothing is being compiled, run or laid out.
    bool isSettled() const;

    /// Closing asks this, after the workspace's questions, about what outlasts the files but not the window.
    void addQuitGuard(std::function<bool()> mayQuit) { m_quitGuards.push_back(std::move(mayQuit)); }

signals:
    /// All is saved, or the user has given it up.
    void closed();

protected:
    void showEvent(QShowEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void connectPanels();
    void connectFollowing();
    void chooseSideToFollow();
    void connectProfilePanels();
    void connectComparison();
    bool mayDropEditedProfile();
    void offerRequest();
    void openComparison(const QStringList &paths, const Sides<QString> &specs, std::optional<Stage> stage);
    void showTabs();
    void goTo(const Diagnostic &problem, bool edit);
    void offerOptions();
    void introduce(const Example *example);

    Settings &m_settings;
    Selection m_selection;
    Workspace m_workspace;
    Tabs m_tabs;
    Session m_session;
    Runner m_runner;
    KnownProfiles m_knownProfiles;
    CompareState m_compareState;
    CompareSession m_compareSession;
    Panels m_panels;
    Docks m_docks;
    ExampleNote *m_note;
    CheckBar *m_checkBar;
    PipelineEditing *m_editing = nullptr;
    CorpusWindow *m_corpusWindow = nullptr;
    std::vector<std::function<bool()>> m_quitGuards;
    bool m_justOpened = false; ///< The files have had no result yet.
    bool m_arranged = false;
};

} // namespace passlens
