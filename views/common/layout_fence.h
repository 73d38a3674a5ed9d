#pragma once

#include <QFrame>

namespace passlens {

/// Holds one widget, and tells the layouts around it only if that needs another least size. Without it, each new text
/// in a label makes Qt lay out all the docks again.
class LayoutFence : public QFrame
{
public:
    LayoutFence();

    /// It has no layout to begin with.
    QWidget *inside() const { return m_inside; }
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent *event) override;

private:
    QWidget *m_inside;
    QSize m_toldSize;
};

} // namespace passlens
