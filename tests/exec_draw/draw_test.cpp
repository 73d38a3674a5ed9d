#include "compiler/exec/draw/tessellator.h"
#include "tests/exec_draw/fake_stage.h"

#include <QTest>

#include <cmath>
#include <random>
#include <set>

using namespace passlens;
using namespace passlens::exec;

namespace {

constexpr int side = 16;
using Numbers = std::vector<uint32_t>;

/// What a fragment shader saw at one pixel. Location 0 is its input.
struct Fragment
{
    int x, y;
    float smooth, linear, depth;
    uint32_t flat, id;
    bool front;
    std::array<float, 2> pointCoord;
};

Program programFor(bool openGl)
{
    Program program{.openGl = openGl};
    FakeStage::addTo(program, Stage::Fragment);
    return program;
}

std::vector<Fragment> rasterise(const Program &program, const Draw &draw)
{
    std::vector<Fragment> fragments;
    const OnFragments note = [&](const FragmentBatch &batch, const FragmentResults &) {
        const RasterPrimitive &primitive = *batch.primitive;
        for (unsigned lane = 0; lane < batch.lanes; ++lane) {
            const auto at = [&](uint32_t word, const std::array<Lanes<float>, 2> &weights) {
                return primitive.planeOf(word).at(weights[0][lane], weights[1][lane]);
            };
            if ((batch.covered >> lane & 1) == 0)
                continue;
            fragments.push_back({batch.x[lane],
                                 batch.y[lane],
                                 at(0, batch.perspective),
                                 at(0, batch.linear),
                                 batch.depth[lane],
                                 primitive.provoking->word(0),
                                 primitive.provoking->word(SlotPrimitiveId * 4),
                                 primitive.frontFacing,
                                 {at(SlotPointCoord * 4, batch.linear), at(SlotPointCoord * 4 + 1, batch.linear)}});
        }
    };
    Monitor monitor;
    processGeometry(program, draw, monitor,
                    [&](Geometry &geometry) { shadeFragments(program, draw, geometry, side, side, monitor, note); });
    return fragments;
}

/// Whether the pixels that `isInside` names are drawn once each, and no others.
bool covers(const std::vector<Fragment> &fragments, const std::function<bool(int x, int y)> &isInside)
{
    std::array<int, side * side> counts{};
    for (const Fragment &fragment : fragments)
        ++counts.at(fragment.y * side + fragment.x);
    for (int i = 0; i < side * side; ++i) {
        if (counts[i] != int(isInside(i % side, i / side)))
            return false;
    }
    return true;
}

bool everywhere(int, int)
{
    return true;
}

Varyings inWindow(float x, float y, float value = 0)
{
    return vertexAt({x * 2 / side - 1, y * 2 / side - 1, 0, 1}, {value});
}

Draw rectangle(float left = 0, float bottom = 0, float right = side, float top = side)
{
    return {Topology::TriangleStrip,
            {inWindow(left, bottom), inWindow(right, bottom), inWindow(left, top), inWindow(right, top)}};
}

/// Vertex i holds i in its first word.
Draw numbered(Topology topology, uint32_t count)
{
    Draw draw{topology, std::vector<Varyings>(count)};
    for (uint32_t i = 0; i < count; ++i)
        draw.vertices[i].write(0, i);
    return draw;
}

/// The first word of each corner of each primitive that reaches the rasteriser.
Numbers cornersOf(const Program &program, const Draw &draw)
{
    Numbers corners;
    Monitor monitor;
    processGeometry(program, draw, monitor, [&](Geometry &geometry) {
        for (const Geometry::Item &item : geometry.primitives) {
            for (unsigned i = 0; i < geometry.corners; ++i)
                corners.push_back(geometry.vertices[item.vertices[i]].word(0));
        }
    });
    return corners;
}

std::string faultOf(const Program &program, const Draw &draw)
{
    Monitor monitor;
    drawTo({}, program, draw, monitor);
    return monitor.incidents().empty() ? "" : describe(monitor.incidents()[0]).english();
}

int segmentsOf(float level, Spacing spacing)
{
    if (spacing == Spacing::FractionalEven)
        return 2 * int(std::ceil(std::clamp(level, 2.0f, 64.0f) / 2));
    if (spacing == Spacing::FractionalOdd)
        return 2 * int(std::ceil((std::clamp(level, 1.0f, 63.0f) - 1) / 2)) + 1;
    return int(std::ceil(std::clamp(level, 1.0f, 64.0f)));
}

bool isNear(double a, double b)
{
    return std::abs(a - b) < 1e-4;
}

} // namespace

