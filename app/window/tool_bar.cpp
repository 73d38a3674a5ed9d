#include "app/window/tool_bar.h"

#include "app/window/main_window.h"
#include "views/common/panel.h"
#include "views/common/spec_text.h"
#include "views/common/text.h"
#include "views/common/text_scale.h"
#include "views/common/theme.h"
#include "views/state/run_state.h"

#include <QComboBox>
#include <QLayout>
#include <QMenu>
#include <QToolButton>

namespace passlens {
namespace {

constexpr int charactersForAllLabels = 210; // With a long SPEC on both sides.

} // namespace

ToolBar::ToolBar(MainWindow *window) : QToolBar(tr("Tool Bar"), window)
{
    Session *session = &window->session();
    setObjectName("tool_bar");
    setMovable(false);
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    toggleViewAction()->setVisible(false);

    addLabelled(window->findChild<QAction *>("open"), tr("Open"));
    addMenu(window->findChild<QMenu *>("examples"), "examples", tr("Examples ▾"));
    addLabelled(window->findChild<QAction *>("save"), tr("Save"));
    addSeparator();
    for (const char *id : {"go_back", "go_forward"}) {
        addAction(window->findChild<QAction *>(id));
        actions().last()->setPriority(QAction::LowPriority);
    }
    for (const QString prefix : {"", "compare_"}) {
        addLabelled(window->findChild<QAction *>(prefix + "previous_changed_step"), tr("Previous step"));
        addLabelled(window->findChild<QAction *>(prefix + "next_changed_step"), tr("Next step"));
    }
    addSeparator();
    addOptions(window->findChild<QAction *>("show_options"), session);
    addAction(window->findChild<QAction *>("show_pipeline"));
    addInputs(window->findChild<QAction *>("show_inputs"), &window->selection().run());
    addSeparator();
    addLabelled(window->findChild<QAction *>("find_wrong_step"), tr("Find wrong step"));
    addLabelled(window->findChild<QAction *>("stop_run"), tr("Stop"));
    addSeparator();
    addProfileChooser(window);
    addLabelled(window->findChild<QAction *>("show_profile"), tr("Edit"));
    addOpponentChooser(window);
    addLabelled(window->findChild<QAction *>("show_matrix"), tr("Matrix"));
    addDescription(session);
    addLabelled(window->findChild<QAction *>("dark_theme"), tr("Dark"));
    followTextSize(this, [this](const QFontMetrics &) {
        setIconSize(QSize(20, 16) * textScale());
        fitLabels();
    });
    // The labels of the profile, the opponent and the options are settled by then.
    connect(session, &Session::finished, this, &ToolBar::fitLabelsIfChanged);
    connect(&window->compareSession(), &CompareSession::opponentChanged, this, &ToolBar::fitLabels);
}

void ToolBar::resizeEvent(QResizeEvent *event)
{
    QToolBar::resizeEvent(event);
    fitLabels();
}

void ToolBar::fitLabelsIfChanged()
{
    QStringList labels{QString::number(findChild<QComboBox *>()->minimumWidth())};
    for (const QAction *action : actions())
        labels << (action->isVisible() ? action->iconText() : QString());
    if (std::exchange(m_fittedLabels, labels) != labels)
        fitLabels();
}

/// Before any button has to go, the commands whose icons say enough give up their labels, and then the others.
void ToolBar::fitLabels()
{
    const auto showLabels = [this](bool ofPlain, bool ofOthers) {
        for (QAction *action : actions()) {
            const QString id = action->objectName();
            const bool isPlain =
                id == "open" || id == "save" || id == "dark_theme" || id == "stop_run" || id.endsWith("_changed_step");
            if (!id.isEmpty() && !id.startsWith("go_"))
                action->setPriority((isPlain ? ofPlain : ofOthers) ? QAction::NormalPriority : QAction::LowPriority);
        }
    };
    showLabels(width() >= charactersForAllLabels * fontMetrics().horizontalAdvance('0'), true);
    if (neededWidth() > width())
        showLabels(false, true);
    if (neededWidth() > width())
        showLabels(false, false);
}

/// Without the description, which gives way.
int ToolBar::neededWidth() const
{
    int needed = layout()->contentsMargins().left() + layout()->contentsMargins().right();
    for (QAction *action : actions()) {
        const QWidget *tool = widgetForAction(action);
        if (action->isVisible())
            needed += layout()->spacing() +
                      (tool->objectName() == "detail" ? tool->minimumSizeHint() : tool->sizeHint()).width();
    }
    return needed;
}

void ToolBar::addLabelled(QAction *action, const QString &label)
{
    action->setIconText(label);
    addAction(action);
}

QAction *ToolBar::addMenu(QMenu *menu, const QString &icon, const QString &label)
{
    QAction *action = menu->menuAction();
    action->setIcon(themedIcon(icon));
    action->setIconVisibleInMenu(false);
    addLabelled(action, label);
    static_cast<QToolButton *>(widgetForAction(action))->setPopupMode(QToolButton::InstantPopup);
    return action;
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

void ToolBar::addProfileChooser(MainWindow *window)
{
    auto *chooser = new QComboBox;
    chooser->setObjectName("profile_chooser");
    chooser->setAccessibleName(tr("Profile"));
    chooser->setFocusPolicy(Qt::TabFocus);
    chooser->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    const auto refill = [=] {
        chooser->clear();
        for (const QString &spec : window->knownProfiles().specs()) {
            chooser->addItem(abridgedSpec(spec), spec);
            chooser->setItemData(chooser->count() - 1, literalToolTip(spec), Qt::ToolTipRole);
        }
        chooser->setCurrentIndex(chooser->findData(window->session().profile()));
        chooser->setMinimumWidth(chooser->sizeHint().width());
        chooser->setToolTip(literalToolTip(window->session().profile()));
    };
    followTextSize(this, [refill](const QFontMetrics &) { refill(); });
    connect(&window->knownProfiles(), &KnownProfiles::changed, this, refill);
    connect(&window->session(), &Session::profileChanged, this, refill);
    connect(chooser, &QComboBox::activated, this,
            [=](int index) { window->session().setProfile(chooser->itemData(index).toString()); });
    addWidget(new QLabel(tr("Profile") + ' '));
    addWidget(chooser);
}

void ToolBar::addOpponentChooser(MainWindow *window)
{
    QAction *action = addMenu(window->findChild<QMenu *>("opponents"), "compare", tr("Compare ▾"));
    const CompareSession *comparing = &window->compareSession();
    connect(comparing, &CompareSession::opponentChanged, this, [=] {
        const Opponent &opponent = comparing->opponent();
        const QString labels[] = {tr("Compare ▾"), tr("With %1 ▾").arg(literalLabel(abridgedSpec(opponent.spec))),
                                  tr("With the other API ▾"), tr("With pinned source ▾"), tr("With original ▾")};
        action->setIconText(opponent.kind == Opponent::Kind::Log ? tr("With another log ▾")
                                                                 : labels[int(opponent.kind)]);
    });
}

void ToolBar::addDescription(Session *session)
{
    auto *description = new ElidedLabel;
    description->setObjectName("detail");
    description->setContentsMargins(6, 0, 0, 0);
    description->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    connect(session, &Session::finished, this, [=] {
        const QString whole = session->readsLog()  ? tr("A log has no profile")
                              : session->request() ? translatedDescription(session->request()->profile.description)
                                                   : QString();
        static const QRegularExpression endOfClause("[:,：，]");
        description->setText(whole.section(endOfClause, 0, 0));
        description->setAccessibleDescription(whole);
    });
    addWidget(description);
}

} // namespace passlens
