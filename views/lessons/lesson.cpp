#include "views/lessons/lesson.h"

#include <QCoreApplication>
#include <QDir>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextStream>

namespace passlens {
namespace {

struct Anchor
{
    int start;
    int end;
    QString address;
};

/// A link whose text changes its font is several fragments.
std::vector<Anchor> anchorsOf(const QTextDocument &document)
{
    std::vector<Anchor> anchors;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (QTextBlock::iterator at = block.begin(); !at.atEnd(); ++at) {
            const QTextFragment fragment = at.fragment();
            const QString address = fragment.charFormat().anchorHref();
            if (address.isEmpty())
                continue;
            if (anchors.empty() || anchors.back().end != fragment.position() || anchors.back().address != address)
                anchors.push_back({fragment.position(), 0, address});
            anchors.back().end = fragment.position() + fragment.length();
        }
    }
    return anchors;
}

/// Qt keeps no places in the Markdown, so an address is looked for again. Backslashes are left out of that.
class LineFinder
{
public:
    explicit LineFinder(QString markdown) : m_text(std::move(markdown.remove('\\'))) {}

    uint32_t lineOf(QString address)
    {
        address.remove('\\');
        qsizetype at = m_text.indexOf(address, m_from);
        if (at < 0)
            at = m_text.indexOf(address);
        if (at < 0)
            return 0;
        m_from = at + 1;
        return uint32_t(QStringView(m_text).first(at).count(u'\n') + 1);
    }

private:
    QString m_text;
    qsizetype m_from = 0;
};

Diagnostic placed(Message message, const QString &path, uint32_t line = 0)
{
    Diagnostic problem({line}, std::move(message));
    problem.path = path.toStdString();
    return problem;
}

Result<QString> readMarkdown(const QString &path)
{
    if (QFileInfo::exists(path) && !QFileInfo(path).isFile()) // A pipe would be waited for.
        return placed(TR_NOOP("Lesson", "the lesson cannot be read: it is a folder, a pipe or a device"), path);
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return placed({TR_NOOP("Lesson", "the lesson cannot be read: {0}"), file.errorString().toStdString()}, path);
    const QByteArray bytes = file.read(Lesson::maxBytes + 1);
    if (bytes.size() > Lesson::maxBytes)
        return placed({TR_NOOP("Lesson", "a lesson may have at most {0} KB"), Lesson::maxBytes >> 10}, path);
    return QTextStream(bytes).readAll();
}

QString lessonFolder()
{
    //: The folder of resources/lessons that has the lessons in this language.
    return ":/lessons/" + QCoreApplication::translate("Lesson", "en");
}

} // namespace

void Lesson::layOut(QTextDocument &document) const
{
    document.setMarkdown(markdown, {QTextDocument::MarkdownDialectGitHub | QTextDocument::MarkdownNoHTML});
}

Result<Lesson> readLesson(const QString &path)
{
    Result<QString> markdown = readMarkdown(path);
    if (!markdown)
        return markdown.error();
    Lesson lesson{path, {}, std::move(*markdown), {}};
    QTextDocument document;
    lesson.layOut(document);
    lesson.title = document.firstBlock().text();

    const QDir folder = QFileInfo(path).absoluteDir();
    LineFinder lines(lesson.markdown);
    Scene scene;
    for (const auto &[start, end, address] : anchorsOf(document)) {
        Lesson::Link link{start, end, address, lines.lineOf(address)};
        if (address.startsWith(sceneScheme)) {
            Result<Scene> next = parseScene(address.sliced(sceneScheme.size()), scene, folder);
            if (!next)
                return placed(next.error().message, path, link.line);
            link.target = scene = std::move(*next);
        } else if (address.startsWith("https://") || address.startsWith("http://")) {
            link.target = Lesson::WebPage{address};
        } else if (address.endsWith(".md")) {
            const Result<QString> other = pathInLesson(folder, address);
            if (!other)
                return placed(other.error().message, path, link.line);
            link.target = Lesson::OtherLesson{*other};
        } else {
            continue; // Any other kind of address could start a program. It stays plain text.
        }
        lesson.links.push_back(std::move(link));
    }
    return lesson;
}

QString lessonContentsPath()
{
    return lessonFolder() + "/contents.md";
}

QStringList builtInLessonPaths()
{
    QStringList paths;
    for (const QFileInfo &file : QDir(lessonFolder()).entryInfoList({"[0-9]*.md"}, QDir::Files, QDir::Name))
        paths << file.filePath();
    return paths;
}

QString titleOfLesson(const QString &path)
{
    const Result<QString> markdown = readMarkdown(path);
    return markdown ? markdown->section('\n', 0, 0).remove('#').trimmed() : QString();
}

} // namespace passlens
