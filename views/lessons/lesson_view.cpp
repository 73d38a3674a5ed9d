#include "views/lessons/lesson_view.h"

#include "views/common/theme.h"

#include <QDir>
#include <QImageReader>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextList>

namespace passlens {
namespace {

/// Prose is read for longer than a panel's labels.
constexpr int pointsAboveCode = 1;
constexpr int textMargin = 12;

QTextBlockFormat spacingOf(const QTextBlock &block, int line)
{
    QTextBlockFormat format = block.blockFormat();
    const bool isCode = format.hasProperty(QTextFormat::BlockCodeLanguage);
    const bool goesOn = isCode && block.next().blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
    format.setLineHeight(isCode || format.headingLevel() ? 100 : 120, QTextBlockFormat::ProportionalHeight);
    format.setTopMargin(format.headingLevel() > 1 ? line : 0);
    format.setBottomMargin(goesOn ? 0 : line / (block.textList() ? 3 : 2));
    format.setNonBreakableLines(false);
    if (isCode)
        format.setBackground(theme().window);
    return format;
}

/// Left to itself, Qt offers the bytes to every image plugin, and some start a program: Ghostscript for EPS. An SVG
/// could bring such a picture along.
QImage readPicture(const QString &path)
{
    if (!QFileInfo(path).isFile())
        return {};
    for (const char *format : {"png", "jpeg", "gif"}) {
        QImageReader reader(path, format);
        reader.setAutoDetectImageFormat(false);
        if (reader.canRead())
            return reader.read();
    }
    return {};
}

} // namespace

LessonView::LessonView()
{
    setAccessibleName(tr("Text of the lesson"));
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    setAcceptDrops(false);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl &url) { emit linkChosen(url.path().toInt()); });
    connect(
        &Appearance::instance(), &Appearance::changed, this, [this] { updateLesson(m_lesson); }, Qt::QueuedConnection);
}

void LessonView::updateLesson(Lesson lesson)
{
    const qreal read = qreal(verticalScrollBar()->value()) / std::max(verticalScrollBar()->maximum(), 1);
    m_lesson = std::move(lesson);
    m_current = std::min(m_current, int(m_lesson.links.size()) - 1);
    layOut();
    verticalScrollBar()->setValue(qRound(read * verticalScrollBar()->maximum()));
    if (m_current >= 0)
        setCurrentLink(m_current);
}

void LessonView::setLesson(Lesson lesson)
{
    m_lesson = std::move(lesson);
    m_current = -1;
    layOut();
    moveCursor(QTextCursor::Start);
}

void LessonView::layOut()
{
    QFont prose;
    prose.setPointSize(Appearance::instance().codeFont().pointSize() + pointsAboveCode);
    document()->setDefaultFont(prose);
    m_lesson.layOut(*document());
    document()->setDocumentMargin(textMargin);
    document()->setIndentWidth(QFontMetrics(prose).horizontalAdvance("000."));
    styleText();
    styleLinks();
    markCurrent();
}

QTextCursor LessonView::cursorOver(int start, int end) const
{
    QTextCursor cursor(document());
    cursor.setPosition(start);
    cursor.setPosition(end, QTextCursor::KeepAnchor);
    return cursor;
}

void LessonView::styleText()
{
    const QFont code = Appearance::instance().codeFont();
    const QFont prose = document()->defaultFont();
    QTextCursor batch(document());
    batch.beginEditBlock();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        const int level = block.blockFormat().headingLevel();
        QTextCursor(block).setBlockFormat(spacingOf(block, QFontMetrics(prose).lineSpacing()));
        for (auto [start, length, format] : block.textFormats()) {
            if (format.isImageFormat())
                continue;
            if (format.fontFixedPitch() || block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage)) {
                format.setFontFamilies({code.family()});
                format.setFontPointSize(code.pointSizeF());
            }
            if (level > 0) {
                format.clearProperty(QTextFormat::FontSizeAdjustment);
                format.setFontPointSize(prose.pointSizeF() * (level == 1 ? 1.4 : 1.12));
            }
            // Only the lesson's own links are made links again.
            format.setAnchor(false);
            format.clearProperty(QTextFormat::AnchorHref);
            format.clearProperty(QTextFormat::TextToolTip);
            format.clearForeground();
            cursorOver(block.position() + start, block.position() + start + length).setCharFormat(format);
        }
    }
    batch.endEditBlock();
}

void LessonView::styleLinks()
{
    for (int index = 0; const Lesson::Link &link : m_lesson.links) {
        QTextCharFormat format;
        format.setAnchor(true);
        format.setAnchorHref(QString("link:%1").arg(index++));
        format.setForeground(theme().accent);
        format.setFontUnderline(true);
        if (const auto *page = std::get_if<Lesson::WebPage>(&link.target))
            format.setToolTip(Qt::convertFromPlainText(page->address));
        cursorOver(link.start, link.end).mergeCharFormat(format);
    }
}

void LessonView::markCurrent()
{
    if (m_current < 0)
        return setExtraSelections({});
    ExtraSelection mark{cursorOver(m_lesson.links[m_current].start, m_lesson.links[m_current].end), {}};
    mark.format.setBackground(theme().selection());
    mark.format.setForeground(theme().text);
    setExtraSelections({mark});
}

void LessonView::setCurrentLink(int link)
{
    m_current = link;
    markCurrent();
    const int y = positionOf(link).y();
    const int height = viewport()->height();
    if (y < fontMetrics().lineSpacing() || y > height * 4 / 5)
        verticalScrollBar()->setValue(verticalScrollBar()->value() + y - height / 3);
}

QPoint LessonView::positionOf(int link) const
{
    const int inside = m_lesson.links[link].start + 1;
    return cursorRect(cursorOver(inside, inside)).center() - QPoint(2, 0);
}

/// It always gives a picture, because after no answer Qt would try to load the address itself.
QVariant LessonView::loadResource(int, const QUrl &name)
{
    const Result<QString> path = pathInLesson(QFileInfo(m_lesson.path).absoluteDir(), name.path());
    QImage picture = path && name.isRelative() ? readPicture(*path) : QImage();
    if (picture.isNull())
        return themedIcon("warning", &Theme::warning).pixmap(fontMetrics().height()).toImage();
    const int room = viewport()->width() - 2 * textMargin;
    return picture.width() > room ? picture.scaledToWidth(room, Qt::SmoothTransformation) : picture;
}

} // namespace passlens
