#pragma once

#include <QTimer>

namespace passlens {

class Session;
class Workspace;

/// When other files are opened, the window keeps its picture until their result is there, or for a tenth of a second.
/// Most compile sooner, and empty panels in between would only flash.
class PaintHold : public QObject
{
public:
    PaintHold(QWidget *window, const Workspace *workspace, const Session *session);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void release();

    QTimer m_longestHold;
};

} // namespace passlens
