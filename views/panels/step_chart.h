#pragma once

#include <QWidget>

#include <span>

namespace passlens {

class Selection;
struct Step;

/// A column for each step: the instructions after it, and below them the time that it took.
class StepChart : public QWidget
{
    Q_OBJECT

public:
    explicit StepChart(Selection *selection);

    /// The whole height of a step's column.
    QRectF columnOf(int step) const;
    /// The line above the chart, which is about the step under the pointer, or else the current one.
    QString readout() const;

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    struct Areas
    {
        QRect sizes;
        QRect languages;
        QRect times;
    };

    std::span<const Step> steps() const;
    Areas areas() const;
    int stepAt(double x) const;
    /// The part of an area that belongs to the steps from `first` up to `end`.
    QRectF slice(const QRect &area, int first, int end) const;
    QString helpFor(int step) const;

    void paintGroups(QPainter &painter, const Areas &areas) const;
    void paintSizes(QPainter &painter, const QRect &area) const;
    void paintLanguages(QPainter &painter, const QRect &area) const;
    void paintTimes(QPainter &painter, const QRect &area) const;
    void paintScale(QPainter &painter, const QRect &area, double y, const QString &label) const;

    Selection *m_selection;
    int m_hovered = -1;
};

} // namespace passlens
