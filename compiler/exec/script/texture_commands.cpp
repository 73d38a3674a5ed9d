#include "compiler/exec/script/commands.h"
#include "compiler/input/common/source_text.h"

#include <algorithm>

namespace passlens::exec::script {
namespace {

using Size = std::array<uint32_t, 3>;

struct Target
{
    Dim dim = Dim::D2;
    bool arrayed = false;

    /// How many numbers give its size.
    unsigned dimensions() const { return (dim == Dim::Cube ? 2 : coordinateCount(dim)) + arrayed; }
};

constexpr Choice<Target> targets[] = {
    {"1D", {Dim::D1}},
    {"2D", {Dim::D2}},
    {"3D", {Dim::D3}},
    {"Rect", {Dim::Rect}},
    {"Cube", {Dim::Cube}},
    {"1DArray", {Dim::D1, true}},
    {"2DArray", {Dim::D2, true}},
    {"CubeArray", {Dim::Cube, true}},
};

/// Red, green, blue and white, then yellow, magenta, cyan and black.
constexpr Float4 colours[] = {{1, 0, 0, 1}, {0, 1, 0, 1}, {0, 0, 1, 1}, {1, 1, 1, 1},
                              {1, 1, 0, 1}, {1, 0, 1, 1}, {0, 1, 1, 1}, {0, 0, 0, 1}};

Words4 colourAt(int32_t index)
{
    return std::bit_cast<Words4>(colours[index]);
}

/// A texture that is still to be made.
struct Recipe
{
    uint32_t unit = 0;
    Target target{};
    Size size{1, 1, 1};
    ImageFormat format = ImageFormat::Rgba8;
    uint32_t levels = 1;
    Sampler sampler{};
    std::function<Words4(Int3 at, int32_t level)> texel{}; ///< Without it they are zero.
};

void make(State &state, const Recipe &recipe)
{
    const auto [dim, arrayed] = recipe.target;
    auto texture = std::make_shared<Texture>(Texture::make(dim, arrayed, recipe.format, recipe.size, recipe.levels));
    for (int32_t level = 0; recipe.texel && level < int32_t(texture->levels.size()); ++level) {
        const Size size = texture->levels[size_t(level)].size;
        for (uint32_t i = 0; i < size[0] * size[1] * size[2]; ++i) {
            const Int3 at{int32_t(i % size[0]), int32_t(i / size[0] % size[1]), int32_t(i / size[0] / size[1])};
            texture->store(at, recipe.texel(at, level), level);
        }
    }
    TextureUnit &unit = state.textureUnits[recipe.unit];
    if (const TextureObject *old = unit.find(dim, arrayed))
        unit.textures.erase(unit.textures.begin() + (old - unit.textures.data()));
    unit.textures.push_back({std::move(texture), recipe.sampler});
    state.activeUnit = recipe.unit;
}

Action toAction(Line &line, Recipe recipe)
{
    const Size &size = recipe.size;
    const uint64_t texels = recipe.target.dim == Dim::Cube ? uint64_t(size[0]) * size[0] * ((size[2] + 5) / 6 * 6)
                                                           : uint64_t(size[0]) * size[1] * size[2];
    line.limit(texels, maxTexels, TR_NOOP("Script", "{0} texels are more than the limit of {1}"));
    line.bytes = texels * sizeof(Words4);
    return [recipe = std::move(recipe)](State &state) { make(state, recipe); };
}

ImageFormat readFormat(Line &line)
{
    const std::string_view word = line.word();
    // OpenGL lets the driver choose how to keep these.
    if (isOneOf(word, "GL_RGBA GL_COMPRESSED_RGBA"))
        return ImageFormat::Rgba8;
    const auto found = std::ranges::find(imageFormatNames, lowerCase(word.substr(word.starts_with("GL_") ? 3 : 0)));
    if (found != imageFormatNames.end() && found != imageFormatNames.begin())
        return ImageFormat(found - imageFormatNames.begin());
    line.unsupported(word);
    return ImageFormat::Rgba8;
}

/// Reads the unit and the size.
Recipe readRecipe(Line &line, Target target)
{
    return {.unit = line.whole(0, maxBinding), .target = target, .size = readSize(line, target.dimensions())};
}

Action quadrants(Line &line)
{
    Recipe recipe = readRecipe(line, {});
    // The quadrants are opaque, so a format without alpha holds the same.
    if (!line.atEnd() && !line.accept("GL_RGB") && !line.accept("GL_RGB8"))
        recipe.format = readFormat(line);
    recipe.texel = [size = recipe.size](Int3 at, int32_t) {
        return colourAt((at[0] >= int32_t(size[0] / 2)) + 2 * (at[1] >= int32_t(size[1] / 2)));
    };
    // OpenGL refuses colours for a texture of integers.
    if (baseTypeOf(recipe.format) != BaseType::Float)
        recipe.texel = {};
    return toAction(line, std::move(recipe));
}

Action row(Line &line)
{
    return toAction(
        line, {.unit = line.whole(0, maxBinding), .target{Dim::D1}, .size{4, 1, 1}, .texel = [](Int3 at, int32_t) {
                   return colourAt(at[0]);
               }});
}

Action volume(Line &line)
{
    return toAction(
        line, {.unit = line.whole(0, maxBinding), .target{Dim::D3}, .size{2, 2, 2}, .texel = [](Int3 at, int32_t) {
                   return colourAt(at[0] + 2 * at[1] + 4 * at[2]);
               }});
}

template <Dim Kind>
Action layers(Line &line)
{
    Recipe recipe = readRecipe(line, {Kind, true});
    recipe.texel = [](Int3 at, int32_t) { return colourAt(at[Kind == Dim::D1 ? 1 : 2] % 4); };
    return toAction(line, std::move(recipe));
}

Action miptree(Line &line)
{
    return toAction(line, {.unit = line.whole(0, maxBinding),
                           .size{8, 8, 1},
                           .levels = 4,
                           .sampler{.betweenLevels = Filter::Nearest},
                           .texel = [](Int3, int32_t level) { return colourAt(level); }});
}

/// Tiles of two colours that alternate, or of four.
template <bool FourColours>
Action tiles(Line &line)
{
    Recipe recipe{.unit = line.whole(0, maxBinding),
                  .sampler{.wrap{Wrap::ClampToBorder, Wrap::ClampToBorder, Wrap::Repeat}, .border = colourAt(0)}};
    if (const uint32_t level = line.whole(0, maxSide); level != 0)
        line.unsupported("level " + std::to_string(level));
    recipe.size = readSize(line, 2);
    const Size tile =
        FourColours ? readSize(line, 2) : Size{std::max(recipe.size[0] / 2, 1u), std::max(recipe.size[1] / 2, 1u)};
    std::array<Float4, 4> each{line.reals(), line.reals()};
    each[2] = FourColours ? line.reals() : each[1];
    each[3] = FourColours ? line.reals() : each[0];
    recipe.texel = [=](Int3 at, int32_t) {
        return std::bit_cast<Words4>(each[uint32_t(at[0]) / tile[0] % 2 + 2 * (uint32_t(at[1]) / tile[1] % 2)]);
    };
    return toAction(line, std::move(recipe));
}

template <Dim Kind, bool Arrayed>
Action depths(Line &line)
{
    Recipe recipe = readRecipe(line, {Kind, Arrayed});
    recipe.format = ImageFormat::Rgba16;
    recipe.sampler.comparison = Comparison::Greater;
    recipe.texel = [last = float(recipe.size[0] - 1)](Int3 at, int32_t) {
        const float depth = float(at[0]) / last;
        return std::bit_cast<Words4>(Float4{depth, depth, depth, 1});
    };
    return toAction(line, std::move(recipe));
}

Action integers(Line &line)
{
    Recipe recipe = readRecipe(line, {});
    const auto blue = uint32_t(line.bits(BaseType::Int));
    const auto alpha = uint32_t(line.bits(BaseType::Int));
    recipe.format = readFormat(line);
    recipe.texel = [=](Int3 at, int32_t) { return Words4{uint32_t(at[0]), uint32_t(at[1]), blue, alpha}; };
    return toAction(line, std::move(recipe));
}

constexpr Sampler initialSampler{
    .magnify = Filter::Linear, .betweenLevels = Filter::Linear, .wrap{Wrap::Repeat, Wrap::Repeat, Wrap::Repeat}};

Action junk(Line &line)
{
    Recipe recipe = readRecipe(line, {Dim::D2, true});
    recipe.sampler = initialSampler;
    return toAction(line, std::move(recipe));
}

Action storage(Line &line)
{
    Recipe recipe{.unit = line.whole(0, maxBinding), .target = line.choose(targets), .sampler = initialSampler};
    recipe.format = readFormat(line);
    recipe.levels = line.whole(1, std::bit_width(maxSide));
    recipe.size = readSize(line, recipe.target.dimensions());
    return toAction(line, std::move(recipe));
}

using Change = std::function<void(TextureObject &)>;

Change readParameter(Line &line)
{
    using enum Filter;
    using Filters = std::pair<Filter, std::optional<Filter>>;
    constexpr Choice<Filters> filters[] = {{"nearest", {Nearest, {}}},
                                           {"linear", {Linear, {}}},
                                           {"nearest_mipmap_nearest", {Nearest, Nearest}},
                                           {"linear_mipmap_nearest", {Linear, Nearest}},
                                           {"nearest_mipmap_linear", {Nearest, Linear}},
                                           {"linear_mipmap_linear", {Linear, Linear}}};
    constexpr Choice<Wrap> wraps[] = {{"repeat", Wrap::Repeat},
                                      {"mirrored_repeat", Wrap::MirroredRepeat},
                                      {"clamp_to_edge", Wrap::ClampToEdge},
                                      {"clamp_to_border", Wrap::ClampToBorder}};
    using enum Comparison;
    constexpr Choice<Comparison> comparisons[] = {
        {"never", Never},     {"less", Less},         {"equal", Equal},         {"lequal", LessEqual},
        {"greater", Greater}, {"notequal", NotEqual}, {"gequal", GreaterEqual}, {"always", Always}};
    constexpr Choice<uint32_t> channels[] = {{"red", 0}, {"green", 1}, {"blue", 2}, {"alpha", 3}};

    if (line.accept("depth_mode luminance"))
        return [](TextureObject &) {};
    const std::string_view name = line.word();
    if (name == "min") {
        return [value = line.choose(filters)](TextureObject &object) {
            std::tie(object.sampler.minify, object.sampler.betweenLevels) = value;
        };
    }
    if (name == "mag")
        return [value = line.choose(filters)](TextureObject &object) { object.sampler.magnify = value.first; };
    if (isOneOf(name, "wrap_s wrap_t wrap_r")) {
        const size_t axis = std::string_view("str").find(name.back());
        return [axis, value = line.choose(wraps)](TextureObject &object) { object.sampler.wrap[axis] = value; };
    }
    if (name == "compare_func")
        return [value = line.choose(comparisons)](TextureObject &object) { object.sampler.comparison = value; };
    if (name == "border_color")
        return [value = line.reals()](TextureObject &object) { object.sampler.border = std::bit_cast<Words4>(value); };
    if (name == "base_level")
        return [value = line.whole(0, maxSide)](TextureObject &object) { object.baseLevel = value; };
    if (name == "max_level")
        return [value = line.whole(0, maxSide)](TextureObject &object) { object.maxLevel = value; };
    if (name == "swizzle_r")
        return [value = line.choose(channels)](TextureObject &object) { object.redSource = value; };
    line.unsupported(std::string(name) + ' ' + std::string(line.peek()));
    return {};
}

Action parameter(Line &line)
{
    const Target target = line.choose(targets);
    return [target, change = readParameter(line)](State &state) {
        // Without a texture it goes to OpenGL's default one, which has no texels.
        if (TextureObject *object = state.textureUnits[state.activeUnit].find(target.dim, target.arrayed))
            change(*object);
    };
}

Action image(Line &line)
{
    const uint32_t unit = line.whole(0, maxBinding);
    return [unit, format = readFormat(line)](State &state) {
        if (const TextureObject *object = state.newestTexture(unit))
            state.imageUnits[unit] = {object->texture, format};
    };
}

constexpr CommandKind kinds[] = {
    {"texture rgbw 1D", row},
    {"texture rgbw 3D", volume},
    {"texture rgbw 1DArray", layers<Dim::D1>},
    {"texture rgbw 2DArray", layers<Dim::D2>},
    {"texture rgbw", quadrants},
    {"texture miptree", miptree},
    {"texture checkerboard", tiles<false>},
    {"texture quads", tiles<true>},
    {"texture shadow1D", depths<Dim::D1, false>},
    {"texture shadow2D", depths<Dim::D2, false>},
    {"texture shadowRect", depths<Dim::Rect, false>},
    {"texture shadow1DArray", depths<Dim::D1, true>},
    {"texture shadow2DArray", depths<Dim::D2, true>},
    {"texture integer", integers},
    {"texture junk 2DArray", junk},
    {"texture storage", storage},
    {"texparameter", parameter},
    {"image texture", image},
};

} // namespace

CommandKinds textureCommands()
{
    return kinds;
}

std::array<uint32_t, 3> readSize(Line &line, unsigned count)
{
    Size size{1, 1, 1};
    for (unsigned i = 0; i < count; ++i)
        size[i] = line.whole(1, maxSide);
    return size;
}

} // namespace passlens::exec::script
