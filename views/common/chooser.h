#pragma once

#include <QComboBox>

namespace passlens {

/// A combo box that the wheel scrolls past, rather than changing it.
class Chooser : public QComboBox
{
public:
    explicit Chooser(const char *id)
    {
        setObjectName(id);
        setFocusPolicy(Qt::StrongFocus);
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    }

protected:
    void wheelEvent(QWheelEvent *event) override { QWidget::wheelEvent(event); }
};

} // namespace passlens
