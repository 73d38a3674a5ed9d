#include "compiler/exec/texture/sampling.h"

#include <QTest>

#include <bit>
#include <cmath>
#include <random>

using namespace passlens;
using namespace passlens::exec;

namespace {

constexpr Sampler linear{.minify = Filter::Linear, .magnify = Filter::Linear};

Words4 words(float r, float g = 0, float b = 0, float a = 0)
{
    return std::bit_cast<Words4>(Float4{r, g, b, a});
}

/// The red of a texel is 1000 * level + 100 * z + 10 * y + x.
Texture numbered(Dim dim, bool arrayed, std::array<uint32_t, 3> size, uint32_t levels = 1)
{
    Texture texture = Texture::make(dim, arrayed, ImageFormat::Rgba32f, size, levels);
    for (int level = 0; level < int(levels); ++level) {
        for (int i = 0; i < 2000; ++i)
            texture.store({i % 10, i / 10 % 10, i / 100}, words(float(1000 * level + i), 7), level);
    }
    return texture;
}

float red(const Texture &texture, const Sampler &sampler, const Lookup &lookup, float lod = 0)
{
    return std::bit_cast<float>(sample(texture, sampler, lookup, lod)[0]);
}

} // namespace

class TextureTest : public QObject
{
    Q_OBJECT

private slots:
    void packsKnownValues()
    {
        using enum ImageFormat;
        QCOMPARE(packTexel(Rgba8, words(1, 0.5f, -3, NAN))[0], 0x000080ffu);
        QCOMPARE(packTexel(Rgba8Snorm, words(1, -1, -3, 0.25f))[0], 0x2081817fu);
        QCOMPARE(packTexel(Rgba16f, words(1, -2, 0.5f, 1e9f)), (Words4{0xc0003c00, 0x7c003800}));
        QCOMPARE(packTexel(Rgb10A2, words(1, 0, 1, 0.34f))[0], 0x7ff003ffu);
        QCOMPARE(packTexel(R11fG11fB10f, words(1, -1, 1e9f))[0], 0x3c0u | 0x3dfu << 22);
        QCOMPARE(packTexel(Rg8i, {uint32_t(-200), 200})[0], 0x7f80u);
        QCOMPARE(packTexel(Rgb10A2ui, {5000, 0, 1, 9})[0], 0xc01003ffu);
        QCOMPARE(roundTexel(Rgba8, words(2, 0.5f, -3, NAN)), words(1, 128.0f / 255, 0, 0));
        QCOMPARE(unpackTexel(R8Snorm, {0x80}), words(-1, 0, 0, 1));
        QCOMPARE(unpackTexel(R16i, {0xfffe}), (Words4{uint32_t(-2), 0, 0, 1}));
        QCOMPARE(unpackTexel(R11fG11fB10f, {0x3c0u | 0x3dfu << 22}), words(1, 0, 64512, 1));
    }

    void everyFormatKeepsWhatItCanHold()
    {
        std::mt19937 random(1);
        for (size_t index = 1; index < imageFormatNames.size(); ++index) {
            const auto format = ImageFormat(index);
            const std::string_view name = imageFormatNames[index];
            QCOMPARE(baseTypeOf(format), name.ends_with("ui")  ? BaseType::Uint
                                         : name.ends_with('i') ? BaseType::Int
                                                               : BaseType::Float);
            for (int i = 0; i < 200; ++i) {
                // Without the top bit of any exponent, none is a NaN.
                const auto draw = [&] { return uint32_t(random()) & 0xbfdfbbff; };
                const Words4 value = unpackTexel(format, {draw(), draw(), draw(), draw()});
                QCOMPARE(roundTexel(format, value), value);
            }
        }
    }

