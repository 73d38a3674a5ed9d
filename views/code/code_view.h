#pragma once

#include "views/code/code_page.h"
#include "views/code/code_widget.h"

namespace passlens {

class BlameGutter;
class ValueColumn;

/// Shows a listing or a diff in any language, and marks the selection in it.
class CodeView : public CodeWidget
{
    Q_OBJECT

public:
    enum OwnMarker { AddedBack = FirstOwnMarker, RemovedBack, QuietBack, AddedSign, RemovedSign, ChangedSign };
    enum Indicator { AddedOperand = INDIC_CONTAINER, RemovedOperand, Definition, Use, OtherValue, Invalid };

    static constexpr std::string_view noteMark = "  ◂ ";

    explicit CodeView(Selection *selection);

    const CodePage &page() const { return m_page; }
    /// Lines that both pages have keep their place on screen.
    /// Wrapping lays out every line, so a long page scrolls sideways in spite of `wrap`.
    void setPage(CodePage page, bool wrap = false);
    bool wraps() const { return m_wraps; }
    /// Marks the selected lines and value, and with `reveal` scrolls to them.
    void showSelection(bool reveal);
    /// Selects the first line of the next run of changes in a direction of +1 or -1, and wraps around.
    void goToChange(int direction);
    void goToRow(int row);
    bool showsMachineCode() const { return ownCode() && ownCode()->machine; }
    /// Selects the next peak of register pressure in a direction of +1 or -1, and wraps around.
    void goToPeak(int direction);
    /// Shows the fields of the send at the caret, or else selects the next send and shows those.
    void decodeSend();
    QString helpAt(QPoint point) const override;
    /// A search of all steps needs a value's id, and not its dense number.
    QString wordToFind() const override;
    /// Follows another view's SCN_UPDATEUI. Scintilla silences its scroll bars when it moves them itself.
    void scrollLike(const CodeView &leader, int updated);

    ValueColumn *values() const { return m_values; }
    BlameGutter *blame() const { return m_blame; }
    /// Whether the row is faded because the selection does not depend on it.
    bool isOutsideSlice(int row) const;

signals:
    void foldOpened(const passlens::CodeRow &fold);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    QString helpForWord(int row, uint32_t column) const override;
    QString helpForRow(int row) const override;
    void writeNextMatch(const QString &text, bool forward) override;

private:
    /// The styles below these are the TokenKinds.
    enum Style : char { NoteStyle = char(TokenKind::Comment) + 1, FoldStyle, WrongStyle };
    static constexpr int mostWrappedRows = 500;

    struct StyledText;
    struct Anchor
    {
        Ref key;
        int offset = 0; ///< Rows from the top of the screen.
    };

    /// The later listing, unless the view shows only the earlier side of a diff.
    const StepCode &ownCode() const { return m_showsOnlyBefore ? m_page.before : m_page.after; }
    /// The line of ownCode() at the caret, or the last before it.
    int ownLineAtCaret() const;
    void goToOwnLine(int line);
    QRect pressureArea() const;
    void paintPressure();
    QString machineHelpAt(QPoint point) const;
    /// Why the step made or removed the row's line, if it says.
    std::string noteOf(const CodeRow &row) const;
    QString helpForNote(const CodeRow &row) const;
    void applyStyles();
    void fitMargins();
    void fitScrollWidth();
    void showValues();
    void shareWidth();
    void showWrongValue();
    /// Empty unless the row has the first wrong value.
    std::string wrongNoteOf(const CodeRow &row) const;
    /// What the validator has found wrong with the row, if anything.
    std::string violationNoteOf(const CodeRow &row) const;
    /// The first line that starts on screen.
    int topLine() const;
    std::vector<Anchor> anchors() const;
    bool restore(const std::vector<Anchor> &anchors);
    void indexRows();
    StyledText textOf(const CodeRow &row) const;
    void startRows();
    /// Those from `first` to `last` that have no text yet. Either may be outside the page.
    void writeRows(int first, int last);
    void writeRowsInSight();
    void writeRow(int index);
    void decorateRow(int index);
    void numberRow(int index);
    void setTokenMarks(const TokenMarks &before, const TokenMarks &after);
    void markTokens(int index);
    void pick(bool byClick);
    void placeCaret(int row);

    Selection *m_selection;
    ValueColumn *m_values;
    BlameGutter *m_blame;
    CodePage m_page;
    bool m_wraps = false;
    bool m_hasWrongNote = false;
    bool m_showsOnlyBefore = false;
    /// For each line of the two listings its row, or that of the fold that hides it; -1 if this view lacks it.
    std::vector<int> m_beforeRows;
    std::vector<int> m_afterRows;
    std::vector<bool> m_isWritten; ///< By batch of rows.
    TokenMarks m_beforeMarks;
    TokenMarks m_afterMarks;
    int m_longestRow = 0;
    int m_longestLabel = 0; ///< In the gutter.
};

} // namespace passlens
