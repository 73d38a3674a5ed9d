#pragma once

#include <QObject>
#include <QPointer>

class QMenu;

namespace passlens {

class CodeView;
class MainWindow;

/// The commands for machine code. They act on the code view that has the keyboard, if that shows some.
class AssemblyMenu : public QObject
{
    Q_OBJECT

public:
    AssemblyMenu(MainWindow *window, QMenu *menu);

private:
    void followFocus(QWidget *focused);
    /// Brings its panel into view.
    CodeView *machineCode() const;

    MainWindow *m_window;
    QPointer<CodeView> m_focused;
};

} // namespace passlens
