#include "harness.h"
#include "random_instruction.h"

#include "compiler/exec/eu/arithmetic.h"
#include "compiler/exec/eu/code.h"
#include "compiler/exec/eu/validator.h"
#include "compiler/exec/verify/check.h"
#include "compiler/pipeline/compile.h"

#include <QDir>
#include <QRegularExpression>
#include <QTest>

#include <set>

using namespace passlens;
using namespace passlens::exec;

namespace {

using Words = QList<uint32_t>;
using Rewrite = std::function<std::string(const std::string &)>;

const QDir pipelines("tests/exec_eu/pipelines");

SourceFile pipeline(const QString &name)
{
    return *readSourceFile(pipelines.filePath(name + ".shader_test").toStdString());
}

Compilation compileFor(const SourceFile &file, const std::string &profile = "gen9")
{
    Compilation compilation =
        compile({.files = {file}, .input = {}, .specialisations = {}, .profile = *loadProfile(profile)});
    if (!compilation.succeeded())
        qFatal("%s", toString(compilation.diagnostics.back()).c_str());
    return compilation;
}

void rewriteAssembly(Compilation &compilation, const Rewrite &rewrite)
{
    for (StageResult &stage : compilation.stages) {
        for (Assembly &assembly : stage.assemblies)
            assembly.text = rewrite ? rewrite(assembly.text) : assembly.text;
    }
}

Rewrite replacing(const QString &pattern, const QString &replacement)
{
    return [=](const std::string &text) {
        return QString::fromStdString(text).replace(QRegularExpression(pattern), replacement).toStdString();
    };
}

/// The corners of the primitives that eleven input primitives become, with their positions.
Words primitivesOf(const Compilation &compilation, const Moment &moment, Topology topology, uint32_t corners)
{
    const Reflection reflection = Reflection::of(compilation);
    Resources resources = Resources::blank(reflection);
    Draw draw{.topology = topology, .vertices = std::vector<Varyings>(size_t(11) * corners), .patchVertices = corners};
    for (uint32_t index = 0; index < 4 * draw.vertices.size(); ++index)
        draw.vertices[index / 4].write(index % 4, std::bit_cast<uint32_t>(float(index % 13) / 64));
    Words words;
    Monitor monitor;
    processGeometry(Snapshot::load(compilation, moment)->bind(reflection, resources), draw, monitor,
                    [&](Geometry &made) {
                        for (const Geometry::Item &item : made.primitives) {
                            for (uint32_t index = 0; index < 4 * made.corners; ++index)
                                words << made.vertices[item.vertices[index / 4]].word(4 * SlotPosition + index % 4);
                        }
                    });
    return words;
}

/// How the assembly differs from the first IR on seeded inputs, after `rewrite` has changed it.
QString difference(const SourceFile &file, const std::string &profile, const Rewrite &rewrite = {})
{
    auto compilation = std::make_shared<Compilation>(compileFor(file, profile));
    rewriteAssembly(*compilation, rewrite);
    Subject subject = **Subject::prepare(compilation, std::span(&file, 1));
    subject.moments = {subject.moments.front(), subject.moments.back()};
    const CheckResult result = check(subject);
    if (result.failure || result.wrong)
        return (result.failure ? *result.failure : result.wrong->what).english().c_str();
    return result.agreed > result.leftOut ? "" : "too little was compared";
}

Words firstOf(const Buffer &words, qsizetype count)
{
    return {words.begin(), words.begin() + count};
}

QString onBodyLine(int line, const char *text)
{
    return QString("%1: %2").arg(firstBodyLine + line).arg(text);
}

constexpr char endlessForOddChannels[] = "mov (8) r10:ud 5:ud; and (8) (ne)f0.0 null:ud r2<8;8,1>:ud 1:ud; top:; "
                                         "(f0.0) while (8) top";

} // namespace

