#pragma once

#include "compiler/listing/listing_writer.h"
#include "compiler/mesa/code/parsed_code.h"

#include <unordered_map>

namespace passlens::mesa {

/// Copies a dump's lines into a listing as a parser cuts them into tokens, and in the end resolves their names.
class CodeWriter
{
public:
    explicit CodeWriter(Language language) : m_out(language) {}

    /// Returns the line's index. Its indentation is taken, and tabs become spaces.
    int beginLine(std::string_view text, Ref::Kind keyKind, LineKind kind, Nesting nesting = {});
    int lineCount() const { return int(m_nesting.size()); }

    /// What is left of the line.
    std::string_view rest() const { return m_rest; }
    /// Takes text that is no token.
    void skip(size_t length);
    /// False at the end of the line.
    bool skipSpaces();
    /// The length of the rest up to the first of these characters, or else all of it.
    size_t lengthBefore(std::string_view characters) const;
    void take(size_t length, TokenKind kind) { take(length, {.ref = {}, .kind = kind}); }
    /// A name. It is declared by the Definition that has the same text, on a line whose key is of the same kind.
    void take(size_t length, TokenKind kind, Ref::Kind thing, TokenRole role);
    void takeRegister(size_t length, Id id, TokenRole role);
    /// Takes a comment if one begins here.
    bool takeComment();

    /// It begins with the next line, and returns the block's index.
    int beginBlock(std::string_view label, std::string_view function);
    void endBlock() { m_out.endBlock(); }
    void addEdge(int block, int targetLine, EdgeKind kind);
    /// To the block of this name in the function that opens at that line, if there is one.
    void addEdge(int block, int function, std::string_view target, EdgeKind kind);

    ParsedCode finish();

private:
    struct PendingEdge
    {
        int block = 0;
        int targetLine = noLine;
        size_t targetName = 0;
        EdgeKind kind = EdgeKind::Next;
    };

    void take(size_t length, Token token);
    void resolveNames(Listing &listing) const;
    void resolveEdges(Listing &listing) const;
    int findDeclaration(size_t name) const;

    ListingWriter m_out;
    std::vector<Nesting> m_nesting;
    std::string m_line;
    std::string_view m_rest;
    Ref::Kind m_keyKind = Ref::Kind::None;
    uint16_t m_operands = 0;
    int m_blocks = 0;
    std::unordered_map<size_t, int> m_lineOfName;
    std::vector<PendingEdge> m_edges;
};

} // namespace passlens::mesa
