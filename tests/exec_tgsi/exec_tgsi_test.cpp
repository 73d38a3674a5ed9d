// Hand-written TGSI with known results. tests/tgsi runs what the back end writes.

#include "compiler/exec/tgsi/opcodes.h"
#include "compiler/tgsi/program.h"
#include "tests/exec_tgsi/bench.h"

#include <QFile>
#include <QTest>

#include <cmath>
#include <random>
#include <thread>

using namespace passlens;
using namespace passlens::exec;

namespace {

QString hex(std::span<const uint32_t> words)
{
    QStringList texts;
    for (const uint32_t word : words)
        texts << QString::number(word, 16);
    return texts.join(' ');
}

#define COMPARE_WORDS(actual, expected) QCOMPARE(hex(actual), hex(Shorthand::words(expected)))

/// Each line of a file that is no comment has an input, ` => `, and what is expected.
void addRowsFrom(const QString &name)
{
    QTest::addColumn<QString>("input");
    QTest::addColumn<QString>("expected");
    QFile file("tests/exec_tgsi/" + name);
    QVERIFY(file.open(QIODevice::ReadOnly));
    for (const QString &line : QString::fromUtf8(file.readAll()).split('\n', Qt::SkipEmptyParts)) {
        if (!line.startsWith('#'))
            QTest::newRow(qPrintable(line.section(" => ", 0, 0)))
                << line.section(" => ", 0, 0) << line.section(" => ", 1);
    }
}

/// Texel (x, y, z) of a level is (level, x, y, z), and a depth texture has x / 4 + 1 / 8.
Texture numberedTexture(Dim dim, bool arrayed, std::array<uint32_t, 3> size, uint32_t levels, bool depth = false)
{
    Texture texture = Texture::make(dim, arrayed, ImageFormat::Rgba32f, size, levels);
    for (int level = 0; level < int(levels); ++level) {
        const auto [width, height, layers] = texture.levels[level].size;
        for (int i = 0; i < int(width * height * layers); ++i) {
            const Int3 at{int(i % width), int(i / width % height), int(i / width / height)};
            const Float4 value{depth ? float(at[0]) / 4 + 0.125F : float(level), float(at[0]), float(at[1]),
                               float(at[2])};
            texture.store(at, std::bit_cast<Words4>(value), level);
        }
    }
    return texture;
}

const QString sumToOwnNumber =
    "BGNLOOP; USEQ TEMP[2].x, TEMP[1].xxxx, {0}; UIF TEMP[2].xxxx; BRK; ENDIF; "
    "UADD TEMP[0].x, TEMP[0].xxxx, TEMP[1].xxxx; UADD TEMP[1].x, TEMP[1].xxxx, {-1}; ENDLOOP";

} // namespace

class ExecTgsiTest : public QObject
{
    Q_OBJECT

private slots:
    void knowsEveryOpcodeOfTheBackEnd()
    {
        for (size_t op = 0; op <= size_t(tgsi::Op::End); ++op) {
            const std::string name(tgsi::infoOf(tgsi::Op(op)).name);
            QVERIFY2(gallium::findOpcode(name), name.c_str());
        }
    }

    void arithmetic_data() { addRowsFrom("arithmetic.txt"); }
    void arithmetic()
    {
        QFETCH(QString, input);
        QFETCH(QString, expected);
        COMPARE_WORDS(Bench().compute(input), expected);
    }

