#pragma once

#include <QWidget>

namespace passlens {

class CodeView;
class Selection;

/// Stands at the right of a code view, and gives what each line computed for the watched invocation.
class ValueColumn : public QWidget
{
    Q_OBJECT

public:
    struct Cell
    {
        QString value{};
        QString visits{}; ///< Empty unless the line ran several times.
        bool skipped = false;
        bool isAtCursor = false;
        bool isNan = false;
        bool hasFirstNan = false;
    };

    ValueColumn(CodeView *code, Selection *selection);

    /// For a row of the code view.
    Cell cellAt(int row) const;
    /// In pixels. 0 while the view's code has no values to show.
    int wantedWidth();

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    void paintCell(QPainter &painter, const Cell &cell, QRect area, bool startsSkip) const;
    QString helpAt(int row) const;

    CodeView *m_code;
    Selection *m_selection;
    int m_step = -1;
    int m_columns = 0; ///< It only grows while the step stays, so that the code does not wrap anew at each pixel.
};

} // namespace passlens
