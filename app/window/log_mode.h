#pragma once

#include <QObject>

namespace passlens {

class MainWindow;

/// Adapts the window while a log of Mesa's is open: what has no meaning for a log says so, or is disabled.
class LogMode : public QObject
{
    Q_OBJECT

public:
    /// The window has its menus and tool bar by now.
    explicit LogMode(MainWindow *window);

private:
    void addComparison();
    void chooseOtherLog();
    void offerAssembly();
    void adapt();

    MainWindow *m_window;
    bool m_isOn = false;
    bool m_justOpened = false; ///< The log has not been read yet.
};

} // namespace passlens