    void floatKernelsMatchTheLibrary()
    {
        constexpr uint32_t count = 4096;
        std::mt19937 random(1);
        Bench bench;
        Buffer &inputs = bench.buffers[1];
        // Few significant bits make ties, and the exponents reach from denormal products to beyond 2^23.
        for (uint32_t i = 0; i < 3 * count; ++i) {
            const auto significand = float(int32_t(random()) >> (random() % 24 + 7));
            inputs.push_back(
                std::bit_cast<uint32_t>(std::ldexp(significand, i % 192 < 48 ? -85 : int(random() % 40) - 30)));
        }
        const auto check = [&](const QString &code, auto expected) {
            const Buffer results =
                bench.compute("UMUL TEMP[1].x, TEMP[1].xxxx, {12}; LOAD TEMP[1].xyz, BUFFER[1], TEMP[1].xxxx; " + code,
                              "DCL BUFFER[1]", count, 1);
            for (size_t i = 0; i < count; ++i) {
                const auto at = [&](size_t n) { return std::bit_cast<float>(inputs[3 * i + n]); };
                QCOMPARE(results[i], std::bit_cast<uint32_t>(expected(at(0), at(1), at(2))));
            }
        };
        check("MAD TEMP[0].x, TEMP[1].xxxx, TEMP[1].yyyy, TEMP[1].zzzz",
              [](float a, float b, float c) { return std::fma(a, b, c); });
        check("FLR TEMP[0].x, TEMP[1]", [](float a, float, float) { return std::floor(a); });
        check("CEIL TEMP[0].x, TEMP[1]", [](float a, float, float) { return std::ceil(a); });
        check("TRUNC TEMP[0].x, TEMP[1]", [](float a, float, float) { return std::trunc(a); });
        check("ROUND TEMP[0].x, TEMP[1]", [](float a, float, float) { return std::nearbyint(a); });
    }

    void badText_data() { addRowsFrom("refusals.txt"); }
    void badText()
    {
        QFETCH(QString, input);
        QFETCH(QString, expected);
        const std::optional<Diagnostic> refusal = Rig().add(input.replace("; ", "\n").toStdString());
        QVERIFY(refusal);
        QCOMPARE(QString("%1: %2").arg(refusal->location.line).arg(refusal->message.english().c_str()), expected);
    }

    void textMayBeSpelledInManyWays()
    {
        Rig rig;
        QVERIFY(!rig.add(
            "\r\nCOMP\r\n\tDCL BUFFER[0]\r\nIMM[0] FLT32 {0.5, 1e3, 0x3f800000, -0.0}\r\n\r\n"
            "IMM[1] INT32 { 0, 0, 0, -1 }\r\n  0: STORE BUFFER[0], IMM[1].xxxx, IMM[0], COHERENT\r\n  1: END"));
        rig.buffers[0].resize(4);
        Monitor monitor;
        rig.dispatch({1, 1, 1}, monitor);
        COMPARE_WORDS(rig.buffers[0], "0.5, 1000.0, 1.0, -0.0");
    }

    void damagedTextIsRefusedOrRuns()
    {
        const std::string whole = Shorthand::expand(
            "COMP; PROPERTY CS_FIXED_BLOCK_WIDTH 9; DCL SV[0], THREAD_ID; DCL BUFFER[0]; DCL MEMORY[0], SHARED; DCL "
            "SAMP[0]; "
            "DCL SVIEW[0], 2D, FLOAT; DCL CONST[1][0..1]; DCL TEMP[0..2]; DCL TEMP[3..4], ARRAY(1); DCL ADDR[0]",
            "MOV TEMP[1], SV[0]; " + sumToOwnNumber +
                "; UARL ADDR[0].x, TEMP[0]; BARRIER; "
                "DADD TEMP[ADDR[0].x+3](1).zw, CONST[1][ADDR[0].x].xyxy, {1d}; TXL TEMP[0], -|TEMP[3]|, "
                "SAMP[ADDR[0].x], 2D, {1}.xyz; "
                "ATOMCAS TEMP[0].x, MEMORY[0], TEMP[0], TEMP[1], TEMP[2]; STORE BUFFER[0].xy, SV[0], TEMP[0]");
        std::mt19937 random(1);
        int loaded = 0;
        for (int round = 0; round < 3000; ++round) {
            std::string text = whole;
            const std::string piece = whole.substr(random() % whole.size(), random() % 4);
            text.replace(random() % text.size(), random() % 4, piece);
            Rig rig;
            Monitor monitor({.loopBudget = 100});
            if (const std::optional<Diagnostic> refusal = rig.add(text)) {
                QVERIFY(refusal->location.line >= 1 && refusal->location.line <= std::ranges::count(text, '\n') + 1);
                continue;
            }
            rig.dispatch({1, 1, 1}, monitor);
            ++loaded;
        }
        QVERIFY(loaded > 100);
    }

