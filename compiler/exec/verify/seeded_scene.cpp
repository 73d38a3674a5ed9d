#include "compiler/exec/verify/seeded_scene.h"

#include "compiler/exec/preview/patterns.h"

#include <cmath>
#include <random>
#include <set>
#include <utility>

namespace passlens::exec {
namespace {

constexpr uint32_t tileSide = 8;
constexpr uint32_t tilesInRow = 4;
constexpr uint32_t pictureSide = tileSide * tilesInRow;
/// For shaders that test their place in the window.
constexpr uint32_t widePictureSide = 256;
constexpr uint32_t primitivesDrawn = 6;
constexpr uint32_t globalWords = 4096;

class RandomNumbers
{
public:
    /// Positive numbers keep roots and powers defined, and round ones make comparisons for equality hold.
    enum class Kind : uint8_t { Positive, Signed, Round, Spread, Count };

    RandomNumbers(uint32_t seed, const SeededScenes::Constants &constants)
        : m_random(seed + 1), m_constants(constants), m_kind(Kind(seed % uint32_t(Kind::Count))),
          m_hasLargeIntegers(seed % 8 == 7), m_usesConstants(seed >= 4 && seed % 2 == 0 && seed % 16 != 10),
          m_isAllEqual(seed % 16 == 10)
    {}

    uint32_t below(uint32_t end) { return uint32_t(m_random() % end); }
    float fraction() { return float(below(1 << 24)) / (1 << 24); }
    bool isPositive() const { return m_kind == Kind::Positive; }

    float number()
    {
        constexpr float round[] = {0, 0, 0.5f, 1, 1, 1, 2, 3, -0.5f, -1};
        const float share = fraction();
        switch (m_kind) {
        case Kind::Positive: return 0.05f + share * 1.2f;
        case Kind::Signed: return share * 4 - 2;
        case Kind::Round: return round[below(std::size(round))];
        default: break;
        }
        const int exponent = int(below(25)) - 13;
        return std::ldexp(below(2) ? 1 + share : -1 - share, exponent);
    }

