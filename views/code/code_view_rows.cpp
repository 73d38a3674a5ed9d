// What a CodeView writes for each row. Scintilla takes microseconds over a line, and a listing may have 100,000. So
// every row starts as an empty line, and gets its text, marks and number when it is about to be seen.

#include "views/code/code_view.h"
#include "views/common/text.h"
#include "views/state/run_state.h"
#include "views/state/violations.h"
#include "views/state/watch.h"

namespace passlens {
namespace {

using Kind = CodeRow::Kind;

constexpr int rowsInBatch = 64;
constexpr size_t longestWrongValues = 40; // Longer ones would bury their line.

} // namespace

/// Text with a Scintilla style for each byte.
struct CodeView::StyledText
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

CodeView::StyledText CodeView::textOf(const CodeRow &row) const
{
    StyledText styled;
    if (row.kind == Kind::Fold) {
        styled.append(tr("⋯ %1 unchanged lines").arg(row.folded).toStdString(), FoldStyle);
    } else if (row.hasLine()) {
        styled.append(*m_page.codeOf(row), m_page.codeOf(row)->lines[row.line]);
        if (const std::string note = noteOf(row); !note.empty())
            styled.append(std::string(noteMark) + note, NoteStyle);
        for (const std::string &note : {wrongNoteOf(row), violationNoteOf(row)}) {
            if (!note.empty())
                styled.append("  ✗ " + note, WrongStyle);
        }
    }
    return styled;
}

void CodeView::startRows()
{
    const int count = int(m_page.rows.size());
    m_isWritten.clear(); // Clearing the text changes the selection, which asks for rows.
    m_beforeMarks = m_afterMarks = {};
    m_hasWrongNote = std::ranges::any_of(std::array{m_page.before.step, m_page.after.step},
                                         [&](int step) { return m_selection->run().wrongValueIn(step) != nullptr; });
    m_longestRow = 0;
    const Line *widestLabel = nullptr;
    const auto labelSize = [](const Line &line) {
        return line.origin.source.line * (line.origin.source.file == 0 ? 1 : 10);
    };
    for (const CodeRow &row : m_page.rows) {
        if (!row.hasLine())
            continue;
        const Line &line = m_page.codeOf(row)->lines[row.line];
        m_longestRow = std::max(m_longestRow, int(line.length));
        if (!widestLabel || labelSize(line) > labelSize(*widestLabel))
            widestLabel = &line;
    }
    m_longestLabel = widestLabel ? int(sourceLabelOf(*widestLabel).size()) : 0;

    const std::string ends(std::max(count - 1, 0), '\n');
    setReadOnly(false);
    send(SCI_CLEARALL);
    send(SCI_MARKERDELETEALL, -1);
    sendText(SCI_APPENDTEXT, long(ends.size()), ends.data());
    setReadOnly(true);
    m_isWritten.resize((count + rowsInBatch - 1) / rowsInBatch);
    // Wrapping needs every row's text. With the last row written, Select All has a place to end.
    writeRows(count <= mostWrappedRows ? 0 : count - 1, count - 1);
}

void CodeView::writeRows(int first, int last)
{
    const int longest = m_longestRow;
    const int end = std::min(last / rowsInBatch + 1, int(m_isWritten.size()));
    for (int batch = std::max(first, 0) / rowsInBatch; batch < end; ++batch) {
        if (m_isWritten[batch])
            continue;
        m_isWritten[batch] = true;
        setReadOnly(false);
        for (int row = batch * rowsInBatch; row < std::min((batch + 1) * rowsInBatch, int(m_page.rows.size())); ++row)
            writeRow(row);
        setReadOnly(true);
    }
    if (m_longestRow != longest)
        fitScrollWidth();
}

void CodeView::writeRowsInSight()
{
    writeRows(rowAt(0), rowAt(viewport()->height()));
}

void CodeView::writeRow(int index)
{
    const StyledText styled = textOf(m_page.rows[index]);
    const long start = send(SCI_POSITIONFROMLINE, index);
    send(SCI_SETTARGETRANGE, start, start);
    sendText(SCI_REPLACETARGET, long(styled.text.size()), styled.text.data());
    send(SCI_STARTSTYLING, start);
    sendText(SCI_SETSTYLINGEX, long(styled.styles.size()), styled.styles.data());
    m_longestRow = std::max(m_longestRow, int(styled.text.size()));
    decorateRow(index);
    numberRow(index);
    markTokens(index);
}

void CodeView::writeNextMatch(const QString &text, bool forward)
{
    const int count = int(m_page.rows.size());
    const int from = caretLine();
    for (int distance = 1; distance < count; ++distance) {
        const int index = (from + (forward ? distance : count - distance)) % count;
        if (toQString(textOf(m_page.rows[index]).text).contains(text, Qt::CaseInsensitive))
            return writeRows(index, index);
    }
}

void CodeView::decorateRow(int index)
{
    const CodeRow &row = m_page.rows[index];
    if (!row.hasLine()) {
        send(SCI_MARKERADD, index, QuietBack);
        return;
    }
    if (const uint32_t source = sourceOf(m_page.codeOf(row)->lines[row.line]).line)
        send(SCI_MARKERADDSET, index, tintMarkersOf(source, !m_page.isDiff));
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
void CodeView::numberRow(int index)
{
    const auto labelOf = [this](const CodeRow &row) {
        return row.hasLine() ? sourceLabelOf(m_page.codeOf(row)->lines[row.line]) : std::string();
    };
    const std::string label = labelOf(m_page.rows[index]);
    if (label.empty() || (index > 0 && label == labelOf(m_page.rows[index - 1])))
        return;
    sendText(SCI_MARGINSETTEXT, index, label.c_str());
    send(SCI_MARGINSETSTYLE, index, STYLE_LINENUMBER);
}

void CodeView::setTokenMarks(const TokenMarks &before, const TokenMarks &after)
{
    m_beforeMarks = before;
    m_afterMarks = after;
    for (const Indicator indicator : {Definition, Use, OtherValue})
        clearIndicator(indicator);
    for (int index = 0; index < int(m_page.rows.size()); ++index) {
        if (m_isWritten[index / rowsInBatch])
            markTokens(index);
    }
}

void CodeView::markTokens(int index)
{
    const CodeRow &row = m_page.rows[index];
    const TokenMarks &marks = row.before ? m_beforeMarks : m_afterMarks;
    if (!row.hasLine() || marks.empty())
        return;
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

} // namespace passlens
