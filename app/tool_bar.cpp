#include "app/tool_bar.h"

#include "app/session.h"
#include "views/common/panel.h"
#include "views/common/text.h"
#include "views/common/theme.h"
#include "views/run/run_state.h"

#include <QComboBox>
#include <QMenu>
#include <QToolButton>

namespace passlens {

ToolBar::ToolBar(QWidget *window, Session *session, RunState *run) : QToolBar(tr("Tool Bar"), window)
{
    setObjectName("tool_bar");
    setMovable(false);
    setIconSize({20, 16});
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    toggleViewAction()->setVisible(false);

    addLabelled(window->findChild<QAction *>("open"), tr("Open"));
    addExamples(window->findChild<QMenu *>("examples"));
    addLabelled(window->findChild<QAction *>("save"), tr("Save"));
    addSeparator();
    addLabelled(window->findChild<QAction *>("previous_changed_step"), tr("Previous step"));
    addLabelled(window->findChild<QAction *>("next_changed_step"), tr("Next step"));
    addSeparator();
    addOptions(window->findChild<QAction *>("show_options"), session);
    addInputs(window->findChild<QAction *>("show_inputs"), run);
    addSeparator();
    addLabelled(window->findChild<QAction *>("find_wrong_step"), tr("Find wrong step"));
    addLabelled(window->findChild<QAction *>("stop_run"), tr("Stop"));
    addSeparator();
    addProfileChooser(session);
    addLabelled(window->findChild<QAction *>("dark_theme"), tr("Dark"));
}

void ToolBar::addLabelled(QAction *action, const QString &label)
{
    action->setIconText(label);
    addAction(action);
}

void ToolBar::addExamples(QMenu *menu)
{
    QAction *action = menu->menuAction();
    action->setIcon(themedIcon("examples"));
    action->setIconVisibleInMenu(false);
    addLabelled(action, tr("Examples ▾"));
    static_cast<QToolButton *>(widgetForAction(action))->setPopupMode(QToolButton::InstantPopup);
}

/// The panel may be out of sight, so its button says whether any option is at work.
void ToolBar::addOptions(QAction *action, Session *session)
{
    addLabelled(action, tr("Options"));
    connect(session, &Session::started, this, [=] {
        const int count = session->options().count();
        action->setIconText(count == 0 ? tr("Options") : tr("Options (%1)").arg(count));
    });
}

void ToolBar::addInputs(QAction *action, RunState *run)
{
    addLabelled(action, tr("Inputs"));
    connect(run, &RunState::inputsChanged, this, [=] {
        const int count = editedCount(run->inputs());
        action->setIconText(count == 0 ? tr("Inputs") : tr("Inputs (%1)").arg(count));
    });
}

void ToolBar::addProfileChooser(Session *session)
{
    auto *chooser = new QComboBox;
    chooser->setAccessibleName(tr("Profile"));
    chooser->setFocusPolicy(Qt::TabFocus);
    chooser->addItems(session->profiles());
    auto *description = new ElidedLabel;
    description->setObjectName("detail");
    description->setContentsMargins(6, 0, 0, 0);
    description->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);

    const auto showProfile = [=](const QString &spec) {
        const Result<Profile> profile = loadProfile(spec.toStdString());
        chooser->setCurrentText(spec);
        description->setText(profile ? toQString(profile->description) : QString());
    };
    showProfile(session->profile());
    connect(session, &Session::profileChanged, this, showProfile);
    connect(chooser, &QComboBox::textActivated, session, &Session::setProfile);
    addWidget(new QLabel(tr("Profile") + ' '));
    addWidget(chooser);
    addWidget(description);
}

} // namespace passlens
