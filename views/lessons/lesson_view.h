#pragma once

#include "views/lessons/lesson.h"

#include <QTextBrowser>

namespace passlens {

/// A lesson's text in the colours of the theme, with a mark on the link that was followed last.
class LessonView : public QTextBrowser
{
    Q_OBJECT

public:
    LessonView();

    const Lesson &lesson() const { return m_lesson; }
    void setLesson(Lesson lesson);
    /// The same, but the reader's place stays.
    void updateLesson(Lesson lesson);
    /// Index into the lesson's links, or -1.
    int currentLink() const { return m_current; }
    /// Marks a link, and scrolls until the text after it can be read.
    void setCurrentLink(int link);
    /// In the viewport.
    QPoint positionOf(int link) const;

signals:
    void linkChosen(int link);

protected:
    QVariant loadResource(int type, const QUrl &name) override;

private:
    void layOut();
    void styleText();
    void styleLinks();
    void markCurrent();
    QTextCursor cursorOver(int start, int end) const;

    Lesson m_lesson;
    int m_current = -1;
};

} // namespace passlens
