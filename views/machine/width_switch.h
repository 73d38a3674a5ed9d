#pragma once

#include <QWidget>

class QToolButton;

namespace passlens {

class Selection;

/// A button for each SIMD width that the stage was compiled at. It hides while there is no choice.
class WidthSwitch : public QWidget
{
    Q_OBJECT

public:
    explicit WidthSwitch(Selection *selection);

private:
    void showWidths();
    QString helpFor(int width, bool hasCode) const;

    Selection *m_selection;
    QList<QToolButton *> m_buttons;
    std::vector<int> m_widths;
};

} // namespace passlens
