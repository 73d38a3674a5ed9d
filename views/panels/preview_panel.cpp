#include "views/panels/preview_panel.h"

#include "views/common/text.h"
#include "views/common/text_scale.h"
#include "views/common/theme.h"
#include "views/run/output_models.h"
#include "views/run/picture_view.h"
#include "views/state/run_state.h"
#include "views/state/selection.h"
#include "views/state/watch.h"

#include <QComboBox>
#include <QHeaderView>
#include <QScrollBar>
#include <QShortcut>
#include <QSplitter>
#include <QStackedWidget>
#include <QStyle>
#include <QToolButton>

namespace passlens {
namespace {

using Activity = RunState::Activity;

constexpr size_t mostMarks = 500;

QString verdictText(const exec::Preview &preview)
{
    const exec::Verdict &verdict = *preview.verdict;
    const auto failed = std::ranges::count(preview.probes, false, &exec::Probe::passed);
    if (verdict.kind == exec::Verdict::Kind::Pass)
        return preview.probes.empty() ? PreviewPanel::tr("✓ The test passes, but it has no probe.")
                                      : PreviewPanel::tr("✓ The test passes.");
    if (verdict.kind == exec::Verdict::Kind::Skip)
        return PreviewPanel::tr("The test is skipped: %1.").arg(translated(verdict.why));
    if (failed > 0)
        return PreviewPanel::tr("✗ The test fails at %1 of %2 probes.").arg(failed).arg(preview.probes.size());
    return PreviewPanel::tr("✗ The test fails: %1.").arg(translated(verdict.why));
}

std::vector<PictureView::Mark> marksOf(const std::vector<exec::Probe> &probes)
{
    std::vector<PictureView::Mark> marks;
    for (const exec::Probe &probe : probes) {
        if (const auto &area = probe.area; area && marks.size() < mostMarks)
            marks.push_back({QRect(int(area->x), int(area->y), int(area->width), int(area->height)), probe.passed});
    }
    return marks;
}

} // namespace

PreviewPanel::PreviewPanel(Selection *selection)
    : Panel("preview", tr("Preview")), m_selection(selection), m_run(&selection->run()), m_chooser(new QComboBox),
      m_summary(new ElidedLabel), m_notice(makeExplanation()), m_readout(new ElidedLabel), m_stack(new QStackedWidget),
      m_picture(new PictureView), m_rows(new OutputModel(this)), m_table(new TableView(m_rows, 0)),
      m_probes(new ProbesModel(this)), m_probeList(new TableView(m_probes, 0))
{
    addCommands();
    addViews();
    connect(m_chooser, &QComboBox::activated, this, &PreviewPanel::chooseOutput);
    connect(m_picture, &PictureView::picked, this, &PreviewPanel::pickPixel);
    connect(m_picture, &PictureView::hoverChanged, this, &PreviewPanel::showReadout);
    connect(m_probeList, &TableView::rowChosen, this, &PreviewPanel::pickProbe);
    connect(m_table, &TableView::rowChosen, this, [this](int row) {
        if (const std::optional<exec::Invocation> invocation = m_rows->table()->rows[row].invocation)
            m_selection->watch().start(*invocation);
    });
    new QShortcut(
        Qt::Key_Escape, this, [this] { m_selection->watch().stop(); }, Qt::WidgetWithChildrenShortcut);

    connect(this, &Panel::sightChanged, this, [this] { m_run->setShowsPreview(isInSight()); });
    connect(m_run, &RunState::outcomeChanged, this, &PreviewPanel::showOutcome);
    connect(m_run, &RunState::activityChanged, this, &PreviewPanel::showStatus);
    connect(m_run, &RunState::checkChanged, this, &PreviewPanel::showStatus);
    connect(m_run, &RunState::inputsReplaced, this, [this] { m_chosen.clear(); });
    connect(&selection->watch(), &Watch::invocationChanged, this, &PreviewPanel::showWatched);
    connect(selection, &Selection::resultChanged, this, [this] {
        listOutputs();
        showOutput();
    });
    connect(selection, &Selection::staleChanged, this, &PreviewPanel::showStatus);
    listOutputs();
    showOutput();
    showOutcome();
}

void PreviewPanel::addCommands()
{
    m_again = addCommand(this, {"run_again", tr("Res&ume"), {tr("Ctrl+F5")}}, [this] { emit m_run->runWanted(); });
    m_stop = addCommand(this, {"stop_run", tr("&Stop"), {tr("Ctrl+."), tr("Ctrl+Shift+F5")}},
                        [this] { emit m_run->stopWanted(); });
    addSeparator();
    m_difference = addSwitch(this, {"difference", tr("&Difference from First Step"), {tr("Ctrl+4")}}, false,
                             [this](bool) { showOutput(); });
    m_difference->setIconText(tr("Show difference"));
    const auto turn = [this](int direction) {
        if (const int count = m_chooser->count(); count > 0)
            chooseOutput((m_chooser->currentIndex() + direction + count) % count);
    };
    addCommand(this, {"next_output", tr("Next &Output"), {tr("Ctrl+J")}}, [=] { turn(1); });
    addCommand(this, {"previous_output", tr("Previous Output"), {tr("Ctrl+Shift+J")}}, [=] { turn(-1); });
    const auto addZoom = [this](const Command &command, const char *icon, const std::function<void()> &zoom) {
        m_zooms << addCommand(this, command, zoom);
        m_zooms.last()->setIcon(themedIcon(icon));
        addTool(buttonFor(m_zooms.last()));
    };
    addZoom({"picture_out", tr("S&maller Picture"), {tr("Ctrl+Alt+-")}}, "zoom_out", [this] { m_picture->zoomBy(-1); });
    addZoom({"picture_in", tr("Larger Pi&cture"), {tr("Ctrl+Alt+=")}}, "zoom_in", [this] { m_picture->zoomBy(1); });
    addZoom({"picture_fit", tr("Fit Picture"), {tr("Ctrl+Alt+0")}}, "zoom_fit", [this] { m_picture->zoomToFit(); });
    addSeparator();
    addCommand(this, {"watch", tr("&Watch a Pixel or Invocation"), {tr("Ctrl+Return")}}, [this] { watchSomething(); });
}

void PreviewPanel::addViews()
{
    m_chooser->setObjectName("output");
    m_chooser->setAccessibleName(tr("Output"));
    m_chooser->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    followTextSize(this,
                   [this](const QFontMetrics &text) { m_chooser->setMaximumWidth(24 * text.horizontalAdvance('0')); });
    m_chooser->setMinimumWidth(60);
    m_summary->setObjectName("summary");
    m_readout->setObjectName("readout");
    m_readout->setContentsMargins(8, 3, 4, 3);
    m_stopButton = buttonFor(m_stop);
    m_stopButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_againButton = buttonFor(m_again);
    addStrip({m_summary, m_stopButton, m_againButton, buttonFor(m_difference), m_chooser});
    addContent(m_notice);

    m_table->setObjectName("rows");
    m_table->setPlaceholder(tr("There is nothing in it."));
    m_table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->header()->setResizeContentsPrecision(40);
    m_table->header()->setStretchLastSection(true);
    m_probeList->setObjectName("probes");
    m_table->setAccessibleName(tr("Values of the output"));
    m_picture->setAccessibleDescription(
        tr("What the shader draws at this step. The arrow keys move the watched pixel."));
    m_probeList->setAccessibleName(tr("Probes"));
    m_probeList->wrapRows();
    m_stack->addWidget(m_picture);
    m_stack->addWidget(m_table);
    auto *splitter = new QSplitter;
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_stack);
    splitter->addWidget(m_probeList);
    splitter->setSizes({5200, 4800});
    addContent(splitter, 1);
    addContent(m_readout);
}

