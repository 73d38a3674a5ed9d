#pragma once

#include "views/common/token_marks.h"

#include <QString>

class QPainter;
class QRectF;

namespace passlens {

/// A line without its indentation, and with each run of padding closed up, for places where room is short.
class CompactLine
{
public:
    CompactLine(const Listing &listing, int line);

    const QString &text() const { return m_text; }
    /// What the token at a character names, if anything.
    Ref refAt(int character) const;
    /// Gives up as much of the start as it takes for a token to show within `room` characters.
    void keepInSight(const Token &token, int room);
    /// Draws in syntax colours with the painter's fixed-width font, and boxes the marked tokens.
    void paint(QPainter &painter, const QRectF &area, const TokenMarks &marks) const;

private:
    struct Piece
    {
        int start = 0;
        int length = 0;
        Token token;
    };

    void append(std::string_view text, const Token &token);

    int m_line;
    QString m_text;
    std::vector<Piece> m_pieces;
};

} // namespace passlens
