#pragma once

#include "views/common/panel.h"
#include "views/lessons/lesson.h"

#include <QFileSystemWatcher>

namespace passlens {

class LessonView;

/// A lesson, and the ways from link to link and from lesson to lesson.
class LessonPanel : public Panel
{
    Q_OBJECT

public:
    LessonPanel();

    LessonView *view() const { return m_view; }
    /// If the file is refused, the lesson that is shown stays.
    std::optional<Diagnostic> open(const QString &path);
    /// The same, but it reports through refused().
    void openOrRefuse(const QString &path);
    /// Puts a command of the window in the title bar.
    using Panel::addTool;
    /// Says beneath the text why the last link did not do all that it should. An empty text takes that away.
    void complain(const QString &text);

signals:
    void opened();
    void sceneWanted(const passlens::Scene &scene);
    void refused(const passlens::Diagnostic &problem);

private:
    void watch(const QString &path);
    void reload();
    void follow(int link);
    void goToScene(int direction);
    void goToLesson(int direction);

    LessonView *m_view;
    QLabel *m_complaint;
    QFileSystemWatcher m_watcher;
};

} // namespace passlens
