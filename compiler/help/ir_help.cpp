#include "compiler/help/tables.h"
#include "compiler/ir/opcode.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace passlens {
namespace {

struct Keyword
{
    std::string_view name;
    Text help;
};

constexpr Keyword keywords[] = {
    {"block", TR_NOOP("Opcode", "A run of instructions that is entered only at its top and left only at its bottom. "
                                "The comment names the blocks that can come before it and after it.")},
    {"loop", TR_NOOP("Opcode", "Repeats its blocks until a break leaves it.")},
    {"else", TR_NOOP("Opcode", "The blocks that run if the condition is false.")},
    {"impl", TR_NOOP("Opcode", "A function, with its parameters and its body.")},
    {"decl_var", TR_NOOP("Opcode", "Declares a variable: its mode, type and name. Unlike an SSA value it is memory, "
                                   "which loads and stores reach through a deref.")},
    {"decl_type", TR_NOOP("Opcode", "Declares a struct and its members.")},
};

std::string typeText(AluType type, unsigned components)
{
    constexpr std::string_view names[] = {"float",   "int",   "uint",   "bool",    "bool1", "bool32",
                                          "float32", "int32", "uint32", "float64", "int64", "uint64"};
    static_assert(std::size(names) == size_t(AluType::Uint64) + 1);
    const std::string_view name = names[size_t(type)];
    return components > 1 ? fmt::format("{}x{}", name, components) : std::string(name);
}

std::string_view shapeText(Shape shape)
{
    constexpr std::string_view names[] = {"", "scalar", "vec2", "vec3", "vec4", "value", "pointer"};
    static_assert(std::size(names) == size_t(Shape::Pointer) + 1);
    return names[size_t(shape)];
}

/// The help of an arithmetic opcode calls its sources a, b, c and d.
std::string aluSignature(const OpcodeInfo &info)
{
    std::vector<std::string> sources;
    for (unsigned i = 0; i < info.sourceCount; ++i)
        sources.push_back(fmt::format("{} {}", typeText(info.sourceTypes[i], info.sourceComponents), char('a' + i)));
    return fmt::format("{} = {} {}", typeText(info.resultType, info.resultComponents), info.name,
                       fmt::join(sources, ", "));
}

std::string intrinsicSignature(const OpcodeInfo &info)
{
    std::vector<std::string_view> sources;
    for (unsigned i = 0; i < info.sourceCount; ++i)
        sources.push_back(shapeText(info.sourceShapes[i]));
    const std::string_view result = shapeText(info.resultShape);
    return fmt::format("{}{}@{}{}", result, result.empty() ? "" : " = ", info.name,
                       sources.empty() ? "" : fmt::format(" ({})", fmt::join(sources, ", ")));
}

} // namespace

std::optional<Help> helpInIr(std::string_view word)
{
    if (const Keyword *keyword = findRow(keywords, word))
        return Help{std::string(word), {}, {keyword->help}};
    word.remove_prefix(word.starts_with('@'));
    const bool isExact = removeSuffix(word, "!");
    const std::optional<Opcode> opcode = findOpcode(word);
    if (!opcode)
        return std::nullopt;
    const OpcodeInfo &info = infoOf(*opcode);
    Help help{std::string(word), {}, {info.help}};
    if (info.category == Category::Alu)
        help.signature = aluSignature(info);
    else if (info.category == Category::Intrinsic)
        help.signature = intrinsicSignature(info);
    if (isExact)
        help.sentences.emplace_back(
            TR_NOOP("Help", "The ! marks it as exact, so no optimisation may change its result."));
    return help;
}

} // namespace passlens
