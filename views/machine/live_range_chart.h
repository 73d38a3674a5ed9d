#pragma once

#include "views/state/selection.h"

#include <QAbstractScrollArea>

namespace passlens {

/// The code runs from left to right under a curve of its pressure, and each life of a register is a bar. After
/// allocation a row is a hardware register. Before it, lives share rows wherever they fit.
class LiveRangeChart : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit LiveRangeChart(Selection *selection);

    /// Empty, or of machine code.
    void setCode(const StepCode &code);
    const StepCode &code() const { return m_code; }
    void setPlaceholder(const QString &text);
    /// Marks the selected lines and lives, and scrolls to them.
    void showSelection();
    void zoomBy(double factor);
    /// Shows all of it at once, or goes back to a readable size.
    void toggleFit();

    /// Lives are indices into RegisterUsage::lives.
    const std::vector<int> &selectedLives() const { return m_selectedLives; }
    /// In the viewport.
    QRectF barOf(int life) const;

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    bool viewportEvent(QEvent *event) override;

private:
    void assignRows();
    void layOut();
    void zoomAround(double factor, double x);
    QRect plot() const;
    /// The heading shares the first column, which stands for the payload.
    int columnOf(int line) const { return std::max(line - m_usage->blocks.front().lastLine, 0); }
    double middleOf(int line) const;
    int lineAt(double x) const;
    int lifeAt(QPointF point) const;
    int lifeNear(int row, int line) const;
    void pick(int life, int nearLine);
    QString helpAt(QPoint point) const;

    void paintLoops(QPainter &painter) const;
    void paintRow(QPainter &painter, int row) const;
    void paintLife(QPainter &painter, int life) const;
    void paintPressure(QPainter &painter) const;
    void paintSelectedLines(QPainter &painter) const;
    void paintRowNames(QPainter &painter, int firstRow, int endRow) const;

    Selection *m_selection;
    StepCode m_code;
    const RegisterUsage *m_usage = nullptr;
    QString m_placeholder;
    std::vector<std::vector<int>> m_rows; ///< Lives, from left to right.
    std::vector<int> m_rowOf;             ///< By life.
    std::vector<int> m_selectedLives;
    std::vector<int> m_selectedLines;
    bool m_fitsAll = false;
    bool m_picking = false;
    double m_chosenWidth = 0; ///< Of a column; 0 until the user zooms.
    double m_columnWidth = 1;
    double m_rowHeight = 1;
};

} // namespace passlens