class EuTest : public QObject
{
    Q_OBJECT

private slots:
    void pipelinesAgreeWithTheIr_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("profile");
        QTest::addColumn<QString>("platform");
        const std::pair<const char *, const char *> generations[] = {{"gen7,float64=on,native_float64=off", ""},
                                                                     {"gen7.5,float64=on", "7p5"},
                                                                     {"gen8", "8"},
                                                                     {"gen9", "9"},
                                                                     {"gen11", "11"},
                                                                     {"gen12", "12p1"}};
        for (const QFileInfo &file : pipelines.entryInfoList(QDir::Files)) {
            for (const auto &[profile, platform] : generations) {
                // Gen7 reaches only 16 samplers.
                if (*platform || file.baseName() != "sampling")
                    QTest::addRow("%s on %s", qPrintable(file.baseName()), profile)
                        << file.baseName() << profile << platform;
            }
        }
    }

    void pipelinesAgreeWithTheIr()
    {
        QFETCH(QString, name);
        QFETCH(QString, profile);
        QFETCH(QString, platform);
        const SourceFile file = pipeline(name);
        const std::string spec = profile.toStdString();
        QCOMPARE(difference(file, spec), "");
        QCOMPARE(difference(file, spec + ",registers=32"), "");
        if (!platform.isEmpty())
            QCOMPARE(difference(file, spec, [&](const std::string &text) { return disassembled(text, platform); }), "");
    }

    void eachGenerationHasItsOwnInstructions_data()
    {
        QTest::addColumn<QString>("profile");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *profile, const char *expected) {
            QTest::newRow(profile) << profile << expected;
        };
        row("gen7", "pln lrp pow");
        row("gen7.5", "pln lrp pow");
        row("gen8", "pln lrp pow dwords");
        row("gen9", "pln lrp pow dwords sends");
        row("gen11", "pow sends");
        row("gen12", "send.unit annotations");
        row("gen9,pln=off,dword_multiply=off", "lrp pow sends");
        row("gen9,flrp=off,fpow=off,split_sends=off", "pln dwords");
    }

    void eachGenerationHasItsOwnInstructions()
    {
        QFETCH(QString, profile);
        QFETCH(QString, expected);
        QString text;
        for (const StageResult &stage : compileFor(pipeline("generations"), profile.toStdString()).stages)
            text += stage.assemblies.front().text.c_str();
        const std::pair<const char *, const char *> signs[] = {{"pln", R"(\bpln )"},
                                                               {"lrp", R"(\blrp )"},
                                                               {"pow", R"(math\.pow )"},
                                                               {"dwords", R"(\bmul .*>:u?d +r[^ ]*>:u?d)"},
                                                               {"sends", R"(\bsendsc? )"},
                                                               {"send.unit", R"(\bsend\.smpl )"},
                                                               {"annotations", R"(\{.*[@$]\d)"}};
        QStringList found;
        for (const auto &[name, pattern] : signs) {
            if (text.contains(QRegularExpression(pattern)))
                found << name;
        }
        QCOMPARE(found.join(' '), expected);
    }

    void onlyStagesThatMesaWritesInVec4AreLabelled()
    {
        for (const std::string profile : {"gen7", "gen7.5", "gen8"}) {
            for (const StageResult &stage : compileFor(pipeline("generations"), profile).stages) {
                const Assembly &assembly = stage.assemblies.front();
                const bool expected = profile != "gen8" && stage.stage == Stage::Vertex;
                QCOMPARE(assembly.caveat.has_value(), expected);
                QCOMPARE(assembly.text.find("scalar form") != std::string::npos, expected);
            }
        }
    }

    /// Most waits are the only one for their hazard. The others repeat what a later or an earlier one ensures.
    void theValidatorNoticesAnAnnotationThatIsTakenAway()
    {
        const QString text = compileFor(pipeline("generations"), "gen12").stages.back().assemblies.front().text.c_str();
        QVERIFY(eu::Code::load(text.toStdString()));
        int waits = 0;
        int noticed = 0;
        for (const auto &wait : QRegularExpression(R"(\{(@\d|\$\d+\.dst|\$\d+\.src)\})").globalMatch(text)) {
            ++waits;
            const QString damaged = QString(text).remove(wait.capturedStart(), wait.capturedLength());
            const Result<eu::Code> code = eu::Code::load(damaged.toStdString());
            noticed += !code && textOf(code.error()).contains("must wait for");
        }
        QVERIFY(waits > 30);
        QVERIFY2(noticed >= waits * 4 / 5, qPrintable(QString("%1 of %2").arg(noticed).arg(waits)));
    }

    void wideTypesNeedNoWideOperands()
    {
        const QRegularExpression wide(R"(:(df|q|uq)\b)");
        for (const std::string profile : {"gen9", "gen11", "gen12"}) {
            const SourceFile file = *readSourceFile("tests/exec_eu/wide.comp");
            QCOMPARE(difference(file, profile), "");
            const QString text = compileFor(file, profile).stages.front().assemblies.front().text.c_str();
            QCOMPARE(text.contains(wide), profile == "gen9");
        }
    }

    void thePipelinesSendEveryMessage()
    {
        std::set<eu::Request::Kind> kinds;
        std::set<unsigned> samplerFunctions;
        for (const QFileInfo &file : pipelines.entryInfoList(QDir::Files)) {
            for (const StageResult &stage : compileFor(pipeline(file.baseName())).stages) {
                const Result<eu::Code> code = eu::Code::load(stage.assemblies.front().text);
                QVERIFY(code);
                for (const eu::Request &request : code->requests) {
                    kinds.insert(request.kind);
                    if (request.kind == eu::Request::Kind::Sampler)
                        samplerFunctions.insert(request.function.number);
                }
            }
        }
        kinds.insert(eu::Request::Kind::Global); // It is among the known values.
        QCOMPARE(kinds.size(), size_t(eu::Request::Kind::EndThread) + 1);
        QCOMPARE(samplerFunctions.size(), 20u);
    }

    void damagedCodeDisagrees_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        const auto row = [](const char *title, const char *name, const char *from, const char *to) {
            QTest::newRow(title) << name << from << to;
        };
        row("workgroup without a barrier", "workgroup", R"(.*(// barrier|wait n0).*\n)", "");
        row("another slot", "triangles", "URB slot 4: output", "URB slot 3: output");
        row("normalising sampler", "sampling", R"(// sampler \d+: coordinates in texels\n)", "");
        row("smooth integer", "pixels", ", flat", "");
    }

    void damagedCodeDisagrees()
    {
        QFETCH(QString, name);
        QFETCH(QString, from);
        QFETCH(QString, to);
        QVERIFY(!difference(pipeline(name), "gen9", replacing(from, to)).isEmpty());
    }

    void largeDrawsMakeTheSamePrimitives_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("topology");
        QTest::addColumn<uint32_t>("corners");
        QTest::addColumn<QString>("essential");
        const auto row = [](const char *name, Topology topology, uint32_t corners, const char *essential) {
            QTest::newRow(name) << name << int(topology) << corners << essential;
        };
        row("large_patch", Topology::Patches, 32, R"(.*(// barrier|wait n0).*\n)");
        row("long_strips", Topology::LinesAdjacency, 4, R"(.*cut bits\n)");
        row("unrolled_strips", Topology::Points, 1, R"(.*cut bits\n)");
        row("instanced_adjacency", Topology::TrianglesAdjacency, 6, R"(.*cut bits\n)");
    }

    /// Without the essential lines of the code, they differ.
    void largeDrawsMakeTheSamePrimitives()
    {
        QFETCH(QString, name);
        QFETCH(int, topology);
        QFETCH(uint32_t, corners);
        QFETCH(QString, essential);
        Compilation compilation = compileFor(pipeline(name));
        const auto made = [&](const Moment &moment) {
            return primitivesOf(compilation, moment, Topology(topology), corners);
        };
        const Words expected = made(lastIrMoment(compilation));
        QCOMPARE(made(assemblyMoments(compilation).front()), expected);
        rewriteAssembly(compilation, replacing(essential, ""));
        QVERIFY(made(assemblyMoments(compilation).front()) != expected);
    }

    void knownValues_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<Words>("expected");
        const auto row = [](const char *title, const char *body, const Words &expected) {
            QTest::newRow(title) << body << expected;
        };
        constexpr uint32_t junk = eu::junk;
        row("unwritten", "mov (4) r10:ud 1:ud", {1, 1, 1, 1, junk, junk, junk, junk});
        row("region", "mov (8) r10:ud r2.1<4;2,0>:ud; mov (4|M4) r10.4:ud r2.2<0;2,1>:ud", {1, 1, 5, 5, 2, 3, 2, 3});
        row("words", "mov (8) r10:ud 0:ud; mov (4) r10.1<4>:uw -r2<8;4,2>:w",
            {0, 0, 0xFFFF0000, 0, 0xFFFE0000, 0, 0xFFFD0000, 0});
        row("saturation", "add (8) (sat)r10:ud r2<8;8,1>:d -5:d", {0, 0, 0, 0, 0, 0, 1, 2});
        row("packed floats", "mov (8) r4:f 0xC8403000:vf; mov (8) r10:d r4<8;8,1>:f", {0, 1, 2, ~2u, 0, 1, 2, ~2u});
        row("high product",
            "mov (8) r4:d -0x70000000:d; mul (8) acc0:d r2<8;8,1>:d r4<16;8,2>:uw; "
            "mach (8) r10:d r2<8;8,1>:d r4<8;8,1>:d {AccWrEn}",
            {0, ~0u, ~0u, ~1u, ~1u, ~2u, ~2u, ~3u});
        row("flags",
            "(W) mov (1) f1.1:uw 0:uw; cmp (8) (eq)f1.1 null:ud r2<8;8,1>:ud 6:ud; "
            "(f1.1.any4h) sel (8) r10:ud f1.1<0;1,0>:uw 0:uw",
            {0, 0, 0, 0, 64, 64, 64, 64});
        row("address for each channel",
            "mul (8) r4<2>:w r2<8;8,1>:d -4:w; add (8) a0.0:uw r4<16;8,2>:uw 60:uw; "
            "mov (8) r10:ud r[a0.0,32]<1,0>:ud",
            {7, 6, 5, 4, 3, 2, 1, 0});
        row("halves",
            "mov (16) r10:ud r2<8;8,1>:ud; mov (16) r10:ud r10.1<0;1,0>:ud; add (16) r10:ud r10<0;1,0>:ud 1:ud",
            Words(8, 2) + Words(8, 3));
        row("branches",
            "mov (16) r10:ud 0:ud; top:; cmp (16) (ge)f0.0 null:ud r10<8;8,1>:ud r2<8;8,1>:ud; "
            "(f0.0) break (16) end end; add (16) r10:ud r10<8;8,1>:ud 1:ud; cmp (16) (lt)f0.0 null:ud r10<8;8,1>:ud "
            "9:ud; "
            "(f0.0) if (16) other join; cont (16) at end; at:; else (16) join join; other:; add (16) r10:ud "
            "r10<8;8,1>:ud 3:ud; "
            "join:; endif (16) end; end:; while (16) top",
            {0, 1, 2, 3, 4, 5, 6, 7, 8, 12, 12, 12, 12, 16, 16, 16});
        row("halt",
            "mov (8) r10:ud 1:ud; cmp (8) (gt)f0.0 null:ud r2<8;8,1>:ud 2:ud; (f0.0) halt (8) last on; "
            "mov (8) r10:ud 2:ud; last:; halt (8) on on; on:",
            {2, 2, 2, 1, 1, 1, 1, 1});
        row("atomics in turn", "mov (16) r4:ud 60:ud; sends (16) r10 r4 r2 0x8C 0x0420A700",
            {0, 0, 1, 3, 6, 10, 15, 21, 28, 36, 45, 55, 66, 78, 91, 105});
        row("64-bit addresses",
            "shl (8) r3:ud r2<8;8,1>:ud 2:ud; mov (8) r4:uq r3<8;8,1>:ud; "
            "sends (8) null r4 r3 0x4C 0x04066EFD; sends (8) null r4 r2 0x4C 0x040487FD; send (8) r10 r4 0xC "
            "0x04146EFD",
            {0, 5, 10, 15, 20, 25, 30, 35});
        row("scratch",
            "(W) mov (8) r4:ud r0<8;8,1>:ud; (W) mov (1) r4.2:ud 1:ud; (W) sends (8) null r4 r2 0x4A 0x020A02FD; "
            "(W) mov (1) r4.2:ud 0:ud; sends (8) r10 r4 r2 0x4A 0x0218C2FD",
            {junk, junk, junk, junk, 0, 1, 2, 3});
    }

    void knownValues()
    {
        QFETCH(QString, body);
        QFETCH(Words, expected);
        const std::string code = computeCode(body, unsigned(expected.size()));
        const std::string saved =
            "\xef\xbb\xbf" + QString::fromStdString(code).trimmed().replace('\n', "\r\n").toStdString();
        for (const std::string &text : {code, saved, disassembled(code)}) {
            // A watched thread takes the general path.
            for (const std::optional<Invocation> watch : {std::optional<Invocation>(), {{Stage::Compute}}}) {
                const Dispatch dispatch(text, {.watch = watch});
                QCOMPARE(dispatch.refusal + dispatch.incidents(), "");
                QCOMPARE(firstOf(dispatch.words, expected.size()), expected);
            }
        }
    }

    void noThreadInheritsRegisters()
    {
        QString code = computeCode("mov (8) r10:ud r20<8;8,1>:ud; mov (8) r20:ud 1:ud").c_str();
        const Dispatch dispatch(code.replace("8x1x1", "11x1x1").toStdString());
        QCOMPARE(firstOf(dispatch.words, 8), Words(8, eu::junk));
    }

    void sixteenPixelsRunTogether()
    {
        const Result<std::unique_ptr<StageExecutor>> executor = loadEu(R"(// frag SIMD16, pulls barycentrics
            // r0: thread header
            // r1: pixel mask and positions
            // r2-r5: barycentrics perspective pixel
            // r6-r7: input 0
            // target 0: output 0.xyzw
            // first surfaces: target 0, texture 1
            pln (16) r112:f r6.0<0;1,0>:f r2<8;8,1>:f
            send (16) r20 r0 0xB 0x02411000
            pln (16) r114:f r6.0<0;1,0>:f r20<8;8,1>:f
            add (16) r10:uw r1.4<2;4,0>:uw 0x10101010:v
            mov (16) r116:ud r10<8;8,1>:uw
            send (16) r118 r116 0x2 0x0425A001
            sendc (16) null r112 0x5 0x10031000 {EOT})");
        QCOMPARE(executor ? "" : textOf(executor.error()), "");
        std::array<Varyings, 3> corners;
        corners[1].write(0, std::bit_cast<uint32_t>(1.0f));
        corners[2].write(0, std::bit_cast<uint32_t>(100.0f));
        const RasterPrimitive primitive{.corners = {&corners[0], &corners[1], &corners[2]}, .provoking = &corners[0]};
        FragmentBatch batch{.primitive = &primitive, .lanes = 28, .covered = 0xFF7FFFE};
        Texture texture = Texture::make(Dim::D1, false, ImageFormat::R32ui, {16, 1, 1});
        for (unsigned lane = 0; lane < batch.lanes; ++lane) {
            batch.x[lane] = uint16_t(lane / 4 * 2 + lane % 2);
            batch.perspective[0][lane] = float(lane);
            batch.perspective[1][lane] = float(lane % 3);
            texture.store({batch.x[lane]}, {batch.x[lane] * 7u});
        }
        Monitor monitor;
        FragmentResults results;
        monitor.enter(batch);
        (*executor)->runFragments(batch, results, {{.textures = {&texture}}, {}, monitor});
        QVERIFY(monitor.incidents().empty());
        QCOMPARE(results.live, batch.covered);
        for (unsigned lane = 0; lane < batch.lanes; ++lane) {
            const auto &colour = results.colours[0];
            const auto value = std::bit_cast<uint32_t>(float(lane + lane % 3 * 100));
            QCOMPARE(Words({colour[0][lane], colour[1][lane], colour[2][lane], colour[3][lane]}),
                     Words({value, value, batch.x[lane], batch.x[lane] * 7u}));
        }
    }

    void theFastPathEqualsTheGeneralOne()
    {
        std::mt19937 random(1);
        std::set<std::pair<eu::Packed::Kernel, bool>> kernels;
        for (int round = 0; round < 100'000; ++round) {
            const std::string text = randomInstruction(random);
            const auto code = eu::parseAssembly(text + "\nsend (8) null r127 0x7 0x02000010 {EOT}");
            const eu::Packed packed = code && !eu::validateAssembly(*code, {}) ? eu::pack(code->front()) : eu::Packed();
            if (packed.kernel == eu::Packed::Kernel::None)
                continue;
            kernels.emplace(packed.kernel, packed.layout >= eu::Packed::Layout::WholeQuads);
            const eu::Inst &inst = code->front();
            const unsigned enabled = random() % 2 ? 0xFFFF : random() & 0xFFFF;
            eu::Registers fast = randomRegisters(random);
            eu::Registers general = fast;
            const unsigned passing = inst.predicateGroup == 0 ? ~0u
                                     : inst.predicateInverted ? ~fast.flag(0)
                                                              : fast.flag(0);
            eu::executePacked(&packed, &packed + 1, fast, enabled);
            QVERIFY(eu::executeArithmetic(inst, general, inst.noMask ? ~0u : enabled, passing));
            for (unsigned index = 0; index < eu::Registers::nullByte / 4; ++index) {
                const auto isNan = [&](const eu::Registers &in) { return std::isnan(in.load<float>(4 * index)); };
                if (fast.dwords[index] != general.dwords[index] &&
                    !(isFloat(inst.destination.type) && isNan(fast) && isNan(general)))
                    QFAIL(text.c_str());
            }
        }
        using enum eu::Packed::Kernel;
        QCOMPARE(kernels.size(), size_t(IntFunction) + size_t(IntCompare));
    }

    void whatIsUnknownIsRefused_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("complaint");
        const auto row = [](const char *body, const char *complaint) { QTest::newRow(body) << body << complaint; };
        row("dp4 (8) r4:f r2<8;8,1>:f r2<8;8,1>:f", "unknown instruction 'dp4'");
        row("mov (8) r4:f r2<8;3,1>:f", "cannot read 'r2<8;3,1>:f'");
        row("mov (8) r4:f 1.0:f {Atomic}", "cannot read 'Atomic'");
        row("add (8) r4:f r2<8;8,1>:f", "the instruction lacks an operand");
        row("endif (8) nowhere", "there is no label 'nowhere'");
        row("mov (16) r4:f 1.0:f", "the instruction has channels that a SIMD8 thread lacks");
        row("mov (8) r127.4:f 1.0:f", "an operand reaches r128, and the last register is r127");
        row("send (8) r4 r2 0x2 0x0241D000", "unknown message 0x0241D000 to unit 2 from a comp shader on gen9");
        row("send (8) r4 r2 0x6 0x02480028", "unknown message 0x02480028 to unit 6 from a comp shader on gen9");
        row("send (8) null r2 0xC 0x06026E00", "the payload has 3 registers, and the message takes 2");
        row("send (8) r4 r2 0xC 0x02106C00", "the reply has 1 registers, and the message gives 2");
        row("send (8) r4 r2 0xC 0x04205E00", "the message is for 16 channels, and the send has 8");
        row("send (8) r4 r2 0xC 0x02106E05", "surface 5 is not bound to anything that this message can use");
        row("(W) send (8) r4 r2 0xA 0x021802FD", "the message does not name the thread's scratch memory");
        row("(W) send (8) null r2 0x3 0x02000004",
            "the message does not name the thread's barrier and the threads that share it");
        row("(W) wait n0.0<0;1,0>:ud", "the thread waits at a barrier that it has not signalled");
        row("mov (1) r4:ud r[a0.0]<0;1,0>:ud", "an indirect operand is not aligned, or lies outside the registers");
    }

    void whatIsUnknownIsRefused()
    {
        QFETCH(QString, body);
        QFETCH(QString, complaint);
        const Dispatch dispatch(computeCode(body));
        QCOMPARE(dispatch.refusal + dispatch.incidents(), onBodyLine(1, qPrintable(complaint)));
        QCOMPARE(dispatch.words, Buffer(16));
    }

    void anUnknownHeadingIsRefused()
    {
        QCOMPARE(Dispatch("").refusal, "1: the code does not start with a comment that names its stage");
        QCOMPARE(Dispatch("// comp SIMD8\n// r0: depth\n").refusal, "2: cannot set up a thread from 'r0: depth'");
    }

    void damagedTextNeverCrashes()
    {
        std::mt19937 random(2);
        int loaded = 0;
        for (const char *name : {"workgroup", "triangles", "pixels"}) {
            const SourceFile file = pipeline(name);
            const auto compilation = std::make_shared<Compilation>(compileFor(file));
            Subject subject = **Subject::prepare(compilation, std::span(&file, 1));
            subject.moments = {subject.moments.front(), subject.moments.back()};
            for (int round = 0; round < 150; ++round) {
                std::string &text = compilation->stages[random() % compilation->stages.size()].assemblies.front().text;
                const size_t at = text.find_first_of("0123456789", random() % (text.rfind('{') - 2));
                const char before = std::exchange(text[at], "0123456789F"[random() % 11]);
                loaded += bool(loadEu(text));
                QVERIFY(!check(subject, {.seeds = 1}).failure);
                text[at] = before;
            }
        }
        QVERIFY(loaded > 100 && loaded < 400);
    }

    void loopsEndAtTheBudget()
    {
        const QString incident = onBodyLine(4, "a loop has not ended within the budget of iterations");
        const Dispatch halted(computeCode(endlessForOddChannels), {.loopBudget = 50});
        QCOMPARE(halted.incidents(), incident);
        QCOMPARE(halted.monitor.incidents().front().invocation.index, 1u);
        QCOMPARE(halted.words, Buffer(16));

        const Dispatch abandoned(computeCode(endlessForOddChannels), {.loopBudget = 50, .haltsAtBudget = false});
        QCOMPARE(abandoned.incidents(), incident);
        QCOMPARE(firstOf(abandoned.words, 4), Words({5, 0, 5, 0}));
    }

    void aLoopCanBeCancelled()
    {
        std::stop_source stop;
        stop.request_stop();
        const Dispatch dispatch(computeCode(endlessForOddChannels), {.stop = stop.get_token()});
        QCOMPARE(dispatch.incidents(), "");
        QCOMPARE(dispatch.words, Buffer(16));
    }

    void accessesOutOfBoundsAreReported()
    {
        const Dispatch dispatch(computeCode("shl (8) r4:ud r2<8;8,1>:ud 4:ud; sends (8) null r4 r2 0x4C 0x02026E00; "
                                            "send (8) r10 r4 0xC 0x02106E00"));
        QCOMPARE(dispatch.incidents(), onBodyLine(2, "a write is out of bounds, and is dropped\n") +
                                           onBodyLine(3, "a read is out of bounds, and gives zero"));
        QCOMPARE(dispatch.monitor.incidents().front().invocation.index, 4u);
        QCOMPARE(firstOf(dispatch.words, 8), Words({0, 1, 2, 3, 0, 0, 0, 0}));
    }

    void theWatchedChannelIsTraced()
    {
        const Dispatch dispatch(
            computeCode("cmp (8) (lt)f0.0 null:ud r2<8;8,1>:ud 3:ud; (f0.0) if (8) join join; "
                        "mov (8) r10:f 1.0:f; join:; endif (8) on; on:; (f0.0) mov (8) r10:ud 2:ud; "
                        "mov (8) r10:f r2<8;8,1>:ud; mov (8) r4:ud 0:ud; send (8) r6 r4 0xC 0x02206C00"),
            {.watch = Invocation{Stage::Compute, 5}});
        QStringList steps;
        for (const TraceEntry &entry : dispatch.monitor.traced()) {
            QString step = QString::number(entry.place.line + 1 - firstBodyLine);
            for (unsigned index = 0; entry.componentMask >> index & 1; ++index)
                step += " " + QString::number(entry.bits[index], 16);
            steps << step + (entry.componentMask != 0 && entry.isTypeKnown
                                 ? QString(" ") + baseTypeNames[size_t(entry.type)].data()
                                 : "");
        }
        QCOMPARE(steps.mid(3, 8).join(", "), "1 0 bool, 2, 5, 8 40a00000 float, 9 0, 10 0 0, 11 14 uint, 12 40a00000");
    }

    void urbMismatchesAreNamed()
    {
        const std::string control =
            "// tesc SIMD8\n// patch dwords 4 9: inner levels\n// patch slot 3: vertices of 5 slots\n"
            "// URB slot 4: output 0.xy\n";
        const auto against = [&](const char *lines) {
            return textOf(findUrbMismatch(control, std::string("// tese SIMD8\n") + lines));
        };
        QCOMPARE(against("// patch slot 3: vertices of 5 slots\n// URB slot 4: input 0.y"), "");
        QCOMPARE(against("// patch slot 3: vertices of 5 slots\n// URB slot 5: input 0.y"),
                 "3: input 0.y is read from dword 21, and the stage before writes it to 17");
        QCOMPARE(against("// patch dwords 3 2: inner levels"),
                 "2: input tess_level_inner.x is read from dword 3, and the stage before writes it to 4");
        QCOMPARE(
            against("// patch slot 3: vertices of 6 slots"),
            "2: vertices of 6 slots are read from slot 3, and the stage before writes vertices of 5 slots from slot 3");
    }
};

QTEST_GUILESS_MAIN(EuTest)
#include "exec_eu_test.moc"
