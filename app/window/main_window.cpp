#include "app/window/main_window.h"

#include "app/common/dialogs.h"
#include "app/common/examples.h"
#include "app/common/view_switches.h"
#include "app/window/example_note.h"
#include "app/window/log_mode.h"
#include "app/window/menus.h"
#include "app/window/paint_hold.h"
#include "app/window/pipeline_editing.h"
#include "app/window/status_bar.h"
#include "app/window/tool_bar.h"
#include "compiler/compare/key_trial.h"
#include "views/code/source_editor.h"
#include "views/common/spec_text.h"
#include "views/common/text.h"
#include "views/compare/compare_panel.h"
#include "views/compare/facing_views.h"
#include "views/compare/wording.h"
#include "views/corpus/corpus_window.h"
#include "views/follow/history_panel.h"
#include "views/follow/search_panel.h"
#include "views/matrix/matrix_panel.h"
#include "views/panels/graph_panel.h"
#include "views/panels/ir_panel.h"
#include "views/panels/options_panel.h"
#include "views/panels/preview_panel.h"
#include "views/panels/problems_panel.h"
#include "views/panels/steps_panel.h"
#include "views/panels/uses_panel.h"
#include "views/pipeline/ir_edit_panel.h"
#include "views/pipeline/pipeline_panel.h"
#include "views/profile/profile_panel.h"
#include "views/run/check_bar.h"
#include "views/state/following.h"
#include "views/state/run_state.h"
#include "views/state/trail.h"
#include "views/state/violations.h"

#include <QDockWidget>
#include <QDropEvent>
#include <QMimeData>

