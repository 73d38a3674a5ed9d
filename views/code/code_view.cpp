#include "views/code/code_view.h"

#include "compiler/listing/machine_details.h"
#include "views/code/blame_gutter.h"
#include "views/code/value_column.h"
#include "views/common/diff_colours.h"
#include "views/common/text.h"
#include "views/common/theme.h"
#include "views/machine/pressure_bar.h"
#include "views/state/following.h"
#include "views/state/run_state.h"
#include "views/state/violations.h"
#include "views/state/watch.h"

#include <QKeyEvent>
#include <QPainter>

namespace passlens {
namespace {

using Kind = CodeRow::Kind;

// The styles below these are the TokenKinds.
constexpr char noteStyle = char(TokenKind::Comment) + 1;
constexpr char foldStyle = noteStyle + 1;
constexpr char wrongStyle = foldStyle + 1;

constexpr size_t mostWrappedRows = 500;
constexpr int fewestColumns = 44;         // Of code, before the blame gutter gives way.
constexpr size_t longestWrongValues = 40; // Longer ones would bury their line.
constexpr int wrapIndent = 16; // Past the opcode's first letters, so that the rest of a line is not taken for another.

/// Text with a Scintilla style for each byte.
struct StyledText
{
    std::string text;
    std::string styles;

    void append(std::string_view more, char style)
    {
        text += more;
        styles.resize(text.size(), style);
    }