class DrawTest : public QObject
{
    Q_OBJECT

private slots:
    void assemblesEveryTopology()
    {
        const auto drawn = [](Topology topology, uint32_t count, bool openGl = true) {
            return cornersOf({.openGl = openGl}, numbered(topology, count));
        };
        QCOMPARE(drawn(Topology::Points, 2), (Numbers{0, 1}));
        QCOMPARE(drawn(Topology::Lines, 5), (Numbers{0, 1, 2, 3}));
        QCOMPARE(drawn(Topology::LineStrip, 3), (Numbers{0, 1, 1, 2}));
        QCOMPARE(drawn(Topology::LineLoop, 3), (Numbers{0, 1, 1, 2, 2, 0}));
        QCOMPARE(drawn(Topology::LineLoop, 1), Numbers{});
        QCOMPARE(drawn(Topology::Triangles, 5), (Numbers{0, 1, 2}));
        QCOMPARE(drawn(Topology::TriangleStrip, 4), (Numbers{0, 1, 2, 2, 1, 3}));
        QCOMPARE(drawn(Topology::TriangleStrip, 4, false), (Numbers{0, 1, 2, 1, 3, 2}));
        QCOMPARE(drawn(Topology::TriangleFan, 4), (Numbers{0, 1, 2, 0, 2, 3}));
        QCOMPARE(drawn(Topology::TriangleFan, 4, false), (Numbers{1, 2, 0, 2, 3, 0}));
        QCOMPARE(drawn(Topology::LinesAdjacency, 9), (Numbers{1, 2, 5, 6}));
        QCOMPARE(drawn(Topology::LineStripAdjacency, 5), (Numbers{1, 2, 2, 3}));
        QCOMPARE(drawn(Topology::TrianglesAdjacency, 7), (Numbers{0, 2, 4}));

        PrimitiveList strip;
        assemble(Topology::TriangleStripAdjacency, 1, 11, true, strip);
        QCOMPARE(strip.indices, (Numbers{1, 2, 3, 7, 5, 4, 5, 1, 3, 6, 7, 9, 5, 3, 7, 10, 9, 8}));
    }

    void runsInstancesAndLinksStages()
    {
        Program program = programFor(true);
        FakeStage::addTo(program, Stage::Vertex).vertex = [](uint32_t index, Varyings &out, const StageContext &c) {
            out.write(7, 100 * c.draw.instance + index);
        };
        program.stages[size_t(Stage::Fragment)].inputs.moves = {{.to = 0, .from = 7}};
        Draw draw = numbered(Topology::Points, 2);
        draw.instances = 2;
        draw.constants.firstVertex = 5;
        draw.onVertex = [](const Invocation &invocation, uint32_t, Varyings &vertex) {
            vertex.abandoned = invocation == Invocation{Stage::Vertex, 2};
        };
        QCOMPARE(cornersOf(program, draw), (Numbers{5, 6, 106}));
    }