    void levelsHalveButLayersDoNot()
    {
        using Size = std::array<uint32_t, 3>;
        const Texture array = Texture::make(Dim::D2, true, ImageFormat::R32f, {8, 2, 5}, 99);
        QCOMPARE(array.levels.size(), 4u);
        QCOMPARE(array.reportedSize(2), (Size{2, 1, 5}));
        QCOMPARE(array.reportedSize(4), Size{});
        QCOMPARE(array.load({0, 0, 4}), words(0, 0, 0, 1));
        QCOMPARE(array.load({-1, 0, 0}), Words4{});
        QCOMPARE(Texture::make(Dim::D1, true, ImageFormat::R8, {8, 3, 1}, 2).reportedSize(1), (Size{4, 3, 0}));
        QCOMPARE(Texture::make(Dim::Cube, true, ImageFormat::R8, {4, 4, 12}).reportedSize(), (Size{4, 4, 2}));
        QCOMPARE(Texture::make(Dim::Cube, false, ImageFormat::R8, {4, 4, 6}).reportedSize(), (Size{4, 4, 0}));

        Texture volume = numbered(Dim::D3, false, {2, 2, 2}, 2);
        volume.generateLevels();
        QCOMPARE(volume.load({}, 1), words(55.5f, 7));
    }

    void filtersEveryKind()
    {
        QCOMPARE(red(numbered(Dim::D1, false, {4, 1, 1}), linear, {{0.5f}}), 1.5f);
        QCOMPARE(red(numbered(Dim::D1, true, {4, 3, 1}), linear, {{0.5f, 1.6f}}), 21.5f);
        QCOMPARE(red(numbered(Dim::D2, false, {4, 4, 1}), {}, {{0.5f, 0.3f}}), 12.0f);
        QCOMPARE(red(numbered(Dim::D2, false, {4, 4, 1}), linear, {{0.5f, 0.3125f}}), 9.0f);
        QCOMPARE(red(numbered(Dim::D2, true, {4, 4, 3}), linear, {{0.5f, 0.3125f, 9}}), 209.0f);
        QCOMPARE(red(numbered(Dim::D3, false, {2, 2, 2}), linear, {{0.5f, 0.5f, 0.375f}}), 30.5f);
        QCOMPARE(red(numbered(Dim::Rect, false, {4, 4, 1}), linear, {{2, 3.5f}}), 31.5f);

        Texture integers = Texture::make(Dim::D2, false, ImageFormat::R32ui, {2, 1, 1});
        integers.store({1, 0, 0}, {9});
        QCOMPARE(sample(integers, linear, {{0.6f}}, 0)[0], 9u);
    }

    void wrapsAfterTheOffset()
    {
        const Texture texture = numbered(Dim::D2, false, {3, 1, 1});
        const auto row = [&](Wrap mode, bool byOffset) {
            const Sampler sampler{.wrap{mode, mode, mode}, .border = words(9)};
            QString seen;
            for (int x = -4; x < 7; ++x) {
                const Lookup lookup = byOffset ? Lookup{{0.1f}, {x}} : Lookup{{(float(x) + 0.5f) / 3}};
                seen += QString::number(red(texture, sampler, lookup));
            }
            return seen;
        };
        for (const bool byOffset : {false, true}) {
            QCOMPARE(row(Wrap::Repeat, byOffset), "20120120120");
            QCOMPARE(row(Wrap::MirroredRepeat, byOffset), "22100122100");
            QCOMPARE(row(Wrap::ClampToEdge, byOffset), "00000122222");
            QCOMPARE(row(Wrap::ClampToBorder, byOffset), "99990129999");
        }
    }

    void choosesLevels()
    {
        const Texture texture = numbered(Dim::D2, false, {8, 8, 1}, 4);
        QCOMPARE(levelOfDetail(texture, {}, {0.125f, 0}, {0.3f, 0.4f}), 2.0f);
        QCOMPARE(levelOfDetail(numbered(Dim::Cube, false, {8, 8, 6}), {0, 0, 2}, {1, 0, 0}, {}), 1.0f);
        const Texture cube = numbered(Dim::Cube, false, {8, 8, 6});
        QCOMPARE(levelInQuad(cube, {0, 0, 2}, {{{0, 0, 2}, {1, 0, 2}, {0, 0, 2}}}), 1.0f);
        QCOMPARE(levelInQuad(cube, {0, 0, 2}, {{{0, 0, 2}, {4, 0, 8}, {0, 0, 1}}}), 1.0f);
        QCOMPARE(red(texture, {}, {}, 2), 0.0f);
        QCOMPARE(red(texture, {.betweenLevels = Filter::Nearest}, {}, 1.5f), 1000.0f);
        QCOMPARE(red(texture, {.betweenLevels = Filter::Nearest}, {}, 1.6f), 2000.0f);
        QCOMPARE(red(texture, {.betweenLevels = Filter::Linear}, {}, 1.25f), 1250.0f);
        QCOMPARE(red(texture, {.betweenLevels = Filter::Linear}, {}, 50), 3000.0f);
        QCOMPARE(red(texture, {.magnify = Filter::Linear}, {{0.5f}}, 0), 3.5f);
        QCOMPARE(red(texture, {.magnify = Filter::Linear}, {{0.5f}}, 0.1f), 4.0f);
    }

