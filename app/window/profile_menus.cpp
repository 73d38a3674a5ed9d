#include "app/window/profile_menus.h"

#include "app/window/log_saver.h"
#include "app/window/main_window.h"
#include "app/window/spec_dialog.h"
#include "views/common/spec_text.h"
#include "views/common/text.h"
#include "views/compare/aligned_steps_panel.h"
#include "views/compare/compare_panel.h"
#include "views/corpus/corpus_window.h"
#include "views/profile/driver_dialog.h"
#include "views/profile/profile_panel.h"

#include <QMenuBar>

namespace passlens {

using Kind = Opponent::Kind;

ProfileMenus::ProfileMenus(MainWindow *window, QMenu *profiles) : QObject(window), m_window(window)
{
    addProfileCommands(profiles);
    QMenu *menu = window->menuBar()->addMenu(tr("&Compare"));
    addOpponents(menu->addMenu(tr("Compare &With")));
    addComparisonCommands(menu);
    menu->addSeparator();
    addMoves(menu);
    menu->addSeparator();
    menu->addActions({command("show_profile"), command("show_matrix"), command("matrix_with_mesa")});
    addCommand(menu, {"corpus_report", tr("Corpus &Report…"), {tr("Ctrl+Shift+M")}},
               [window] { window->showCorpusReport(); });
}

QAction *ProfileMenus::command(const char *id) const
{
    return m_window->findChild<QAction *>(id);
}

void ProfileMenus::listProfiles(QMenu *menu, const std::function<QString()> &current,
                                const std::function<void(const QString &)> &choose)
{
    QAction *end = menu->addSeparator();
    connect(menu, &QMenu::aboutToShow, this, [this, menu, end, current, choose] {
        qDeleteAll(menu->findChildren<QAction *>("profile", Qt::FindDirectChildrenOnly));
        for (const QString &spec : m_window->knownProfiles().specs()) {
            // Not addSwitch(): a menu cuts its connections to an action that is moved within it.
            auto *action = new QAction(literalLabel(shortSpec(spec)), menu);
            connect(action, &QAction::triggered, this, [=] { choose(spec); });
            action->setObjectName("profile");
            action->setCheckable(true);
            action->setChecked(spec == current());
            action->setStatusTip(spec);
            action->setEnabled(!m_window->workspace().holdsLog());
            menu->insertAction(end, action);
        }
    });
}

void ProfileMenus::addProfileCommands(QMenu *menu)
{
    Session *session = &m_window->session();
    menu->setObjectName("profiles");
    listProfiles(
        menu, [=] { return session->profile(); }, [=](const QString &spec) { session->setProfile(spec); });
    addCommand(menu, {"next_profile", tr("&Next Profile"), {tr("F9")}}, [this, session] {
        const QStringList &specs = m_window->knownProfiles().specs();
        session->setProfile(specs[(specs.indexOf(session->profile()) + 1) % specs.size()]);
    });
    addCommand(menu, {"other_profile", tr("&Other SPEC or File…"), {tr("Ctrl+F9")}}, [this, session] {
        if (const std::optional<QString> spec = askSpec(m_window, tr("Compile For"), session->profile()))
            session->setProfile(*spec);
    });
    QAction *driver =
        addCommand(menu, {"mesa_driver", tr("&Mesa Driver…"), {tr("Ctrl+Alt+M")}}, [this] { chooseMesaDriver(); });
    connect(m_window->panels().profile, &ProfilePanel::driverWanted, driver, &QAction::trigger);
    new LogSaver(m_window, menu);
}

void ProfileMenus::chooseMesaDriver()
{
    Session &session = m_window->session();
    DriverDialog dialog(m_window, toQString(session.mesaDriver()));
    if (dialog.exec() != QDialog::Accepted)
        return;
    m_window->settings().mesaDriver = dialog.choice();
    session.setMesaDriver(dialog.choice().toStdString());
    if (auto *report = m_window->findChild<CorpusWindow *>())
        report->setMesaDriver(session.mesaDriver());
    session.compileNow();
}

void ProfileMenus::addOpponents(QMenu *menu)
{
    CompareSession *comparing = &m_window->compareSession();
    menu->setObjectName("opponents");
    const auto addKind = [&](const Command &command, Kind kind) {
        QAction *action =
            addSwitch(menu, command, kind == comparing->opponent().kind, [=](bool) { comparing->setOpponent({kind}); });
        connect(comparing, &CompareSession::opponentChanged, action,
                [=] { action->setChecked(kind == comparing->opponent().kind); });
    };
    addKind({"compare_off", tr("&Nothing"), {tr("Ctrl+Shift+W")}}, Kind::None);
    menu->addSeparator();
    listProfiles(
        menu, [=] { return comparing->opponent().spec; },
        [=](const QString &spec) {
            comparing->setOpponent({Kind::Profile, spec});
        });
    addCommand(menu, {"compare_spec", tr("&Other SPEC or File…"), {tr("Ctrl+Shift+C")}}, [this, comparing] {
        const QString &known = comparing->opponent().spec;
        if (const auto spec =
                askSpec(m_window, tr("Compare With"), known.isEmpty() ? m_window->session().profile() : known))
            comparing->setOpponent({Kind::Profile, *spec});
    });
    addKind({"compare_api", tr("The Other &API"), {tr("Ctrl+Shift+A")}}, Kind::OtherApi);
    addKind({"compare_source", tr("&Pin the Source as It Is Now"), {tr("Ctrl+Alt+P")}}, Kind::PinnedSource);
    menu->addAction(command("compare_original"));
}

void ProfileMenus::addComparisonCommands(QMenu *menu)
{
    CompareSession *comparing = &m_window->compareSession();
    CompareState *state = &m_window->compareState();
    QAction *first = addCommand(menu, {"first_difference", tr("Go to &First Difference"), {tr("Ctrl+F7")}},
                                [=] { state->goToFirstDifference(); });
    QAction *assembly = addCommand(menu, {"compare_assembly", tr("Go to &Assembly"), {tr("Ctrl+F8")}}, [=] {
        if (state->stage())
            state->setRow(assemblyRow(*state->stage(), state->width()));
    });
    QAction *swap =
        addCommand(menu, {"swap_sides", tr("&Swap Sides"), {tr("Ctrl+Shift+X")}}, [=] { comparing->swapSides(); });
    first->setIconText(tr("First difference"));
    assembly->setIconText(tr("Assembly"));
    swap->setIconText(tr("Swap"));
    const auto enable = [=] {
        first->setEnabled(state->isOn());
        assembly->setEnabled(state->isOn());
        swap->setEnabled(comparing->canSwapSides());
    };
    enable();
    connect(comparing, &CompareSession::opponentChanged, this, enable);

    const Panels &panels = m_window->panels();
    for (QAction *action : {first, assembly, swap})
        panels.comparison->addCommandButton(action);
    panels.comparison->addViewButton(command("fold_lines"));
    panels.alignedSteps->addCommandButton(command("unchanged_steps"));
    connect(command("fold_lines"), &QAction::toggled, state, &CompareState::foldingWanted);
    connect(command("unchanged_steps"), &QAction::toggled, state, &CompareState::unchangedStepsWanted);
}

/// During a comparison, these take the place and the keys of the commands that move through one compilation.
void ProfileMenus::addMoves(QMenu *menu)
{
    CompareState *state = &m_window->compareState();
    const auto standIn = [&](const char *id, const std::function<void()> &move) {
        QAction *plain = command(id);
        const QByteArray ownId = QByteArray("compare_") + id;
        QAction *action = addCommand(menu, {ownId.constData(), plain->text(), plain->shortcuts()}, move);
        action->setIcon(plain->icon());
        action->setVisible(false);
        connect(state, &CompareState::switched, action, [=](bool on) {
            plain->setVisible(!on);
            action->setVisible(on);
        });
    };
    standIn("previous_change", [=] { emit state->changeWanted(-1); });
    standIn("next_change", [=] { emit state->changeWanted(1); });
    standIn("previous_changed_step", [=] { state->setRow(state->neighbourRow(-1, true)); });
    standIn("next_changed_step", [=] { state->setRow(state->neighbourRow(1, true)); });
    standIn("previous_step", [=] { state->setRow(state->neighbourRow(-1, false)); });
    standIn("next_step", [=] { state->setRow(state->neighbourRow(1, false)); });
}

} // namespace passlens
