#include "views/lessons/lesson_panel.h"

#include "views/common/text.h"
#include "views/common/theme.h"
#include "views/lessons/lesson_view.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QTimer>
#include <QToolButton>

namespace passlens {

LessonPanel::LessonPanel() : Panel("lesson", tr("Lesson")), m_view(new LessonView), m_complaint(makeExplanation())
{
    QAction *contents = addCommand(this, {"lesson_contents", tr("&Contents"), {tr("Ctrl+F1")}},
                                   [this] { openOrRefuse(lessonContentsPath()); });
    QAction *previous =
        addCommand(this, {"previous_link", tr("Follow the P&revious Link"), {tr("Alt+K")}}, [this] { goToScene(-1); });
    QAction *next =
        addCommand(this, {"next_link", tr("&Follow the Next Link"), {tr("Alt+J")}}, [this] { goToScene(1); });
    addCommand(this, {"previous_lesson", tr("&Previous Lesson"), {tr("Ctrl+Alt+PgUp")}}, [this] { goToLesson(-1); });
    addCommand(this, {"next_lesson", tr("&Next Lesson"), {tr("Ctrl+Alt+PgDown")}}, [this] { goToLesson(1); });
    previous->setIcon(themedIcon("up"));
    next->setIcon(themedIcon("down"));
    for (QAction *action : {contents, previous, next})
        addTool(buttonFor(action));

    m_complaint->setProperty("mood", "bad");
    m_complaint->hide();
    addContent(m_view, 1);
    addContent(m_complaint);
    setFocusProxy(m_view);
    connect(m_view, &LessonView::linkChosen, this, &LessonPanel::follow);

    // An editor may take several operations to save a file.
    auto *pause = new QTimer(this);
    pause->setSingleShot(true);
    pause->setInterval(100);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, pause, qOverload<>(&QTimer::start));
    connect(pause, &QTimer::timeout, this, &LessonPanel::reload);
}

std::optional<Diagnostic> LessonPanel::open(const QString &path)
{
    Result<Lesson> lesson = readLesson(path);
    if (!lesson)
        return lesson.error();
    const QStringList builtIn = builtInLessonPaths();
    const qsizetype number = builtIn.indexOf(path) + 1;
    setTitle(tr("Lesson"), number > 0                     ? tr("%1 of %2").arg(number).arg(builtIn.size())
                           : path == lessonContentsPath() ? QString()
                                                          : QFileInfo(path).fileName());
    m_view->setLesson(std::move(*lesson));
    complain({});
    watch(path);
    emit opened();
    return std::nullopt;
}

void LessonPanel::watch(const QString &path)
{
    if (!m_watcher.files().isEmpty())
        m_watcher.removePaths(m_watcher.files());
    if (!path.startsWith(':'))
        m_watcher.addPath(path);
}

void LessonPanel::reload()
{
    const QString path = m_view->lesson().path;
    Result<Lesson> lesson = readLesson(path);
    complain(lesson ? QString() : problemText(lesson.error()));
    if (lesson)
        m_view->updateLesson(std::move(*lesson));
    watch(path); // A watch ends when another file is renamed over its own.
}

void LessonPanel::openOrRefuse(const QString &path)
{
    if (const std::optional<Diagnostic> problem = open(path))
        emit refused(*problem);
}

void LessonPanel::complain(const QString &text)
{
    m_complaint->setText(text);
    m_complaint->setVisible(!text.isEmpty());
}

void LessonPanel::follow(int link)
{
    // A copy, because another lesson takes this one's place.
    const auto target = m_view->lesson().links[link].target;
    if (const auto *other = std::get_if<Lesson::OtherLesson>(&target))
        return openOrRefuse(other->path);
    if (const auto *page = std::get_if<Lesson::WebPage>(&target)) {
        QDesktopServices::openUrl(page->address);
        return;
    }
    complain({});
    m_view->setCurrentLink(link);
    emit sceneWanted(std::get<Scene>(target));
}

/// Past the last link comes the next lesson, so that one key goes through the whole course.
void LessonPanel::goToScene(int direction)
{
    if (!isVisible())
        return m_view->lesson().path.isEmpty() ? goToLesson(1) : emit opened();
    const std::vector<Lesson::Link> &links = m_view->lesson().links;
    for (int link = m_view->currentLink() + direction; link >= 0 && link < int(links.size()); link += direction) {
        if (std::holds_alternative<Scene>(links[link].target))
            return follow(link);
    }
    if (direction > 0)
        goToLesson(1);
}

void LessonPanel::goToLesson(int direction)
{
    const QStringList builtIn = builtInLessonPaths();
    const QString &shown = m_view->lesson().path;
    if (shown.isEmpty() || shown == lessonContentsPath())
        openOrRefuse(direction > 0 ? builtIn.first() : builtIn.last());
    else if (builtIn.contains(shown))
        openOrRefuse(builtIn.value(builtIn.indexOf(shown) + direction, lessonContentsPath()));
}

} // namespace passlens