    void lanesDiverge_data()
    {
        QTest::addColumn<unsigned>("width");
        for (const unsigned width : {8, 16, 32, 64})
            QTest::addRow("%u", width) << width;
    }
    void lanesDiverge()
    {
        QFETCH(unsigned, width);
        // Adds the odd numbers below the lane's own, and doubles the sum in every third lane.
        const Buffer sums =
            Bench({.lanesTogether = width})
                .compute(
                    "BGNLOOP; UIF TEMP[1].xxxx; UADD TEMP[1].x, TEMP[1].xxxx, {-1}; ELSE; BRK; ENDIF; AND TEMP[2].x, "
                    "TEMP[1].xxxx, {1}; "
                    "UIF TEMP[2].xxxx; ELSE; CONT; ENDIF; UADD TEMP[0].x, TEMP[0].xxxx, TEMP[1].xxxx; ENDLOOP; "
                    "UMOD TEMP[2].x, SV[0].xxxx, {3}; UIF TEMP[2].xxxx; ELSE; SHL TEMP[0].x, TEMP[0].xxxx, {1}; ENDIF",
                    {}, 75, 1);
        for (uint32_t lane = 0; lane < sums.size(); ++lane)
            QCOMPARE(sums[lane], (lane / 2) * (lane / 2) * (lane % 3 ? 1 : 2));
    }

    void threadsMeetAtBarriers_data() { lanesDiverge_data(); }
    void threadsMeetAtBarriers()
    {
        QFETCH(unsigned, width);
        const Buffer seen =
            Bench({.lanesTogether = width})
                .compute(
                    "UMUL TEMP[2].x, TEMP[1].xxxx, {4}; STORE MEMORY[0].x, TEMP[2].xxxx, TEMP[1]; MEMBAR {8}; BARRIER; "
                    "UADD TEMP[2].x, {596}, -TEMP[2].xxxx; LOAD TEMP[0].x, MEMORY[0], TEMP[2].xxxx",
                    "DCL MEMORY[0], SHARED", 150, 1);
        for (uint32_t lane = 0; lane < seen.size(); ++lane)
            QCOMPARE(seen[lane], 149 - lane);
    }

    void lanesTakeTurnsAtAtomics()
    {
        Bench bench;
        bench.buffers[1] = {10};
        COMPARE_WORDS(bench.compute("ATOMUADD TEMP[0].x, BUFFER[1], {0}, TEMP[1]", "DCL BUFFER[1]", 4, 1),
                      "10, 10, 11, 13");
        COMPARE_WORDS(bench.buffers[1], "16");
    }

    void readFirstTakesTheFirstActiveLane()
    {
        COMPARE_WORDS(
            Bench().compute("USGE TEMP[2], TEMP[1], {2}; UIF TEMP[2]; READ_FIRST TEMP[0].x, TEMP[1]; ENDIF", {}, 4, 1),
            "0, 0, 2, 2");
    }

    void unwrittenTemporariesHoldJunkEveryTime()
    {
        Bench bench({.lanesTogether = 8});
        const Buffer values = bench.compute(
            "USLT TEMP[2], TEMP[1], {64}; UIF TEMP[2]; MOV TEMP[3], {0}; ENDIF; MOV TEMP[0], TEMP[3]", {}, 65, 1);
        QCOMPARE(values[0], 0U);
        QVERIFY(values[64] != 0);
    }

    void anArrayIdBoundsAnIndex()
    {
        const QString arrays = "DCL TEMP[4..5], ARRAY(1); DCL TEMP[6..7], ARRAY(2)";
        const QString start = "MOV TEMP[4], {4}; MOV TEMP[5], {5}; MOV TEMP[6], {6}; UARL ADDR[0].x, TEMP[1]; ";
        Bench named;
        COMPARE_WORDS(named.compute(start + "NOT TEMP[ADDR[0].x+4](1), {0}; OR TEMP[0], TEMP[ADDR[0].x+4](1), TEMP[6]",
                                    arrays, 3, 1),
                      "-1, -1, 6");
        QCOMPARE(named.incidents(), "write NOT 2, read OR 2");
        Bench nameless;
        COMPARE_WORDS(nameless.compute(start + "MOV TEMP[0], TEMP[ADDR[0].x+4]", arrays, 3, 1), "4, 5, 6");
        QCOMPARE(nameless.incidents(), "");
    }