void PreviewPanel::showEvent(QShowEvent *)
{
    m_run->setShowsPreview(isInSight());
}

void PreviewPanel::hideEvent(QHideEvent *)
{
    m_run->setShowsPreview(false);
}

void PreviewPanel::showOutcome()
{
    // The difference on screen stays until there is the next one.
    const std::shared_ptr<const Outcome> &newest = m_run->outcome();
    if (newest != m_outcome &&
        !(newest && !newest->first && m_outcome && m_outcome->first && m_difference->isChecked())) {
        m_outcome = newest;
        m_probes->setProbes(m_outcome ? m_outcome->preview->probes : std::vector<exec::Probe>());
        listOutputs();
        showOutput();
    }
    m_probeList->setVisible(m_probes->rowCount() > 0);
    showStatus();
}

void PreviewPanel::listOutputs()
{
    std::vector<Output> outputs;
    if (m_outcome) {
        const exec::Preview &preview = *m_outcome->preview;
        for (size_t i = 0; i < preview.pictures.size(); ++i) {
            const exec::Picture &picture = preview.pictures[i];
            const QString name = toQString(picture.name);
            outputs.push_back({Output::Kind::Picture, i, picture.isTarget ? name : tr("Image %1").arg(name)});
        }
        for (size_t i = 0; i < preview.buffers.size(); ++i)
            outputs.push_back({Output::Kind::Buffer, i, tr("Buffer %1").arg(toQString(preview.buffers[i].name))});
        for (const auto &[stage, table] : preview.invocations) {
            outputs.push_back({Output::Kind::Invocations, size_t(stage),
                               stage == Stage::Vertex    ? tr("Vertices")
                               : stage == Stage::Compute ? tr("Invocations")
                                                         : tr("Invocations of %1").arg(toQString(stageSuffix(stage)))});
        }
    }
    if (std::exchange(m_outputs, std::move(outputs)) != m_outputs) {
        m_chooser->clear();
        for (const Output &listed : m_outputs)
            m_chooser->addItem(listed.title);
    }
    m_chooser->setVisible(m_outputs.size() > 1);
    const StageResult *stage = m_selection->stage();
    const int chosen = stage && int(stage->stage) == m_chosenStage ? m_chooser->findText(m_chosen) : -1;
    m_chooser->setCurrentIndex(chosen >= 0 ? chosen : usualOutput());
}

