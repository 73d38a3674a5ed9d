#include "compiler/mesa/code/line_facts.h"

#include "compiler/listing/common_order.h"
#include "compiler/support/parse_number.h"

namespace passlens::mesa {
namespace {

size_t hashOf(std::string_view text)
{
    return std::hash<std::string_view>()(text);
}

/// Mesa tells variables of one name apart by a count, as in `tint@3` or `tint#3`.
std::string_view withoutCount(std::string_view name)
{
    const size_t mark = name.find_last_not_of("0123456789");
    return mark != name.npos && (name[mark] == '@' || name[mark] == '#') ? name.substr(0, mark) : name;
}

/// Of text that begins with an operand, such as `ssa_3.xy, ssa_4`.
uint32_t componentsRead(std::string_view text)
{
    const size_t dot = text.find_first_of(".,) ");
    uint32_t letters = 0;
    if (dot != text.npos && text[dot] == '.') {
        for (size_t i = dot + 1; i < text.size() && text[i] >= 'a' && text[i] <= 'z'; ++i)
            letters |= 1U << (text[i] - 'a');
    }
    return letters != 0 ? letters : ~0U;
}

} // namespace

CodeFacts::CodeFacts(const ParsedCode &code)
{
    const Listing &listing = code.listing;
    m_lines.reserve(listing.lines.size());
    size_t function = 0;
    for (int i = 0; i < int(listing.lines.size()); ++i) {
        if (code.nesting[i].function == i) {
            function = hashOf(listing.textOf(listing.lines[i]));
            m_valuesInFunction = 0;
        }
        // A global variable may become a local one.
        const bool isLocal = code.nesting[i].function != noLine && listing.lines[i].key.kind != Ref::Kind::Variable;
        addLine(listing, listing.lines[i], isLocal ? function : 0);
    }
    for (int i = 0; i < size(); ++i) {
        LineFacts &line = m_lines[i];
        line.withOperands = line.withAncestry = line.shape;
        for (const int operand : operandsOf(i)) {
            line.withOperands = mixHash(line.withOperands, m_lines[operand].shape);
            // A phi may name a later value.
            line.withAncestry =
                mixHash(line.withAncestry, operand < i ? m_lines[operand].withAncestry : m_lines[operand].shape);
        }
    }
    addKin();
}

void CodeFacts::addKin()
{
    constexpr int furtherLevels = 3;
    for (LineFacts &line : m_lines)
        line.withKin = line.withOperands;
    // Going backwards, a line sees what its operands had at the level before.
    for (int level = 0; level < furtherLevels; ++level) {
        for (int i = size() - 1; i >= 0; --i) {
            for (const int operand : operandsOf(i))
                m_lines[i].withKin = mixHash(m_lines[i].withKin + 1, operand < i ? m_lines[operand].withKin : 0);
        }
    }
}

void CodeFacts::addLine(const Listing &listing, const Line &line, size_t function)
{
    const size_t seed = mixHash(function, size_t(line.key.kind));
    LineFacts facts{.shape = seed, .firstOperand = uint32_t(m_operands.size())};
    std::string_view operation;
    for (const Token &token : listing.tokensOf(line)) {
        if (token.kind == TokenKind::Comment)
            continue;
        const std::string_view text = listing.textOf(line, token);
        const bool isNumbered = token.kind == TokenKind::Value || token.kind == TokenKind::Label;
        const std::string_view said = isNumbered ? "" : token.ref ? withoutCount(text) : text;
        facts.shape = mixHash(facts.shape, hashOf(said));
        if (operation.empty() || token.kind == TokenKind::Opcode || (token.ref == line.key && !isNumbered))
            operation = said;

        if (token.ref == line.key && token.kind == TokenKind::Value) {
            facts.number = mixHash(function, hashOf(text));
            if (line.key.kind == Ref::Kind::Instruction)
                m_isFreshlyNumbered &=
                    parseNumber<uint32_t>(text.substr(text.find_first_of("0123456789"))) == m_valuesInFunction++;
        } else if (token.ref && token.ref != line.key && token.kind != TokenKind::Label) {
            m_operands.push_back(lineOfId(token.ref.id));
            m_components.push_back(componentsRead(listing.textOf(line).substr(token.column)));
        }
    }
    facts.operation = mixHash(seed, hashOf(operation));
    facts.operandCount = uint32_t(m_operands.size()) - facts.firstOperand;
    m_lines.push_back(facts);
}

} // namespace passlens::mesa
