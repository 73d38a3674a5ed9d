#include "compiler/exec/script/vertex_data.h"

#include "compiler/exec/script/arguments.h"
#include "compiler/input/common/source_text.h"
#include "compiler/ir/alu_math.h"
#include "compiler/support/parse_number.h"
#include "compiler/support/take_text.h"

#include <set>

namespace passlens::exec::script {
namespace {

/// How a column's numbers are written, and what the shader gets.
struct Field
{
    BaseType written = BaseType::Float;
    bool isHalf = false;
    NumberType read{};
};

std::optional<BaseType> writtenType(std::string_view name)
{
    if (isOneOf(name, "byte short ubyte ushort half"))
        return name == "half" ? BaseType::Float : name.starts_with('u') ? BaseType::Uint : BaseType::Int;
    const std::optional<NumberType> type = NumberType::named(name);
    return type && type->rows == 1 ? std::optional(type->base) : std::nullopt;
}

/// NAME/TYPE/COUNT[/MATRIX COLUMN], where the attribute's GLSL type may stand for the count.
std::optional<Field> readField(std::string_view text, VertexData::Column &column)
{
    column.name = takeUntil(text, "/");
    const std::string_view typeName = takeUntil(text, "/");
    const std::optional<BaseType> written = writtenType(typeName);
    const std::string_view shape = takeUntil(text, "/");
    const std::optional<NumberType> read = written && isOneOf(shape, "1 2 3 4")
                                               ? NumberType{*written, uint32_t(shape[0] - '0')}
                                               : NumberType::named(shape);
    if (column.name.empty() || !written || !read || !(text.empty() || isOneOf(text, "0 1 2 3")))
        return std::nullopt;
    column.matrixColumn = text.empty() ? 0 : uint32_t(text[0] - '0');
    column.wordsEach = read->rows * bitSizeOf(read->base) / 32;
    return Field{*written, typeName == "half", *read};
}

void readValues(Arguments &row, const Field &field, VertexData::Column &column)
{
    for (uint32_t i = 0; i < field.read.rows; ++i) {
        const bool isHalfPattern = field.isHalf && row.peek().starts_with("0x");
        uint64_t bits = row.bits(field.written);
        if (isHalfPattern)
            bits = std::bit_cast<uint32_t>(alu_math::fromHalf(uint32_t(bits)));
        if (field.written != field.read.base && (isFloating(field.written) || isFloating(field.read.base)))
            bits = fromDouble(field.read.base, toDouble(field.written, bits));
        column.words.push_back(uint32_t(bits));
        if (bitSizeOf(field.read.base) == 64)
            column.words.push_back(uint32_t(bits >> 32));
    }
}

/// OpenGL counts one location for a dvec3 or dvec4, and the IR two.
uint32_t slotOfLocation(uint32_t location, std::span<const VaryingInfo> attributes)
{
    std::set<uint32_t> wide;
    for (const VaryingInfo &attribute : attributes) {
        if (attribute.wordCount() > 4 && !attribute.declared.automatic)
            wide.insert(attribute.firstWord / 4);
    }
    for (const uint32_t slot : wide)
        location += slot < location;
    return location;
}

std::optional<uint32_t> locationOf(const VertexData::Column &column, std::span<const VaryingInfo> attributes)
{
    if (const std::optional<uint16_t> location = parseNumber<uint16_t>(column.name))
        return slotOfLocation(*location + column.matrixColumn, attributes);
    const auto first = std::ranges::find_if(attributes, [&](const VaryingInfo &attribute) {
        return attribute.name == column.name || attribute.name.starts_with(column.name + '[');
    });
    if (attributes.end() - first <= column.matrixColumn)
        return std::nullopt;
    return first[column.matrixColumn].firstWord / 4;
}

} // namespace

std::optional<Verdict> VertexData::read(const ShaderTest::Lines &lines)
{
    std::vector<Field> fields;
    std::string_view text = lines.text;
    for (uint32_t number = lines.firstLine; !text.empty(); ++number) {
        Arguments line(withoutComment(takeLine(text)), number);
        if (line.atEnd())
            continue;
        const bool isHeader = fields.empty();
        while (isHeader && !line.atEnd()) {
            const std::string_view word = line.word();
            const std::optional<Field> field = readField(word, columns.emplace_back());
            if (!field)
                line.malformed({TR_NOOP("Script", "'{0}' is not NAME/TYPE/COUNT, such as position/float/2"), word});
            fields.push_back(field.value_or(Field()));
        }
        for (size_t i = 0; !isHeader && i < fields.size(); ++i)
            readValues(line, fields[i], columns[i]);
        if (line.problem()) {
            *this = {};
            return line.problem();
        }
        rows += !isHeader;
    }
    return std::nullopt;
}

std::optional<std::string> VertexData::fetch(std::span<const VaryingInfo> attributes, uint32_t first,
                                             std::span<Varyings> vertices) const
{
    for (const Column &column : columns) {
        const std::optional<uint32_t> location = locationOf(column, attributes);
        if (!location || *location * 4 + column.wordsEach > SlotPosition * 4)
            return column.name;
        const uint32_t *word = column.words.data() + size_t(first) * column.wordsEach;
        for (Varyings &vertex : vertices) {
            for (uint32_t i = 0; i < column.wordsEach; ++i)
                vertex.write(*location * 4 + i, *word++);
        }
    }
    return std::nullopt;
}

} // namespace passlens::exec::script