    void constantsComeFromTheirBuffersAndTheDraw()
    {
        Bench bench;
        bench.driver.drawConstants = {{Opcode::LoadFramebufferHeight, 20}};
        bench.constants = {
            {{Stage::Compute, 0}, {1, 2}}, {{Stage::Compute, 1}, {3}}, {{Stage::Compute, 2}, {4, 0, 0, 0, 5}}};
        COMPARE_WORDS(
            bench.compute(
                "UARL ADDR[1].x, {1}; MOV TEMP[0], CONST[0].yxxx; MOV TEMP[0].y, CONST[0][1]; "
                "MOV TEMP[0].z, CONST[ADDR[1].x+1][ADDR[1].x].xxxx; UIF {0}; NOT TEMP[0], CONST[1][1]; ENDIF; "
                "OR TEMP[0].w, CONST[1][0].xxxx, CONST[1][1].xxxx",
                "DCL CONST[0..1]; DCL CONST[1][0..1]; DCL CONST[2][0..1]"),
            "2, 1.0, 5, 3");
        QCOMPARE(bench.incidents(), "read OR 0");
    }

    void memoryEndsWhereItsBufferDoes()
    {
        Bench bench;
        bench.buffers[1] = {1, 2, 3};
        COMPARE_WORDS(
            bench.compute(
                "LOAD TEMP[0].xyz, BUFFER[1], {4}; STORE BUFFER[1].yw, {0}, {5, 6, 7, 8}; RESQ TEMP[1], BUFFER[1]; "
                "MOV TEMP[0].w, TEMP[1].xxxx",
                "DCL BUFFER[1]"),
            "2, 3, 0, 12");
        COMPARE_WORDS(bench.buffers[1], "1, 6, 3");
        QCOMPARE(bench.incidents(), "read LOAD 0, write STORE 0");
    }

    void images()
    {
        Bench bench;
        bench.images = {Texture::make(Dim::D2, true, ImageFormat::Rgba8, {2, 3, 4}),
                        Texture::make(Dim::D1, false, ImageFormat::R32i, {2, 1, 1})};
        COMPARE_WORDS(
            bench.compute(
                "STORE IMAGE[0], {1, 2, 3, 9}, {2.0, 0.0, -1.0, 1.0}, 2D_ARRAY, PIPE_FORMAT_R8G8B8A8_UNORM; "
                "LOAD TEMP[0].xz, IMAGE[0], {1, 2, 3, 0}, 2D_ARRAY; RESQ TEMP[0].y, IMAGE[0], 2D_ARRAY; "
                "ATOMIMIN TEMP[1].x, IMAGE[1], {1, 5}, {-3}, 1D; ATOMXCHG TEMP[0].w, IMAGE[1], {1}, {8}, 1D; "
                "ATOMOR TEMP[1].x, IMAGE[1], {2}, {8}, 1D",
                "DCL IMAGE[0], 2D_ARRAY, PIPE_FORMAT_R8G8B8A8_UNORM, WR; DCL IMAGE[1], 1D, PIPE_FORMAT_R32_SINT, WR"),
            "1.0, 3, 0.0, -3");
        QCOMPARE(bench.images[1].load({1, 0, 0})[0], 8U);
        QCOMPARE(bench.incidents(), "write ATOMOR 0");
    }

