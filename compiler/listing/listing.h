#pragma once

#include "compiler/support/origin.h"

#include <memory>
#include <span>

namespace passlens {

struct MachineDetails;

enum class Language : uint8_t {
    Glsl,
    Spirv,
    Ir,
    MachineIr,
    Eu,
    Tgsi,
    // What Mesa prints. These can be read, but not executed.
    GlslIr,
    Nir,
    MesaEu,
};

constexpr bool isPrintedByMesa(Language language)
{
    return language >= Language::GlslIr;
}

/// Names something in a listing. It means the same thing in every step of one language, so it survives a change of
/// step.
struct Ref
{
    enum class Kind : uint8_t {
        None,
        Instruction, ///< In the IR this is also the value that the instruction defines.
        Value,       ///< A SPIR-V result id or a virtual register.
        Register,
        Block,
        Variable,
        Function,
        Type,
        Syntax, ///< A line that only gives structure; the language chooses the id.
    };

    Kind kind = Kind::None;
    Id id = 0;

    explicit operator bool() const { return kind != Kind::None; }
    uint64_t packed() const { return uint64_t(kind) << 32 | id; }
    friend bool operator==(Ref, Ref) = default;
};

enum class TokenKind : uint8_t { Plain, Keyword, Opcode, Type, Value, Name, Number, Label, Attribute, Comment };

enum class TokenRole : uint8_t {
    None,
    Definition, ///< Outside SSA form, one thing may have several.
    Operand,
    PhiOperand,
    Condition, ///< What an if or a predicate tests.
    Mention,   ///< Names the thing without reading it: a branch target, a decoration.
};

struct Token
{
    uint32_t column = 0; ///< Bytes from the start of the line.
    uint32_t length = 0;
    Ref ref;
    Id predecessor = 0;   ///< PhiOperand: the block that the value arrives from.
    uint16_t operand = 0; ///< The position among the instruction's sources, from 0.
    TokenKind kind = TokenKind::Plain;
    TokenRole role = TokenRole::None;
};

enum class LineKind : uint8_t { Declaration, Structure, Label, Instruction };

struct Line
{
    static constexpr int noBlock = -1;

    Ref key; ///< Unique in its listing. Diffs match lines by it.
    LineKind kind = LineKind::Instruction;
    Origin origin{};
    Id ir = 0;           ///< The IR instruction that this line shows or, in a back end, was made from.
    int block = noBlock; ///< Index into Listing::blocks. The lines of a block are consecutive.

    // ListingWriter sets these.
    uint32_t offset = 0;
    uint32_t length = 0;
    uint32_t firstToken = 0;
    uint32_t tokenCount = 0;
};

enum class EdgeKind : uint8_t { Next, True, False };

struct Edge
{
    Id target = 0;
    EdgeKind kind = EdgeKind::Next;
    bool back = false; ///< Returns to the head of a loop.

    friend bool operator==(Edge, Edge) = default;
};

struct ListingBlock
{
    Id id = 0;
    std::string label;
    std::string function;
    std::vector<Edge> edges;
};

/// Why a step made or removed a line, such as the name of an algebraic rule.
struct LineNote
{
    Ref key;
    std::string text;
};

/// One step's code in any language: all that a view needs to know of it.
struct Listing
{
    Language language = Language::Ir;
    std::string text; ///< UTF-8. Every line ends with a newline.
    std::vector<Line> lines;
    std::vector<Token> tokens; ///< In the order of the text. Spaces and punctuation between them have no token.
    std::vector<ListingBlock> blocks;
    std::vector<LineNote> notes;
    std::shared_ptr<const MachineDetails> machine{}; ///< Null unless the code is for a machine with a register file.

    std::string_view textOf(const Line &line) const { return std::string_view(text).substr(line.offset, line.length); }
    std::string_view textOf(const Line &line, const Token &token) const
    {
        return textOf(line).substr(token.column, token.length);
    }
    std::span<const Token> tokensOf(const Line &line) const
    {
        return std::span(tokens).subspan(line.firstToken, line.tokenCount);
    }

    /// The index of the line with this key, or -1.
    int findLine(Ref key) const;
};

struct Reference
{
    int line = 0;
    Token token;
};

/// Every definition, use and mention of one thing, in the order of the text.
std::vector<Reference> findReferences(const Listing &listing, Ref ref);

} // namespace passlens