    void append(const Listing &listing, const Line &line)
    {
        const size_t start = text.size();
        append(listing.textOf(line), char(TokenKind::Plain));
        for (const Token &token : listing.tokensOf(line))
            styles.replace(start + token.column, token.length, token.length, char(token.kind));
    }
};

Ref refAt(const Listing &listing, const Line &line, uint32_t column)
{
    // A caret that touches either end of a token is on it.
    Ref found;
    for (const Token &token : listing.tokensOf(line)) {
        if (token.ref && column >= token.column && column <= token.column + token.length)
            found = token.ref;
    }
    return found;
}

/// The operand of machine code whose token is at the caret.
RegisterPick operandAt(const Listing &listing, int line, uint32_t column)
{
    const RegisterUsage *usage = registerUsageOf(listing);
    for (const RegisterAccess &access : usage ? usage->accessesOf(line) : std::span<const RegisterAccess>()) {
        if (access.token < 0)
            continue;
        if (const Token &token = listing.tokens[access.token];
            column >= token.column && column <= token.column + token.length)
            return {usage->indexOf(access)};
    }
    return {};
}

} // namespace

CodeView::CodeView(Selection *selection)
    : m_selection(selection), m_values(new ValueColumn(this, selection)), m_blame(new BlameGutter(this, selection))
{
    setReadOnly(true);
    setAcceptDrops(false);
    send(SCI_SETUNDOCOLLECTION, false);
    send(SCI_SETMODEVENTMASK, 0);
    setMarginType(LineMargin, TextMarginRightJustified);
    setMarginMarkerMask(PressureMargin, 0);
    applyStyles();
    connect(&Appearance::instance(), &Appearance::changed, this, &CodeView::applyStyles);
    connect(this, &CodeWidget::caretPlaced, this, &CodeView::pick);
    connect(&selection->watch(), &Watch::changed, this, &CodeView::showValues);
    connect(&selection->run(), &RunState::checkChanged, this, &CodeView::showWrongValue);
    connect(&selection->watch(), &Watch::invocationChanged, this, [this] {
        if (m_selection->run().wrongStep())
            showWrongValue();
    });
    connect(
        &Appearance::instance(), &Appearance::changed, this, [this] { showSelection(true); }, Qt::QueuedConnection);
    connect(&selection->following(), &Following::blameSwitched, this, &CodeView::applyStyles);
    connect(&selection->following(), &Following::sliceChanged, viewport(), qOverload<>(&QWidget::update));
}

void CodeView::applyStyles()
{
    const Theme &colours = theme();
    for (int kind = 0; kind < noteStyle; ++kind)
        setStyleColour(kind, colours.token(TokenKind(kind)));
    setStyleColour(noteStyle, colours.warning);
    setStyleColour(foldStyle, colours.faint);
    send(SCI_STYLESETITALIC, noteStyle, true);
    setStyleColour(wrongStyle, colours.removed);
    send(SCI_STYLESETBOLD, wrongStyle, true);

    defineMarker(AddedBack, SC_MARK_BACKGROUND, {}, diffColours().addedLine);
    defineMarker(RemovedBack, SC_MARK_BACKGROUND, {}, diffColours().removedLine);
    defineMarker(QuietBack, SC_MARK_BACKGROUND, {}, colours.window);
    defineSign(AddedSign, u'+', colours.added);
    defineSign(RemovedSign, u'−', colours.removed);
    defineSign(ChangedSign, u'*', colours.warning);
    defineIndicator(AddedOperand, INDIC_FULLBOX, diffColours().addedOperand, 255, 255);
    defineIndicator(RemovedOperand, INDIC_FULLBOX, diffColours().removedOperand, 255, 255);
    defineIndicator(Definition, INDIC_STRAIGHTBOX, colours.accent, 85, 255);
    defineIndicator(Use, INDIC_STRAIGHTBOX, colours.accent, 25, 220);
    defineIndicator(OtherValue, INDIC_DOTBOX, colours.faint, 0, 255);
    defineIndicator(Invalid, INDIC_SQUIGGLE, colours.removed, 255, 255);

    setMarginWidth(PressureMargin, showsMachineCode() ? pressureBarWidth() : 0);
    fitNumberMargin(m_longestLabel);
    setScrollWidth(std::max(1, int(sendText(SCI_TEXTWIDTH, 0, "0000000000") * (m_longestRow + 1) / 10)));
    showValues();
}

void CodeView::showValues()
{
    const int width = m_values->wantedWidth();
    setSideWidth(width);
    m_values->setGeometry(viewport()->geometry().right() + 1, viewport()->y(), width, viewport()->height());
    m_values->setVisible(width > 0);
    shareWidth();
    m_blame->setGeometry(viewport()->x(), viewport()->y(), marginWidth(BlameMargin), viewport()->height());
    viewport()->update();
}

/// Where the code is short of room, the blame gutter gives way, and then the indent of wrapped lines.
void CodeView::shareWidth()
{
    const int needed =
        pressureArea().right() - marginWidth(BlameMargin) + fewestColumns * int(sendText(SCI_TEXTWIDTH, 0, "0"));
    const int spare = viewport()->width() - needed;
    if (const int blame = m_blame->widthWithin(spare); blame != marginWidth(BlameMargin))
        setMarginWidth(BlameMargin, blame);
    send(SCI_SETWRAPSTARTINDENT, spare >= 0 ? wrapIndent : wrapIndent / 2);
}

void CodeView::showWrongValue()
{
    if (m_hasWrongNote || m_selection->run().wrongStep())
        setPage(m_page, m_wraps);
}

std::string CodeView::noteOf(const CodeRow &row) const
{
    if (row.diffRow < 0)
        return {};
    const DiffRow &change = m_page.diff->rows[row.diffRow];
    if (row.before && change.after >= 0)
        return {}; // The later half of the pair has it.
    if (!change.note.empty() || !change.moved)
        return change.note;
    return tr("moved").toStdString();
}

std::string CodeView::wrongNoteOf(const CodeRow &row) const
{
    const exec::WrongStep::Value *wrong = m_selection->run().wrongValueIn(m_page.codeOf(row).step);
    if (!wrong || wrong->line != row.line)
        return {};
    // Its figures would contradict those of another invocation beside them.
    const std::optional<exec::Invocation> watched = m_selection->watch().invocation();
    if (wrong->expected.size() + wrong->observed.size() > longestWrongValues ||
        (watched && watched != wrong->invocation))
        return tr("first wrong value").toStdString();
    return tr("expected %1, observed %2").arg(toQString(wrong->expected), toQString(wrong->observed)).toStdString();
}

std::string CodeView::violationNoteOf(const CodeRow &row) const
{
    const StepCode &code = m_page.codeOf(row);
    return violationsOfLine(violationsAt(*m_selection, code.step), code->lines[row.line]).join("; ").toStdString();
}

bool CodeView::isOutsideSlice(int index) const
{
    if (index >= int(m_page.rows.size()) || !m_page.rows[index].hasLine())
        return false;
    const CodeRow &row = m_page.rows[index];
    return m_selection->following().isOutsideSlice(m_page.codeOf(row), row.line);
}

/// Veils the lines that did not run or are outside the slice, and frames the one at the cursor.
void CodeView::paintEvent(QPaintEvent *event)
{
    CodeWidget::paintEvent(event);
    if (showsMachineCode())
        paintPressure();
    veilRows(
        [this](int row) { return isOutsideSlice(row) || (!m_values->isHidden() && m_values->cellAt(row).skipped); });
    m_blame->update();
    if (m_values->isHidden())
        return;
    m_values->update();
    QPainter painter(viewport());
    painter.setPen(theme().path);
    for (int row = rowAt(0), last = rowAt(viewport()->height()); row <= last; ++row) {
        if (m_values->cellAt(row).isAtCursor)
            painter.drawRect(rowRect(row).adjusted(0, 0, 0, -1));
    }
}

void CodeView::resizeEvent(QResizeEvent *event)
{
    CodeWidget::resizeEvent(event);
    showValues();
}

void CodeView::setPage(CodePage page, bool wrap)
{
    const bool sameIds = m_page.after && page.after && sharesIds(*m_page.after, *page.after);
    const std::vector<Anchor> places = sameIds ? anchors() : std::vector<Anchor>();
    const bool selectionWasShown = std::ranges::any_of(selectedLines(), [&](int row) { return isOnScreen(row); });
    const long left = sameIds ? send(SCI_GETXOFFSET) : 0;

    m_page = std::move(page);
    m_showsOnlyBefore = m_page.before && std::ranges::all_of(m_page.rows, &CodeRow::before);
    m_wraps = wrap;
    wrap = wrap && m_page.rows.size() <= mostWrappedRows;
    send(SCI_SETWRAPMODE, wrap ? SC_WRAP_WHITESPACE : SC_WRAP_NONE);
    indexRows();
    writeText();
    for (int row = 0; row < int(m_page.rows.size()); ++row)
        decorateRow(row);
    numberRows();
    applyStyles();
    send(SCI_ENSUREVISIBLE, lines() - 1); // Finishes wrapping, which decides where each line is.

    const bool restored = restore(places);
    send(SCI_SETXOFFSET, wrap ? 0 : left);
    placeCaret(topLine());
    showSelection(selectionWasShown || !restored);
}

int CodeView::topLine() const
{
    const int line = int(send(SCI_DOCLINEFROMVISIBLE, firstVisibleLine()));
    return line + (send(SCI_VISIBLEFROMDOCLINE, line) < firstVisibleLine());
}

/// The lines on screen, with the selected ones first.
std::vector<CodeView::Anchor> CodeView::anchors() const
{
    std::vector<Anchor> anchors;
    const auto add = [&](int index) {
        if (!isOnScreen(index) || index >= int(m_page.rows.size()))
            return;
        if (const CodeRow &row = m_page.rows[index]; row.line >= 0)
            anchors.push_back({m_page.codeOf(row)->lines[row.line].key,
                               int(send(SCI_VISIBLEFROMDOCLINE, index)) - firstVisibleLine()});
    };
    std::ranges::for_each(selectedLines(), add);
    for (int index = topLine(); isOnScreen(index); ++index)
        add(index);
    return anchors;
}

bool CodeView::restore(const std::vector<Anchor> &anchors)
{
    const auto rowOf = [](const StepCode &code, const std::vector<int> &rows, Ref key) {
        const int line = code ? code->findLine(key) : -1;
        return line < 0 ? -1 : rows[line];
    };
    for (const Anchor &anchor : anchors) {
        const int row =
            std::max(rowOf(m_page.after, m_afterRows, anchor.key), rowOf(m_page.before, m_beforeRows, anchor.key));
        if (row >= 0) {
            setFirstVisibleLine(std::max(0, int(send(SCI_VISIBLEFROMDOCLINE, row)) - anchor.offset));
            return true;
        }
    }
    return false;
}

void CodeView::indexRows()
{
    m_beforeRows.assign(m_page.before ? m_page.before->lines.size() : 0, -1);
    m_afterRows.assign(m_page.after ? m_page.after->lines.size() : 0, -1);
    for (int index = 0; index < int(m_page.rows.size()); ++index) {
        const CodeRow &row = m_page.rows[index];
        if (row.line >= 0)
            std::fill_n((row.before ? m_beforeRows : m_afterRows).begin() + row.line, std::max(row.folded, 1), index);
    }
}

void CodeView::writeText()
{
    StyledText styled;
    m_longestRow = 0;
    m_hasWrongNote = false;
    for (const CodeRow &row : m_page.rows) {
        if (&row != m_page.rows.data())
            styled.append("\n", 0);
        const size_t start = styled.text.size();
        if (row.kind == Kind::Fold) {
            styled.append(tr("⋯ %1 unchanged lines").arg(row.folded).toStdString(), foldStyle);
        } else if (row.hasLine()) {
            styled.append(*m_page.codeOf(row), m_page.codeOf(row)->lines[row.line]);
            if (const std::string note = noteOf(row); !note.empty())
                styled.append(std::string(noteMark) + note, noteStyle);
            if (const std::string note = wrongNoteOf(row); !note.empty()) {
                styled.append("  ✗ " + note, wrongStyle);
                m_hasWrongNote = true;
            }
            if (const std::string note = violationNoteOf(row); !note.empty())
                styled.append("  ✗ " + note, wrongStyle);
        }
        m_longestRow = std::max(m_longestRow, int(styled.text.size() - start));
    }
    setReadOnly(false);
    send(SCI_CLEARALL);
    send(SCI_MARKERDELETEALL, -1);
    sendText(SCI_APPENDTEXT, long(styled.text.size()), styled.text.data());
    send(SCI_STARTSTYLING, 0);
    sendText(SCI_SETSTYLINGEX, long(styled.styles.size()), styled.styles.data());
    setReadOnly(true);
}

void CodeView::decorateRow(int index)
{
    const CodeRow &row = m_page.rows[index];
    if (!row.hasLine()) {
        send(SCI_MARKERADD, index, QuietBack);
        return;
    }
    if (const uint32_t source = sourceOf(m_page.codeOf(row)->lines[row.line]).line)
        addTint(index, source, !m_page.isDiff);
    if (!violationNoteOf(row).empty()) {
        const Line &line = m_page.codeOf(row)->lines[row.line];
        const uint32_t indent = m_page.codeOf(row)->tokensOf(line).front().column;
        fillIndicator(Invalid, send(SCI_POSITIONFROMLINE, index) + indent, line.length - indent);
    }
    if (row.kind == Kind::Same)
        return;
    send(SCI_MARKERADD, index, row.kind == Kind::Changed ? ChangedSign : row.before ? RemovedSign : AddedSign);
    if (!m_page.isDiff)
        return;
    send(SCI_MARKERADD, index, row.before ? RemovedBack : AddedBack);
    const DiffRow &change = m_page.diff->rows[row.diffRow];
    const long start = send(SCI_POSITIONFROMLINE, index);
    for (const ColumnRange mark : row.before ? change.beforeMarks : change.afterMarks)
        fillIndicator(row.before ? RemovedOperand : AddedOperand, start + mark.column, mark.length);
}

/// The gutter gives the source line wherever it changes, which says in figures what the tints say in colour.
void CodeView::numberRows()
{
    std::string previous;
    m_longestLabel = 0;
    for (int index = 0; index < int(m_page.rows.size()); ++index) {
        const CodeRow &row = m_page.rows[index];
        const std::string label = row.hasLine() ? sourceLabelOf(m_page.codeOf(row)->lines[row.line]) : std::string();
        if (std::exchange(previous, label) == label || label.empty())
            continue;
        sendText(SCI_MARGINSETTEXT, index, label.c_str());
        send(SCI_MARGINSETSTYLE, index, STYLE_LINENUMBER);
        m_longestLabel = std::max(m_longestLabel, int(label.size()));
    }
}

void CodeView::showSelection(bool reveal)
{
    const Highlight before = m_selection->highlight(m_page.before);
    const Highlight after = m_selection->highlight(m_page.after);
    clearIndicator(Definition);
    clearIndicator(Use);
    clearIndicator(OtherValue);
    std::vector<int> selected;
    for (int index = 0; index < int(m_page.rows.size()); ++index) {
        const CodeRow &row = m_page.rows[index];
        if (!row.hasLine())
            continue;
        const Highlight &highlight = row.before ? before : after;
        if (std::ranges::binary_search(highlight.lines, row.line))
            selected.push_back(index);
        if (!highlight.marks.empty())
            markTokens(index, highlight.marks);
    }
    // In a diff, the side on which the selection was made leads.
    const bool pickedBefore = m_page.before && m_page.before.step == m_selection->valueStep();
    std::vector<int> leading = selected;
    std::erase_if(leading, [&](int index) { return m_page.rows[index].before != pickedBefore; });
    if (leading.empty())
        leading = selected;
    if (!leading.empty() && !std::ranges::binary_search(leading, caretLine()))
        placeCaret(leading.front());
    setSelectedLines(std::move(selected));
    if (reveal)
        revealAnyOf(leading);
}

void CodeView::markTokens(int index, const TokenMarks &marks)
{
    const CodeRow &row = m_page.rows[index];
    const Listing &listing = *m_page.codeOf(row);
    for (const Token &token : listing.tokensOf(listing.lines[row.line])) {
        if (const TokenMark mark = marks.of(row.line, token); mark != TokenMark::None) {
            fillIndicator(mark == TokenMark::Definition ? Definition
                          : mark == TokenMark::Use      ? Use
                                                        : OtherValue,
                          send(SCI_POSITIONFROMLINE, index) + token.column, token.length);
        }
    }
}

void CodeView::placeCaret(int row)
{
    send(SCI_SETEMPTYSELECTION, send(SCI_POSITIONFROMLINE, row));
    send(SCI_CHOOSECARETX);
}

void CodeView::pick(bool byClick)
{
    if (m_page.rows.empty())
        return;
    const CodeRow row = m_page.rows[caretLine()];
    if (row.kind == Kind::Fold && byClick)
        emit foldOpened(row);
    if (!row.hasLine())
        return;
    const StepCode code = m_page.codeOf(row);
    const auto column = uint32_t(send(SCI_GETCURRENTPOS) - send(SCI_POSITIONFROMLINE, caretLine()));
    if (const RegisterPick operand = operandAt(*code, row.line, column); operand.access >= 0)
        return m_selection->selectOperand(code.step, operand);
    m_selection->selectLine(code.step, row.line, refAt(*code, code->lines[row.line], column));
}

void CodeView::goToChange(int direction)
{
    const int count = int(m_page.rows.size());
    for (int distance = 1; distance <= count; ++distance) {
        const int index = (caretLine() + direction * distance + count) % count;
        if (m_page.rows[index].isChange() && (index == 0 || !m_page.rows[index - 1].isChange()))
            return goToRow(index);
    }
}

void CodeView::goToRow(int row)
{
    centreLine(row);
    placeCaret(row);
    pick(false);
}

void CodeView::scrollLike(const CodeView &leader, int updated)
{
    if (updated & SC_UPDATE_V_SCROLL)
        setFirstVisibleLine(leader.firstVisibleLine());
    const long left = leader.send(SCI_GETXOFFSET);
    if ((updated & SC_UPDATE_H_SCROLL) && send(SCI_GETXOFFSET) != left)
        send(SCI_SETXOFFSET, left);
}

void CodeView::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        pick(true);
    else
        CodeWidget::keyPressEvent(event);
}

} // namespace passlens