    void tessellatesAsTheSpecificationCounts()
    {
        std::mt19937 random(1);
        for (int round = 0; round < 600; ++round) {
            const auto level = [&] {
                return std::array{1.0f, 0.5f, 0.1f + random() % 70 / 8.0f, random() % 70 + 0.5f}[random() % 4];
            };
            const bool isQuad = round % 2;
            const TessellationModes modes{isQuad ? Primitive::Quads : Primitive::Triangles, Spacing(1 + round % 3),
                                          random() % 2 == 0};
            const Float4 outer{level(), level(), level(), level()}, inner{level(), level()};
            const Tessellation made = tessellate(modes, outer, inner);

            size_t border = 0;
            for (int edge = 0; edge < 3 + isQuad; ++edge) {
                const auto isOnEdge = [&](Float3 c) { return isQuad ? c[edge % 2] == float(edge > 1) : c[edge] == 0; };
                QCOMPARE(std::ranges::count_if(made.coordinates, isOnEdge), segmentsOf(outer[edge], modes.spacing) + 1);
                border += segmentsOf(outer[edge], modes.spacing);
            }
            const int m = segmentsOf(std::max(inner[0], 1.01f), modes.spacing);
            const int n = segmentsOf(std::max(inner[1], 1.01f), modes.spacing);
            const bool isUndivided = border == 3u + isQuad && inner[0] <= 1 && (!isQuad || inner[1] <= 1);
            const size_t inside = isUndivided ? 0
                                  : isQuad    ? (m - 1) * (n - 1)
                                  : m % 2     ? 3 * (m / 2) * (m / 2)
                                              : 3 * (m / 2) * (m / 2 - 1) + 1;
            QCOMPARE(made.coordinates.size(), border + inside);
            QCOMPARE(std::set(made.coordinates.begin(), made.coordinates.end()).size(), border + inside);
            QCOMPARE(made.primitives.count(), border + 2 * inside - 2);

            double total = 0;
            for (size_t i = 0; i < made.primitives.count(); ++i) {
                const auto at = [&](int corner, int axis) {
                    return double(made.coordinates[made.primitives[i][corner]][axis]);
                };
                const double area =
                    (at(1, 0) - at(0, 0)) * (at(2, 1) - at(0, 1)) - (at(1, 1) - at(0, 1)) * (at(2, 0) - at(0, 0));
                QVERIFY(modes.clockwise ? area < 0 : area > 0);
                total += std::abs(area) / 2;
            }
            QVERIFY(isNear(total, isQuad ? 1 : 0.5));
            for (const auto &[u, v, w] : made.coordinates)
                QVERIFY(1 - (1 - u) == u && (isQuad ? w == 0 : u + v + w == 1));
        }
    }

    void spacesIsolines()
    {
        const auto cuts = [](Spacing spacing, float level) {
            std::vector<float> result;
            for (const Float3 &c : tessellate({Primitive::Isolines, spacing}, {1, level}, {}).coordinates)
                result.push_back(std::round(c[0] * 1000));
            return result;
        };
        QCOMPARE(cuts(Spacing::Equal, 3.2f), (std::vector<float>{0, 250, 500, 750, 1000}));
        QCOMPARE(cuts(Spacing::FractionalEven, 2.5f), (std::vector<float>{0, 400, 500, 600, 1000}));
        QCOMPARE(cuts(Spacing::FractionalOdd, 2), (std::vector<float>{0, 250, 750, 1000}));

        const Tessellation lines = tessellate({Primitive::Isolines, Spacing::FractionalOdd}, {4, 2}, {});
        QCOMPARE(lines.primitives.count(), 12u);
        QCOMPARE(lines.coordinates.back(), (Float3{1, 0.75f, 0}));
        QCOMPARE(tessellate({.domain = Primitive::Isolines, .pointMode = true}, {4, 2}, {}).primitives.count(), 12u);
    }

    void discardsPatches()
    {
        QVERIFY(tessellate({Primitive::Quads}, {1, 1, 1, 0}, {1, 1}).coordinates.empty());
        QVERIFY(tessellate({Primitive::Triangles}, {1, NAN, 1, 1}, {1, 1}).coordinates.empty());
        QCOMPARE(tessellate({Primitive::Triangles}, {1, 1, 1, -1}, {NAN, 0}).primitives.count(), 1u);
    }

    void drawsPatchesWithModesOfEitherStage()
    {
        for (const bool openGl : {false, true}) {
            Program program = programFor(openGl);
            FakeStage &control = FakeStage::addTo(program, Stage::TessControl);
            control.modes.tessPrimitive = Primitive::Quads;
            control.modes.outputVertices = 1;
            control.control = [](std::span<const Varyings> vertices, Patch &patch) {
                patch.shared.locations[SlotTessLevelOuter] = wordsOf({float(patch.id), 7, 64, 3});
                patch.shared.locations[SlotTessLevelInner] = wordsOf({5, 33});
                patch.shared.write(SlotPatch0 * 4 + 1, vertices[1].word(0));
            };
            Draw draw = numbered(Topology::Patches, 5);
            draw.patchVertices = 2;
            QVERIFY(rasterise(program, draw).empty());

            FakeStage::addTo(program, Stage::TessEval).evaluation = [](const Patch &patch, Float3 c) {
                return vertexAt({c[0] * 2 - 1, c[1] * 2 - 1, 0, 1}, floatsOf(patch.shared.locations[SlotPatch0]));
            };
            program.stages[size_t(Stage::TessEval)].inputs.moves = {{SlotPatch0 * 4, SlotPatch0 * 4 + 1}};
            const std::vector<Fragment> fragments = rasterise(program, draw);
            QVERIFY(covers(fragments, everywhere));
            QVERIFY(
                std::ranges::all_of(fragments, [](const Fragment &f) { return f.front && f.id == 1 && f.flat == 3; }));
        }
    }

