// What a CodeView says of its words: opcodes, the notes of a diff, and the ids behind dense numbers.

#include "views/code/code_view.h"
#include "views/code/help_html.h"
#include "views/common/text.h"
#include "views/state/violations.h"

namespace passlens {
namespace {

const Token *tokenAt(const Listing &listing, const Line &line, uint32_t column)
{
    for (const Token &token : listing.tokensOf(line)) {
        if (column >= token.column && column < token.column + token.length)
            return &token;
    }
    return nullptr;
}

/// Such as %57, if the token shows that value or block under another number. Otherwise it is empty.
QString hiddenIdOf(const Listing &listing, const Line &line, const Token &token)
{
    const bool isBlock = token.ref.kind == Ref::Kind::Block;
    if (listing.language != Language::Ir || !(isBlock || token.ref.kind == Ref::Kind::Instruction))
        return {};
    const QString id = isBlock ? 'b' + QString::number(token.ref.id) : valueName(token.ref.id);
    return toQString(listing.textOf(line, token)).section('.', 0, 0) == id ? QString() : id;
}

} // namespace

QString CodeView::helpAt(QPoint point) const
{
    return CodeWidget::helpAt(point) + machineHelpAt(point);
}

QString CodeView::helpForWord(int index, uint32_t column) const
{
    if (index >= int(m_page.rows.size()) || !m_page.rows[index].hasLine())
        return {};
    const CodeRow &row = m_page.rows[index];
    const Listing &listing = *m_page.codeOf(row);
    const Line &line = listing.lines[row.line];
    if (column >= line.length)
        return column < line.length + noteMark.size() + noteOf(row).size() ? helpForNote(row) : QString();
    const Token *token = tokenAt(listing, line, column);
    if (!token)
        return {};
    if (const QString id = hiddenIdOf(listing, line, *token); !id.isEmpty())
        return literalToolTip(tr("Its id is %1. History, Search, Problems and Edit IR call it that.").arg(id));
    return helpHtml(helpForToken(listing, line, *token));
}

QString CodeView::helpForRow(int index) const
{
    if (index >= int(m_page.rows.size()) || !m_page.rows[index].hasLine())
        return {};
    const CodeRow &row = m_page.rows[index];
    const Listing &listing = *m_page.codeOf(row);
    const Line &line = listing.lines[row.line];
    for (const Token &token : listing.tokensOf(line)) {
        if (const std::optional<Help> help = helpForToken(listing, line, token))
            return helpHtml(help) + helpForNote(row);
    }
    return helpForNote(row);
}

QString CodeView::helpForNote(const CodeRow &row) const
{
    const std::string note = noteOf(row);
    if (note.empty() || !m_selection->stage())
        return {};
    const Step &step = m_selection->stage()->steps[m_selection->lastChangeUpTo(m_page.after.step)];
    return helpHtml(passlens::helpForNote(step.pass, note, m_selection->userRules()));
}

QString CodeView::wordToFind() const
{
    const QString word = CodeWidget::wordToFind();
    if (m_page.rows.empty() || !m_page.rows[caretLine()].hasLine())
        return word;
    const CodeRow &row = m_page.rows[caretLine()];
    const Listing &listing = *m_page.codeOf(row);
    const Line &line = listing.lines[row.line];
    for (const Token &token : listing.tokensOf(line)) {
        const QString id = hiddenIdOf(listing, line, token);
        if (!id.isEmpty() && toQString(listing.textOf(line, token)).section('.', 0, 0) == word)
            return id;
    }
    return word;
}

} // namespace passlens
