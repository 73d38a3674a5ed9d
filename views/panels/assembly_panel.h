#pragma once

#include "views/common/panel.h"

namespace passlens {

class CodeView;
class Selection;

/// The finished code and its statistics, whichever step is current.
class AssemblyPanel : public Panel
{
    Q_OBJECT

public:
    explicit AssemblyPanel(Selection *selection);

    CodeView *view() const { return m_view; }

private:
    void showResult();

    Selection *m_selection;
    QLabel *m_statistics;
    QLabel *m_caveat;
    CodeView *m_view;
};

} // namespace passlens