    void passesPatchesThroughWithoutControl()
    {
        Program program;
        FakeStage::addTo(program, Stage::TessEval).evaluation = [](const Patch &patch, Float3 c) {
            return patch.vertices[size_t(c[1] + 2 * c[2])];
        };
        Draw draw = numbered(Topology::Patches, 6);
        draw.patchDefaults.locations[SlotTessLevelOuter] = wordsOf({1, 1, 1, 1});
        QCOMPARE(cornersOf(program, draw), (Numbers{0, 2, 1, 3, 5, 4}));
    }

    void cutsTheStripsOfGeometryInstances()
    {
        Program program;
        FakeStage &stage = FakeStage::addTo(program, Stage::Geometry);
        stage.modes.inputPrimitive = Primitive::Points;
        stage.modes.outputPrimitive = Primitive::LineStrip;
        stage.modes.invocations = 2;
        stage.geometry = [](std::span<const Varyings *const>, uint32_t id, uint32_t instance, Strips &strips) {
            strips.endsStrip = {true, false, true, false, false};
            for (uint32_t i = 0; i < 5; ++i)
                strips.vertices.emplace_back().write(0, 100 * id + 10 * instance + i);
            strips.abandoned = id == 0 && instance == 1;
        };
        QCOMPARE(cornersOf(program, numbered(Topology::Points, 2)),
                 (Numbers{1, 2, 3, 4, 101, 102, 103, 104, 111, 112, 113, 114}));
    }

    void refusesDrawsThatDoNotFit()
    {
        Program program;
        Draw draw = numbered(Topology::Patches, 3);
        QCOMPARE(faultOf(program, draw), "patches are drawn, but there is no tessellation shader");
        FakeStage::addTo(program, Stage::TessEval).modes.tessPointMode = true;
        QCOMPARE(faultOf(program, rectangle()), "a tessellation shader takes patches, but triangles are drawn");
        FakeStage::addTo(program, Stage::Geometry).modes.inputPrimitive = Primitive::Lines;
        QCOMPARE(faultOf(program, draw), "the geometry shader takes lines, but is given points");
        draw.patchVertices = 0;
        QCOMPARE(faultOf(program, draw), "a patch has from 1 to 32 vertices, not 0");
        draw = rectangle();
        draw.instances = 1 << 30;
        QCOMPARE(faultOf({}, draw), "the draw has 4294967296 vertices, and the limit is 67108864");
    }

    void givesAnEdgeToTheLowerRowAndColumn()
    {
        QVERIFY(covers(rasterise(programFor(true), rectangle(1.5f, 2.5f, 6.5f, 9.5f)),
                       [](int x, int y) { return x >= 1 && x < 6 && y >= 2 && y < 9; }));
    }

    void drawsMeshesWithoutCracksOrOverlaps()
    {
        std::mt19937 random(2);
        for (int round = 0; round < 400; ++round) {
            // Edges through pixel centres, and corners far outside the guard band.
            const float reach = round % 2 ? side : 1e6f;
            const auto along = [&] { return float(random() % (2 * side)) / 2; };
            Draw fan{Topology::TriangleFan,
                     {inWindow(along(), along()), inWindow(-reach, -reach), inWindow(along(), -reach),
                      inWindow(2 * reach, -reach), inWindow(2 * reach, along()), inWindow(2 * reach, 2 * reach),
                      inWindow(along(), 2 * reach), inWindow(-reach, 2 * reach), inWindow(-reach, -reach)}};
            QVERIFY(covers(rasterise(programFor(round % 4 < 2), fan), everywhere));
        }
    }

