#include "compiler/listing/listing_writer.h"

namespace passlens {

ListingWriter::ListingWriter(Language language, Detail detail) : m_detail(detail)
{
    m_listing.language = language;
}

void ListingWriter::expectLines(size_t count)
{
    constexpr size_t bytesInLine = 64;
    const size_t tokensInLine = m_listing.language == Language::Ir ? 6 : 10;
    m_listing.text.reserve(count * bytesInLine);
    if (m_detail == Detail::Full) {
        m_listing.lines.reserve(count + count / 16);
        m_listing.tokens.reserve(count * tokensInLine);
    }
}

void ListingWriter::beginBlock(ListingBlock block)
{
    if (m_detail == Detail::TextOnly)
        return;
    m_block = int(m_listing.blocks.size());
    m_listing.blocks.push_back(std::move(block));
}

void ListingWriter::beginLine(const Line &line)
{
    endLine();
    m_inLine = true;
    if (m_detail == Detail::TextOnly)
        return;
    Line &added = m_listing.lines.emplace_back(line);
    added.block = m_block;
    added.offset = uint32_t(m_lineStart);
    added.firstToken = uint32_t(m_listing.tokens.size());
}

void ListingWriter::padTo(size_t wanted)
{
    if (wanted > column())
        m_listing.text.append(wanted - column(), ' ');
}

void ListingWriter::token(Token token, std::string_view text)
{
    if (m_detail == Detail::Full) {
        token.column = uint32_t(column());
        token.length = uint32_t(text.size());
        m_listing.tokens.push_back(token);
    }
    plain(text);
}

Listing ListingWriter::finish()
{
    endLine();
    return std::move(m_listing);
}

void ListingWriter::endLine()
{
    if (!m_inLine)
        return;
    if (m_detail == Detail::Full) {
        Line &line = m_listing.lines.back();
        line.length = uint32_t(column());
        line.tokenCount = uint32_t(m_listing.tokens.size()) - line.firstToken;
    }
    m_listing.text += '\n';
    m_lineStart = m_listing.text.size();
    m_inLine = false;
}

} // namespace passlens
