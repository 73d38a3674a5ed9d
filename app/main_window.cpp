#include "app/main_window.h"

#include "app/menus.h"
#include "app/status_bar.h"
#include "app/tool_bar.h"
#include "views/graph/graph_view.h"
#include "views/panels/graph_panel.h"
#include "views/panels/ir_panel.h"
#include "views/panels/problems_panel.h"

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

} // namespace

MainWindow::MainWindow(ShaderOptions options, Settings &settings)
    : m_settings(settings), m_workspace(settings, this), m_session(std::move(options), &m_workspace, &m_selection),
      m_panels(&m_selection), m_docks(this, m_panels)
{
    setWindowIcon(themedIcon("passlens"));
    setAcceptDrops(true);
    new Menus(this);
    addToolBar(new ToolBar(this, &m_session));
    setStatusBar(new StatusBar(&m_session, &m_selection));
    restoreGeometry(settings.geometry);

    connect(&m_session, &Session::tabsChanged, this, &MainWindow::showTabs);
    connect(&m_session, &Session::problemsChanged, this,
            [this] { m_panels.problems->setProblems(m_session.problems()); });
    connect(m_panels.source, &SourcePanel::tabChosen, &m_session, &Session::setCurrentTab);
    connect(m_panels.problems, &ProblemsPanel::problemChosen, m_panels.source, &SourcePanel::showProblem);
}

MainWindow::~MainWindow()
{
    // The panels go before the members that they point to.
    qDeleteAll(findChildren<QDockWidget *>());
}

bool MainWindow::isSettled() const
{
    return !m_session.isBusy() && m_panels.graph->view()->isSettled();
}

void MainWindow::showTabs()
{
    m_panels.source->setTabs(m_session.tabs(), m_session.currentTab());
    setWindowTitle(tr("%1[*] — PassLens").arg(m_session.currentDocument()->name()));
    setWindowModified(m_workspace.isModified());
}

void MainWindow::showEvent(QShowEvent *event)
{
    QMainWindow::showEvent(event);
    if (std::exchange(m_arranged, true))
        return;
    m_docks.restore(m_settings.layout);
    m_panels.ir->setFocus();
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (!m_workspace.mayClose())
        return event->ignore();
    m_docks.widenIr(0); // The next window does not start side by side.
    m_settings.geometry = saveGeometry();
    m_settings.layout = m_docks.state();
    m_settings.codeSize = Appearance::instance().codeSize();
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
    QTimer::singleShot(0, this, [this, paths = localFiles(*event->mimeData())] { m_workspace.open(paths); });
}

} // namespace passlens
