#include "compiler/exec/script/commands.h"
#include "compiler/support/parse_number.h"

#include <algorithm>

// Uniforms, storage buffers and atomic counters.
namespace passlens::exec::script {
namespace {

using Kind = BufferInfo::Kind;

struct Uniform
{
    std::string name; ///< Or a location.
    std::string typeName;
    NumberType type;
    std::vector<uint64_t> values{}; ///< Column by column.
};

void storeScalar(std::span<uint32_t> words, uint64_t bits)
{
    for (size_t i = 0; i < words.size(); ++i)
        words[i] = uint32_t(bits >> 32 * i);
}

std::span<uint32_t> wordsIn(State &state, Buffer &buffer, uint64_t offset, BaseType base)
{
    const size_t count = bitSizeOf(base) == 64 ? 2 : 1;
    if (offset % 4 != 0)
        state.stop({TR_NOOP("Script", "the offset {0} is not a multiple of 4"), offset});
    else if (offset / 4 + count > buffer.size())
        state.stop({TR_NOOP("Script", "the offset {0} is outside the buffer of {1} bytes"), offset, buffer.size() * 4});
    else
        return std::span(buffer).subspan(offset / 4, count);
    return {};
}

/// Bytes in a block have no type, so any may be written there.
void storeInBlock(State &state, const Uniform &uniform, const NumberInfo::Place &place, uint32_t element)
{
    for (uint32_t i = 0; i < uniform.values.size(); ++i) {
        const uint32_t offset = place.byteOf(element, i / uniform.type.rows, i % uniform.type.rows);
        storeScalar(wordsIn(state, *state.result.resources.buffers[place.buffer], offset, uniform.type.base),
                    uniform.values[i]);
    }
}

/// For `block binding`, which gives the place and leaves the name as a comment.
void storeAtBinding(State &state, const Uniform &uniform)
{
    const BlockPlace &block = state.block;
    const uint32_t binding = *block.binding + block.arrayIndex;
    const uint32_t scalarBytes = bitSizeOf(uniform.type.base) / 8;
    const bool rowMajor = block.rowMajor && uniform.type.columns > 1;
    bool found = false;
    for (uint32_t i = 0; i < state.reflection.buffers.size(); ++i) {
        if (state.reflection.buffers[i].kind != Kind::Uniform || state.reflection.buffers[i].binding != binding)
            continue;
        found = true;
        storeInBlock(state, uniform,
                     {i, block.offset, 0, rowMajor ? scalarBytes : block.matrixStride,
                      rowMajor ? block.matrixStride : scalarBytes},
                     0);
    }
    if (!found)
        state.stop({TR_NOOP("Script", "no uniform block has the binding {0}"), binding});
}

/// The element that a name or location picks of the uniform with this name and first location.
std::optional<uint32_t> elementNamed(std::string_view wanted, std::string_view name, std::optional<uint32_t> location)
{
    if (std::isdigit(uint8_t(wanted.front()))) {
        const std::optional<uint32_t> number = parseNumber<uint32_t>(wanted);
        return number && location && *number >= *location ? std::optional(*number - *location) : std::nullopt;
    }
    if (wanted == name)
        return 0;
    if (!wanted.starts_with(name) || wanted[name.size()] != '[' || !wanted.ends_with(']'))
        return std::nullopt;
    return parseNumber<uint32_t>(wanted.substr(name.size() + 1, wanted.size() - name.size() - 2));
}

/// The name that a test gives a number. It leaves out the indices of an array of blocks, for `ubo array index`.
std::optional<std::string> nameInTest(const State &state, const NumberInfo &number)
{
    const BufferInfo &buffer = state.reflection.buffers[number.places.front().buffer];
    if (buffer.kind == Kind::Constants)
        return number.name;
    if (buffer.kind != Kind::Uniform)
        return std::nullopt;
    const size_t indices = buffer.name.find('[');
    if (indices == std::string::npos)
        return number.name;
    if (buffer.element != state.block.arrayIndex)
        return std::nullopt;
    return buffer.name.substr(0, indices) + number.name.substr(buffer.name.size());
}

void setNumber(State &state, const Uniform &uniform, const NumberInfo &number, uint32_t element)
{
    const NumberType &type = uniform.type;
    if (NumberInfo::Place place = number.places.front(); state.reflection.buffers[place.buffer].kind == Kind::Uniform) {
        if (type.columns == 1)
            place.rowStride = bitSizeOf(type.base) / 8;
        return storeInBlock(state, uniform, place, element);
    }
    const bool isBool = number.base == BaseType::Bool;
    if ((type.base != number.base && !isBool) || type.rows != number.rows || type.columns != number.columns)
        return state.stop({TR_NOOP("Script", "the uniform '{0}' is not a {1}"), uniform.name, uniform.typeName});
    for (uint32_t i = 0; i < uniform.values.size(); ++i) {
        state.result.resources.setNumber(number, element, i / type.rows, i % type.rows,
                                         isBool ? toDouble(type.base, uniform.values[i]) != 0 : uniform.values[i]);
    }
}

/// Which uniforms a driver finds unused is its own affair, so a test may set any that a shader declares.
bool isUnused(const Reflection &reflection, std::string_view name)
{
    if (const std::optional<uint32_t> location = parseNumber<uint32_t>(name))
        return std::ranges::any_of(reflection.unusedLocations, [&](uint32_t first) { return first <= *location; });
    return std::ranges::count(reflection.unusedNames, name.substr(0, name.find_first_of(".["))) > 0;
}

void setUniform(State &state, const Uniform &uniform)
{
    if (state.block.binding && !std::isdigit(uint8_t(uniform.name.front())))
        return storeAtBinding(state, uniform);

    // Stages may declare one name with different lengths, so every match counts.
    bool found = false;
    for (const NumberInfo &number : state.reflection.numbers) {
        const std::optional<std::string> name = nameInTest(state, number);
        const std::optional<uint32_t> element =
            name ? elementNamed(uniform.name, *name, number.location) : std::nullopt;
        if (element && *element < number.elements) {
            found = true;
            setNumber(state, uniform, number, *element);
        }
    }
    for (size_t i = 0; i < state.reflection.textures.size(); ++i) {
        const TextureInfo &texture = state.reflection.textures[i];
        if (elementNamed(uniform.name, texture.name, texture.location) != 0u && texture.name != uniform.name + "[0]")
            continue;
        found = true;
        if (uniform.typeName != "int" || uniform.values[0] > maxBinding)
            return state.stop(
                {TR_NOOP("Script", "'{0}' takes a unit, an int from 0 to {1}"), uniform.name, maxBinding});
        state.unitOfTexture[i] = uint32_t(uniform.values[0]);
    }
    if (!found && !isUnused(state.reflection, uniform.name))
        state.stop({TR_NOOP("Script", "the shaders have no uniform '{0}'"), uniform.name});
}

Action uniform(Line &line)
{
    const std::string_view typeName = line.word();
    const std::optional<NumberType> type = NumberType::named(typeName);
    if (typeName == "handle")
        line.unsupported("uniform handle");
    if (!type) {
        line.malformed({TR_NOOP("Script", "'{0}' is not a type that 'uniform' takes"), typeName});
        return {};
    }
    Uniform uniform{std::string(line.word()), std::string(typeName), *type};
    // shader_runner takes too few values, and tests rely on that for components that do not matter.
    do
        uniform.values.push_back(line.bits(type->base));
    while (uniform.values.size() < size_t(type->rows) * type->columns && !line.atEnd());
    return [uniform](State &state) { setUniform(state, uniform); };
}

template <auto Member>
Action blockParameter(Line &line)
{
    return [value = line.whole(0, maxBufferBytes)](State &state) { state.block.*Member = value; };
}

Action makeBuffer(Line &line, Kind kind, uint32_t binding, uint32_t bytes)
{
    line.bytes = bytes;
    return [=](State &state) { state.bufferAtBinding[{kind, binding}] = std::make_shared<Buffer>(bytes / 4); };
}

Action store(Kind kind, uint32_t binding, uint32_t offset, BaseType base, uint64_t bits)
{
    return [=](State &state) { storeScalar(wordsAt(state, kind, binding, offset, base), bits); };
}

Action ssbo(Line &line)
{
    const uint32_t binding = line.whole(0, maxBinding);
    if (!line.accept("subdata"))
        return makeBuffer(line, Kind::Storage, binding, line.whole(0, maxBufferBytes));
    const BaseType base = readScalarType(line);
    const uint32_t offset = line.whole(0, maxBufferBytes);
    return store(Kind::Storage, binding, offset, base, line.bits(base));
}

Action counters(Line &line)
{
    return makeBuffer(line, Kind::Counters, 0, 4 * line.whole(0, maxBufferBytes / 4));
}

Action counterBuffer(Line &line)
{
    const uint32_t binding = line.whole(0, maxBinding);
    return makeBuffer(line, Kind::Counters, binding, 4 * line.whole(0, maxBufferBytes / 4));
}

Action counter(Line &line)
{
    const uint32_t binding = line.whole(0, maxBinding);
    const uint32_t offset = 4 * line.whole(0, maxBufferBytes / 4);
    return store(Kind::Counters, binding, offset, BaseType::Uint, line.bits(BaseType::Uint));
}

constexpr CommandKind kinds[] = {
    {"uniform", uniform},
    {"ubo array index", blockParameter<&BlockPlace::arrayIndex>},
    {"block array index", blockParameter<&BlockPlace::arrayIndex>},
    {"block binding", blockParameter<&BlockPlace::binding>},
    {"block offset", blockParameter<&BlockPlace::offset>},
    {"block matrix stride", blockParameter<&BlockPlace::matrixStride>},
    {"block row major", blockParameter<&BlockPlace::rowMajor>},
    {"ssbo", ssbo},
    {"atomic counters", counters},
    {"atomic counter buffer", counterBuffer},
    {"atomic counter", counter},
};

} // namespace

CommandKinds bufferCommands()
{
    return kinds;
}

std::span<uint32_t> wordsAt(State &state, Kind kind, uint32_t binding, uint32_t offset, BaseType base)
{
    const auto found = state.bufferAtBinding.find({kind, binding});
    if (found != state.bufferAtBinding.end())
        return wordsIn(state, *found->second, offset, base);
    state.stop({TR_NOOP("Script", "no command has made a buffer at the binding {0}"), binding});
    return {};
}

BaseType readScalarType(Line &line)
{
    using enum BaseType;
    constexpr Choice<BaseType> types[] = {{"float", Float},   {"int", Int},     {"uint", Uint},
                                          {"double", Double}, {"int64", Int64}, {"uint64", Uint64}};
    return line.choose(types);
}

} // namespace passlens::exec::script
