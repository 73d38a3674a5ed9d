#include "views/panels/step_chart_panel.h"

#include "views/common/text.h"
#include "views/panels/step_chart.h"
#include "views/state/selection.h"

namespace passlens {

StepChartPanel::StepChartPanel(Selection *selection)
    : Panel("step_chart", tr("Size and time")), m_chart(new StepChart(selection))
{
    addContent(m_chart, 1);
    setFocusProxy(m_chart);
    connect(selection, &Selection::resultChanged, this, [this, selection] {
        if (!selection->stage())
            return setTitle(windowTitle());
        if (selection->compilation()->isLog())
            return setTitle(windowTitle(), tr("a log has no times"));
        std::chrono::nanoseconds time{};
        for (const Step &step : selection->stage()->steps)
            time += step.time;
        setTitle(windowTitle(), tr("%1 in all").arg(durationText(time)));
    });
    connect(selection, &Selection::staleChanged, this, &Panel::setStale);
}

} // namespace passlens
