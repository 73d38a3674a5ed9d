#include "compiler/mesa/code/code_writer.h"
#include "compiler/mesa/read/line_kinds.h"
#include "compiler/support/lines.h"

#include <algorithm>
#include <utility>

namespace passlens::mesa {
namespace {

/// GLSL IR has no blocks, so this finds them from its ifs, loops and jumps. Each of those begins a line.
class FlowFinder
{
public:
    explicit FlowFinder(CodeWriter &out) : m_out(out) {}

    int function() const { return m_open.empty() ? noLine : m_open.front().line; }

    /// Before the line is written.
    void enter(std::string_view text)
    {
        if (text.starts_with("( function "))
            m_functionName = text.substr(text.rfind(' ') + 1);
        if (text.starts_with("(signature")) {
            m_open = {{Construct::Function, m_depth, m_out.lineCount()}};
            m_arriving.clear();
            m_startsBlock = true;
        } else if (!m_open.empty() && m_open.back().kind == Construct::If && m_depth == m_open.back().depth + 1) {
            endBlock();
            m_open.back().leaving = std::exchange(m_arriving, {{m_open.back().block, EdgeKind::False}});
        }
        if (m_open.empty() || !std::exchange(m_startsBlock, false))
            return;
        for (const auto &[from, kind] : std::exchange(m_arriving, {}))
            m_out.addEdge(from, m_out.lineCount(), kind);
        m_block = m_out.beginBlock('b' + std::to_string(m_block + 1), m_functionName);
        m_fallsThrough = true;
    }

    /// After it is written.
    void leave(std::string_view text)
    {
        const int depthBefore = std::exchange(m_depth, m_depth + parenthesesOpenedBy(text));
        if (m_open.empty())
            return;
        if (text.starts_with("(if ")) {
            m_open.push_back({Construct::If, depthBefore, m_out.lineCount(), m_block});
            m_arriving = {{m_block, EdgeKind::True}};
            m_startsBlock = true;
        } else if (text.starts_with("(loop")) {
            endBlock();
            m_open.push_back({Construct::Loop, depthBefore, m_out.lineCount()});
        } else if (text == "break" || text == "continue" || text.starts_with("(return")) {
            jump(text);
        } else if (m_depth <= m_open.back().depth) {
            closeConstruct();
        }
    }

private:
    using Exits = std::vector<std::pair<int, EdgeKind>>;

    struct Construct
    {
        enum Kind : uint8_t { Function, If, Loop };

        Kind kind = Function;
        int depth = 0; ///< Of the parentheses around it.
        int line = 0;  ///< The first inside it.
        int block = 0; ///< The one that an if tests in.
        Exits leaving{};
    };

    void endBlock()
    {
        if (std::exchange(m_fallsThrough, false))
            m_arriving.emplace_back(m_block, EdgeKind::Next);
        m_startsBlock = true;
    }

    void jump(std::string_view text)
    {
        m_fallsThrough = false;
        const auto loop = std::ranges::find(m_open.rbegin(), m_open.rend(), Construct::Loop, &Construct::kind);
        if (loop != m_open.rend() && text == "break")
            loop->leaving.emplace_back(m_block, EdgeKind::Next);
        else if (loop != m_open.rend() && text == "continue")
            m_out.addEdge(m_block, loop->line, EdgeKind::Next);
    }

    void closeConstruct()
    {
        endBlock();
        const Construct closed = std::move(m_open.back());
        m_open.pop_back();
        if (closed.kind == Construct::Loop) {
            for (const auto &[from, kind] : std::exchange(m_arriving, {}))
                m_out.addEdge(from, closed.line, kind);
        }
        std::ranges::copy(closed.leaving, std::back_inserter(m_arriving));
        if (m_open.empty())
            m_out.endBlock();
    }

