#include "views/common/compact_line.h"

#include "views/common/text.h"
#include "views/common/theme.h"

#include <QPainter>

namespace passlens {

CompactLine::CompactLine(const Listing &listing, int index) : m_line(index)
{
    const Line &line = listing.lines[index];
    const std::string_view text = listing.textOf(line);
    size_t done = 0;
    for (const Token &token : listing.tokensOf(line)) {
        append(text.substr(done, token.column - done), {});
        append(listing.textOf(line, token), token);
        done = token.column + token.length;
    }
    append(text.substr(done), {});
}

void CompactLine::append(std::string_view text, const Token &token)
{
    const int start = int(m_text.size());
    for (const QChar character : toQString(text)) {
        if (character != ' ' || !(m_text.isEmpty() || m_text.back() == ' '))
            m_text += character;
    }
    if (m_text.size() > start)
        m_pieces.push_back({start, int(m_text.size()) - start, token});
}

Ref CompactLine::refAt(int character) const
{
    for (const Piece &piece : m_pieces) {
        if (character >= piece.start && character < piece.start + piece.length)
            return piece.token.ref;
    }
    return {};
}

void CompactLine::keepInSight(const Token &token, int room)
{
    const auto wanted = std::ranges::find_if(
        m_pieces, [&](const Piece &piece) { return piece.token.ref && piece.token.column == token.column; });
    if (wanted == m_pieces.end())
        return;
    // Text that goes on past the token ends in an ellipsis.
    const int excess = std::min(wanted->start + wanted->length + 1, int(m_text.size())) - room;
    if (excess <= 0 || wanted->start == 0)
        return;
    const auto kept = std::find_if(m_pieces.begin(), wanted, [&](const Piece &piece) { return piece.start > excess; });
    const int cut = kept->start;
    m_text.replace(0, cut, u'…');
    m_pieces.erase(m_pieces.begin(), kept);
    for (Piece &piece : m_pieces)
        piece.start -= cut - 1;
    m_pieces.insert(m_pieces.begin(), {0, 1, {}});
}

void CompactLine::paint(QPainter &painter, const QRectF &area, const TokenMarks &marks) const
{
    const QFontMetricsF metrics(painter.font());
    const qreal advance = metrics.horizontalAdvance('0');
    // Text at a point needs no layout, unlike text in a rectangle.
    const qreal baseline = area.center().y() + (metrics.ascent() - metrics.descent()) / 2;
    const int room = int(area.width() / advance + 0.01);
    const int end = m_text.size() > room ? room - 1 : room;
    const auto cells = [&](int start, int count) {
        return QRectF(area.left() + start * advance, area.top(), count * advance, area.height());
    };
    for (const Piece &piece : m_pieces) {
        const int length = std::min(piece.length, end - piece.start);
        if (length <= 0)
            break;
        if (const TokenMark mark = marks.of(m_line, piece.token); mark != TokenMark::None) {
            const bool isOther = mark == TokenMark::OtherValue;
            painter.setPen(isOther ? QPen(theme().faint, 1, Qt::DotLine) : QPen(theme().accent));
            painter.setBrush(isOther ? QBrush() : theme().wash(theme().accent, mark == TokenMark::Use ? 0.12f : 0.4f));
            painter.drawRoundedRect(cells(piece.start, length).adjusted(-1, 0.5, 1, -0.5), 2, 2);
        }
        if (length == 1 && m_text[piece.start] == ' ')
            continue;
        painter.setPen(theme().token(piece.token.kind));
        painter.drawText(QPointF(cells(piece.start, length).left(), baseline), m_text.mid(piece.start, length));
    }
    if (m_text.size() > room) {
        painter.setPen(theme().faint);
        painter.drawText(QPointF(cells(end, 1).left(), baseline), QStringLiteral("…"));
    }
}

} // namespace passlens
