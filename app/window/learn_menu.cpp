#include "app/window/learn_menu.h"

#include "app/common/dialogs.h"
#include "app/window/lesson_guide.h"
#include "app/window/main_window.h"
#include "views/common/text.h"
#include "views/lessons/lesson_panel.h"
#include "views/lessons/lesson_view.h"

#include <QFileDialog>
#include <QMenu>
#include <QToolButton>

namespace passlens {

LearnMenu::LearnMenu(MainWindow *window, QMenu *menu) : QObject(window), m_window(window)
{
    new LessonGuide(window);
    LessonPanel *panel = window->panels().lesson;
    Docks *docks = &window->docks();
    const QList<QAction *> ofPanel = panel->actions();
    menu->addAction(ofPanel.first());
    listLessons(menu);
    menu->addSeparator();
    menu->addActions(ofPanel.sliced(1));
    menu->addSeparator();
    addCommand(menu, {"open_lesson", tr("&Open a Lesson of Your Own…"), {tr("Ctrl+Alt+Shift+O")}},
               [this] { chooseLesson(); });
    QAction *close = addCommand(menu, {"close_lesson", tr("C&lose the Lesson"), {tr("Ctrl+Alt+W")}},
                                [docks] { docks->setShowsLesson(false); });
    close->setIcon(themedIcon("close"));
    panel->addTool(buttonFor(close));

    connect(panel, &LessonPanel::opened, docks, [docks, panel] { docks->activate(panel); });
    connect(panel, &LessonPanel::refused, this,
            [window](const Diagnostic &problem) { tell(window, problemText(problem, true)); });
}

void LearnMenu::listLessons(QMenu *menu)
{
    LessonPanel *panel = m_window->panels().lesson;
    for (int number = 1; const QString &path : builtInLessonPaths()) {
        const QString label = tr("%1. %2").arg(number++).arg(literalLabel(titleOfLesson(path)));
        menu->addAction(label, panel, [panel, path] { panel->openOrRefuse(path); });
    }
}

void LearnMenu::chooseLesson()
{
    LessonPanel *panel = m_window->panels().lesson;
    const QString &shown = panel->view()->lesson().path;
    const QString path = QFileDialog::getOpenFileName(m_window, tr("Open a Lesson"),
                                                      shown.startsWith(':') ? QString() : shown, tr("Lessons (*.md)"));
    if (!path.isEmpty())
        panel->openOrRefuse(path);
}

} // namespace passlens
