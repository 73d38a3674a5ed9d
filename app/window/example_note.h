#pragma once

#include "views/common/note_bar.h"

namespace passlens {

struct Example;

/// Says what the open example shows.
class ExampleNote : public NoteBar
{
    Q_OBJECT

public:
    explicit ExampleNote(QWidget *window);

    /// Null for the user's own files.
    void setExample(const Example *example);
    QAction *toggle() const { return m_toggle; }

private:
    QAction *m_toggle;
};

} // namespace passlens
