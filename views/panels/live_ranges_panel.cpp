#include "views/panels/live_ranges_panel.h"

#include "compiler/listing/machine_details.h"
#include "compiler/pipeline/mesa_steps.h"
#include "views/common/language_name.h"
#include "views/common/text.h"
#include "views/common/theme.h"
#include "views/machine/live_range_chart.h"

#include <QToolButton>

namespace passlens {

LiveRangesPanel::LiveRangesPanel(Selection *selection)
    : Panel("live_ranges", tr("Live ranges")), m_selection(selection), m_chart(new LiveRangeChart(selection))
{
    const auto addZoom = [this](const Command &command, const char *icon, const std::function<void()> &zoom) {
        QAction *action = addCommand(this, command, [this, zoom] {
            if (!isInSight())
                emit activationWanted();
            zoom();
        });
        action->setIcon(themedIcon(icon));
        addTool(buttonFor(action));
    };
    constexpr double notch = 1.5;
    addZoom({"ranges_out", tr("Zoom &Out of Live Ranges"), {tr("Ctrl+Alt+[")}}, "zoom_out",
            [this] { m_chart->zoomBy(1 / notch); });
    addZoom({"ranges_in", tr("Zoom &Into Live Ranges"), {tr("Ctrl+Alt+]")}}, "zoom_in",
            [this] { m_chart->zoomBy(notch); });
    addZoom({"ranges_fit", tr("&Fit Live Ranges, or Restore"), {tr("Ctrl+Alt+9")}}, "zoom_fit",
            [this] { m_chart->toggleFit(); });
    addContent(m_chart, 1);
    setFocusProxy(m_chart);

    for (const auto signal : {&Selection::stepChanged, &Selection::focusChanged, &Selection::widthChanged})
        connect(selection, signal, this, &LiveRangesPanel::showCode);
    connect(this, &Panel::sightChanged, this, &LiveRangesPanel::showCode);
    connect(selection, &Selection::staleChanged, this, &Panel::setStale);
}

void LiveRangesPanel::showCode()
{
    const StepCode code = isInSight() ? m_selection->code(m_selection->machineStep()) : StepCode();
    m_chart->setCode(code && code->machine ? code : StepCode());
    m_chart->showSelection();
    if (!m_chart->code()) {
        m_chart->setPlaceholder(m_selection->assembly() && m_selection->assembly()->simdWidth == 0
                                    ? tr("This back end has no register file. Choose an Intel profile.")
                                : m_selection->stage() && endsInMesa(*m_selection->stage())
                                    ? tr("Live ranges need Mesa's assembly, for a GPU up to Gen12.")
                                    : tr("No machine code yet."));
        return setTitle(windowTitle());
    }
    const RegisterUsage &usage = *registerUsageOf(*code);
    const Step &step = m_selection->stage()->steps[code.step];
    setTitle(windowTitle(), (usage.allocated ? tr("%1 · after %2") : tr("%1 · virtual, after %2"))
                                .arg(widthName(step.simdWidth), toQString(step.pass)));
}

} // namespace passlens
