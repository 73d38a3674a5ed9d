#pragma once

#include "views/common/panel.h"

namespace passlens {

class LiveRangeChart;
class Selection;

/// The live ranges of the machine code that the user is looking at.
class LiveRangesPanel : public Panel
{
    Q_OBJECT

public:
    explicit LiveRangesPanel(Selection *selection);

    LiveRangeChart *chart() const { return m_chart; }
    int wantedLines() const override { return 14; }

private:
    void showCode();

    Selection *m_selection;
    LiveRangeChart *m_chart;
};

} // namespace passlens