    void textures_data() { addRowsFrom("textures.txt"); }
    void textures()
    {
        QFETCH(QString, input);
        QFETCH(QString, expected);
        const QString target = input.section("SAMP[0], ", 1).section(',', 0, 0);
        const bool arrayed = target.contains("ARRAY");
        const bool shadow = target.contains("SHADOW");
        Bench bench;
        bench.sampler.betweenLevels = Filter::Nearest;
        bench.textures[0] =
            target.contains("CUBE") ? numberedTexture(Dim::Cube, arrayed, {4, 4, arrayed ? 12U : 6U}, 3, shadow)
            : target.contains("1D") ? numberedTexture(Dim::D1, arrayed, {4, arrayed ? 3U : 1U, 1}, 3, shadow)
            : target.contains("3D") ? numberedTexture(Dim::D3, false, {4, 4, 4}, 3)
            : target == "RECT"      ? numberedTexture(Dim::Rect, false, {4, 4, 1}, 1)
            : target == "BUFFER"    ? numberedTexture(Dim::Buffer, false, {4, 1, 1}, 1)
                                    : numberedTexture(Dim::D2, arrayed, {4, 4, arrayed ? 3U : 1U}, 3, shadow);
        COMPARE_WORDS(bench.compute(input, "DCL SAMP[0]; DCL SVIEW[0], " + target + ", FLOAT"), expected);
    }

    void aSampleOfAMultisampledTextureIsInW()
    {
        Bench bench;
        bench.textures[0] = Texture::make(Dim::Multisample, false, ImageFormat::R32ui, {2, 2, 1}, 1, 4);
        bench.textures[0].store({1, 0, 0}, {7}, 0, 3);
        COMPARE_WORDS(bench.compute("TXQS TEMP[1].x, SAMP[0], 2D_MSAA; TXF TEMP[0].x, {1, 0, 0, 3}, SAMP[0], 2D_MSAA; "
                                    "MOV TEMP[0].y, TEMP[1].xxxx",
                                    "DCL SAMP[0]"),
                      "7, 4, 0, 0");
    }

    void eachLaneChoosesItsUnit()
    {
        Bench bench;
        bench.driver.samplerUnits = {{0, 3, 0}, {1, 1, 0}};
        COMPARE_WORDS(
            bench.compute("UARL ADDR[2].x, TEMP[1]; TEX TEMP[1], {0}, SAMP[ADDR[2].x], 2D; MOV TEMP[0], TEMP[1].zzzz",
                          "DCL SAMP[0..1]", 3, 1),
            "3.0, 1.0, 0.0");
        QCOMPARE(bench.incidents(), "read TEX 2");
    }

    void fragments_data() { addRowsFrom("fragments.txt"); }
    void fragments()
    {
        QFETCH(QString, input);
        QFETCH(QString, expected);
        Bench bench({.loopBudget = 100});
        bench.sampler.betweenLevels = Filter::Nearest;
        bench.textures[0] = numberedTexture(Dim::D2, false, {4, 4, 1}, 3);
        bench.addQuad();
        COMPARE_WORDS(bench.shade(input.section(" | ", -1), input.section(" | ", -2, -2)), expected);
        QCOMPARE(bench.incidents(), "");
    }

    void helpersAndDiscardedLanesWriteNoMemory()
    {
        for (const QString discard : {"KILL", "DEMOTE"}) {
            Bench bench;
            bench.buffers[0] = {0};
            bench.addQuad();
            bench.shade("FSLT TEMP[0], IN[1].xxxx, {1.0}; UIF TEMP[0]; " + discard +
                            "; ENDIF; ATOMUADD TEMP[0].x, BUFFER[0], {0}, {1}",
                        "DCL BUFFER[0]", 3);
            COMPARE_WORDS(bench.buffers[0], "6");
        }
    }

    void fragmentOutputsGoWhereTheirSemanticsSay()
    {
        const auto executor =
            loadTgsi(Shorthand::expand("FRAG; DCL OUT[0], POSITION; DCL OUT[1], SAMPLEMASK; DCL OUT[2], COLOR[1]",
                                       "MOV OUT[0].z, {0.25}; MOV OUT[1].x, {1}; MOV OUT[2].y, {5}"),
                     {.dualSource = true});
        FragmentResults results;
        Monitor monitor;
        (*executor)->runFragments({.lanes = 4, .covered = 0b0110}, results, {{}, {}, monitor});
        QCOMPARE(results.live, 0b0110U);
        QVERIFY(results.depthWritten & results.sampleMaskWritten &
                results.colourWritten[FragmentResults::dualSource][1] & 2);
        QVERIFY(!results.colourWritten[FragmentResults::dualSource][0] && !results.colourWritten[1][1]);
        COMPARE_WORDS(
            (Buffer{results.depth[1], results.sampleMask[1], results.colours[FragmentResults::dualSource][1][1]}),
            "0.25, 1, 5");
    }

