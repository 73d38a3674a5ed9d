#include "compiler/listing/dense_numbers.h"

#include "compiler/listing/listing_writer.h"

#include <algorithm>
#include <charconv>

namespace passlens {
namespace {

bool isValue(const Token &token)
{
    return token.kind == TokenKind::Value && token.ref.kind == Ref::Kind::Instruction;
}

bool definesValue(const Token &token)
{
    return isValue(token) && token.role == TokenRole::Definition;
}

int digitsOf(size_t number)
{
    return int(std::to_string(number).size());
}

/// The printer makes room for this one in front of every equals sign.
Id highestValueOf(const Listing &listing)
{
    Id highest = 0;
    for (const Token &token : listing.tokens)
        highest = std::max(highest, definesValue(token) ? token.ref.id : 0);
    return highest;
}

/// Replaces each id that follows the sign.
std::string replaceIds(std::string_view text, char sign, const std::unordered_map<Id, Id> &numbers)
{
    std::string replaced;
    for (size_t at = text.find(sign); at != text.npos; at = text.find(sign)) {
        replaced += text.substr(0, at + 1);
        text.remove_prefix(at + 1);
        Id id = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), id);
        if (error != std::errc())
            continue;
        const auto number = numbers.find(id);
        replaced += number == numbers.end() ? "id" + std::to_string(id) : std::to_string(number->second);
        text.remove_prefix(size_t(end - text.data()));
    }
    return replaced += text;
}

} // namespace

DenseNumbers::DenseNumbers(const Listing &listing, const Listing &base)
{
    add(listing);
    add(base);
}

void DenseNumbers::add(const Listing &listing)
{
    if (listing.language != Language::Ir)
        return;
    for (const Token &token : listing.tokens) {
        if (definesValue(token))
            m_values.emplace(token.ref.id, Id(m_values.size()));
    }
    for (const ListingBlock &block : listing.blocks)
        m_blocks.emplace(block.id, Id(m_blocks.size()));
}

std::string DenseNumbers::renumber(std::string_view sentence) const
{
    return replaceIds(sentence, '%', m_values);
}

std::string DenseNumbers::tokenText(const Listing &listing, const Line &line, const Token &token) const
{
    const std::string_view text = listing.textOf(line, token);
    if (isValue(token))
        return renumber(text);
    // The comment on a label lists the block's neighbours.
    if (token.ref.kind == Ref::Kind::Block || (token.kind == TokenKind::Comment && line.kind == LineKind::Label))
        return replaceIds(text, 'b', m_blocks);
    return std::string(text);
}

Listing DenseNumbers::renumber(const Listing &listing) const
{
    if (listing.language != Language::Ir)
        return listing;
    const int widening = digitsOf(std::max<size_t>(m_values.size(), 1) - 1) - digitsOf(highestValueOf(listing));
    ListingWriter out(listing.language);
    for (const Line &line : listing.lines) {
        out.beginLine(line);
        const std::string_view text = listing.textOf(line);
        size_t done = 0;
        for (const Token &token : listing.tokensOf(line)) {
            const std::string word = tokenText(listing, line, token);
            // A result ends at the equals sign, and an opcode without one stands under the other opcodes.
            if (definesValue(token))
                out.padTo(size_t(int(token.column + token.length) + widening) - word.size());
            else if (token.kind == TokenKind::Opcode && done == 0)
                out.padTo(size_t(int(token.column) + widening));
            else
                out.plain(text.substr(done, token.column - done));
            out.token(token, word);
            done = token.column + token.length;
        }
        out.plain(text.substr(done));
    }

    Listing dense = out.finish();
    for (size_t i = 0; i < dense.lines.size(); ++i)
        dense.lines[i].block = listing.lines[i].block;
    dense.blocks = listing.blocks;
    for (ListingBlock &block : dense.blocks)
        block.label = replaceIds(block.label, 'b', m_blocks);
    for (const LineNote &note : listing.notes)
        dense.notes.push_back({note.key, renumber(note.text)});
    return dense;
}

} // namespace passlens
