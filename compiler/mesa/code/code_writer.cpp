#include "compiler/mesa/code/code_writer.h"

#include "compiler/listing/common_order.h"
#include "compiler/mesa/read/line_kinds.h"

#include <algorithm>

namespace passlens::mesa {
namespace {

size_t hashOfName(Ref::Kind thing, int function, std::string_view text)
{
    return mixHash(mixHash(std::hash<std::string_view>()(text), size_t(thing)), size_t(function));
}

} // namespace

int CodeWriter::beginLine(std::string_view text, Ref::Kind keyKind, LineKind kind, Nesting nesting)
{
    skip(m_rest.size());
    const size_t tabs = lengthWhile(text, [](char c) { return c == '\t'; });
    m_line.assign(tabs, ' ').append(text);
    for (char &c : m_line)
        c = uint8_t(c) < ' ' ? ' ' : c;
    m_rest = m_line;
    m_keyKind = keyKind;
    m_operands = 0;
    m_out.beginLine({.key = {keyKind, idOfLine(lineCount())}, .kind = kind});
    m_nesting.push_back(nesting);
    skipSpaces();
    return lineCount() - 1;
}

void CodeWriter::skip(size_t length)
{
    m_out.plain(m_rest.substr(0, length));
    m_rest.remove_prefix(std::min(length, m_rest.size()));
}

bool CodeWriter::skipSpaces()
{
    if (m_rest.starts_with(' '))
        skip(indentOf(m_rest));
    return !m_rest.empty();
}

size_t CodeWriter::lengthBefore(std::string_view characters) const
{
    return std::min(m_rest.find_first_of(characters), m_rest.size());
}

void CodeWriter::take(size_t length, Token token)
{
    const std::string_view text = m_rest.substr(0, length);
    if (text.empty())
        return;
    if (token.role != TokenRole::None && token.role != TokenRole::Definition && token.role != TokenRole::Mention)
        token.operand = m_operands++;
    m_out.token(token, text);
    m_rest.remove_prefix(text.size());
}

void CodeWriter::take(size_t length, TokenKind kind, Ref::Kind thing, TokenRole role)
{
    if (role == TokenRole::Definition && thing == m_keyKind)
        m_lineOfName[hashOfName(thing, m_nesting.back().function, m_rest.substr(0, length))] = lineCount() - 1;
    take(length, {.ref = {thing, 0}, .kind = kind, .role = role});
}

void CodeWriter::takeRegister(size_t length, Id id, TokenRole role)
{
    take(length, {.ref = {Ref::Kind::Register, id}, .kind = TokenKind::Value, .role = role});
}

bool CodeWriter::takeComment()
{
    const bool isBlockComment = m_rest.starts_with("/*");
    if (!isBlockComment && !m_rest.starts_with("//"))
        return false;
    const size_t end = isBlockComment ? m_rest.find("*/") : m_rest.npos;
    take(end == m_rest.npos ? end : end + 2, TokenKind::Comment);
    return true;
}

int CodeWriter::beginBlock(std::string_view label, std::string_view function)
{
    m_out.beginBlock({idOfLine(lineCount()), std::string(label), std::string(function), {}});
    return m_blocks++;
}

void CodeWriter::addEdge(int block, int targetLine, EdgeKind kind)
{
    m_edges.push_back({.block = block, .targetLine = targetLine, .kind = kind});
}

void CodeWriter::addEdge(int block, int function, std::string_view target, EdgeKind kind)
{
    m_edges.push_back({.block = block, .targetName = hashOfName(Ref::Kind::Block, function, target), .kind = kind});
}

ParsedCode CodeWriter::finish()
{
    skip(m_rest.size());
    Listing listing = m_out.finish();
    resolveNames(listing);
    resolveEdges(listing);
    return {std::move(listing), std::move(m_nesting)};
}

int CodeWriter::findDeclaration(size_t name) const
{
    const auto found = m_lineOfName.find(name);
    return found == m_lineOfName.end() ? noLine : found->second;
}

void CodeWriter::resolveNames(Listing &listing) const
{
    for (size_t i = 0; i < listing.lines.size(); ++i) {
        const Line &line = listing.lines[i];
        Id lastBlock = 0;
        for (Token &token : std::span(listing.tokens).subspan(line.firstToken, line.tokenCount)) {
            if (!token.ref || token.ref.kind == Ref::Kind::Register)
                continue;
            const std::string_view name = listing.textOf(line, token);
            int declaration = token.role == TokenRole::Definition && token.ref.kind == line.key.kind
                                  ? int(i)
                                  : findDeclaration(hashOfName(token.ref.kind, m_nesting[i].function, name));
            if (declaration == noLine)
                declaration = findDeclaration(hashOfName(token.ref.kind, noLine, name));
            token.ref.id = idOfLine(declaration);
            if (token.ref.kind == Ref::Kind::Block)
                lastBlock = token.ref.id;
            if (token.role == TokenRole::PhiOperand)
                token.predecessor = lastBlock;
            if (declaration == noLine) { // It may lie beyond a cut.
                token.ref = {};
                token.role = TokenRole::None;
            }
        }
    }
}

void CodeWriter::resolveEdges(Listing &listing) const
{
    for (const PendingEdge &edge : m_edges) {
        const int target = edge.targetLine != noLine ? edge.targetLine : findDeclaration(edge.targetName);
        ListingBlock &block = listing.blocks[edge.block];
        // A block's id is that of its first line, so the blocks are sorted by it.
        if (std::ranges::binary_search(listing.blocks, idOfLine(target), {}, &ListingBlock::id) &&
            std::ranges::count(block.edges, idOfLine(target), &Edge::target) == 0)
            block.edges.push_back({idOfLine(target), edge.kind, idOfLine(target) <= block.id});
    }
}

} // namespace passlens::mesa