    void verticesKnowTheirDrawAndPackTheirDistances()
    {
        const auto executor =
            loadTgsi(Shorthand::expand(
                         "VERT; PROPERTY NUM_CLIPDIST_ENABLED 1; PROPERTY NUM_CULLDIST_ENABLED 2; DCL SV[0], VERTEXID; "
                         "DCL SV[1], INSTANCEID; DCL SV[2], BASEINSTANCE; DCL OUT[0], CLIPDIST",
                         "MOV OUT[0], SV[0]; MOV OUT[0].y, SV[1]; MOV OUT[0].z, SV[2]"),
                     {});
        const std::vector<Varyings> attributes(70);
        std::vector<Varyings> results(70);
        Monitor monitor;
        (*executor)->runVertices(attributes, 100, results, {{}, {.baseInstance = 3, .instance = 2}, monitor});
        COMPARE_WORDS(results[69].locations[SlotClipDistance0], "169, 0, 0, 0");
        COMPARE_WORDS(results[69].locations[SlotCullDistance0], "2, 3, 0, 0");
        QCOMPARE(results[69].written.count(), 3U);
    }

    void controlInvocationsShareTheirOutputs()
    {
        const auto executor = loadTgsi(
            Shorthand::expand(
                "TESS_CTRL; PROPERTY TCS_VERTICES_OUT 12; DCL IN[][0], GENERIC[2]; DCL SV[0], INVOCATIONID; "
                "DCL SV[1], VERTICESIN; DCL OUT[][0], GENERIC[0]; DCL OUT[1..12], ARRAY(1), PATCH[1]; DCL ADDR[0..1]",
                "UARL ADDR[1].x, SV[0]; UMAD OUT[ADDR[1].x][0].x, SV[0], SV[1], IN[1][0]; BARRIER; "
                "UADD OUT[ADDR[1].x+1](1).x, OUT[11][0], SV[0]"),
            {});
        std::vector<Varyings> vertices(2);
        vertices[1].locations[2][0] = 100;
        Patch patch{.vertices = std::vector<Varyings>(12)};
        Monitor monitor({.lanesTogether = 8});
        (*executor)->runControl(vertices, patch, {{}, {}, monitor});
        QCOMPARE(patch.vertices[3].word(0), 106U);
        QCOMPARE(patch.shared.locations[SlotPatch0 + 1][0], 122U);
        QCOMPARE(patch.shared.locations[SlotPatch0 + 12][0], 133U);
    }

    void evaluationReadsThePatch()
    {
        const auto executor = loadTgsi(
            Shorthand::expand(
                "TESS_EVAL; PROPERTY TES_PRIM_MODE 7; PROPERTY TES_SPACING 0; PROPERTY TES_VERTEX_ORDER_CW 1; "
                "DCL IN[][0], CLIPDIST; DCL IN[1], PATCH[3]; DCL SV[0], TESSCOORD; DCL SV[1], TESSINNER; DCL OUT[0], "
                "GENERIC[0]",
                "MOV OUT[0].x, IN[1][0].zzzz; MOV OUT[0].y, IN[1]; MOV OUT[0].z, SV[0].yyyy; MOV OUT[0].w, SV[1].yyyy"),
            {.inputClipDistances = 1});
        const ShaderInfo &info = (*executor)->info();
        QVERIFY(info.tessPrimitive == Primitive::Quads && info.tessSpacing == Spacing::FractionalOdd &&
                info.tessWinding == Winding::Clockwise);
        Patch patch{.vertices = std::vector<Varyings>(2)};
        patch.vertices[1].locations[SlotCullDistance0][1] = 1;
        patch.shared.locations[SlotPatch0 + 3][1] = 2;
        patch.shared.locations[SlotTessLevelInner][1] = 4;
        const Float3 coordinate{0.25F, 0.75F, 0};
        Varyings result;
        Monitor monitor;
        (*executor)->runEvaluation(patch, {&coordinate, 1}, {&result, 1}, {{}, {}, monitor});
        COMPARE_WORDS(result.locations[0], "1, 2, 0.75, 4");
    }

