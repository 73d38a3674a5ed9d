#pragma once

#include <Qsci/qsciscintilla.h>

#include <functional>

namespace passlens {

class FindBar;

/// What the source editor and the code views share: colours, gutter, line marks and finding.
class CodeWidget : public QsciScintilla
{
    Q_OBJECT

public:
    CodeWidget();

    void setPlaceholder(const QString &text);
    void showFindBar();
    void findAgain(bool forward);
    /// The selected text, or else the word at the caret.
    virtual QString wordToFind() const;

    /// What hovering at a point of the viewport tells, as HTML.
    virtual QString helpAt(QPoint point) const;
    /// Shows the help for the word at the caret, or else for the caret's line, until a key is pressed.
    void explainWord();

    /// The lines that are marked as selected, from 0.
    const std::vector<int> &selectedLines() const { return m_selectedLines; }
    bool isOnScreen(int line) const;
    int caretLine() const;
    /// The line at a height in the viewport, or else the nearest.
    int rowAt(int y) const;
    /// In the viewport, with all that the line wraps into.
    QRect rowRect(int row) const;

    /// A Scintilla message, without the ambiguity of SendScintilla's overloads.
    long send(unsigned message, long first = 0, long second = 0) const;
    long sendText(unsigned message, long first, const char *text) const;

signals:
    /// The user clicked, or moved the caret with a key or by finding.
    void caretPlaced(bool byClick);
    /// A search follows, and finds only what is in the text by then.
    void aboutToFind();

protected:
    enum Margin { BlameMargin, SelectionMargin, LineMargin, SignMargin, TintMargin, PressureMargin, MarginCount };
    enum Marker { FirstTintBack = 0, FirstTintStripe = 6, SelectedBar = 12, FirstOwnMarker, SelectedBack = 24 };

    void defineMarker(int marker, int symbol, const QColor &fore, const QColor &back);
    void defineSign(int marker, QChar sign, const QColor &colour);
    void defineIndicator(int indicator, int style, const QColor &colour, int fillAlpha, int outlineAlpha);
    void setStyleColour(int style, const QColor &colour);
    void fillIndicator(int indicator, long position, long length);
    void clearIndicator(int indicator);
    void fitNumberMargin(int digits);
    static long tintMarkersOf(uint32_t sourceLine, bool withBackground);
    void setSelectedLines(std::vector<int> lines);
    /// Scrolls to the first of the lines, unless one is on screen already.
    void revealAnyOf(const std::vector<int> &wanted);
    void centreLine(int line);
    /// While painting: fades the lines on screen that pass the test.
    void veilRows(const std::function<bool(int)> &isVeiled);
    /// Keeps a strip free at the right of the text.
    void setSideWidth(int width);
    /// HTML about the word that has this byte of a line, if it has help.
    virtual QString helpForWord(int row, uint32_t column) const = 0;
    /// HTML about what the line does.
    virtual QString helpForRow(int row) const = 0;
    /// For a view that writes its text only when it is needed: a search is about to leave the caret's line.
    virtual void writeNextMatch(const QString & /*text*/, bool /*forward*/) {}

    bool viewportEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;

private:
    void applyTheme();
    void placeFindBar();
    bool find(const QString &text, bool forward, bool skipCurrent);

    FindBar *m_findBar = nullptr;
    QString m_placeholder;
    std::vector<int> m_selectedLines;
    std::vector<int> m_revealed; ///< Kept in view through resizes, until the user scrolls away from them.
};

} // namespace passlens
