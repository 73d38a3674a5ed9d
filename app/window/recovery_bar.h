#pragma once

#include "views/common/note_bar.h"

namespace passlens {

/// A warning about what an earlier window has left, with buttons for what can be done about it.
class RecoveryBar : public NoteBar
{
    Q_OBJECT

public:
    RecoveryBar(const char *id, const QString &name, QWidget *window);

    /// The button is there while the action that this gives is visible.
    QAction *addButton(const QString &text, QAction *command);
    /// The last button.
    void addHideButton();
    void say(const QString &title, const QString &text);
    void dismiss() { setOpen(false); }
};

} // namespace passlens
