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
#include "views/state/watch.h"

#include <QKeyEvent>
#include <QPainter>

namespace passlens {
namespace {

using Kind = CodeRow::Kind;

constexpr int fewestColumns = 44; // Of code, before the blame gutter gives way.
constexpr int wrapIndent = 16; // Past the opcode's first letters, so that the rest of a line is not taken for another.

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
    connect(this, &QsciScintillaBase::QSCN_SELCHANGED, this, [this] {
        writeRows(int(send(SCI_LINEFROMPOSITION, send(SCI_GETSELECTIONSTART))),
                  int(send(SCI_LINEFROMPOSITION, send(SCI_GETSELECTIONEND))));
    });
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
    for (int kind = 0; kind < NoteStyle; ++kind)
        setStyleColour(kind, colours.token(TokenKind(kind)));
    setStyleColour(NoteStyle, colours.warning);
    setStyleColour(FoldStyle, colours.faint);
    send(SCI_STYLESETITALIC, NoteStyle, true);
    setStyleColour(WrongStyle, colours.removed);
    send(SCI_STYLESETBOLD, WrongStyle, true);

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

    fitMargins();
}

void CodeView::fitMargins()
{
    if (const int width = showsMachineCode() ? pressureBarWidth() : 0; width != marginWidth(PressureMargin))
        setMarginWidth(PressureMargin, width);
    fitNumberMargin(m_longestLabel);
    fitScrollWidth();
    showValues();
}

void CodeView::fitScrollWidth()
{
    setScrollWidth(std::max(1, int(sendText(SCI_TEXTWIDTH, 0, "0000000000") * (m_longestRow + 1) / 10)));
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
    if (const int indent = spare >= 0 ? wrapIndent : wrapIndent / 2; indent != send(SCI_GETWRAPSTARTINDENT))
        send(SCI_SETWRAPSTARTINDENT, indent);
}

void CodeView::showWrongValue()
{
    if (m_hasWrongNote || m_selection->run().wrongStep())
        setPage(m_page, m_wraps);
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
    writeRowsInSight();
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
    wrap = wrap && std::ssize(m_page.rows) <= mostWrappedRows;
    send(SCI_SETWRAPMODE, wrap ? SC_WRAP_WHITESPACE : SC_WRAP_NONE);
    indexRows();
    startRows();
    fitMargins();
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

void CodeView::showSelection(bool reveal)
{
    const Highlight before = m_selection->highlight(m_page.before);
    const Highlight after = m_selection->highlight(m_page.after);
    setTokenMarks(before.marks, after.marks);
    std::vector<int> selected;
    for (const auto &[lines, rows] : {std::tie(before.lines, m_beforeRows), std::tie(after.lines, m_afterRows)}) {
        for (const int line : lines) {
            if (rows[line] >= 0 && m_page.rows[rows[line]].hasLine())
                selected.push_back(rows[line]);
        }
    }
    std::ranges::sort(selected);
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
    writeRowsInSight();
}

void CodeView::placeCaret(int row)
{
    writeRows(row, row);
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
    // The caret keeps its column only if the row that it comes to has text.
    const int page = int(send(SCI_LINESONSCREEN));
    writeRows(caretLine() - page, caretLine() + page);
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        pick(true);
    else
        CodeWidget::keyPressEvent(event);
}

} // namespace passlens
