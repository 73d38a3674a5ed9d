#pragma once

#include <QWidget>

namespace passlens {

class CodeView;
class Selection;

/// Names, at the left of each row of a code view, the step that last touched it. A click goes there.
class BlameGutter : public QWidget
{
    Q_OBJECT

public:
    BlameGutter(CodeView *view, Selection *selection);

    /// Until then the view has no gutter, even while blame is switched on.
    void offer() { m_isOffered = true; }
    /// 0 while it is not shown. Where there is little room, the names give way to the code and the numbers stay.
    int widthWithin(int room) const;
    /// -1 for a row without a line, and until the steps have been read.
    int stepOf(int row) const;

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    int versionOf(int row) const;
    int rowUnder(QPoint point) const;
    QString helpFor(int row) const;

    CodeView *m_view;
    Selection *m_selection;
    bool m_isOffered = false;
};

} // namespace passlens
