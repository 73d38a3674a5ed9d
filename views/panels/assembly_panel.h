#pragma once

#include "views/common/panel.h"

namespace passlens {

class CodeView;
class Selection;

/// The finished code at the chosen SIMD width, and its statistics, whichever step is current.
class AssemblyPanel : public Panel
{
    Q_OBJECT

public:
    explicit AssemblyPanel(Selection *selection);

    CodeView *view() const { return m_view; }

private:
    void showResult();
    void showStatistics();
    void chooseNextWidth();
    void showMethods();

    Selection *m_selection;
    QLabel *m_statistics;
    QLabel *m_caveat;
    CodeView *m_view;
    QAction *m_nextWidth;
    QAction *m_methods;
};

} // namespace passlens