    void cubesHaveNoSeams()
    {
        const Texture cubes = numbered(Dim::Cube, true, {2, 2, 12});
        QCOMPARE(red(cubes, {}, {{1, 0.5f, -0.5f}}), 1.0f);
        QCOMPARE(red(cubes, {}, {{-1, 0.5f, -0.5f}}), 100.0f);
        QCOMPARE(red(cubes, {}, {{0.5f, 1, -0.5f}}), 201.0f);
        QCOMPARE(red(cubes, {}, {{0.5f, -1, -0.5f}}), 311.0f);
        QCOMPARE(red(cubes, {}, {{0.5f, -0.5f, 1}}), 411.0f);
        QCOMPARE(red(cubes, {}, {{0.5f, -0.5f, -1, 1}}), 1110.0f);
        QCOMPARE(red(cubes, linear, {{1, 0.5f, 1}}), (0 + 401) / 2.0f);
        QCOMPARE(red(cubes, linear, {{1, 1, 1}}), (0 + 211 + 401) / 3.0f);

        for (size_t edge = 0; edge < 12; ++edge) {
            Float4 here{};
            here[edge % 3] = 0.3f;
            here[(edge + 1) % 3] = edge / 3 & 1 ? 1 : -1;
            here[(edge + 2) % 3] = edge / 3 & 2 ? 0.9999f : -0.9999f;
            Float4 there = here;
            there[(edge + 2) % 3] *= 1.0002f;
            QVERIFY(std::abs(red(cubes, linear, {here}) - red(cubes, linear, {there})) < 0.5f);
        }
    }

    void comparesBeforeFiltering()
    {
        const Texture texture = numbered(Dim::D2, false, {2, 2, 1});
        const Lookup lookup{.coordinate{0.5f, 0.5f}, .reference = 1};
        QCOMPARE(red(texture, linear, lookup), 0.75f);
        QCOMPARE(gather(texture, {.comparison = Comparison::Greater}, lookup, 0), words(0, 0, 0, 1));
        QCOMPARE(gather(texture, {}, {{0.5f, 0.5f}}, 0), words(10, 11, 1, 0));
        QCOMPARE(gather(texture, {}, {{0.5f, 0.5f}, {1, 0}}, 0), words(11, 11, 1, 1));
        QCOMPARE(gather(texture, {}, {{0.5f, 0.5f}}, 1), words(7, 7, 7, 7));
    }

    void takesAnyFloat()
    {
        for (const Dim dim : {Dim::D1, Dim::D2, Dim::D3, Dim::Cube, Dim::Rect}) {
            const Texture texture = numbered(dim, dim == Dim::Cube, {3, 3, 6}, 2);
            for (const Wrap mode : {Wrap::Repeat, Wrap::MirroredRepeat, Wrap::ClampToEdge}) {
                const Sampler sampler{Filter::Linear, Filter::Linear, Filter::Linear, {mode, mode, mode}};
                for (const float odd : {NAN, INFINITY, -INFINITY, 3e38f, -3e9f, 0.0f}) {
                    const Float4 at{odd, odd, odd, odd};
                    QVERIFY(std::isfinite(levelOfDetail(texture, at, {odd, odd, odd}, {})));
                    QCOMPARE(sample(texture, sampler, {at}, odd)[1], words(7)[0]);
                }
            }
        }
    }
};

QTEST_APPLESS_MAIN(TextureTest)
#include "exec_texture_test.moc"
