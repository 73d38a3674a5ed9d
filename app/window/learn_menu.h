#pragma once

#include <QObject>

class QMenu;

namespace passlens {

class MainWindow;

/// The commands that open and close lessons.
class LearnMenu : public QObject
{
    Q_OBJECT

public:
    LearnMenu(MainWindow *window, QMenu *menu);

private:
    void listLessons(QMenu *menu);
    void chooseLesson();

    MainWindow *m_window;
};

} // namespace passlens