/// A picture that shows something; or what the selected stage, if it is not a compute shader, has made; or a buffer.
int PreviewPanel::usualOutput() const
{
    const Stage stage = m_selection->stage() ? m_selection->stage()->stage : Stage::Fragment;
    const auto rank = [&](const Output &candidate) {
        if (candidate.kind == Output::Kind::Picture)
            return !m_outcome->renderings[candidate.index].isBlank ? 5 : stage == Stage::Fragment ? 2 : 0;
        if (candidate.kind == Output::Kind::Buffer)
            return m_outcome->preview->buffers[candidate.index].isWritten ||
                           (m_outcome->preview->verdict && stage == Stage::Compute)
                       ? 4
                       : 1;
        return Stage(candidate.index) == stage ? 3 : 0;
    };
    return m_outputs.empty() ? -1 : int(std::ranges::max_element(m_outputs, {}, rank) - m_outputs.begin());
}

const PreviewPanel::Output *PreviewPanel::output() const
{
    return m_chooser->currentIndex() >= 0 ? &m_outputs[m_chooser->currentIndex()] : nullptr;
}

void PreviewPanel::chooseOutput(int index)
{
    const Output chosen = m_outputs[index];
    // The invocations of another stage lead there, and the choice must outlast that.
    if (chosen.kind == Output::Kind::Invocations)
        m_run->selectStage(Stage(chosen.index));
    m_chosen = chosen.title;
    m_chosenStage = m_selection->stage() ? int(m_selection->stage()->stage) : -1;
    m_chooser->setCurrentIndex(index);
    m_texel.reset();
    showOutput();
}

void PreviewPanel::showOutput()
{
    const Output *shown = output();
    const bool isTable = shown && shown->kind != Output::Kind::Picture;
    QWidget *view = isTable ? static_cast<QWidget *>(m_table) : m_picture;
    m_stack->setCurrentWidget(view);
    setFocusProxy(view);
    for (QAction *action : m_zooms + QList{m_difference})
        action->setEnabled(shown && !isTable);
    if (!shown)
        m_picture->setImage({}, true);
    else if (isTable)
        showTable(*shown);
    else
        showPicture(shown->index);
    m_summary->setText(!shown ? QString() : isTable ? tableSummary() : pictureSummary(shown->index));
    showWatched();
}

void PreviewPanel::showPicture(size_t index)
{
    const exec::Preview &preview = *m_outcome->preview;
    const std::optional<Difference> &difference = m_outcome->differences[index];
    m_picture->setImage(m_difference->isChecked() && difference ? difference->image
                                                                : m_outcome->renderings[index].image,
                        preview.firstRowIsTop);
    m_picture->setMarks(index == 0 && preview.pictures[0].isTarget ? marksOf(preview.probes)
                                                                   : std::vector<PictureView::Mark>());
}

void PreviewPanel::showTable(const Output &shown)
{
    const auto tableIn = [&](const std::shared_ptr<const exec::Preview> &preview) {
        const exec::Table *table = nullptr;
        if (preview && shown.kind == Output::Kind::Buffer && shown.index < preview->buffers.size())
            table = &preview->buffers[shown.index];
        if (preview && shown.kind == Output::Kind::Invocations && preview->invocations.contains(Stage(shown.index)))
            table = &preview->invocations.at(Stage(shown.index));
        return std::shared_ptr<const exec::Table>(preview, table);
    };
    const int scrolled = m_table->verticalScrollBar()->value();
    m_rows->setTable(tableIn(m_outcome->preview), tableIn(m_outcome->first));
    m_table->doItemsLayout();
    m_table->verticalScrollBar()->setValue(scrolled);
}

