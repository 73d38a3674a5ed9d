#pragma once

#include "views/lessons/scene.h"

#include <QObject>

namespace passlens {

class MainWindow;

/// Makes the window show the scenes that the links of a lesson ask for.
class LessonGuide : public QObject
{
    Q_OBJECT

public:
    explicit LessonGuide(MainWindow *window);

private:
    void follow(const Scene &scene);
    bool open(const Scene::Shader &shader);
    void apply(const Scene::Options &options);
    void showAwaited();
    void show(const Scene &scene);
    void showInComparison(const Scene &scene);
    bool goToStep(const Scene &scene);
    void select(const Scene::Pointer &pointer);
    void prepareViews(const Scene &scene);
    void prepareGraph(const Scene::Pointer &pointer);
    void complain(const QString &text);
    void complainOfResult(const QString &text);

    MainWindow *m_window;
    std::optional<Scene::Shader> m_shader; ///< What a link has opened, as long as it is open.
    std::optional<Scene> m_awaited;        ///< It is shown when its compile ends.
    bool m_watches = false;
};

} // namespace passlens