    CodeWriter &m_out;
    std::string_view m_functionName;
    std::vector<Construct> m_open;
    Exits m_arriving; ///< At the next block.
    int m_depth = 0;
    int m_block = -1;
    bool m_startsBlock = false;
    bool m_fallsThrough = false;
};

/// What a word is follows from the head of its list and its place there.
struct List
{
    std::string_view head{};
    int items = 0;
};

void takeWord(CodeWriter &out, const std::vector<List> &lists, TokenRole variableRole, bool isStatement)
{
    const std::string_view word = out.rest().substr(0, out.lengthBefore(" ()"));
    const List &list = lists.back();
    const bool isQualifier =
        lists.size() > 1 && lists[lists.size() - 2].head == "declare" && lists[lists.size() - 2].items == 1;
    if (isDigit(word[0]) || (word.size() > 1 && word[0] == '-' && isDigit(word[1]))) {
        out.take(word.size(), TokenKind::Number);
    } else if (isQualifier) {
        out.take(word.size(), TokenKind::Attribute);
    } else if (list.items == 0) {
        out.take(word.size(), isStatement && lists.size() <= 2 ? TokenKind::Opcode : TokenKind::Keyword);
    } else if (list.head == "var_ref") {
        out.take(word.size(), TokenKind::Name, Ref::Kind::Variable, variableRole);
    } else if (list.head == "declare" && list.items == 3) {
        out.take(word.size(), TokenKind::Name, Ref::Kind::Variable, TokenRole::Definition);
    } else if (list.head == "function" || list.head == "call") {
        out.take(word.size(), TokenKind::Name, Ref::Kind::Function,
                 list.head == "call" ? TokenRole::Mention : TokenRole::Definition);
    } else if (list.head == "expression" && list.items == 2) {
        out.take(word.size(), TokenKind::Opcode);
    } else {
        // A struct's name ends with its address, which differs from run to run.
        const size_t length = std::min(word.find("@0x"), word.size());
        out.take(length, list.head == "swiz" || list.head == "record_ref" ? TokenKind::Attribute : TokenKind::Type);
        out.take(word.size() - length, TokenKind::Comment);
    }
}

void takeLists(CodeWriter &out, bool isStatement)
{
    // The first variable of an assignment is written, as is one that stands before a call's arguments.
    const bool isCall = out.rest().starts_with("(call");
    bool writesNext = isCall || out.rest().starts_with("(assign");
    const TokenRole reading = out.rest().starts_with("(if ") ? TokenRole::Condition : TokenRole::Operand;
    std::vector<List> lists(1);
    while (out.skipSpaces()) {
        const std::string_view rest = out.rest();
        if (rest[0] == '(') {
            lists.emplace_back();
            writesNext = writesNext && !(isCall && lists.size() > 3);
            out.skip(1);
        } else if (rest[0] == ')') {
            lists.resize(std::max<size_t>(lists.size() - 1, 1));
            ++lists.back().items;
            out.skip(1);
        } else {
            const bool writes = lists.back().head == "var_ref" && std::exchange(writesNext, false);
            takeWord(out, lists, writes ? TokenRole::Definition : reading, isStatement);
            if (lists.back().items++ == 0)
                lists.back().head = rest.substr(0, rest.size() - out.rest().size());
        }
    }
}

} // namespace

ParsedCode parseGlslIr(std::span<const std::string_view> lines)
{
    CodeWriter out(Language::GlslIr);
    FlowFinder flow(out);
    for (const std::string_view line : lines) {
        const std::string_view text = trimmed(line);
        const bool isStatement = isGlslIrStatement(text) || text.starts_with("(if ");
        flow.enter(text);
        const Nesting nesting{.function = flow.function()};
        if (isStatement)
            out.beginLine(line, Ref::Kind::Instruction, LineKind::Instruction, nesting);
        else if (text.starts_with("(declare"))
            out.beginLine(line, Ref::Kind::Variable, LineKind::Declaration, nesting);
        else
            out.beginLine(line, text.starts_with("( function") ? Ref::Kind::Function : Ref::Kind::Syntax,
                          LineKind::Structure, nesting);
        takeLists(out, isStatement);
        flow.leave(text);
    }
    return out.finish();
}

} // namespace passlens::mesa