QString PreviewPanel::pictureSummary(size_t index) const
{
    const std::optional<Difference> &difference = m_outcome->differences[index];
    QStringList facts;
    if (const int nans = m_outcome->renderings[index].nans; nans > 0)
        facts << tr("NaN in %L1 px").arg(nans);
    if (m_outcome->moment == 0)
        facts << tr("The first step");
    else if (difference && difference->count == 0)
        facts << tr("Same as the first step");
    else if (difference && difference->largest > 0)
        facts << tr("%L1 px differ, by up to %2").arg(difference->count).arg(difference->largest, 0, 'g', 2);
    else if (difference)
        facts << tr("%L1 px differ").arg(difference->count);
    else if (m_outcome->first)
        facts << tr("The first step has no such picture");
    return facts.join(" · ");
}

QString PreviewPanel::tableSummary() const
{
    const std::optional<int> differing = m_rows->differingRows();
    if (m_outcome->moment == 0)
        return tr("The first step");
    if (!differing)
        return {};
    return *differing == 0 ? tr("Same as the first step") : tr("Rows that differ: %L1").arg(*differing);
}

void PreviewPanel::showWatched()
{
    const Output *shown = output();
    const std::optional<exec::Invocation> watched = m_selection->watch().invocation();
    if (shown && shown->kind != Output::Kind::Picture) {
        // An invocation may have made several rows.
        const int current = m_table->currentIndex().row();
        if (shown->kind == Output::Kind::Invocations &&
            (current < 0 || m_rows->table()->rows[current].invocation != watched))
            m_table->showRow(watched ? m_rows->rowOf(*watched) : -1);
    } else if (shown && !m_outcome->preview->pictures[shown->index].isTarget) {
        m_picture->setPicked(m_texel);
    } else {
        const bool isPixel = watched && watched->stage == Stage::Fragment;
        m_picture->setPicked(isPixel ? std::optional(QPoint(int(watched->x), int(watched->y))) : std::nullopt);
    }
    showReadout();
}

void PreviewPanel::showStatus()
{
    const StageResult *stage = m_selection->stage();
    const Activity activity = m_run->activity();
    const bool current = m_run->isOutcomeCurrent();
    m_stop->setEnabled(activity == Activity::Running || m_run->check().phase == RunState::Check::Phase::Running);
    m_again->setEnabled(activity == Activity::Stopped);
    m_stopButton->setVisible(activity == Activity::Running);
    m_againButton->setVisible(activity == Activity::Stopped);
    setStale(m_selection->isStale() || (m_outcome && !current && activity == Activity::Stopped));
    m_picture->setPlaceholder(!stage ? tr("The preview appears here once the source compiles.")
                              : m_run->obstacle()
                                  ? tr("There is nothing to run: %1.").arg(translated(*m_run->obstacle()))
                              : activity == Activity::Stopped ? tr("Stopped.")
                              : current                       ? tr("The run gave nothing to show.")
                                                              : tr("Running…"));
    if (!m_outcome || !stage) {
        setTitle(windowTitle());
        m_notice->hide();
    }
    if (!current) {
        if (activity != Activity::Idle)
            setTitle(windowTitle(), activity == Activity::Running ? tr("running…") : tr("stopped"));
        return;
    }
    const int step = m_selection->step();
    const int standIn = m_run->standInFor(step);
    const bool isOwn = standIn == m_selection->lastChangeUpTo(step);
    const Step &ran = stage->steps[isOwn ? step : standIn];
    const QString detail = tr("after %1 · %2").arg(toQString(ran.pass), durationText(m_run->outcome()->preview->time));
    const bool hasWidths = ran.simdWidth != 0 && stage->assemblies.size() > 1;
    setTitle(windowTitle(), hasWidths ? tr("SIMD%1 %2").arg(ran.simdWidth).arg(detail) : detail);
    const exec::Preview &preview = *m_run->outcome()->preview;
    const bool failed = preview.failure || (preview.verdict && preview.verdict->kind == exec::Verdict::Kind::Fail);
    m_notice->setText(notice());
    m_notice->setProperty("mood", failed                                                                  ? "bad"
                                  : preview.verdict && preview.verdict->kind == exec::Verdict::Kind::Pass ? "good"
                                                                                                          : "");
    m_notice->style()->polish(m_notice);
    m_notice->setVisible(!m_notice->text().isEmpty());
}