    void knowsFacingAndTheProvokingVertex()
    {
        Draw draw = rectangle();
        for (uint32_t i = 0; i < 4; ++i)
            draw.vertices[i].write(0, i);
        for (const bool openGl : {false, true}) {
            const std::vector<Fragment> fragments = rasterise(programFor(openGl), draw);
            QVERIFY(covers(fragments, everywhere));
            for (const Fragment &f : fragments) {
                QCOMPARE(f.id, uint32_t(f.x + f.y >= side - 1));
                QCOMPARE(f.flat, f.id + (openGl ? 2 : 0));
                QCOMPARE(f.front, openGl);
            }
        }
    }

    void interpolatesWithAndWithoutPerspective()
    {
        // The input is 0 on the left and 1 on the right, where w is 3.
        const Draw draw{Topology::TriangleStrip,
                        {vertexAt({-1, -1, -1, 1}), vertexAt({3, -3, 3, 3}, {1}), vertexAt({-1, 1, -1, 1}),
                         vertexAt({3, 3, 3, 3}, {1})}};
        for (const bool openGl : {false, true}) {
            const std::vector<Fragment> fragments = rasterise(programFor(openGl), draw);
            QVERIFY(covers(fragments, [&](int x, int) { return openGl || x >= side / 2; }));
            for (const Fragment &f : fragments) {
                const double t = (f.x + 0.5) / side;
                QVERIFY(isNear(f.linear, t) && isNear(f.smooth, t / 3 / (1 - t + t / 3)));
                QVERIFY(isNear(f.depth, openGl ? t : 2 * t - 1));
            }
        }
    }

    void clipsAFloorThatPassesBehindTheEye()
    {
        for (const float nearest : {-50.0f, 0.0f}) {
            // It lies one below the eye, and the input is the distance. The near plane is at 2.
            const auto corner = [](float x, float w) { return vertexAt({x, -1, w - 4, w}, {w}); };
            const Draw draw{Topology::TriangleStrip,
                            {corner(-99, nearest), corner(99, nearest), corner(-99, 8), corner(99, 8)}};
            const std::vector<Fragment> fragments = rasterise(programFor(true), draw);
            QVERIFY(covers(fragments, [](int, int y) { return y >= 4 && y < 7; }));
            for (const Fragment &f : fragments)
                QVERIFY(f.front && isNear(f.smooth, 1 / (1 - (f.y + 0.5) * 2 / side)));
        }
    }

    void clipsAndCullsByDistances()
    {
        Program program = programFor(true);
        program.clipDistances = 6;
        Draw draw = rectangle();
        for (Varyings &vertex : draw.vertices) {
            const Float4 position = floatsOf(vertex.locations[SlotPosition]);
            vertex.locations[SlotClipDistance1] = wordsOf({position[0], position[1], -1});
            vertex.locations[SlotCullDistance0] = wordsOf({position[0] + position[1] - 1});
        }
        QVERIFY(covers(rasterise(program, draw), [](int x, int y) { return x >= 8 && y >= 8; }));
        draw.clipPlanes = 1 << 5;
        QVERIFY(covers(rasterise(program, draw), [](int, int y) { return y >= 8; }));
        draw.clipPlanes = 0;
        program.cullDistances = 1;
        QVERIFY(covers(rasterise(program, draw), [](int x, int y) { return x + y >= side - 1; }));
        draw.vertices[3].locations[SlotPosition] = wordsOf({NAN, 1, 0, 1});
        QVERIFY(rasterise(program, draw).empty());
    }

    void drawsLinesWithoutTheirLastPixel()
    {
        const Program program = programFor(true);
        const Draw loop{Topology::LineLoop, {inWindow(2.5f, 2.5f), inWindow(9.5f, 2.5f), inWindow(2.5f, 9.5f)}};
        QVERIFY(covers(rasterise(program, loop), [](int x, int y) {
            return x >= 2 && y >= 2 && x + y <= 11 && (x == 2 || y == 2 || x + y == 11);
        }));

        const std::vector<Fragment> across =
            rasterise(program, {Topology::Lines, {inWindow(-4000, 5, -4000), inWindow(12, 5, 12)}});
        QVERIFY(covers(across, [](int x, int y) { return x < 12 && y == 4; }));
        for (const Fragment &f : across)
            QVERIFY(std::abs(f.smooth - (f.x + 0.5)) < 0.01);
    }

