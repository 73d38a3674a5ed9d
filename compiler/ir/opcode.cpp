#include "compiler/ir/opcode.h"

#include <algorithm>
#include <unordered_map>

namespace passlens {
namespace {

enum Trait : unsigned {
    None = 0,
    Commutative = 1 << 0,
    Gather = 1 << 1, ///< Each source is one component of the result.
    Sum2 = 1 << 2,   ///< The result is the sum of the row's value over this many components.
    Sum3 = 1 << 3,
    Sum4 = 1 << 4,
    Removable = 1 << 5,
    Pure = 1 << 6,
    Variadic = 1 << 7,
    SystemValue = 1 << 8,
};

constexpr OpcodeInfo commonInfo(std::string_view name, Category category, size_t sources, unsigned traits, Text help)
{
    OpcodeInfo info{.name = name, .help = help, .category = category, .sourceCount = uint8_t(sources)};
    info.variadic = traits & Variadic;
    info.removable = traits & (Removable | Pure);
    info.pure = traits & Pure;
    info.commutative = traits & Commutative;
    info.systemValue = traits & SystemValue;
    info.attributeSlots.fill(-1);
    return info;
}

constexpr OpcodeInfo aluInfo(std::string_view name, AluType result, std::initializer_list<AluType> sources,
                             unsigned traits, Text help)
{
    OpcodeInfo info = commonInfo(name, Category::Alu, sources.size(), traits | Pure, help);
    info.resultType = result;
    std::copy(sources.begin(), sources.end(), info.sourceTypes.begin());
    if (traits & Gather) {
        info.resultComponents = info.sourceCount;
        info.sourceComponents = 1;
    } else if (traits & (Sum2 | Sum3 | Sum4)) {
        info.resultComponents = 1;
        info.sourceComponents = traits & Sum2 ? 2 : traits & Sum3 ? 3 : 4;
    }
    return info;
}

constexpr OpcodeInfo otherInfo(std::string_view name, Category category, Shape result,
                               std::initializer_list<Shape> sources, std::initializer_list<Attribute> attributes,
                               unsigned traits, Text help)
{
    OpcodeInfo info = commonInfo(name, category, sources.size(), traits, help);
    info.resultShape = result;
    std::copy(sources.begin(), sources.end(), info.sourceShapes.begin());
    for (const Attribute attribute : attributes) {
        info.attributeSlots[size_t(attribute)] = int8_t(info.attributeCount);
        info.attributes[info.attributeCount++] = attribute;
    }
    return info;
}

constexpr std::array<OpcodeInfo, size_t(Opcode::Count)> makeTable()
{
    using enum AluType;
    using enum Shape;
    using enum Attribute;
    // clang-format off
#define LIST(...) {__VA_ARGS__}
#define ALU(name, text, result, sources, traits, value, help) aluInfo(text, result, LIST sources, traits, help),
#define OP(name, text, category, result, sources, attributes, traits, help) \
    otherInfo(text, Category::category, result, LIST sources, LIST attributes, traits, help),
    return {{
#include "compiler/ir/alu_table.inc"
#include "compiler/ir/opcode_table.inc"
    }};
    // clang-format on
}

} // namespace

constinit const std::array<OpcodeInfo, size_t(Opcode::Count)> opcodeTable = makeTable();

std::optional<Opcode> findOpcode(std::string_view name)
{
    static const auto byName = [] {
        std::unordered_map<std::string_view, Opcode> opcodes;
        for (size_t i = 0; i < opcodeTable.size(); ++i)
            opcodes.emplace(opcodeTable[i].name, Opcode(i));
        return opcodes;
    }();
    const auto found = byName.find(name);
    return found == byName.end() ? std::nullopt : std::optional(found->second);
}

} // namespace passlens
