#pragma once

#include "app/palette/entry_finder.h"

#include <QPointer>

namespace passlens {

class MainWindow;

/// Runs any entry of the menus, or goes to a step, by a few letters of its name. It lies in the window and is no
/// popup, so that input methods work in it and the keyboard is back in its place before the command runs.
class CommandPalette : public EntryFinder
{
    Q_OBJECT

public:
    explicit CommandPalette(MainWindow *window);

    void open();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QList<MenuEntry> stepEntries() const;
    void place();
    void dismiss();

    MainWindow *m_window;
    QList<MenuEntry> m_commands;
    QPointer<QWidget> m_formerFocus;
};

} // namespace passlens
