#include "compiler/passes/common/rule_types.h"

#include <algorithm>

namespace passlens {
namespace {

using Kind = PatternNode::Kind;

/// The usual size comes first, so that an error is explained with it.
constexpr unsigned bitSizes[] = {32, 1, 64};

Diagnostic errorAt(const PatternNode &node, Message message)
{
    return {{.line = 1, .column = node.column}, std::move(message)};
}

/// These move bits without reading them as a number.
bool isBitwise(Opcode opcode)
{
    constexpr Opcode bitwise[] = {Opcode::Mov, Opcode::Bcsel, Opcode::B32csel, Opcode::Inot, Opcode::Iand,
                                  Opcode::Ior, Opcode::Ixor,  Opcode::Ieq,     Opcode::Ine};
    return std::ranges::count(bitwise, opcode) != 0;
}

bool isFloat(AluType type)
{
    return type == AluType::Float || type == AluType::Float32 || type == AluType::Float64;
}

/// Gives each node its bit size, in the order in which a replacement is built.
class Sizer
{
public:
    Sizer(const Rewrite &rewrite, const VariableSizes &variables)
        : m_rewrite(rewrite), m_variables(variables), m_sizes(rewrite.nodes.size())
    {}

    /// `wanted` is what a literal has if nothing beside it decides.
    Result<unsigned> sizeOf(unsigned index, unsigned wanted)
    {
        const PatternNode &node = m_rewrite.nodes[index];
        if (node.isLiteral())
            return sizeOfLiteral(node, wanted);
        if (m_sizes[index] != 0)
            return m_sizes[index];
        Result<unsigned> size =
            node.kind == Kind::Variable ? m_variables[node.variable] : sizeOfOperation(node, wanted);
        if (!size)
            return size;
        const unsigned asked = node.constraint == Constraint::Boolean ? 1 : node.bitSize;
        if (asked != 0 && asked != *size)
            return errorAt(node, {TR_NOOP("Rule", "this is a {0}-bit value, but its constraint asks for a {1}-bit one"),
                                  *size, asked});
        return m_sizes[index] = *size;
    }

    /// How many nodes have passed.
    size_t progress() const { return m_sizes.size() - size_t(std::ranges::count(m_sizes, 0u)); }

private:
    static Result<unsigned> sizeOfLiteral(const PatternNode &node, unsigned wanted)
    {
        if (node.kind == Kind::Boolean)
            return 1u;
        if (wanted == 1 && (node.kind == Kind::Float || (node.number != 0 && node.number != -1)))
            return errorAt(node, TR_NOOP("Rule", "a boolean is needed here; write true or false"));
        return wanted;
    }

    Result<unsigned> sizeOfOperation(const PatternNode &node, unsigned wanted)
    {
        const OpcodeInfo &info = infoOf(node.opcode);
        const unsigned fixedResult = fixedBitSize(info.resultType);
        unsigned common = 0;
        for (const bool literals : {false, true}) {
            for (unsigned i = 0; i < info.sourceCount; ++i) {
                const PatternNode &source = m_rewrite.nodes[node.sources[i]];
                if (source.isLiteral() != literals)
                    continue;
                const unsigned fixed = info.sourceTypes[i] == AluType::Bool ? 1 : fixedBitSize(info.sourceTypes[i]);
                const unsigned needed = fixed ? fixed : common;
                Result<unsigned> size = sizeOf(node.sources[i], needed ? needed : fixedResult ? 32 : wanted);
                if (!size)
                    return size;
                if (needed != 0 && *size != needed)
                    return errorAt(node, {TR_NOOP("Rule", "source {0} of {1} is a {2}-bit value, where a {3}-bit one "
                                                          "is needed"),
                                          i + 1, info.name, *size, needed});
                if (!fixed && *size == 1 && !isBitwise(node.opcode))
                    return errorAt(node, {TR_NOOP("Rule", "source {0} of {1} is a boolean, where a number is needed"),
                                          i + 1, info.name});
                common = fixed ? common : *size;
            }
        }
        return fixedResult ? fixedResult : common;
    }

    const Rewrite &m_rewrite;
    const VariableSizes &m_variables;
    std::vector<unsigned> m_sizes;
};

std::optional<Diagnostic> checkReplacement(const Rewrite &rewrite, const VariableSizes &sizes, unsigned rootSize)
{
    const Result<unsigned> size = Sizer(rewrite, sizes).sizeOf(rewrite.replacement, rootSize);
    if (!size)
        return size.error();
    if (*size == rootSize)
        return std::nullopt;
    return Diagnostic(
        {.line = 1, .column = rewrite.replacementColumn},
        {TR_NOOP("Rule", "the replacement is a {0}-bit value, but the pattern is a {1}-bit one"), *size, rootSize});
}

/// A number stands for its bits, so fmul(x, 2) would multiply by a denormal.
std::optional<Diagnostic> checkNumber(const PatternNode &number, Opcode reader, AluType type)
{
    const std::string_view name = infoOf(reader).name;
    if (number.kind == Kind::Integer && isFloat(type) && number.number != 0 && !number.hexadecimal)
        return errorAt(number, {TR_NOOP("Rule", "{0} has a float here, and this is an integer; write {1}.0"), name,
                                int64_t(number.number)});
    if (number.kind == Kind::Float && !isFloat(type) && !isBitwise(reader))
        return errorAt(number, {TR_NOOP("Rule", "{0} has no float here; write an integer"), name});
    return std::nullopt;
}

std::optional<Diagnostic> checkNumbers(const Rewrite &rewrite)
{
    for (const PatternNode &node : rewrite.nodes) {
        const OpcodeInfo &info = infoOf(node.opcode);
        for (unsigned i = 0; node.kind == Kind::Operation && i < info.sourceCount; ++i) {
            if (auto error = checkNumber(rewrite.nodes[node.sources[i]], node.opcode, info.sourceTypes[i]))
                return error;
        }
    }
    const Opcode root = rewrite.nodes[rewrite.pattern].opcode;
    return checkNumber(rewrite.nodes[rewrite.replacement], root, infoOf(root).resultType);
}

} // namespace

bool replacementFits(const Rewrite &rewrite, const VariableSizes &sizes, unsigned rootSize)
{
    return !checkReplacement(rewrite, sizes, rootSize);
}

std::optional<Diagnostic> checkRuleTypes(const Rewrite &rewrite)
{
    size_t combinations = std::size(bitSizes);
    for (unsigned i = 0; i < rewrite.variableCount; ++i)
        combinations *= std::size(bitSizes);

    size_t furthest = 0;
    std::optional<Diagnostic> inPattern;
    std::optional<Diagnostic> inReplacement;
    for (size_t combination = 0; combination < combinations; ++combination) {
        VariableSizes sizes{};
        size_t digits = combination;
        for (unsigned i = 0; i < rewrite.variableCount; ++i, digits /= std::size(bitSizes))
            sizes[i] = bitSizes[digits % std::size(bitSizes)];
        Sizer sizer(rewrite, sizes);
        const Result<unsigned> rootSize = sizer.sizeOf(rewrite.pattern, bitSizes[digits]);
        if (!rootSize) {
            // The sizes that get furthest are those that were meant.
            if (!inPattern || sizer.progress() > furthest) {
                inPattern = rootSize.error();
                furthest = sizer.progress();
            }
            continue;
        }
        const std::optional<Diagnostic> error = checkReplacement(rewrite, sizes, *rootSize);
        if (!error)
            return checkNumbers(rewrite);
        if (!inReplacement)
            inReplacement = error;
    }
    return inReplacement ? inReplacement : inPattern;
}

} // namespace passlens
