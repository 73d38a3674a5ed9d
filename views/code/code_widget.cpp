#include "views/code/code_widget.h"

#include "views/code/find_bar.h"
#include "views/common/info_popup.h"
#include "views/common/panel.h"
#include "views/common/text.h"
#include "views/common/text_scale.h"
#include "views/common/theme.h"

#include <QHelpEvent>
#include <QMimeData>
#include <QPainter>
#include <QToolTip>
#include <QWheelEvent>
#include <Qsci/qscicommandset.h>

namespace passlens {
namespace {

long scintillaColour(const QColor &colour)
{
    return colour.red() | colour.green() << 8 | colour.blue() << 16;
}

} // namespace

CodeWidget::CodeWidget()
{
    setUtf8(true);
    setFrameShape(NoFrame);
    setMinimumSize(120, 60);
    setExtraAscent(1);
    setExtraDescent(1);
    // Scintilla measures text slowly. With annotations it would measure each line as soon as that is inserted.
    setAnnotationDisplay(AnnotationHidden);
    send(SCI_SETPOSITIONCACHE, 8192);
    send(SCI_SETLAYOUTCACHE, SC_CACHE_PAGE);
    // The window's own commands set one font size for all code, and have the keys of the last two.
    for (const auto command :
         {QsciCommand::ZoomIn, QsciCommand::ZoomOut, QsciCommand::LineDelete, QsciCommand::WordPartLeft})
        standardCommands()->find(command)->setKey(0);

    setMargins(MarginCount);
    constexpr int stripes = ((1 << Theme::tintCount) - 1) << FirstTintStripe;
    constexpr int ownMarkers = (1 << SelectedBack) - (1 << FirstOwnMarker);
    for (const auto &[margin, mask] : {std::pair{SelectionMargin, 1 << SelectedBar},
                                       {LineMargin, 0},
                                       {SignMargin, ownMarkers},
                                       {TintMargin, stripes}}) {
        setMarginType(margin, SymbolMargin);
        setMarginMarkerMask(margin, mask);
        setMarginWidth(margin, 3);
    }
    send(SCI_SETMARGINLEFT, 0, 5);
    applyTheme();
    connect(&Appearance::instance(), &Appearance::changed, this, &CodeWidget::applyTheme);
}

long CodeWidget::send(unsigned message, long first, long second) const
{
    return SendScintilla(message, static_cast<unsigned long>(first), second);
}

long CodeWidget::sendText(unsigned message, long first, const char *text) const
{
    return SendScintilla(message, static_cast<uintptr_t>(first), text);
}

void CodeWidget::applyTheme()
{
    const Theme &colours = theme();
    const QFont font = Appearance::instance().codeFont();
    sendText(SCI_STYLESETFONT, STYLE_DEFAULT, font.family().toUtf8().constData());
    send(SCI_STYLESETSIZE, STYLE_DEFAULT, font.pointSize());
    send(SCI_STYLESETBACK, STYLE_DEFAULT, scintillaColour(colours.paper));
    setStyleColour(STYLE_DEFAULT, colours.text);
    send(SCI_STYLECLEARALL);
    setMarginsBackgroundColor(colours.paper);
    setMarginsForegroundColor(colours.faint);
    setMarginWidth(SignMargin, QFontMetrics(font).height() - 2);
    setCaretForegroundColor(colours.text);
    // Selected text nearly always lies on a selected line, where a mere wash would be lost.
    setSelectionBackgroundColor(colours.accent);
    setSelectionForegroundColor(colours.paper);

    for (int i = 0; i < Theme::tintCount; ++i) {
        const QColor stripe = colours.wash(colours.tints[i], 0.7f);
        defineMarker(FirstTintBack + i, SC_MARK_BACKGROUND, {}, colours.wash(colours.tints[i], 0.085f));
        defineMarker(FirstTintStripe + i, SC_MARK_FULLRECT, stripe, stripe);
    }
    defineMarker(SelectedBar, SC_MARK_FULLRECT, colours.accent, colours.accent);
    defineMarker(SelectedBack, SC_MARK_BACKGROUND, {}, colours.selection());
}

void CodeWidget::defineMarker(int marker, int symbol, const QColor &fore, const QColor &back)
{
    send(SCI_MARKERDEFINE, marker, symbol);
    send(SCI_MARKERSETFORE, marker, scintillaColour(fore));
    send(SCI_MARKERSETBACK, marker, scintillaColour(back));
}

void CodeWidget::defineSign(int marker, QChar sign, const QColor &colour)
{
    // Scintilla's own character markers are clipped.
    QFont font = Appearance::instance().codeFont();
    font.setBold(true);
    const int side = marginWidth(SignMargin);
    QImage image(QSize(side, side) * devicePixelRatio(), QImage::Format_ARGB32);
    image.setDevicePixelRatio(devicePixelRatio());
    image.fill(Qt::transparent);
    {
        QPainter painter(&image);
        painter.setFont(font);
        painter.setPen(colour);
        painter.drawText(QRect(0, 0, side, side), Qt::AlignCenter, sign);
    }
    send(SCI_RGBAIMAGESETWIDTH, image.width());
    send(SCI_RGBAIMAGESETHEIGHT, image.height());
    send(SCI_RGBAIMAGESETSCALE, qRound(100 * devicePixelRatio()));
    SendScintilla(SCI_MARKERDEFINERGBAIMAGE, marker, image);
}

void CodeWidget::defineIndicator(int indicator, int style, const QColor &colour, int fillAlpha, int outlineAlpha)
{
    send(SCI_INDICSETSTYLE, indicator, style);
    send(SCI_INDICSETFORE, indicator, scintillaColour(colour));
    send(SCI_INDICSETALPHA, indicator, fillAlpha);
    send(SCI_INDICSETOUTLINEALPHA, indicator, outlineAlpha);
    send(SCI_INDICSETUNDER, indicator, true);
}

void CodeWidget::setStyleColour(int style, const QColor &colour)
{
    send(SCI_STYLESETFORE, style, scintillaColour(colour));
}

void CodeWidget::fillIndicator(int indicator, long position, long length)
{
    send(SCI_SETINDICATORCURRENT, indicator);
    send(SCI_INDICATORFILLRANGE, position, length);
}

void CodeWidget::clearIndicator(int indicator)
{
    send(SCI_SETINDICATORCURRENT, indicator);
    send(SCI_INDICATORCLEARRANGE, 0, length());
}

void CodeWidget::fitNumberMargin(int digits)
{
    const QByteArray widest(std::max(digits, 2), '0');
    // Setting a width, even the same, makes Scintilla measure its fonts and wrap its lines again.
    if (const int width = int(sendText(SCI_TEXTWIDTH, STYLE_LINENUMBER, widest.constData())) + 7;
        width != marginWidth(LineMargin))
        setMarginWidth(LineMargin, width);
}

long CodeWidget::tintMarkersOf(uint32_t sourceLine, bool withBackground)
{
    return (1L << FirstTintStripe | (withBackground ? 1L << FirstTintBack : 0)) << tintOf(sourceLine);
}

void CodeWidget::setSelectedLines(std::vector<int> lines)
{
    m_selectedLines = std::move(lines);
    m_revealed.clear();
    send(SCI_MARKERDELETEALL, SelectedBar);
    send(SCI_MARKERDELETEALL, SelectedBack);
    for (const int line : m_selectedLines)
        send(SCI_MARKERADDSET, line, 1 << SelectedBar | 1 << SelectedBack);
}

bool CodeWidget::isOnScreen(int line) const
{
    const long row = send(SCI_VISIBLEFROMDOCLINE, line) - firstVisibleLine();
    return line < lines() && row >= 0 && row < send(SCI_LINESONSCREEN);
}

int CodeWidget::caretLine() const
{
    return int(send(SCI_LINEFROMPOSITION, send(SCI_GETCURRENTPOS)));
}

int CodeWidget::rowAt(int y) const
{
    const long line = firstVisibleLine() + std::max(y, 0) / send(SCI_TEXTHEIGHT);
    return std::min(int(send(SCI_DOCLINEFROMVISIBLE, line)), lines() - 1);
}

QRect CodeWidget::rowRect(int row) const
{
    const int height = int(send(SCI_TEXTHEIGHT));
    const int first = int(send(SCI_VISIBLEFROMDOCLINE, row));
    return {0, (first - firstVisibleLine()) * height, viewport()->width(), int(send(SCI_WRAPCOUNT, row)) * height};
}

void CodeWidget::veilRows(const std::function<bool(int)> &isVeiled)
{
    QPainter painter(viewport());
    QColor veil = theme().paper;
    veil.setAlphaF(Theme::veilStrength);
    for (int row = rowAt(0), last = rowAt(viewport()->height()); row <= last; ++row) {
        if (isVeiled(row))
            painter.fillRect(rowRect(row), veil);
    }
}

void CodeWidget::revealAnyOf(const std::vector<int> &wanted)
{
    m_revealed = wanted;
    if (wanted.empty())
        return;
    send(SCI_ENSUREVISIBLE, wanted.front()); // Finishes wrapping, which decides where each line is.
    const auto shown = std::ranges::find_if(wanted, [&](int line) { return isOnScreen(line); });
    if (shown == wanted.end())
        return centreLine(wanted.front());
    // A wrapped line may start on screen and end below it.
    const long start = send(SCI_VISIBLEFROMDOCLINE, *shown);
    const long top = std::min(start, start + send(SCI_WRAPCOUNT, *shown) - send(SCI_LINESONSCREEN));
    if (top > firstVisibleLine())
        setFirstVisibleLine(int(top));
}

void CodeWidget::centreLine(int line)
{
    setFirstVisibleLine(int(std::max(0L, send(SCI_VISIBLEFROMDOCLINE, line) - send(SCI_LINESONSCREEN) * 2 / 5)));
}

void CodeWidget::setSideWidth(int width)
{
    if (width != viewportMargins().right())
        setViewportMargins(0, viewportMargins().top(), width, 0);
}

void CodeWidget::setPlaceholder(const QString &text)
{
    m_placeholder = text;
    viewport()->update();
}

void CodeWidget::showFindBar()
{
    if (!m_findBar) {
        m_findBar = new FindBar(this, std::bind_front(&CodeWidget::find, this));
        connect(m_findBar, &FindBar::closed, this, [this] {
            setViewportMargins(0, 0, viewportMargins().right(), 0);
            setFocus();
        });
    }
    setViewportMargins(0, m_findBar->sizeHint().height(), viewportMargins().right(), 0);
    placeFindBar();
    m_findBar->open(selectedText().contains('\n') ? QString() : selectedText());
}

QString CodeWidget::wordToFind() const
{
    if (hasSelectedText() && !selectedText().contains('\n'))
        return selectedText();
    const long caret = send(SCI_GETCURRENTPOS);
    const int start = int(send(SCI_WORDSTARTPOSITION, caret, true));
    const bool isValue = start > 0 && send(SCI_GETCHARAT, start - 1) == '%';
    return text(start - isValue, int(send(SCI_WORDENDPOSITION, caret, true)));
}

QString CodeWidget::helpAt(QPoint point) const
{
    const long position = send(SCI_CHARPOSITIONFROMPOINTCLOSE, point.x(), point.y());
    if (position < 0)
        return {};
    const int row = int(send(SCI_LINEFROMPOSITION, position));
    return helpForWord(row, uint32_t(position - send(SCI_POSITIONFROMLINE, row)));
}

void CodeWidget::explainWord()
{
    const int row = caretLine();
    const long caret = send(SCI_GETCURRENTPOS);
    const auto column = uint32_t(caret - send(SCI_POSITIONFROMLINE, row));
    QString help = helpForWord(row, column);
    if (help.isEmpty() && column > 0)
        help = helpForWord(row, column - 1); // A caret that touches the end of a word is on it.
    if (help.isEmpty())
        help = helpForRow(row);
    if (help.isEmpty())
        help = literalToolTip(tr("There is no help for this line. Opcodes of the IR, TGSI and Intel code have it."));
    send(SCI_SCROLLCARET);
    showInfoPopup(viewport(), rowRect(row).translated(int(send(SCI_POINTXFROMPOSITION, 0, caret)), 0), help, true);
}

bool CodeWidget::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QsciScintilla::viewportEvent(event);
    constexpr int readingMilliseconds = 120'000;
    const auto *help = static_cast<QHelpEvent *>(event);
    QToolTip::showText(help->globalPos(), helpAt(help->pos()), viewport(), rowRect(rowAt(help->y())),
                       readingMilliseconds);
    return true;
}

