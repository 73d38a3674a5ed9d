#include "compiler/mesa/code/nir_tokens.h"
#include "compiler/mesa/read/line_kinds.h"
#include "compiler/support/lines.h"

namespace passlens::mesa {
namespace {

/// The words of a comment such as `/* succs: block_1 block_2 */` after its label, up to a comma.
std::vector<std::string_view> blocksAfter(std::string_view line, std::string_view label)
{
    std::vector<std::string_view> names;
    const size_t start = line.find(label);
    if (start == line.npos)
        return names;
    for (line = trimmed(line.substr(start + label.size())); line.starts_with('b');) {
        names.push_back(line.substr(0, lengthWhile(line, isWordCharacter)));
        line = trimmed(line.substr(names.back().size()));
    }
    return names;
}

std::string_view secondWord(std::string_view text)
{
    text.remove_prefix(std::min(text.find(' '), text.size() - 1) + 1);
    return text.substr(0, text.find_first_of(" :"));
}

class NirParser
{
public:
    ParsedCode parse(std::span<const std::string_view> lines)
    {
        for (size_t i = 0; i < lines.size(); ++i) {
            if (m_function == noLine)
                parseDeclaration(lines[i]);
            else
                parseInFunction(lines.subspan(i));
        }
        return m_out.finish();
    }

private:
    using Part = Nesting::Part;

    int begin(std::string_view line, Ref::Kind key, LineKind kind, int owner = noLine, Part part = Part::Body)
    {
        return m_out.beginLine(line, key, kind, {m_function, m_open.empty() ? noLine : m_open.back(), owner, part});
    }

    void parseDeclaration(std::string_view line)
    {
        if (line.starts_with("decl_var ")) {
            begin(line, Ref::Kind::Variable, LineKind::Declaration);
            takeNirVariable(m_out);
        } else if (line.starts_with("decl_function ")) {
            begin(line, Ref::Kind::Function, LineKind::Declaration);
            takeNirFunction(m_out, TokenRole::Definition);
        } else if (line.starts_with("impl ")) {
            m_function = m_blockOwner = m_out.lineCount();
            m_functionName = secondWord(line);
            begin(line, Ref::Kind::Syntax, LineKind::Structure);
            takeNirFunction(m_out, TokenRole::Mention);
        } else {
            begin(line, Ref::Kind::Syntax, LineKind::Declaration);
            takeNirProperty(m_out);
        }
    }

    /// Takes the first of the lines.
    void parseInFunction(std::span<const std::string_view> lines)
    {
        const std::string_view line = lines.front();
        switch (const NirLine kind = classifyNirLine(line)) {
        case NirLine::Instruction:
            begin(line, Ref::Kind::Instruction, LineKind::Instruction);
            return takeNirInstruction(m_out);
        case NirLine::Variable: begin(line, Ref::Kind::Variable, LineKind::Declaration); return takeNirVariable(m_out);
        case NirLine::Register: begin(line, Ref::Kind::Value, LineKind::Declaration); return takeNirRegister(m_out);
        case NirLine::Block: return parseBlock(lines);
        case NirLine::Predecessors:
        case NirLine::Successors: return;
        case NirLine::If:
        case NirLine::Loop: return parseOpening(line, kind);
        case NirLine::Else:
        case NirLine::End: return parseBrace(line, kind);
        case NirLine::Remark:
            begin(line, Ref::Kind::Syntax, LineKind::Structure);
            return m_out.take(m_out.rest().size(), TokenKind::Comment);
        }
    }

    void parseOpening(std::string_view line, NirLine kind)
    {
        // As in our IR, the test of an if is the last line of the block before it.
        if (kind == NirLine::Loop)
            m_out.endBlock();
        m_blockOwner = kind == NirLine::If ? begin(line, Ref::Kind::Instruction, LineKind::Instruction)
                                           : begin(line, Ref::Kind::Syntax, LineKind::Structure);
        m_open.push_back(m_blockOwner);
        takeNirStructure(m_out);
        m_out.endBlock();
    }

    void parseBrace(std::string_view line, NirLine kind)
    {
        const bool endsFunction = line == "}";
        const int owner = endsFunction ? m_function : m_open.empty() ? noLine : m_open.back();
        m_out.endBlock();
        m_blockOwner =
            begin(line, Ref::Kind::Syntax, LineKind::Structure, owner, kind == NirLine::Else ? Part::Else : Part::End);
        takeNirStructure(m_out);
        if (endsFunction) {
            m_function = noLine;
            m_open.clear();
        } else if (kind == NirLine::End && !m_open.empty()) {
            m_open.pop_back();
        }
    }

    /// The comments that name a block's neighbours join its label. As lines they would move with every split and merge.
    void parseBlock(std::span<const std::string_view> lines)
    {
        const std::string_view line = lines.front();
        std::vector<std::string_view> predecessors = blocksAfter(line, "preds:");
        std::vector<std::string_view> successors = blocksAfter(line, "succs:");
        for (const std::string_view later : lines.subspan(1)) {
            const NirLine kind = classifyNirLine(later);
            if (kind == NirLine::Block)
                break;
            if (kind == NirLine::Predecessors)
                predecessors = blocksAfter(later, "preds:");
            if (kind == NirLine::Successors)
                successors = blocksAfter(later, "succs:");
        }
        std::string comment;
        for (size_t i = 0; i < predecessors.size(); ++i)
            comment.append(i == 0 ? "  // preds: " : " ").append(predecessors[i]);
        for (size_t i = 0; i < successors.size(); ++i)
            comment.append(i > 0 ? " " : comment.empty() ? "  // succs: " : ", succs: ").append(successors[i]);

        const int block = m_out.beginBlock(secondWord(line.substr(line.find("block "))), m_functionName);
        const bool isEndBlock = m_open.empty() && lines.size() > 1 && lines[1] == "}";
        m_blockOwner =
            begin(std::string(line.substr(0, line.find(':'))) + ':' + comment, Ref::Kind::Block, LineKind::Label,
                  isEndBlock ? m_function : m_blockOwner, isEndBlock ? Part::EndBlock : Part::Block);
        takeNirStructure(m_out);
        for (size_t i = 0; i < successors.size(); ++i) {
            m_out.addEdge(block, m_function, successors[i],
                          successors.size() == 1 ? EdgeKind::Next
                          : i == 0               ? EdgeKind::True
                                                 : EdgeKind::False);
        }
    }

    CodeWriter m_out{Language::Nir};
    int m_function = noLine;
    std::string_view m_functionName;
    std::vector<int> m_open;   ///< The ifs and loops around this line.
    int m_blockOwner = noLine; ///< The last line of structure. A block is known by what it follows.
};

} // namespace

ParsedCode parseNir(std::span<const std::string_view> lines)
{
    return NirParser().parse(lines);
}

} // namespace passlens::mesa
