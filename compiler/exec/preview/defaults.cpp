#include "compiler/exec/preview/defaults.h"

#include "compiler/ir/syntax.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

namespace passlens::exec {
namespace {

/// Whether the last part of a name has one of the words, in any case.
bool suggests(std::string_view name, std::initializer_list<std::string_view> words)
{
    std::string last(name.substr(name.rfind('.') + 1));
    std::ranges::transform(last, last.begin(), [](unsigned char letter) { return char(std::tolower(letter)); });
    return std::ranges::any_of(words, [&](std::string_view word) { return last.find(word) != last.npos; });
}

std::string textOf(const Float4 &vector, uint32_t components)
{
    return fmt::format("{}", fmt::join(std::span(vector).first(components), " "));
}

std::string identityText(uint32_t columns, uint32_t rows)
{
    std::vector<std::string> parts;
    for (uint32_t column = 0; column < columns; ++column) {
        Float4 unit{};
        unit[column] = 1;
        parts.push_back(textOf(unit, rows));
    }
    return fmt::format("{}", fmt::join(parts, ", "));
}

Float4 defaultVector(std::string_view name, uint32_t components)
{
    const auto size = float(Inputs().size);
    if (suggests(name, {"resolution", "viewport", "screensize"}))
        return {size, size, 1, 1};
    if (components == 1)
        return {suggests(name, {"shin", "specpower", "specularpower", "exponent"}) ? 8.0f
                : suggests(name, {"bias", "offset"})                               ? 0.0f
                                                                                   : 1.0f};
    if (suggests(name, {"mouse", "offset"}))
        return {};
    if (suggests(name, {"col", "tint", "albedo", "diffuse"}))
        return {1, 0.6f, 0.3f, 1};
    if (suggests(name, {"pos", "eye", "cam"}))
        return {0.5f, 0.5f, 2, 1};
    return suggests(name, {"scale"}) ? Float4{1, 1, 1, 1} : Float4{0.36f, 0.48f, 0.8f, 1};
}

Float4 cornerValue(const VaryingInfo &attribute, Stage firstStage, float x, float y)
{
    const std::string_view name = attribute.name;
    const float u = (x + 1) / 2;
    const float v = (y + 1) / 2;
    if (attribute.declared.location == SlotPointSize || isCompactSlot(attribute.declared.location))
        return {4};
    if (suggests(name, {"normal"}))
        return {0.7f * x, 0.7f * y, 1, 0};
    if (suggests(name, {"tangent"}))
        return {1, 0, 0, 1};
    if (suggests(name, {"col", "tint", "base"}))
        return {u, v, 1 - u * v, 1};
    if (suggests(name, {"uv", "texc"}) || (suggests(name, {"tex"}) && !suggests(name, {"vertex"})))
        return {u, v, 0, 1};
    const bool isFirst = firstStage == Stage::Vertex && attribute.firstWord == 0;
    if (attribute.declared.location == SlotPosition || isFirst || suggests(name, {"pos", "vert", "point", "offset"}))
        return {x, y, 0, 1};
    return attribute.components == 1 ? Float4{u} : Float4{u, v, 1, 1};
}

std::string typeName(BaseType base, uint32_t columns, uint32_t rows)
{
    TypeTable types;
    return typeText(columns > 1 ? types.matrix(columns, rows, 0, false, base) : types.vector(base, rows));
}

std::string typeName(const TextureInfo &texture)
{
    TypeTable types;
    return typeText(texture.kind == Type::Kind::Sampler
                        ? types.sampler()
                        : types.image(texture.kind, texture.base, texture.dim, texture.arrayed, texture.format));
}

bool isInStorage(const Reflection &reflection, const NumberInfo &number)
{
    return reflection.buffers[number.places.front().buffer].kind >= BufferInfo::Kind::Storage;
}

} // namespace

std::string keyOf(const Reflection &reflection, const NumberInfo &number)
{
    const BufferInfo &buffer = reflection.buffers[number.places.front().buffer];
    if (buffer.kind == BufferInfo::Kind::Constants)
        return "uniform " + number.name;
    return fmt::format("buffer {}.{} {}", buffer.set, buffer.binding, number.name);
}

std::string keyOf(const VaryingInfo &attribute)
{
    return "attribute " + attribute.name;
}

std::string keyOf(const TextureInfo &texture)
{
    return "texture " + texture.name;
}

std::string defaultText(const Reflection &reflection, const NumberInfo &number)
{
    const BufferInfo &buffer = reflection.buffers[number.places.front().buffer];
    if (number.isInitialised) {
        const Resources initial{{std::make_shared<Buffer>(buffer.initialWords)}};
        NumberInfo alone = number;
        alone.places.front().buffer = 0;
        std::vector<std::string> words;
        for (uint32_t i = 0; i < number.scalars(); ++i)
            words.push_back(numberText(number.base, initial.scalar(alone, i)));
        return fmt::format("{}", fmt::join(words, " "));
    }
    if (number.base == BaseType::Bool)
        return "true";
    if (number.columns > 1)
        return identityText(number.columns, number.rows);
    if (isInStorage(reflection, number) && number.scalars() >= 8)
        return "0 1 2 3 4 5 6 7";
    if (isFloating(number.base))
        return textOf(defaultVector(number.name, number.rows), number.rows);
    if (isInStorage(reflection, number) || bitSizeOf(number.base) == 64)
        return "0";
    if (suggests(number.name, {"limit", "iter", "steps", "max"}))
        return "20";
    return suggests(number.name, {"count", "num", "taps", "samples", "size"}) ? "4" : "1";
}

std::string defaultText(const VaryingInfo &attribute, Stage firstStage)
{
    if (!isFloating(attribute.base))
        return isBuiltInSlot(attribute.declared.location) ? "0" : "1";
    std::vector<std::string> corners;
    for (uint32_t corner = 0; corner < rectangleCorners; ++corner) {
        corners.push_back(
            textOf(cornerValue(attribute, firstStage, corner & 1 ? 1 : -1, corner & 2 ? 1 : -1), attribute.components));
    }
    return fmt::format("{}", fmt::join(corners, ", "));
}

TextureChoice defaultChoice(const TextureInfo &texture)
{
    if (texture.kind == Type::Kind::Image)
        return {TexturePattern::Gradient};
    if (suggests(texture.name, {"noise", "random"}))
        return {TexturePattern::Noise};
    // Neighbours in an array differ, so that a wrong index shows.
    const auto oddDigits = std::ranges::count_if(texture.name, [](char c) { return c >= '0' && c <= '9' && c % 2; });
    return {oddDigits % 2 ? TexturePattern::Gradient : TexturePattern::Checkerboard};
}

std::vector<InputRow> listInputs(const Reflection &reflection, Stage firstStage, bool isSetByTest)
{
    using enum InputRow::Kind;
    std::vector<InputRow> rows;
    for (const NumberInfo &number : reflection.numbers) {
        rows.push_back({isInStorage(reflection, number) ? Buffer : Uniform, keyOf(reflection, number), number.name,
                        typeName(number.base, number.columns, number.rows) +
                            (number.isArray ? fmt::format("[{}]", number.elements) : ""),
                        number.base, number.scalars(), isSetByTest ? "" : defaultText(reflection, number)});
    }
    for (const VaryingInfo &attribute : reflection.attributes) {
        rows.push_back({Attribute, keyOf(attribute), attribute.name, typeName(attribute.base, 1, attribute.components),
                        attribute.base, attribute.components * rectangleCorners,
                        isSetByTest ? "" : defaultText(attribute, firstStage)});
    }
    for (const TextureInfo &texture : reflection.textures)
        rows.push_back(
            {Texture, keyOf(texture), texture.name, typeName(texture), texture.base, 0, {}, defaultChoice(texture)});
    std::set<std::string> keys;
    std::erase_if(rows, [&](const InputRow &row) { return !keys.insert(row.key).second; });
    std::ranges::stable_sort(rows, {}, &InputRow::kind);
    return rows;
}

} // namespace passlens::exec