void CodeWidget::placeFindBar()
{
    if (m_findBar)
        m_findBar->setGeometry(0, 0, viewport()->width() + viewportMargins().right(), m_findBar->sizeHint().height());
}

void CodeWidget::findAgain(bool forward)
{
    if (!m_findBar || !m_findBar->findAgain(forward))
        showFindBar();
}

bool CodeWidget::find(const QString &text, bool forward, bool skipCurrent)
{
    emit aboutToFind();
    writeNextMatch(text, forward);
    int line = 0;
    int index = 0;
    const long from = send(forward && skipCurrent ? SCI_GETSELECTIONEND : SCI_GETSELECTIONSTART);
    lineIndexFromPosition(int(from), &line, &index);
    const bool found = findFirst(text, false, false, false, true, forward, line, index);
    if (found)
        emit caretPlaced(false);
    return found;
}

void CodeWidget::keyPressEvent(QKeyEvent *event)
{
    const long before = send(SCI_GETCURRENTPOS);
    QsciScintilla::keyPressEvent(event);
    if (send(SCI_GETCURRENTPOS) != before)
        emit caretPlaced(false);
}

void CodeWidget::mouseReleaseEvent(QMouseEvent *event)
{
    QsciScintilla::mouseReleaseEvent(event);
    if (event->button() == Qt::LeftButton)
        emit caretPlaced(true);
}

void CodeWidget::paintEvent(QPaintEvent *event)
{
    QsciScintilla::paintEvent(event);
    if (std::ranges::none_of(m_revealed, [&](int line) { return isOnScreen(line); }))
        m_revealed.clear();
    if (length() == 0)
        paintPlaceholder(viewport(), m_placeholder);
}

void CodeWidget::resizeEvent(QResizeEvent *event)
{
    QsciScintilla::resizeEvent(event);
    revealAnyOf(m_revealed);
    placeFindBar();
}

void CodeWidget::wheelEvent(QWheelEvent *event)
{
    if (!event->modifiers().testFlag(Qt::ControlModifier))
        return QsciScintilla::wheelEvent(event);
    zoomText(*event);
}

void CodeWidget::dragEnterEvent(QDragEnterEvent *event)
{
    if (event->mimeData()->hasUrls())
        event->ignore(); // The window opens dropped files.
    else
        QsciScintilla::dragEnterEvent(event);
}

} // namespace passlens
