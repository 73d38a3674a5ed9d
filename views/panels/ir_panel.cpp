#include "views/panels/ir_panel.h"

#include "compiler/listing/dense_numbers.h"
#include "compiler/listing/widths.h"
#include "compiler/passes/common/analysis_fates.h"
#include "views/code/code_view.h"
#include "views/common/language_name.h"
#include "views/common/text.h"
#include "views/common/text_scale.h"
#include "views/common/theme.h"
#include "views/run/trace_bar.h"
#include "views/state/following.h"
#include "views/state/violations.h"

#include <QActionGroup>
#include <QApplication>
#include <QPlainTextEdit>
#include <QPointer>
#include <QStyle>
#include <QToolButton>

namespace passlens {
namespace {

constexpr int columnsPerSide = 62; // With the gutter.

QString analysesText(AnalysisFates fates)
{
    QStringList parts;
    const auto add = [&](const QString &sentence, unsigned bits) {
        QStringList names;
        for (const NamedAnalysis &analysis : allAnalyses()) {
            if (bits & analysis.bit)
                names << translated(analysis.name);
        }
        if (!names.isEmpty())
            parts << sentence.arg(names.size() == std::ssize(allAnalyses()) ? IrPanel::tr("all analyses")
                                                                            : names.join(", "));
    };
    add(IrPanel::tr("Kept: %1"), fates.kept);
    add(IrPanel::tr("Invalidated: %1"), fates.invalidated);
    add(IrPanel::tr("Computed: %1"), fates.computed);
    return parts.join(" · ");
}

} // namespace

IrPanel::IrPanel(Selection *selection)
    : Panel("ir", tr("IR")), m_selection(selection), m_view(new StepView(selection)),
      m_traceBar(new TraceBar(selection)), m_modes(new QActionGroup(this)), m_help(makeExplanation()),
      m_comparison(new ElidedLabel), m_remarks(new QPlainTextEdit), m_analyses(new QLabel)
{
    // Room for two lines, so that the code does not jump from step to step.
    followTextSize(this, [this](const QFontMetrics &text) { m_help->setMinimumHeight(2 * text.lineSpacing() + 9); });
    m_remarks->setObjectName("remarks");
    m_remarks->setAccessibleName(tr("Remarks"));
    m_remarks->setReadOnly(true);
    m_remarks->setAcceptDrops(false);
    m_analyses->setObjectName("analyses");
    m_analyses->setTextFormat(Qt::PlainText);
    m_analyses->setWordWrap(true);
    m_analyses->setContentsMargins(8, 3, 4, 3);

    addTool(addMode({"listing", tr("&Listing"), {tr("Ctrl+1")}}, StepView::Mode::Listing));
    addTool(addMode({"diff", tr("&Diff"), {tr("Ctrl+2")}}, StepView::Mode::Diff));
    addTool(addMode({"side_by_side", tr("&Side by Side"), {tr("Ctrl+3")}}, StepView::Mode::SideBySide));
    addSeparator();
    addContent(m_help);
    addDiffTools();
    addReadingAids();
    addContent(m_traceBar);
    addContent(m_view, 1);
    addContent(m_remarks);
    addContent(m_analyses);
    setFocusProxy(m_view);

    connect(selection, &Selection::stepChanged, this, &IrPanel::showStep);
    connect(selection, &Selection::staleChanged, this, &Panel::setStale);
    connect(selection, &Selection::staleChanged, this, &IrPanel::showHelp);
    connect(&Appearance::instance(), &Appearance::changed, this, &IrPanel::showRemarks);
    showStep();
}

QToolButton *IrPanel::addMode(const Command &command, StepView::Mode mode)
{
    QAction *action = addSwitch(this, command, mode == StepView::Mode::Diff, [this, mode](bool) {
        const int side = columnsPerSide * QFontMetrics(Appearance::instance().codeFont()).horizontalAdvance('0');
        emit widthWanted(mode == StepView::Mode::SideBySide ? 2 * side : 0);
        m_view->setMode(mode);
    });
    return buttonFor(m_modes->addAction(action));
}

/// In a narrow panel the name of the pass matters more than those of the modes.
void IrPanel::resizeEvent(QResizeEvent *event)
{
    constexpr int digitsForTitle = 38; // With the buttons that have only an icon.
    Panel::resizeEvent(event);
    int wanted = digitsForTitle * fontMetrics().horizontalAdvance('0');
    for (const QAction *mode : m_modes->actions())
        wanted += fontMetrics().horizontalAdvance(mode->iconText() + "00");
    for (QToolButton *button : titleBar()->findChildren<QToolButton *>()) {
        if (m_modes->actions().contains(button->defaultAction()))
            button->setToolButtonStyle(wanted <= width() ? Qt::ToolButtonTextOnly : Qt::ToolButtonIconOnly);
    }
}

void IrPanel::addDiffTools()
{
    CodeView *code = m_view->mainView();
    QAction *previous = addCommand(this, {"previous_change", tr("Previous C&hange"), {tr("Shift+F7")}},
                                   [code] { code->goToChange(-1); });
    QAction *next = addCommand(this, {"next_change", tr("Next &Change"), {tr("F7")}}, [code] { code->goToChange(1); });
    previous->setIcon(themedIcon("up"));
    next->setIcon(themedIcon("down"));
    QAction *fold = addSwitch(this, {"fold_lines", tr("F&old Unchanged Lines"), {tr("Ctrl+K")}}, true,
                              [this](bool on) { m_view->setFolding(on); });
    addSwitch(this, {"wrap_lines", tr("&Wrap Long Lines"), {tr("Alt+Z")}}, true,
              [this](bool on) { m_view->setWrapping(on); });
    m_pin = addSwitch(this, {"pin", tr("Pin Step to Co&mpare With"), {tr("Ctrl+P")}}, false, [this](bool on) {
        m_selection->finishSeeking();
        m_selection->setPinnedStep(on ? m_selection->step() : -1);
    });
    Following *following = &m_selection->following();
    QAction *blame = addSwitch(this, {"blame", tr("&Blame Gutter"), {tr("Alt+B")}}, false,
                               [following](bool on) { following->setBlame(on); });
    QAction *slice = addSwitch(this, {"slice", tr("Dim What the Selection Does Not Depend &On"), {tr("Alt+S")}}, false,
                               [following](bool on) { following->setSlicing(on); });
    addStrip({m_comparison, buttonFor(previous), buttonFor(next), buttonFor(fold), buttonFor(m_pin), buttonFor(blame),
              buttonFor(slice)});
}

void IrPanel::addReadingAids()
{
    QAction *dense = addSwitch(this, {"dense_numbers", tr("Number &Values Densely"), {tr("Ctrl+Alt+N")}}, false,
                               [this](bool on) { m_selection->setDenseNumbers(on); });
    connect(dense, &QAction::enabledChanged, this,
            [this, dense](bool enabled) { m_selection->setDenseNumbers(enabled && dense->isChecked()); });

    // By the time that a menu's command runs, the menu bar may have the focus.
    const auto lastFocused = std::make_shared<QPointer<CodeWidget>>();
    connect(qApp, &QApplication::focusChanged, this, [lastFocused](QWidget *, QWidget *focused) {
        if (auto *code = qobject_cast<CodeWidget *>(focused))
            *lastFocused = code;
    });
    addCommand(this, {"explain_word", tr("&Explain the Word at the Caret"), {tr("Shift+F1")}}, [this, lastFocused] {
        if (*lastFocused && !(*lastFocused)->viewport()->visibleRegion().isEmpty())
            return (*lastFocused)->explainWord();
        emit activationWanted();
        m_view->mainView()->explainWord();
    });
}

QString IrPanel::numberingText() const
{
    if (!m_selection->wantsDenseNumbers() || m_selection->stage()->steps[m_selection->step()].language != Language::Ir)
        return {};
    //: After the title, where there is little room: the values are numbered densely.
    return m_selection->denseNumbers() ? tr("dense") : tr("ids, as in the validator's findings");
}

void IrPanel::showStep()
{
    const StageResult *stage = m_selection->stage();
    m_pin->setEnabled(stage != nullptr);
    m_pin->setChecked(m_selection->pinnedStep() >= 0);
    m_comparison->setText(stage ? comparisonText() : QString());
    if (stage) {
        const Step &step = stage->steps[m_selection->step()];
        const QString language = step.simdWidth != 0 && attemptedWidths(stage->steps).size() > 1
                                     ? tr("%1 %2").arg(widthName(step.simdWidth), languageName(step.language))
                                     : languageName(step.language);
        const bool isInput = m_selection->step() == 0 || step.pass == "spirv";
        setTitle(isInput ? language : tr("%1 after %2").arg(language, toQString(step.pass)), numberingText());
    } else {
        setTitle(windowTitle());
    }
    showHelp();
    showRemarks();
    m_analyses->setText(stage ? analysesText(stage->steps[m_selection->step()].analyses) : QString());
    m_analyses->setVisible(!m_analyses->text().isEmpty());
}

QString IrPanel::comparisonText() const
{
    const int base = m_selection->baseStep();
    if (m_selection->pinnedStep() == m_selection->step())
        return tr("Pinned. Other steps are now compared with this one.");
    if (base < 0)
        return tr("The first step.");
    const Step &step = m_selection->stage()->steps[base];
    const QString name =
        base == m_selection->pinnedStep() ? tr("pinned %1").arg(toQString(step.pass)) : toQString(step.pass);
    const std::shared_ptr<const Diff> diff = m_selection->diff();
    if (!diff && step.language == m_selection->stage()->steps[m_selection->step()].language)
        return tr("The pinned step is %1. Side by Side shows both.").arg(widthName(step.simdWidth));
    if (!diff && base == m_selection->pinnedStep())
        return tr("The pinned step is %1. Side by Side shows both.").arg(languageName(step.language));
    if (!diff)
        return tr("Translated from %1. Side by Side shows both.").arg(languageName(step.language));
    if (diff->empty())
        return tr("No change since %1").arg(name);
    QStringList counts;
    if (diff->added != 0)
        counts << tr("%1 added").arg(diff->added);
    if (diff->removed != 0)
        counts << tr("%1 removed").arg(diff->removed);
    if (diff->changed != 0)
        counts << tr("%1 changed").arg(diff->changed);
    return tr("%1 since %2").arg(counts.join(", "), name);
}

void IrPanel::showHelp()
{
    if (m_selection->isStale())
        m_help->setText(tr("The newest compile failed, so this is the last good result."));
    else if (const StageResult *stage = m_selection->stage())
        m_help->setText(translated(stage->steps[m_selection->step()].help));
    else
        m_help->setText(tr("The code appears here once the source compiles."));
    m_help->setProperty("stale", m_selection->isStale());
    m_help->style()->polish(m_help);
}

void IrPanel::showRemarks()
{
    QStringList remarks;
    if (const StageResult *stage = m_selection->stage()) {
        const DenseNumbers *numbers = m_selection->denseNumbers();
        for (const Message &remark : stage->steps[m_selection->step()].remarks) {
            const QString text = translated(remark);
            remarks << "• " + (numbers ? toQString(numbers->renumber(text.toStdString())) : text);
        }
        for (const Violation &violation : violationsAt(*m_selection, m_selection->step())) {
            if (violation.instruction == 0)
                remarks << "✗ " + translated(violation.message);
        }
    }
    m_remarks->setPlainText(remarks.join('\n'));
    int lines = 0;
    for (const QString &remark : remarks)
        lines += 1 + fontMetrics().horizontalAdvance(remark) / std::max(width() - 40, 1);
    m_remarks->setFixedHeight(std::clamp(lines, 2, 4) * fontMetrics().lineSpacing() + 10);
    m_remarks->setVisible(!remarks.isEmpty());
}

} // namespace passlens