    void drawsPointsAsSquares()
    {
        Draw draw{Topology::Points, {inWindow(6, 8)}};
        draw.vertices[0].locations[SlotPointSize] = wordsOf({4});
        QCOMPARE(rasterise(programFor(true), draw).size(), 1u);
        for (const bool openGl : {false, true}) {
            Program program = programFor(openGl);
            program.writesPointSize = true;
            const std::vector<Fragment> fragments = rasterise(program, draw);
            QVERIFY(covers(fragments, [](int x, int y) { return x >= 4 && x < 8 && y >= 6 && y < 10; }));
            for (const Fragment &f : fragments) {
                const double t = (f.y - 5.5) / 4;
                QVERIFY(isNear(f.pointCoord[0], (f.x - 3.5) / 4) && isNear(f.pointCoord[1], openGl ? 1 - t : t));
            }
        }
    }

    void storesOnlyWhatLiveLanesWrote()
    {
        std::mt19937 random(3);
        std::vector<Texture> targets, expected;
        for (const ImageFormat format : {ImageFormat::Rgba8, ImageFormat::Rg16f})
            targets.push_back(Texture::make(Dim::D2, false, format, {37, 21, 1}));
        expected = targets;

        Program program;
        FakeStage &stage = FakeStage::addTo(program, Stage::Fragment);
        stage.modes.colourBroadcast = true;
        stage.fragments = [&](const FragmentBatch &batch, FragmentResults &results, const StageContext &context) {
            QCOMPARE(context.draw.framebufferHeight, 21u);
            const auto mostLanes = [&] { return ~std::rotl(LaneMask(0x0421'0843'0010'2005), int(random() % 64)); };
            results.live &= mostLanes();
            results.sampleMaskWritten = ~mostLanes();
            results.colourWritten[0] = {mostLanes(), mostLanes(), mostLanes(), mostLanes()};
            for (unsigned lane = 0; lane < batch.lanes; ++lane) {
                results.sampleMask[lane] = random() % 4;
                const Words4 colour = wordsOf({float(random() % 511) / 510, std::bit_cast<float>(uint32_t(random())),
                                               std::array{NAN, INFINITY, -0.0f}[random() % 3], 0.3f});
                const bool isKept = (results.live >> lane & 1) &&
                                    (~results.sampleMaskWritten >> lane & 1 || results.sampleMask[lane] & 1);
                for (Texture &target : expected) {
                    Words4 texel = target.load({batch.x[lane], batch.y[lane], 0});
                    for (int channel = 0; channel < 4; ++channel) {
                        results.colours[0][channel][lane] = colour[channel];
                        if (results.colourWritten[0][channel] >> lane & 1)
                            texel[channel] = colour[channel];
                    }
                    if (isKept)
                        target.store({batch.x[lane], batch.y[lane], 0}, texel);
                }
            }
        };
        Draw draw = rectangle();
        draw.instances = 2;
        Monitor monitor;
        drawTo(std::array<Texture *, 3>{&targets[0], nullptr, &targets[1]}, program, draw, monitor);
        QCOMPARE(monitor.invocationCount(Stage::Fragment), 2u * 37 * 21);
        QVERIFY(targets[0].levels[0].texels == expected[0].levels[0].texels);
        QVERIFY(targets[1].levels[0].texels == expected[1].levels[0].texels);
    }

    void dispatchesUntilHalted()
    {
        Program program;
        FakeStage &stage = FakeStage::addTo(program, Stage::Compute);
        stage.modes.workgroupSize = {2, 3, 1};
        std::vector<WorkgroupId> ids;
        stage.workgroup = [&](WorkgroupId id, const StageContext &context) {
            ids.push_back(id);
            if (id[2] == 1)
                context.monitor.report(Incident::Kind::OutOfBudget, {}, 1);
        };
        Monitor monitor, refusing;
        dispatch(program, {65535, 65535, 2}, refusing);
        QVERIFY(refusing.halted());
        dispatch(program, {2, 2, 2}, monitor);
        QCOMPARE(ids, (std::vector<WorkgroupId>{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {1, 1, 0}, {0, 0, 1}}));
        QCOMPARE(monitor.incidents().at(0).invocation.index, 25u);
    }
};

QTEST_APPLESS_MAIN(DrawTest)
#include "draw_test.moc"