namespace passlens {
namespace {

QStringList localFiles(const QMimeData &data)
{
    QStringList paths;
    for (const QUrl &url : data.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

QString likelyOpponentOf(const QString &profile)
{
    return profile == "gen12" ? "gen9" : "gen12";
}

} // namespace

MainWindow::MainWindow(const ShaderOptions &options, Settings &settings)
    : m_settings(settings), m_workspace(settings, this), m_tabs(&m_workspace, &m_selection),
      m_session(options, &m_workspace, &m_tabs, &m_selection), m_runner(&m_session, &m_selection),
      m_knownProfiles(settings), m_compareState(&m_selection), m_compareSession(&m_session, &m_compareState),
      m_panels(&m_selection, &m_compareState), m_docks(this, m_panels), m_note(new ExampleNote(this)),
      m_checkBar(new CheckBar(&m_selection, this))
{
    setAcceptDrops(true);
    m_knownProfiles.note(m_session.profile());
    m_session.setMesaDriver(options.mesaDriver.empty() ? settings.mesaDriver.toStdString() : options.mesaDriver);
    m_editing = new PipelineEditing(this);
    new Menus(this);
    addToolBar(new ToolBar(this));
    addToolBar(m_note);
    addToolBar(m_checkBar);
    setStatusBar(new StatusBar(&m_session, &m_selection));
    new LogMode(this);
    new PaintHold(this, &m_workspace, &m_session);
    restoreGeometry(settings.geometry);
    setSwitch(*this, "dense_numbers", settings.denseNumbers);
    connectPanels();
    connectFollowing();
    connectProfilePanels();
    connectComparison();
    if (!options.secondProfile.empty())
        m_compareSession.setOpponent(
            Opponent::secondOf({toQString(options.profile), toQString(options.secondProfile)}));
    else if (options.comparesWithOriginal)
        m_compareSession.setOpponent({Opponent::Kind::Original});
    connect(&m_workspace, &Workspace::opened, this,
            [this](const std::string &, const Example *example) { introduce(example); });
}

void MainWindow::connectPanels()
{
    connect(&m_tabs, &Tabs::changed, this, &MainWindow::showTabs);
    connect(m_panels.source, &SourcePanel::tabChosen, &m_tabs, &Tabs::choose);
    connect(m_panels.source, &SourcePanel::linePicked, &m_tabs, &Tabs::pickLine);
    connect(&m_session, &Session::problemsChanged, this, [this] {
        m_panels.problems->setProblems(m_session.problems());
        m_panels.options->setFacts(m_session.optionFacts());
    });
    connect(m_panels.problems, &ProblemsPanel::problemChosen, this, &MainWindow::goTo);
    connect(&m_selection.run(), &RunState::stageWanted, this, [this](Stage stage) { m_tabs.chooseStage(stage); });
    connect(m_panels.preview, &PreviewPanel::probeChosen, this,
            [this](uint32_t line) { m_workspace.documents().front()->editor()->goTo({line}); });
    connect(&m_session, &Session::finished, this, &MainWindow::offerOptions);
    connect(&m_session, &Session::optionsReplaced, this, [this] { m_panels.options->setOptions(m_session.options()); });
    connect(m_panels.options, &OptionsPanel::edited, &m_session, &Session::setOptions);
    connect(m_panels.options, &OptionsPanel::stageChosen, this,
            [this](const QString &path, std::optional<Stage> stage) {
                if (Document *document = m_workspace.find(path))
                    m_workspace.setStage(*document, stage);
            });
}

void MainWindow::connectFollowing()
{
    connect(&m_selection.trail(), &Trail::stageWanted, this,
            [this](int index) { m_tabs.chooseStage(m_selection.compilation()->stages[index].name()); });
    const auto sourceLine = [this](const std::string &path, uint32_t line) {
        const Document *document = m_workspace.find(toQString(path));
        const bool mayBeOlder =
            m_selection.isStale() || m_compareSession.opponent().kind == Opponent::Kind::PinnedSource;
        return document && !mayBeOlder ? document->editor()->text(int(line) - 1) : toQString(path);
    };
    m_panels.history->setSourceReader(sourceLine);
    connect(m_panels.history, &HistoryPanel::ruleChosen, m_panels.pipeline, &PipelinePanel::showRule);
    connect(&m_panels.comparison->views(), &FacingViews::changed, this, &MainWindow::chooseSideToFollow);
    connect(&m_compareState, &CompareState::switched, this, &MainWindow::chooseSideToFollow);
}

void MainWindow::chooseSideToFollow()
{
    const FacingViews &views = m_panels.comparison->views();
    const int side = views.leadingSide();
    for (FollowerPanel *panel : QList<FollowerPanel *>{m_panels.history, m_panels.search}) {
        if (m_compareState.isOn() && views.code().compared)
            panel->follow(views.selection(side), Wording(*views.code().compared).label(side));
        else
            panel->follow(&m_selection);
    }
}

void MainWindow::connectProfilePanels()
{
    connect(&m_session, &Session::profileChanged, &m_knownProfiles, &KnownProfiles::note);
    connect(&m_session, &Session::finished, this, &MainWindow::offerRequest);
    connect(m_panels.profile, &ProfilePanel::specChosen, &m_knownProfiles, &KnownProfiles::noteEdit);
    addQuitGuard([this] { return mayDropEditedProfile(); });
    connect(m_panels.profile, &ProfilePanel::specChosen, &m_session, &Session::setProfile);
    connect(m_panels.matrix, &MatrixPanel::profileChosen, &m_session, &Session::setProfile);
    connect(m_panels.matrix, &MatrixPanel::compareWanted, this, [this](const QString &spec) {
        m_compareSession.setOpponent({Opponent::Kind::Profile, spec});
    });
}

bool MainWindow::mayDropEditedProfile()
{
    const QString &spec = m_knownProfiles.unsavedEdit();
    // The question about an open session was also for its profile.
    if (spec.isEmpty() || (m_workspace.sessionFile() && spec == m_session.profile()))
        return true;
    if (confirm(this, tr("Your changes to a profile are in no file. Discard them?") + "\n\n" + shortSpec(spec)))
        return true;
    m_docks.raise(m_panels.profile->objectName());
    return false;
}

void MainWindow::offerRequest()
{
    if (m_workspace.holdsLog())
        return;
    if (const std::shared_ptr<const Request> &request = m_session.request()) {
        m_panels.profile->setRequest(*request, usedApi(*request, *m_session.newest()));
        m_panels.matrix->setRequest(*request, m_knownProfiles.specs());
        for (const QString &spec : m_knownProfiles.specs())
            m_session.watchProfile(spec);
    } else if (const Diagnostic *problem = findRefusal(*m_session.newest())) {
        m_panels.profile->showBroken(*problem);
        m_panels.matrix->setStale(true);
    }
}

void MainWindow::connectComparison()
{
    connect(&m_compareSession, &CompareSession::opponentChanged, this, [this] {
        if (m_compareSession.opponent().kind == Opponent::Kind::Profile)
            m_knownProfiles.note(m_compareSession.opponent().spec);
    });
    connect(&m_compareState, &CompareState::switched, this, [this](bool on) {
        if (m_arranged)
            m_docks.setComparing(on);
        // The two sides show ids, and a graph beside them must agree.
        m_panels.ir->findChild<QAction *>("dense_numbers")->setDisabled(on);
    });
    connect(&m_compareState, &CompareState::stageWanted, &m_tabs, &Tabs::chooseStage);
    connect(&m_selection, &Selection::resultChanged, this, [this] {
        if (m_selection.stage())
            m_compareState.setStage(m_selection.stage()->name());
    });
}

void MainWindow::chooseLayout(PanelLayout layout)
{
    m_compareSession.setOpponent({});
    m_docks.reset(layout);
}

void MainWindow::chooseLayoutForComparing()
{
    if (m_compareState.isOn())
        m_docks.reset();
    else if (m_workspace.holdsLog())
        findChild<QAction *>("compare_log")->trigger();
    else
        m_compareSession.setOpponent({Opponent::Kind::Profile, likelyOpponentOf(m_session.profile())});
}

CorpusWindow *MainWindow::showCorpusReport()
{
    if (!m_corpusWindow) {
        m_corpusWindow = new CorpusWindow(this);
        connect(m_corpusWindow, &CorpusWindow::comparisonWanted, this, &MainWindow::openComparison);
    }
    const QString &other = m_compareSession.opponent().spec;
    const QString &own = m_session.profile();
    const QString second = !other.isEmpty() ? other : likelyOpponentOf(own);
    // A report's SPECs say everything, as on the command line.
    InputOptions options = m_session.projectOptions();
    const std::optional<Api> api = std::exchange(options.api, {});
    const auto whole = [&](const QString &spec) { return api && !namesApi(spec) ? withApi(spec, *api) : spec; };
    m_corpusWindow->offer({whole(own), m_compareSession.opponent().standsAlone ? second : whole(second)},
                          m_knownProfiles.specs(), options);
    m_corpusWindow->setMesaDriver(m_session.mesaDriver());
    m_corpusWindow->show();
    m_corpusWindow->raise();
    m_corpusWindow->activateWindow();
    return m_corpusWindow;
}

void MainWindow::openComparison(const QStringList &paths, const Sides<QString> &specs, std::optional<Stage> stage)
{
    raise();
    activateWindow();
    if (!m_workspace.open(paths))
        return;
    m_compareSession.compareSpecs(specs);
    if (stage)
        m_compareState.insistOn(*stage);
}

void MainWindow::goTo(const Diagnostic &problem, bool edit)
{
    if (m_editing->goTo(problem, edit))
        return;
    const bool hasFile = m_tabs.goTo(problem);
    for (const StageResult &stage : m_tabs.shown().stages) {
        if (stage.invalidity == problem.message) {
            m_tabs.chooseStage(stage.stage);
            m_docks.raise(m_panels.uses->objectName());
            return goToViolation(m_selection);
        }
    }
    if (!problem.profileKey.empty()) {
        m_docks.raise(m_panels.profile->objectName());
        m_panels.profile->focusOnKey(problem.profileKey);
    }
    const OptionAdvice *advice = adviceFor(problem.message);
    if (advice && edit) {
        m_docks.activate(m_panels.options);
        m_panels.options->focusOn(advice->option);
    } else if (advice) {
        m_docks.raise(m_panels.options->objectName());
    } else if (hasFile && edit) {
        m_docks.activate(m_panels.source);
    }
}

/// Files that cannot compile without an option open with the form in front.
void MainWindow::offerOptions()
{
    const auto needsOption = [](const Diagnostic &problem) { return adviceFor(problem.message) != nullptr; };
    if (std::exchange(m_justOpened, false) && m_arranged && std::ranges::any_of(m_session.problems(), needsOption))
        m_docks.raise(m_panels.options->objectName());
}

void MainWindow::introduce(const Example *example)
{
    m_justOpened = true;
    m_note->setExample(example);
    m_panels.steps->clearFilter();
    if (example && m_arranged)
        m_docks.raise(example->panel);
}

MainWindow::~MainWindow()
{
    // The panels go before the members that they point to.
    qDeleteAll(findChildren<QDockWidget *>());
}

bool MainWindow::isSettled() const
{
    return !m_session.isBusy() && !m_selection.isSeeking() && !m_runner.isBusy() && m_panels.graph->isSettled() &&
           !m_selection.following().isBusy() && !m_panels.search->isBusy() && !m_compareSession.isBusy() &&
           !m_panels.comparison->views().isBusy() && !m_panels.profile->isBusy() && !m_panels.matrix->isBusy() &&
           !m_panels.irEdit->isBusy();
}

void MainWindow::showTabs()
{
    m_panels.source->setTabs(m_tabs.describe(), m_tabs.current());
    setWindowTitle(tr("%1[*] — PassLens").arg(m_tabs.currentDocument()->name()));
    setWindowModified(m_workspace.isModified());
}

void MainWindow::showEvent(QShowEvent *event)
{
    QMainWindow::showEvent(event);
    if (std::exchange(m_arranged, true))
        return;
    m_docks.start(m_settings.layout);
    // A saved layout may not know these.
    for (NoteBar *bar : findChildren<NoteBar *>(Qt::FindDirectChildrenOnly)) {
        addToolBar(bar);
        insertToolBarBreak(bar);
    }
    if (m_session.isHeld())
        m_panels.source->setFocus();
    else
        m_panels.ir->setFocus();
    m_docks.setComparing(m_compareState.isOn());
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (!m_workspace.mayClose() || !std::ranges::all_of(m_quitGuards, [](const auto &mayQuit) { return mayQuit(); }))
        return event->ignore();
    m_docks.widenIr(0); // The next window does not start side by side.
    m_settings.geometry = saveGeometry();
    m_settings.layout = m_docks.state();
    m_settings.denseNumbers = isSwitchedOn(*this, "dense_numbers");
    m_settings.codeSize = Appearance::instance().codeSize();
    emit closed();
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!localFiles(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Opening may ask a question, and the program that the files came from must not wait for the answer.
    const auto take = event->modifiers().testFlag(Qt::ShiftModifier) ? &Workspace::add : &Workspace::open;
    QTimer::singleShot(0, this, [this, take, paths = localFiles(*event->mimeData())] { (m_workspace.*take)(paths); });
}

} // namespace passlens
