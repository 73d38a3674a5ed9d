#include "compiler/passes/common/pattern.h"

#include "compiler/support/near_name.h"

#include <algorithm>
#include <charconv>

namespace passlens {
namespace {

constexpr size_t maxNodes = 255;
constexpr unsigned maxCommutative = 8;

constexpr std::pair<std::string_view, Constraint> constraintNames[] = {
    {"bool", Constraint::Boolean}, {"pow2", Constraint::PowerOfTwo},      {"not_negative", Constraint::NotNegative},
    {"once", Constraint::Once},    {"only_added", Constraint::OnlyAdded},
};

bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

bool isNameCharacter(char c)
{
    return isDigit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
}

uint16_t columnOf(size_t position)
{
    return uint16_t(position + 1);
}

bool worksOnEachComponent(const OpcodeInfo &info)
{
    return info.category == Category::Alu && info.sourceComponents == 0;
}

Message unknownOpcode(std::string_view name)
{
    std::vector<std::string_view> names;
    for (const OpcodeInfo &info : opcodeTable) {
        if (worksOnEachComponent(info))
            names.push_back(info.name);
    }
    if (const std::optional<std::string_view> near = findNearName(name, names))
        return {TR_NOOP("Rule", "unknown opcode '{0}'; did you mean '{1}'?"), name, *near};
    return {TR_NOOP("Rule", "unknown opcode '{0}'"), name};
}

class RewriteParser
{
public:
    explicit RewriteParser(std::string_view text) : m_text(text) {}

    Result<Rewrite> parse()
    {
        const Result<uint8_t> pattern = parseExpression();
        if (!pattern)
            return pattern.error();
        if (m_rewrite.nodes[*pattern].kind != Kind::Operation)
            return errorAt(0, TR_NOOP("Rule", "a pattern must start with an opcode"));
        if (!accept("=>"))
            return expected("=>");
        m_inReplacement = true;
        const Result<uint8_t> replacement = parseReplacement();
        if (!replacement)
            return replacement.error();
        if (skipSpace() != m_text.size())
            return errorAt(m_position, TR_NOOP("Rule", "unexpected text after the replacement"));
        m_rewrite.pattern = *pattern;
        m_rewrite.replacement = *replacement;
        return std::move(m_rewrite);
    }

private:
    using Kind = PatternNode::Kind;

    struct Name
    {
        std::string_view text;
        uint8_t node;
    };

    /// `name = expression;` any number of times, then an expression.
    Result<uint8_t> parseReplacement()
    {
        while (true) {
            const size_t start = skipSpace();
            const std::string_view name = takeName();
            if (name.empty() || !accept("=")) {
                m_position = start;
                m_rewrite.replacementColumn = columnOf(start);
                return parseExpression();
            }
            if (findName(name))
                return errorAt(start, Message(TR_NOOP("Rule", "'{0}' already has a meaning"), name));
            Result<uint8_t> value = parseExpression();
            if (!value)
                return value;
            if (!accept(";"))
                return expected(";");
            m_names.push_back({name, *value});
        }
    }

    Result<uint8_t> parseExpression()
    {
        const size_t start = skipSpace();
        if (++m_expressionCount > maxNodes)
            return errorAt(start, Message(TR_NOOP("Rule", "a rule may have at most {0} terms"), maxNodes));
        if (start < m_text.size() && (isDigit(m_text[start]) || m_text[start] == '-'))
            return parseNumber();
        const bool onlyConstant = !m_inReplacement && accept("#");
        const std::string_view name = takeName();
        if (name.empty())
            return errorAt(m_position, TR_NOOP("Rule", "expected an opcode, a variable or a number"));
        if (!onlyConstant && (name == "true" || name == "false"))
            return add({.kind = Kind::Boolean, .column = columnOf(start), .number = name == "true" ? -1.0 : 0.0});
        if (!onlyConstant && accept("("))
            return parseOperation(name, start);
        return parseVariable(name, onlyConstant, start);
    }

    Result<uint8_t> parseNumber()
    {
        const size_t start = m_position;
        const bool negative = accept("-");
        const bool hexadecimal = accept("0x");
        const char *first = m_text.data() + m_position;
        const char *end = m_text.data() + m_text.size();
        uint32_t whole = 0;
        std::from_chars_result read = std::from_chars(first, end, whole, hexadecimal ? 16 : 10);
        PatternNode node{
            .kind = Kind::Integer, .hexadecimal = hexadecimal, .column = columnOf(start), .number = double(whole)};
        if (!hexadecimal && read.ptr != end && (*read.ptr == '.' || *read.ptr == 'e')) {
            node.kind = Kind::Float;
            read = std::from_chars(first, end, node.number);
        }
        if (read.ec != std::errc())
            return errorAt(start, TR_NOOP("Rule", "expected a float, or an integer that fits in 32 bits"));
        m_position = size_t(read.ptr - m_text.data());
        node.number = negative ? -node.number : node.number;
        return add(node);
    }