QString PreviewPanel::notice() const
{
    const exec::Preview &preview = *m_run->outcome()->preview;
    QStringList sentences;
    if (preview.failure)
        sentences << tr("✗ The run did not finish: %1.").arg(translated(*preview.failure));
    else if (preview.verdict)
        sentences << verdictText(preview);
    if (const int standIn = m_run->standInFor(m_selection->step());
        standIn != m_selection->lastChangeUpTo(m_selection->step())) {
        sentences << tr("This step's code cannot be executed, so %1 stands in.")
                         .arg(toQString(m_selection->stage()->steps[standIn].pass));
    }
    return sentences.join(' ');
}

void PreviewPanel::showReadout()
{
    const Output *shown = output();
    m_readout->setVisible(shown != nullptr);
    if (!shown)
        return;
    if (shown->kind != Output::Kind::Picture) {
        const exec::Table &table = *m_rows->table();
        QString text =
            table.rowsLeftOut == 0
                ? tr("Rows: %L1.").arg(table.rows.size())
                : tr("The first %L1 of %L2 rows.").arg(table.rows.size()).arg(table.rows.size() + table.rowsLeftOut);
        if (shown->kind == Output::Kind::Invocations)
            text += ' ' + tr("Click one to watch it.");
        else if (!m_outcome->preview->invocations.empty())
            text += ' ' + tr("Ctrl+Return watches an invocation.");
        return m_readout->setText(text);
    }
    const std::optional<QPoint> pixel = m_picture->hovered() ? m_picture->hovered() : m_picture->pickedPixel();
    const exec::Picture &picture = m_outcome->preview->pictures[shown->index];
    const QString size = tr("%1×%2").arg(m_picture->image().width()).arg(m_picture->image().height());
    if (pixel && m_picture->image().rect().contains(*pixel))
        m_readout->setText(pixelText(shown->index, *pixel));
    else if (picture.isTarget &&
             std::ranges::all_of(picture.texture->levels.front().texels, [](const exec::Words4 &texel) {
                 return (texel[0] | texel[1] | texel[2] | texel[3]) == 0;
             }))
        m_readout->setText(tr("%1. Nothing visible was drawn with these inputs.").arg(size));
    else
        m_readout->setText(picture.isTarget ? tr("%1. Click a pixel to watch it.").arg(size) : size);
}

QString PreviewPanel::pixelText(size_t index, QPoint pixel) const
{
    const QString now = texelText(*m_outcome->preview->pictures[index].texture, pixel);
    const QString before = m_outcome->differences[index] ? texelText(*m_outcome->firstOf(index)->texture, pixel) : now;
    const QString text = tr("(%1, %2)   %3").arg(pixel.x()).arg(pixel.y()).arg(now);
    return before == now ? text : tr("%1   was  %2").arg(text, before);
}

void PreviewPanel::pickPixel(QPoint pixel)
{
    if (m_outcome->preview->pictures[output()->index].isTarget)
        return m_selection->watch().start({.x = uint32_t(pixel.x()), .y = uint32_t(pixel.y())});
    m_texel = pixel;
    showWatched();
}

void PreviewPanel::pickProbe(int row)
{
    const exec::Probe probe = m_probes->at(row);
    if (probe.area)
        m_selection->watch().start({.x = probe.x, .y = probe.y});
    emit probeChosen(probe.line);
}

/// Turns to the output in which the selected stage's invocations are picked. The arrow keys go on from there.
void PreviewPanel::watchSomething()
{
    emit activationWanted();
    const StageResult *stage = m_selection->stage();
    if (!stage)
        return;
    const auto suits = [&](const Output &candidate) {
        if (candidate.kind == Output::Kind::Picture)
            return stage->stage == Stage::Fragment && m_outcome->preview->pictures[candidate.index].isTarget;
        return candidate.kind == Output::Kind::Invocations && Stage(candidate.index) == stage->stage;
    };
    if (const auto found = std::ranges::find_if(m_outputs, suits); found != m_outputs.end() && !suits(*output()))
        chooseOutput(int(found - m_outputs.begin()));
    setFocus();
    if (m_selection->watch().invocation())
        return;
    const QSize size =
        m_picture->image().isNull() ? QSize(1, 1) * int(m_run->inputs().size) : m_picture->image().size();
    m_selection->watch().start(stage->stage == Stage::Fragment
                                   ? exec::Invocation{.x = uint32_t(size.width() / 2), .y = uint32_t(size.height() / 2)}
                                   : exec::Invocation{stage->stage});
}

} // namespace passlens
