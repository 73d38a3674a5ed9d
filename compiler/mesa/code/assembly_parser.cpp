#include "compiler/mesa/code/code_writer.h"
#include "compiler/mesa/machine/register_name.h"
#include "compiler/mesa/read/line_kinds.h"
#include "compiler/support/lines.h"

#include <algorithm>

namespace passlens::mesa {
namespace {

/// The `B3` of `START B3 <-B2` or `END B3 ->B4`.
std::string_view blockNameIn(std::string_view line)
{
    line.remove_prefix(line.find(" B") + 1);
    return line.substr(0, lengthWhile(line, isDigit, 1));
}

struct Statement
{
    AssemblyLine kind = AssemblyLine::Foreign;
    std::string text;
    size_t continued = 0; ///< How much of the text was on a second line.
};

/// Joins the two lines of a send. A loop's head has no code, so Mesa prints no start for it and prints its end inside
/// the next block; that line moves to where the block is.
std::vector<Statement> gatherStatements(std::span<const std::string_view> lines)
{
    std::vector<Statement> statements;
    std::optional<size_t> start;
    for (const std::string_view line : lines) {
        const AssemblyLine kind = classifyAssemblyLine(line);
        if (kind == AssemblyLine::Continuation && !statements.empty()) {
            statements.back().text.append("  ").append(trimmed(line));
            statements.back().continued = trimmed(line).size();
        } else if (kind == AssemblyLine::End && start && blockNameIn(line) != blockNameIn(statements[*start].text)) {
            statements.insert(statements.begin() + ptrdiff_t((*start)++), {kind, std::string(line)});
        } else {
            if (kind == AssemblyLine::Start || kind == AssemblyLine::End)
                start = kind == AssemblyLine::Start ? std::optional(statements.size()) : std::nullopt;
            statements.push_back({kind, std::string(line)});
        }
    }
    return statements;
}

class AssemblyParser
{
public:
    ParsedCode parse(std::span<const std::string_view> lines)
    {
        for (const auto &[kind, text, continued] : gatherStatements(lines)) {
            if (kind == AssemblyLine::Start || kind == AssemblyLine::End) {
                parseBoundary(text, kind);
            } else if (kind == AssemblyLine::Instruction) {
                m_out.beginLine(text, Ref::Kind::Instruction, LineKind::Instruction);
                parseInstruction(continued);
            } else if (kind == AssemblyLine::Label) {
                m_out.beginLine(text, Ref::Kind::Syntax, LineKind::Structure);
                m_out.take(m_out.lengthBefore(":"), TokenKind::Label, Ref::Kind::Syntax, TokenRole::Definition);
            } else {
                m_out.beginLine(text, Ref::Kind::Syntax, LineKind::Structure);
                // A diff should show what the statistics say, so they are no comment.
                while (kind == AssemblyLine::Statistics && m_out.skipSpaces())
                    m_out.take(m_out.lengthBefore(" "), TokenKind::Attribute);
                m_out.take(m_out.rest().size(), TokenKind::Comment);
            }
        }
        return m_out.finish();
    }

private:
    void parseBoundary(std::string_view line, AssemblyLine kind)
    {
        const bool opens = kind == AssemblyLine::Start || !m_block;
        if (opens) {
            m_block = m_out.beginBlock(blockNameIn(line), {});
            m_endsWithIf = false;
        }
        m_out.beginLine(line, opens ? Ref::Kind::Block : Ref::Kind::Syntax,
                        opens ? LineKind::Label : LineKind::Structure);
        m_out.take(m_out.lengthBefore(" "), TokenKind::Keyword);
        m_out.skipSpaces();
        m_out.take(blockNameIn(line).size(), TokenKind::Label, Ref::Kind::Block,
                   opens ? TokenRole::Definition : TokenRole::Mention);
        for (int edges = 0; m_out.skipSpaces() && m_out.rest()[0] != '(';) {
            const bool leaves = m_out.rest().starts_with("->");
            m_out.skip(2);
            const std::string_view other = m_out.rest().substr(0, m_out.lengthBefore(" "));
            if (leaves) {
                m_out.addEdge(*m_block, noLine, other,
                              !m_endsWithIf  ? EdgeKind::Next
                              : edges++ == 0 ? EdgeKind::True
                                             : EdgeKind::False);
            }
            m_out.take(other.size(), TokenKind::Label, Ref::Kind::Block, TokenRole::Mention);
        }
        m_out.take(m_out.rest().size(), TokenKind::Comment);
        if (kind == AssemblyLine::End) {
            m_out.endBlock();
            m_block.reset();
        }
    }

    /// `describing` is the length of a send's second line, in which Mesa spells out its descriptor.
    void parseInstruction(size_t describing)
    {
        if (m_out.rest().starts_with('(')) {
            takeWithRegister(m_out.lengthBefore(" "), TokenRole::Condition);
            m_out.skipSpaces();
        }
        const std::string_view opcode = m_out.rest().substr(0, m_out.lengthBefore(".("));
        m_endsWithIf = opcode == "if";
        m_out.take(opcode.size(), TokenKind::Opcode);
        takeWithRegister(m_out.lengthBefore(" "), TokenRole::Definition); // The flag of `.ge.f0.0(8)`.

        TokenRole role = TokenRole::Definition;
        while (m_out.skipSpaces()) {
            if (m_out.takeComment())
                continue;
            const std::string_view word = m_out.rest().substr(0, m_out.lengthBefore(" "));
            if (word == "{" || m_out.rest().size() <= describing)
                break;
            if (isNumbered(word, "LABEL"))
                m_out.take(word.size(), TokenKind::Label, Ref::Kind::Syntax, TokenRole::Mention);
            else if (isDigit(word[0]) || (word.size() > 1 && word[0] == '-' && isDigit(word[1])))
                m_out.take(word.size(), TokenKind::Number);
            else
                takeWithRegister(word.size(), word.starts_with("g[") ? TokenRole::Operand : role);
            role = TokenRole::Operand;
        }
        while (m_out.skipSpaces())
            m_out.take(m_out.lengthBefore(" "), TokenKind::Attribute);
    }

    /// A word in which one register may stand among modifiers, a region and a type.
    void takeWithRegister(size_t length, TokenRole role)
    {
        const std::string_view word = m_out.rest().substr(0, length);
        for (size_t at = 0; at < word.size(); ++at) {
            if (at > 0 && isWordCharacter(word[at - 1]))
                continue;
            if (const std::optional<RegisterName> name = leadingRegister(word.substr(at))) {
                m_out.take(at, TokenKind::Attribute);
                m_out.takeRegister(name->length, name->id, role);
                m_out.take(length - at - name->length, TokenKind::Type);
                return;
            }
        }
        m_out.take(length, TokenKind::Type);
    }

    CodeWriter m_out{Language::MesaEu};
    std::optional<int> m_block;
    bool m_endsWithIf = false;
};

} // namespace

ParsedCode parseAssembly(std::span<const std::string_view> lines)
{
    return AssemblyParser().parse(lines);
}

} // namespace passlens::mesa
