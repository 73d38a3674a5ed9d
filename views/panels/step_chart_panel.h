#pragma once

#include "views/common/panel.h"

namespace passlens {

class Selection;
class StepChart;

class StepChartPanel : public Panel
{
    Q_OBJECT

public:
    explicit StepChartPanel(Selection *selection);

    StepChart *chart() const { return m_chart; }
    int wantedLines() const override { return 12; }

private:
    StepChart *m_chart;
};

} // namespace passlens
