#pragma once

#include "views/common/panel.h"

namespace passlens {

class GraphView;
class Selection;

class GraphPanel : public Panel
{
    Q_OBJECT

public:
    explicit GraphPanel(Selection *selection);

    GraphView *view() const { return m_view; }

private:
    void updateTitle();

    Selection *m_selection;
    GraphView *m_view;
};

} // namespace passlens
