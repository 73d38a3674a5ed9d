#pragma once

#include <QFrame>

class QLabel;
class QSlider;

namespace passlens {

class Selection;
class Watch;
struct Command;

/// Says which invocation is watched, and moves the cursor through its trace. Its actions() are its menu entries.
class TraceBar : public QFrame
{
    Q_OBJECT

public:
    explicit TraceBar(Selection *selection);

    QString caption() const;

private:
    QAction *addMove(const Command &command, const std::function<void()> &move);
    void showWatch();
    QString position() const;
    QString note() const;

    Selection *m_selection;
    Watch *m_watch;
    QLabel *m_name;
    QLabel *m_position;
    QLabel *m_note;
    QSlider *m_slider;
    QList<QAction *> m_moves;
    QList<QAction *> m_iterationMoves;
    QAction *m_nan = nullptr;
    QAction *m_stop = nullptr;
};

} // namespace passlens
