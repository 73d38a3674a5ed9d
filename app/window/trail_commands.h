#pragma once

#include <QObject>

class QAction;
class QMenu;

namespace passlens {

class MainWindow;

/// Back and Forward: in a menu, and on the side buttons of a mouse.
class TrailCommands : public QObject
{
    Q_OBJECT

public:
    TrailCommands(MainWindow *window, QMenu *menu);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QAction *m_back;
    QAction *m_forward;
};

} // namespace passlens
