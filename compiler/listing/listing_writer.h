#pragma once

#include "compiler/listing/listing.h"

namespace passlens {

/// Builds a Listing line by line. Every language's printer writes through one.
class ListingWriter
{
public:
    enum class Detail : uint8_t {
        Full,
        TextOnly, ///< For output files: no lines, tokens or blocks are kept.
    };

    explicit ListingWriter(Language language, Detail detail = Detail::Full);

    /// Saves a large listing from being copied as it grows.
    void expectLines(size_t count);

    /// The lines up to endBlock() or the next beginBlock() belong to this block.
    void beginBlock(ListingBlock block);
    void endBlock() { m_block = Line::noBlock; }

    /// Ends the line before, if there is one.
    void beginLine(const Line &line);

    void plain(std::string_view text) { m_listing.text += text; }
    /// Adds spaces up to a column; none if the line is already that long.
    void padTo(size_t column);
    size_t column() const { return m_listing.text.size() - m_lineStart; }

    void token(TokenKind kind, std::string_view text) { token({.ref = {}, .kind = kind}, text); }
    void definition(TokenKind kind, Ref ref, std::string_view text)
    {
        token({.ref = ref, .kind = kind, .role = TokenRole::Definition}, text);
    }
    void operand(TokenKind kind, Ref ref, unsigned position, std::string_view text)
    {
        token({.ref = ref, .operand = uint16_t(position), .kind = kind, .role = TokenRole::Operand}, text);
    }
    void mention(TokenKind kind, Ref ref, std::string_view text)
    {
        token({.ref = ref, .kind = kind, .role = TokenRole::Mention}, text);
    }
    /// Fills in the token's column and length.
    void token(Token token, std::string_view text);

    Listing finish();

private:
    void endLine();

    Listing m_listing;
    Detail m_detail;
    size_t m_lineStart = 0;
    int m_block = Line::noBlock;
    bool m_inLine = false;
};

} // namespace passlens