    uint64_t scalar(BaseType base)
    {
        if (m_isAllEqual)
            return base == BaseType::Float    ? std::bit_cast<uint32_t>(1.0f)
                   : base == BaseType::Double ? std::bit_cast<uint64_t>(1.0)
                                              : 1;
        if (m_usesConstants && below(2)) {
            if (base == BaseType::Float && !m_constants.floats.empty())
                return std::bit_cast<uint32_t>(m_constants.floats[below(uint32_t(m_constants.floats.size()))]);
            if ((base == BaseType::Int || base == BaseType::Uint) && !m_constants.integers.empty())
                return m_constants.integers[below(uint32_t(m_constants.integers.size()))];
        }
        switch (base) {
        case BaseType::Float: return std::bit_cast<uint32_t>(number());
        case BaseType::Double: {
            const double rough = number();
            return std::bit_cast<uint64_t>(m_kind == Kind::Round ? rough : rough * (1 + double(fraction()) / 4096));
        }
        case BaseType::Bool: return below(2);
        default: break;
        }
        const uint64_t mask = lowBits(bitSizeOf(base));
        if (m_hasLargeIntegers && below(2)) {
            const uint64_t bits = m_random() * 0x9e3779b97f4a7c15;
            return (bits & mask) >> below(bitSizeOf(base) / 2);
        }
        // It may well be a buffer device address.
        if (base == BaseType::Uint64)
            return uint64_t(below(16)) * 256;
        if (m_kind == Kind::Positive)
            return 1 + below(3);
        if (m_kind == Kind::Round)
            return below(3);
        return (base == BaseType::Uint ? below(8) : uint64_t(int64_t(below(10)) - 3)) & mask;
    }

private:
    std::mt19937 m_random;
    const SeededScenes::Constants &m_constants;
    Kind m_kind;
    bool m_hasLargeIntegers;
    bool m_usesConstants;
    bool m_isAllEqual;
};

Resources seededResources(const Reflection &reflection, RandomNumbers &random)
{
    Resources resources = Resources::blank(reflection);
    for (const NumberInfo &number : reflection.numbers) {
        for (uint32_t i = 0; i < number.scalars(); ++i)
            resources.setScalar(number, i, random.scalar(number.base));
    }
    for (size_t i = 0; i < reflection.textures.size(); ++i) {
        const TextureInfo &info = reflection.textures[i];
        const bool isSmall = info.dim == Dim::D3 || info.dim == Dim::Cube || reflection.textures.size() > 64;
        const uint32_t side = isSmall ? tileSide : pictureSide;
        // Integer texels, often counts or indices, stay small.
        const float scale = info.base == BaseType::Float ? 1 : 8.0f / 255;
        const auto next = [&] {
            return scale * (random.isPositive() || scale < 1 ? random.fraction() : random.number());
        };
        *resources.textures[i] = paintTexture(info, {side, side}, ImageFormat::Rgba32f, [&](float, float, uint32_t) {
            return Float4{next(), next(), next(), next()};
        });
        const Filter filter = random.below(4) ? Filter::Linear : Filter::Nearest;
        resources.samplers[i] = makeSampler(info, filter, random.below(4) ? Wrap::Repeat : Wrap::ClampToEdge);
    }
    for (uint32_t i = 0; i < globalWords; ++i)
        resources.global->push_back(uint32_t(random.scalar(BaseType::Float)));
    return resources;
}

Varyings seededVertex(const Reflection &reflection, RandomNumbers &random, Varyings vertex = {})
{
    for (const VaryingInfo &input : reflection.attributes) {
        for (uint32_t i = 0; i < input.components && input.declared.location != SlotTessLevelOuter; ++i)
            setAttribute(vertex, input, i, random.scalar(input.base));
    }
    return vertex;
}

/// Every other triangle faces away, and each corner has another w.
void moveToTiles(Geometry &geometry, uint32_t primitivesBefore, uint32_t side)
{
    constexpr Float3 places[] = {{0.7f, 0.8f, 1}, {6.9f, 1.3f, 1.5f}, {1.2f, 7.1f, 0.75f}};
    const std::vector<Varyings> vertices = std::exchange(geometry.vertices, {});
    geometry.primitives.resize(
        std::min<size_t>(geometry.primitives.size(), tilesInRow * tilesInRow - primitivesBefore));
    uint32_t tile = primitivesBefore;
    for (Geometry::Item &primitive : geometry.primitives) {
        const uint32_t provoking = primitive.provoking;
        const uint32_t left = tile % tilesInRow * side / tilesInRow;
        const uint32_t bottom = tile / tilesInRow * side / tilesInRow;
        for (unsigned corner = 0; corner < geometry.corners; ++corner) {
            auto [x, y, w] = geometry.corners == 1 ? Float3{4, 4, 1} : places[corner];
            if (tile % 2)
                std::swap(x, y);
            const auto toClip = [side, w = w](float at) { return (at * 2 / float(side) - 1) * w; };
            Varyings &moved = geometry.vertices.emplace_back(vertices[primitive.vertices[corner]]);
            moved.locations[SlotPosition] =
                std::bit_cast<Words4>(Float4{toClip(float(left) + x), toClip(float(bottom) + y), 0.4f, w});
            moved.locations[SlotPointSize][0] = std::bit_cast<uint32_t>(4.0f);
            if (std::exchange(primitive.vertices[corner], uint32_t(geometry.vertices.size() - 1)) == provoking)
                primitive.provoking = primitive.vertices[corner];
        }
        ++tile;
    }
}

} // namespace

SeededScenes::SeededScenes(const Subject &subject, const Snapshot &first) : m_subject(subject), m_draw(drawFor(subject))
{
    std::set<uint32_t> words;
    for (const StageResult &stage : subject.compilation->stages) {
        const Shader &shader = *first.shader(stage.stage);
        for (Id id = 1; id < shader.idLimits().instructions; ++id) {
            const Instruction *instruction = shader.instruction(id);
            if (!instruction || !instruction->isConstant() || instruction->bitSize() != 32)
                continue;
            bool isOperand = false;
            for (const Use *use : instruction->uses())
                isOperand |= use->user->is(Category::Alu);
            for (unsigned i = 0; isOperand && i < instruction->components(); ++i)
                words.insert(uint32_t(instruction->constant()[i]));
        }
    }
    for (const uint32_t word : words) {
        if (std::isnormal(std::bit_cast<float>(word)))
            m_constants.floats.push_back(std::bit_cast<float>(word));
        else
            m_constants.integers.push_back(word);
    }
}

Scene SeededScenes::sceneFor(uint32_t seed) const
{
    const Subject &subject = m_subject;
    RandomNumbers random(seed, m_constants);
    const uint32_t side = seed % 16 == 5 ? widePictureSide : pictureSide;
    Scene scene{.resources = seededResources(subject.reflection, random),
                .draw = m_draw,
                .size = side,
                .workgroups = {1 + seed % 2, 1 + seed / 4 % 2, 1},
                .arrange = [side](Geometry &geometry, uint32_t before) { moveToTiles(geometry, before, side); }};
    Draw &draw = scene.draw;
    if (draw.topology == Topology::TriangleStrip)
        draw.topology = Topology::Triangles;
    // A control shader's input may be any size, unless the compiler was told which.
    const bool hasControl = subject.moments.front().steps[size_t(Stage::TessControl)] >= 0;
    if (hasControl && !subject.compilation->patchVertices && seed % 4 == 1)
        draw.patchVertices = std::min(draw.patchVertices + 1, maxPatchVertices);
    const uint32_t primitives = draw.topology == Topology::Patches ? 2 : primitivesDrawn;
    for (uint32_t i = 0; i < primitives * verticesInPrimitive(draw); ++i)
        draw.vertices.push_back(seededVertex(subject.reflection, random));
    draw.patchDefaults = seededVertex(subject.reflection, random, draw.patchDefaults);
    draw.instances = 1 + seed % 2;
    draw.constants = {
        .firstVertex = seed / 2 % 2 * 3, .baseInstance = seed / 4 % 2, .drawId = seed / 2 % 2, .viewIndex = seed % 2};
    return scene;
}

} // namespace passlens::exec
