#include "app/window/log_mode.h"

#include "app/common/dialogs.h"
#include "app/common/examples.h"
#include "app/window/main_window.h"
#include "views/compare/differing_keys_panel.h"
#include "views/matrix/matrix_panel.h"
#include "views/panels/bindings_panel.h"
#include "views/panels/options_panel.h"
#include "views/pipeline/ir_edit_panel.h"
#include "views/profile/profile_panel.h"

#include <QFileInfo>
#include <QMenu>

namespace passlens {
namespace {

/// These need a source, or a profile to compile it for.
constexpr const char *commandsForSources[] = {"save",         "save_as",        "add_file",
                                              "next_profile", "other_profile",  "compare_spec",
                                              "compare_api",  "compare_source", "compare_original"};

} // namespace

LogMode::LogMode(MainWindow *window) : QObject(window), m_window(window)
{
    addComparison();
    connect(&window->workspace(), &Workspace::opened, this, &LogMode::adapt);
    connect(&window->session(), &Session::finished, this, &LogMode::offerAssembly);
}

void LogMode::addComparison()
{
    CompareSession *comparing = &m_window->compareSession();
    Workspace *files = &m_window->workspace();
    addCommand(m_window->findChild<QMenu *>("opponents"), {"compare_log", tr("Another &Log…"), {tr("Ctrl+Shift+L")}},
               [this] { chooseOtherLog(); })
        ->setEnabled(false);
    connect(files, &Workspace::secondLogGiven, comparing, [comparing](const QString &path) {
        comparing->setOpponent({Opponent::Kind::Log, path});
    });
    connect(comparing, &CompareSession::logsToSwap, files, [files](const QString &own, const QString &other) {
        files->open({other, own});
    });
}

void LogMode::chooseOtherLog()
{
    const QString folder = QFileInfo(m_window->workspace().documents().front()->path()).path();
    if (const QString path = chooseLog(m_window, tr("Compare With Another Log"), folder); !path.isEmpty())
        m_window->workspace().add({path});
}

/// A log of INTEL_DEBUG is mostly about its assembly, which then takes the graph's place.
void LogMode::offerAssembly()
{
    const StageResult *shader = m_window->selection().stage();
    if (std::exchange(m_justOpened, false) && shader && !m_window->compareState().isOn())
        m_window->docks().raise(shader->assemblies.empty() ? "graph" : "assembly");
}

void LogMode::adapt()
{
    const bool isOn = m_window->workspace().holdsLog();
    m_justOpened = isOn;
    if (std::exchange(m_isOn, isOn) == isOn)
        return;
    m_window->docks().setShowsLog(isOn);
    for (const char *id : commandsForSources)
        m_window->findChild<QAction *>(id)->setEnabled(!isOn);
    m_window->findChild<QAction *>("compare_log")->setEnabled(isOn);
    m_window->findChild<QWidget *>("profile_chooser")->setEnabled(!isOn);
    m_window->findChild<QMenu *>("profiles")->setEnabled(!isOn);

    const Panels &panels = m_window->panels();
    const std::pair<Panel *, QString> notices[] = {
        {panels.bindings, tr("A log has no binding table. Its resources are among the declarations of its NIR.")},
        {panels.options, tr("A log shows what Mesa has compiled already, so no option applies to it.")},
        {panels.profile, tr("A log has no profile. The driver that printed it decided what the hardware has.")},
        {panels.matrix, tr("A log has no source to compile for each profile.")},
        {panels.irEdit, tr("The NIR in a log can be read, but not edited.")},
        {panels.differingKeys, tr("Two logs show where they differ, but not why.")},
    };
    for (const auto &[panel, notice] : notices)
        panel->setNotice(isOn ? notice : QString());
}

} // namespace passlens