    void geometryInstancesEmitTheirOwnStrips()
    {
        const auto executor =
            loadTgsi(Shorthand::expand(
                         "GEOM; PROPERTY GS_MAX_OUTPUT_VERTICES 2; PROPERTY GS_INVOCATIONS 2; DCL IN[][0], GENERIC[0]; "
                         "DCL IN[1], PRIM_ID; DCL SV[0], INVOCATIONID; DCL OUT[0], GENERIC[0]; DCL ADDR[0]",
                         "UARL ADDR[0].x, SV[0]; UADD OUT[0].x, IN[ADDR[0].x][0], IN[1]; EMIT {0}; "
                         "UIF SV[0]; ENDPRIM {0}; MOV OUT[0].x, {9}; EMIT {0}; EMIT {0}; ENDIF"),
                     {});
        std::array<Varyings, 2> vertices;
        vertices[1].locations[0][0] = 10;
        std::array<Strips, 2> strips;
        Monitor monitor;
        (*executor)->runGeometry(std::array<const Varyings *, 2>{&vertices[0], &vertices[1]}, 5, strips,
                                 {{}, {}, monitor});
        QCOMPARE(strips[0].endsStrip, std::vector{false});
        QCOMPARE(strips[1].endsStrip, (std::vector{true, false}));
        COMPARE_WORDS(
            (Buffer{strips[0].vertices[0].word(0), strips[1].vertices[0].word(0), strips[1].vertices[1].word(0)}),
            "5, 15, 9");
    }

    void lanesPastTheBudgetAreAbandoned()
    {
        Bench bench({.loopBudget = 2, .haltsAtBudget = false});
        COMPARE_WORDS(bench.compute(sumToOwnNumber, {}, 5, 1), "0, 1, 3, 99, 99");
        QCOMPARE(bench.incidents(), "budget ENDLOOP 3");
        Bench halting({.loopBudget = 2});
        COMPARE_WORDS(halting.compute(sumToOwnNumber, {}, 4, 1), "99, 99, 99, 99");
        QVERIFY(halting.monitor.halted());
    }

    void aCancelledRunLeavesItsLoop()
    {
        std::stop_source source;
        Bench bench({.loopBudget = UINT32_MAX, .stop = source.get_token()});
        const std::jthread canceller([&] {
            QTest::qSleep(20);
            source.request_stop();
        });
        COMPARE_WORDS(bench.compute("BGNLOOP; ENDLOOP", {}, 1, 1), "99");
        QCOMPARE(bench.incidents(), "");
    }

    void theWatchedLaneIsTraced()
    {
        Bench bench({.lanesTogether = 8, .watch = Invocation{Stage::Compute, 9}});
        bench.compute("USHR TEMP[1].x, TEMP[1], {3}; " + sumToOwnNumber +
                          "; UIF TEMP[0]; U2D TEMP[2].zw, TEMP[0].xxxx; ELSE; "
                          "NOT TEMP[2], {0}; ENDIF",
                      {}, 20);
        QStringList trace;
        for (const TraceEntry &entry : bench.monitor.traced()) {
            trace << bench.lineOf(entry.place).section(' ', 0, 0);
            if (entry.type == BaseType::Double && entry.componentMask == 2)
                trace.back() += QString("=%1").arg(std::bit_cast<double>(entry.bits[1]));
            else if (entry.componentMask)
                trace.back() += QString(entry.isTypeKnown ? "=%1" : "~%1").arg(int32_t(entry.bits[0]));
        }
        QCOMPARE(trace.join(' '),
                 "MOV~0 MOV~9 USHR=1 BGNLOOP USEQ=0 UIF ENDIF UADD=1 UADD=0 ENDLOOP BGNLOOP USEQ=-1 UIF BRK "
                 "UIF U2D=1 ELSE ENDIF UMUL=144 STORE~1 END");
    }
};

QTEST_APPLESS_MAIN(ExecTgsiTest)
#include "exec_tgsi_test.moc"
