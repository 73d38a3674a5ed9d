#pragma once

#include <QWidget>

namespace passlens {

class CorpusModel;

/// A dot for each row that both profiles accept: its size under the first, and how the second changes that. Both axes
/// are logarithmic, so that a halving and a doubling are equally far from the middle line.
class ChangePlot : public QWidget
{
    Q_OBJECT

public:
    explicit ChangePlot(const CorpusModel *model);

    /// Rings a row's dot, or none for -1.
    void showRow(int row);
    /// None if the row has no dot.
    std::optional<QPointF> placeOf(int row) const;

signals:
    void rowChosen(int row);
    void rowOpened(int row);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;

private:
    struct Dot
    {
        int row = 0;
        QPointF logs; ///< Of the size, and of the ratio.
    };

    void collectDots();
    QRectF area() const;
    QPointF toWidget(QPointF logs) const;
    int rowNear(QPointF place) const;
    void paintSizeAxis(QPainter &painter) const;
    void paintChangeAxis(QPainter &painter) const;

    const CorpusModel *m_model;
    std::vector<Dot> m_dots;
    QRectF m_range;
    int m_current = -1;
};

} // namespace passlens
