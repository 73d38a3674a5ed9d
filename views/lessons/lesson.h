#pragma once

#include "views/lessons/scene.h"

#include <variant>

class QTextDocument;

namespace passlens {

/// A page of Markdown whose links drive the window.
struct Lesson
{
    struct OtherLesson
    {
        QString path;
    };

    struct WebPage
    {
        QString address;
    };

    struct Link
    {
        int start = 0; ///< Positions in the document that layOut() makes.
        int end = 0;
        QString address{};
        uint32_t line = 0; ///< Of the Markdown, or 0 if it is not known.
        std::variant<Scene, OtherLesson, WebPage> target{};
    };

    static constexpr qint64 maxBytes = 256 << 10;

    QString path;
    QString title; ///< Its first paragraph or heading.
    QString markdown;
    std::vector<Link> links;

    void layOut(QTextDocument &document) const;
};

/// The first link that is wrong refuses the lesson.
Result<Lesson> readLesson(const QString &path);

/// The list of the built-in lessons, in the window's language. It is a lesson too.
QString lessonContentsPath();
/// The built-in lessons in their order, without that list.
QStringList builtInLessonPaths();
/// The title, without reading the links.
QString titleOfLesson(const QString &path);

} // namespace passlens