    Result<uint8_t> parseOperation(std::string_view name, size_t start)
    {
        const std::optional<Opcode> opcode = findOpcode(name);
        if (!opcode)
            return errorAt(start, unknownOpcode(name));
        const OpcodeInfo &info = infoOf(*opcode);
        if (!worksOnEachComponent(info))
            return errorAt(start, Message(TR_NOOP("Rule", "'{0}' is not arithmetic on each component"), name));

        PatternNode node{.opcode = *opcode, .column = columnOf(start)};
        for (unsigned i = 0; i < info.sourceCount; ++i) {
            Result<uint8_t> source = parseExpression();
            if (!source)
                return source;
            node.sources[i] = *source;
            if (!accept(i + 1 < info.sourceCount ? "," : ")")) {
                return errorAt(m_position,
                               Message(TR_NOOP("Rule", "expected '{0}': the number of sources of {1} is {2}"),
                                       i + 1 < info.sourceCount ? "," : ")", name, info.sourceCount));
            }
        }
        if (info.commutative && !m_inReplacement) {
            if (m_rewrite.commutativeCount == maxCommutative) {
                return errorAt(start, Message(TR_NOOP("Rule", "a pattern may have at most {0} commutative opcodes"),
                                              maxCommutative));
            }
            node.swapBit = uint8_t(1 << m_rewrite.commutativeCount++);
        }
        return addConstrained(node);
    }

    Result<uint8_t> parseVariable(std::string_view name, bool onlyConstant, size_t start)
    {
        const Name *known = findName(name);
        if (m_inReplacement) {
            if (!known)
                return errorAt(start, Message(TR_NOOP("Rule", "'{0}' is not in the pattern"), name));
            return known->node;
        }
        if (!known && m_rewrite.variableCount == Rewrite::maxVariables) {
            return errorAt(start,
                           Message(TR_NOOP("Rule", "a pattern may have at most {0} variables"), Rewrite::maxVariables));
        }
        const uint8_t variable = known ? m_rewrite.nodes[known->node].variable : m_rewrite.variableCount++;
        Result<uint8_t> node = addConstrained(
            {.kind = Kind::Variable, .onlyConstant = onlyConstant, .variable = variable, .column = columnOf(start)});
        if (node && !known)
            m_names.push_back({name, *node});
        return node;
    }

    Result<uint8_t> addConstrained(PatternNode node)
    {
        while (!m_inReplacement && accept(":")) {
            const size_t start = skipSpace();
            const std::string_view name = takeName();
            const bool isBitSize = name == "32" || name == "64";
            if (isBitSize ? node.bitSize != 0 : node.constraint != Constraint::None)
                return errorAt(start, TR_NOOP("Rule", "a term may have one bit size and one other constraint"));
            if (isBitSize) {
                node.bitSize = name == "32" ? 32 : 64;
                continue;
            }
            const auto *found =
                std::ranges::find_if(constraintNames, [&](const auto &entry) { return entry.first == name; });
            if (found == std::end(constraintNames))
                return errorAt(start, Message(TR_NOOP("Rule", "unknown constraint '{0}'; there are bool, pow2, "
                                                              "not_negative, once, only_added, 32 and 64"),
                                              name));
            node.constraint = found->second;
        }
        return add(node);
    }

    uint8_t add(const PatternNode &node)
    {
        m_rewrite.nodes.push_back(node);
        return uint8_t(m_rewrite.nodes.size() - 1);
    }

    const Name *findName(std::string_view name) const
    {
        const auto found = std::ranges::find(m_names, name, &Name::text);
        return found == m_names.end() ? nullptr : &*found;
    }

    size_t skipSpace() { return m_position = std::min(m_text.find_first_not_of(" \t\r\n", m_position), m_text.size()); }

    bool accept(std::string_view token)
    {
        if (!m_text.substr(skipSpace()).starts_with(token))
            return false;
        m_position += token.size();
        return true;
    }

    std::string_view takeName()
    {
        const size_t start = skipSpace();
        while (m_position < m_text.size() && isNameCharacter(m_text[m_position]))
            ++m_position;
        return m_text.substr(start, m_position - start);
    }

    static Diagnostic errorAt(size_t position, Message message)
    {
        return {{.line = 1, .column = columnOf(position)}, std::move(message)};
    }

    Diagnostic expected(std::string_view token) const
    {
        return errorAt(m_position, Message(TR_NOOP("Rule", "expected '{0}'"), token));
    }

    std::string_view m_text;
    size_t m_position = 0;
    size_t m_expressionCount = 0;
    bool m_inReplacement = false;
    std::vector<Name> m_names;
    Rewrite m_rewrite;
};

} // namespace

uint64_t PatternNode::bits(unsigned bitSize) const
{
    if (kind != Kind::Float)
        return uint64_t(int64_t(number)) & lowBits(bitSize);
    return bitSize == 64 ? std::bit_cast<uint64_t>(number) : std::bit_cast<uint32_t>(float(number));
}

Result<Rewrite> parseRewrite(std::string_view text)
{
    return RewriteParser(text).parse();
}

} // namespace passlens
