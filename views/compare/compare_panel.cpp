#include "views/compare/compare_panel.h"

#include "compiler/compare/step_alignment.h"
#include "views/code/code_view.h"
#include "views/common/tab_strip.h"
#include "views/common/text.h"
#include "views/common/theme.h"
#include "views/compare/compare_state.h"
#include "views/compare/facing_views.h"
#include "views/compare/side_heading.h"
#include "views/compare/wording.h"
#include "views/machine/width_switch.h"

#include <QBoxLayout>
#include <QToolButton>

namespace passlens {
namespace {

/// Two halves of equal width, with a rule between them.
QWidget *sideBySide(QWidget *left, QWidget *right)
{
    auto *pair = new QFrame;
    pair->setObjectName("halves");
    auto *row = new QHBoxLayout(pair);
    row->setContentsMargins({});
    row->setSpacing(1);
    for (QWidget *half : {left, right}) {
        QSizePolicy policy = half->sizePolicy();
        policy.setHorizontalPolicy(QSizePolicy::Ignored);
        half->setSizePolicy(policy);
        row->addWidget(half, 1);
    }
    return pair;
}

} // namespace

ComparePanel::ComparePanel(CompareState *state)
    : Panel("comparison", tr("Comparison")), m_state(state), m_obstacle(makeExplanation()),
      m_verdict(makeExplanation()),
      m_stages(new TabStrip(tr("Compared stages"))), m_headings{new SideHeading(0), new SideHeading(1)},
      m_step(new ElidedLabel), m_views(new FacingViews(state, this))
{
    m_obstacle->setProperty("stale", true);
    m_verdict->setObjectName("verdict");
    m_verdict->setTextInteractionFlags(Qt::TextSelectableByMouse);
    addTool(new WidthSwitch(&state->selection()));
    addContent(m_obstacle);
    addContent(m_verdict);
    addContent(m_stages);
    addSides();

    connect(m_stages, &TabStrip::chosen, this,
            [this](int index) { m_state->setStage(m_state->result()->comparison.stages[index].name()); });
    connect(state, &CompareState::stageChanged, this, &ComparePanel::showStage);
    connect(state, &CompareState::rowChanged, this, &ComparePanel::showHeadings);
    connect(&state->selection(), &Selection::widthChanged, this, &ComparePanel::showHeadings);
    connect(state, &CompareState::statusChanged, this, &ComparePanel::showStatus);
    connect(m_views, &FacingViews::changed, this, &ComparePanel::showCode);
    showStage();
}

void ComparePanel::addSides()
{
    const auto addMove = [this](const char *icon, const QString &help, int direction) {
        auto *move = new QAction(themedIcon(icon), help, this);
        connect(move, &QAction::triggered, this, [this, direction] { m_views->goToDifference(direction); });
        m_moves << move;
        return buttonFor(move);
    };
    addContent(sideBySide(m_headings[0], m_headings[1]));
    addStrip({m_step, addMove("up", tr("Previous difference (Shift+F7)"), -1),
              addMove("down", tr("Next difference (F7)"), 1)});
    addContent(sideBySide(m_views->view(0), m_views->view(1)), 1);
    m_views->view(0)->setAccessibleName(tr("Code of the left side"));
    m_views->view(1)->setAccessibleName(tr("Code of the right side"));
    setFocusProxy(m_views->view(0));
}

void ComparePanel::addCommandButton(QAction *command)
{
    addTool(buttonFor(command));
}

void ComparePanel::addViewButton(QAction *command)
{
    m_step->parentWidget()->layout()->addWidget(buttonFor(command));
}

void ComparePanel::showStage()
{
    showHeadings();
    showStageTabs();
    showStatus();
}

void ComparePanel::showHeadings()
{
    const Compared *compared = m_state->result().get();
    m_headings[0]->parentWidget()->setVisible(compared != nullptr);
    if (compared) {
        for (SideHeading *heading : m_headings)
            heading->describe(*compared, m_state->stage(), m_state->width());
    }
}

void ComparePanel::showStageTabs()
{
    const Compared *compared = m_state->result().get();
    if (!compared || !m_state->stage())
        return m_stages->setItems({}, -1);
    std::vector<TabStrip::Item> items;
    const Wording words(*compared);
    for (const StageComparison &stage : compared->comparison.stages)
        items.push_back({words.stageSummary(stage), words.verdict(&stage)});
    m_stages->setItems(items, int(m_state->stage() - compared->comparison.stages.data()));
}

void ComparePanel::showStatus()
{
    const Compared *compared = m_state->result().get();
    const QString &obstacle = m_state->obstacle();
    setStale(m_state->isStale());
    m_obstacle->setText(compared ? tr("This is the last good comparison. %1").arg(obstacle) : obstacle);
    m_obstacle->setVisible(!obstacle.isEmpty());
    m_verdict->setText(compared ? Wording(*compared).verdict(m_state->stage()) : tr("Comparing…"));
    m_verdict->setVisible(compared || obstacle.isEmpty());
    QString detail;
    if (compared)
        detail = tr("%1 against %2").arg(Wording(*compared).name(0), Wording(*compared).name(1));
    setTitle(windowTitle(), m_state->isSlow() ? tr("comparing…") : detail);
}

void ComparePanel::showCode()
{
    const FacingCode &code = m_views->code();
    for (const int side : {0, 1}) {
        const bool refused = code.compared && code.compared->refusal(side);
        m_views->view(side)->setPlaceholder(refused      ? tr("No code: this side was refused before it got here.")
                                            : code.stage ? tr("This side has no such stage.")
                                                         : QString());
    }
    for (QAction *move : m_moves)
        move->setEnabled(m_views->differenceCount() > 0);
    m_step->setText(code.stage ? differenceText() : QString());
}

QString ComparePanel::differenceText() const
{
    const FacingCode &code = m_views->code();
    const AlignedStep &row = code.stage->rows[code.row];
    const auto passOf = [&](int side) { return toQString(code.stage->result[side]->steps[row.step[side]].pass); };
    QStringList parts;
    if (row.step[0] < 0 || row.step[1] < 0) {
        const int side = row.step[0] < 0 ? 1 : 0;
        parts << tr("After %1, which only %2 runs").arg(passOf(side), Wording(*code.compared).name(side));
    } else {
        parts << (passOf(0) == passOf(1) ? tr("After %1").arg(passOf(0))
                                         : tr("After %1 and %2").arg(passOf(0), passOf(1)));
    }
    const int count = m_views->differenceCount();
    if (!code.isDiff() && code.diff && isPrintedByMesa(std::max(code.code[0]->language, code.code[1]->language)))
        parts << tr("two languages, aligned by operation");
    else if (!code.isDiff())
        parts << (code.diff ? tr("two languages, aligned by source line") : tr("only one side has code"));
    else if (count == 0)
        parts << tr("the same on both sides");
    else if (const int current = m_views->currentDifference())
        parts << tr("difference %1 of %2").arg(current).arg(count);
    else
        parts << (count == 1 ? tr("1 difference") : tr("%1 differences").arg(count));
    return parts.join(" · ");
}

} // namespace passlens
