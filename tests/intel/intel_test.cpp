#include "helpers.h"
#include "report_cases.h"

#include "compiler/exec/eu/eu_executor.h"
#include "compiler/intel/intel.h"
#include "compiler/intel/machine/message.h"
#include "compiler/listing/diff.h"
#include "compiler/listing/formats.h"
#include "compiler/pipeline/compile.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

#include <set>

using namespace passlens;
using namespace passlens::intel;

Q_DECLARE_METATYPE(SendInfo)

namespace {

void addFiles(const QString &folder)
{
    QTest::addColumn<QString>("path");
    for (QDirIterator files(folder, QDir::Files); files.hasNext();) {
        const QFileInfo file = files.nextFileInfo();
        if (file.suffix() == "test" || findStage(file.suffix().toStdString()))
            QTest::newRow(qPrintable(file.fileName())) << file.filePath();
    }
}

struct Generated
{
    explicit Generated(const QString &header, const QString &body, const QString &profile = "gen9",
                       Neighbours neighbours = {})
        : assemblies(generate(*shaderOf(header, body), profileOf(profile), log, neighbours))
    {}

    const Step &step(std::string_view pass) const { return *std::ranges::find(log.steps(), pass, &Step::pass); }
    std::vector<int> widths() const
    {
        std::vector<int> found;
        for (const Assembly &assembly : *assemblies)
            found.push_back(assembly.simdWidth);
        return found;
    }
    int statistic(std::string_view key) const
    {
        return std::ranges::find(assemblies->front().statistics, key, &Statistic::key)->value;
    }

    StepLog log;
    Result<std::vector<Assembly>> assemblies;
};

/// A shader's header, its body and the text that is expected of it. PASSLENS_UPDATE_TESTS=1 rewrites that text.
class TestFile
{
public:
    explicit TestFile(const QString &path) : m_path(path), m_parts(contentsOf(path).split("\n---\n"))
    {
        m_parts.resize(3);
    }

    QString comments() const { return m_parts[0].section("shader: ", 0, 0); }
    /// A line `// packed` puts the shader before the fragment stage.
    Generated generate(const QString &profile = "gen9") const
    {
        const std::unique_ptr<Shader> fragment = shaderOf("frag", "");
        return Generated(m_parts[0].section("shader: ", 1), m_parts[1], profile,
                         {.next = comments().contains("// packed\n") ? fragment.get() : nullptr});
    }

    void expect(const std::string &text)
    {
        if (qEnvironmentVariableIsSet("PASSLENS_UPDATE_TESTS")) {
            m_parts[2] = QString::fromStdString(text);
            QFile file(m_path);
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write(m_parts.join("\n---\n").toUtf8()) > 0);
        }
        QCOMPARE(QString::fromStdString(text).split('\n'), m_parts[2].split('\n'));
    }

private:
    QString m_path;
    QStringList m_parts;
};

/// Defines %v0 and so on by `each`, in which # is the number, and then adds them up from the last to the first.
QString sumOfMany(int count, const QString &each, const QString &between = {})
{
    QString body = "32 %zero = load_const (0)\n32 %seed = @load_push_constant (%zero) (align_mul=4)\n";
    for (int index = 0; index < count; ++index)
        body += QString("32 %c# = load_const (#)\n" + each + "\n").replace('#', QString::number(index));
    body += between + QString("\n32 %sum%1 = @ssbo_atomic (%zero, %zero, %seed) (atomic_op=iadd)\n").arg(count);
    for (int index = count; index-- > 0;)
        body += QString("32 %sum%1 = iadd %sum%2, %v%1\n").arg(index).arg(index + 1);
    return body + "@store_ssbo (%sum0, %zero, %zero)";
}

const QString atomicValue = "32 %v# = @ssbo_atomic (%zero, %zero, %c#) (atomic_op=iadd)";

constexpr char countingLoop[] = R"(
    32 %i = @decl_reg
    32 %zero = load_const (0)
    32 %one = load_const (1)
    32 %n = @load_input (%zero) (location=0, range=1)
    @store_reg (%zero, %i)
    loop {
        32 %old = @load_reg (%i)
        32 %done = ige32 %old, %n
        if %done {
            break
        }
        32 %40 = iadd %old, %one
        @store_reg (%40, %i)
    }
    32 %last = @load_reg (%i)
    @store_output (%last, %zero) (location=0, range=1)
)";

void verifyListing(const Listing &listing, int instructions)
{
    std::set<uint64_t> keys;
    for (const Line &line : listing.lines) {
        QVERIFY(keys.insert(line.key.packed()).second);
        instructions -= line.kind == LineKind::Instruction;
    }
    QCOMPARE(instructions, 0);
    for (const ListingBlock &block : listing.blocks) {
        for (const Edge &edge : block.edges)
            QVERIFY(keys.contains(Ref{Ref::Kind::Block, edge.target}.packed()));
    }
}

} // namespace

class IntelTest : public ReportCases
{
    Q_OBJECT

private slots:
    void code_data() { addFiles("tests/intel/code"); }

    void code()
    {
        QFETCH(QString, path);
        TestFile file(path);
        const Generated generated = file.generate();
        QVERIFY2(generated.assemblies, generated.assemblies ? "" : toString(generated.assemblies.error()).c_str());
        file.expect(generated.assemblies->front().text);
    }

    void everyWidthIsValidOnEveryGeneration_data() { addFiles("tests/intel/code"); }

    /// A line such as `// not on gen7, gen8` names those that lack what the shader needs.
    void everyWidthIsValidOnEveryGeneration()
    {
        QFETCH(QString, path);
        const TestFile file(path);
        for (const QString profile : {"gen7", "gen7.5", "gen8", "gen9", "gen11", "gen12"}) {
            const Generated generated = file.generate(profile);
            if (file.comments().contains(QRegularExpression("// not on .*" + profile + "[,\n]")))
                continue;
            QVERIFY2(generated.assemblies, qPrintable(profile));
            for (const Assembly &assembly : *generated.assemblies) {
                const auto code = exec::loadEu(assembly.text);
                QVERIFY2(code, code ? "" : (toString(code.error()) + "\n" + assembly.text).c_str());
                if (profile != "gen7")
                    QCOMPARE(profile + igaComplaints(assembly.text, assembly.instructions), profile);
            }
        }
    }

    void steps_data() { addFiles("tests/intel/steps"); }

    /// The text is what the step that the file is named after changes, at the widest width.
    void steps()
    {
        QFETCH(QString, path);
        TestFile file(path);
        const Generated generated = file.generate();
        QVERIFY2(generated.assemblies, generated.assemblies ? "" : toString(generated.assemblies.error()).c_str());
        const std::vector<Step> &steps = generated.log.steps();
        const auto step =
            std::ranges::find(steps.rbegin(), steps.rend(), QFileInfo(path).baseName().toStdString(), &Step::pass);
        QVERIFY(step != steps.rend() && step->changed);
        const auto before = std::find_if(step + 1, steps.rend(), [](const Step &earlier) { return earlier.changed; });
        file.expect(diffText(before->makeListing(), step->makeListing()));
    }

    void eachStageGetsItsWidths_data()
    {
        QTest::addColumn<QString>("header");
        QTest::addColumn<int>("liveValues");
        QTest::addColumn<std::vector<int>>("widths");
        QTest::addColumn<bool>("spills");
        const auto row = [](const char *header, int liveValues, const std::vector<int> &widths, bool spills = false) {
            QTest::addRow("%s, %d", qPrintable(QString(header).simplified()), liveValues)
                << header << liveValues << widths << spills;
        };
        row("vert", 4, {8});
        row("frag", 50, {8, 16});
        row("frag", 70, {8});
        row("comp\nworkgroup_size_x: 8", 4, {8});
        row("comp\nworkgroup_size_x: 9", 50, {16});
        row("comp\nworkgroup_size_x: 448", 70, {8});
        row("comp\nworkgroup_size_x: 449", 70, {16}, true);
        row("comp\nworkgroup_size_x: 896", 4, {16});
        row("comp\nworkgroup_size_x: 897", 4, {32});
    }

    void eachStageGetsItsWidths()
    {
        QFETCH(QString, header);
        QFETCH(int, liveValues);
        // The last atomic comes after the others, and the sum needs it first.
        const Generated generated(header + "\nnum_ssbos: 1", sumOfMany(liveValues, atomicValue));
        QTEST(generated.widths(), "widths");
        QTEST(generated.statistic("spills") != 0, "spills");
    }

    void aWidthThatIsGivenUpSaysWhy()
    {
        const Generated generated("frag\nnum_ssbos: 1", sumOfMany(70, atomicValue));
        const Step &last = generated.log.steps().back();
        QCOMPARE(last.simdWidth, 16);
        QCOMPARE(last.remarks.back().english(),
                 "There is no SIMD16 code: the shader does not fit in 128 registers without spilling.");
    }

    void aNewOrderSparesSpills()
    {
        const Generated generated("vert\nnum_ssbos: 1",
                                  sumOfMany(60, "32 %id# = @load_instance_id\n32 %v# = ixor %id#, %c#"),
                                  "gen9,registers=32");
        QVERIFY(generated.step("schedule_for_pressure").changed);
        QCOMPARE(generated.statistic("spills"), 0);
    }

    void packedScalarsSpareSpills()
    {
        const Generated generated(
            "vert\nnum_ssbos: 1",
            sumOfMany(60, "32 %v# = ixor %seed, %c#", "if %seed {\n@store_ssbo (%seed, %zero, %zero)\n}"),
            "gen9,registers=32");
        QVERIFY(generated.step("pack_scalars").changed);
        QCOMPARE(generated.statistic("spills"), 0);
    }

    void cyclesCountWaitsAndLoops()
    {
        const QString start = "32 %zero = load_const (0)\n32 %x = @load_instance_id\n";
        const QString read = "32 %y = @load_ssbo (%zero, %x) (align_mul=4)\n@store_ssbo (%y, %zero, %x)\n";
        const auto cycles = [&](const QString &body) {
            return Generated("vert\nnum_ssbos: 1", start + body).statistic("cycles");
        };
        const int once = cycles(read) - cycles("");
        QVERIFY2(once >= 280 && once <= 320, qPrintable(QString::number(once)));
        const int looped = cycles("loop {\n" + read + "if %x {\nbreak\n}\n}");
        QVERIFY2(looped >= 3000 && looped <= 3400, qPrintable(QString::number(looped)));
    }

    /// `iga64 -p=9 -Xdsd UNIT DESCRIPTOR` spells each of these out.
    void descriptors_data()
    {
        QTest::addColumn<SendInfo>("send");
        QTest::addColumn<unsigned>("descriptor");
        QTest::addColumn<unsigned>("unit");
        const auto row = [](SendKind kind, uint8_t function, uint8_t length, uint8_t reply, unsigned descriptor,
                            unsigned unit) {
            const bool stateless = kind == SendKind::Fill || kind == SendKind::Spill ||
                                   (kind >= SendKind::GlobalRead && kind <= SendKind::GlobalAtomic);
            const SendInfo send{.kind = kind,
                                .function = function,
                                .replyLength = reply,
                                .endsThread = kind == SendKind::TargetWrite,
                                .parameter = 2,
                                .lengths = {length, 0},
                                .binding = uint16_t(kind == SendKind::Sample ? 1
                                                    : stateless              ? globalSurface
                                                                             : 0)};
            QTest::newRow(std::string(nameOf(send)).c_str()) << send << descriptor << unit;
        };
        row(SendKind::Sample, Sample, 2, 4, 0x04420001, 2);
        row(SendKind::UrbWrite, 0, 5, 0, 0x0A080027, 6);
        row(SendKind::UrbRead, UrbOffsets, 2, 4, 0x044A0028, 6);
        row(SendKind::GlobalRead, 4, 2, 4, 0x044460FD, 12);
        row(SendKind::GlobalWrite, 1, 2, 0, 0x04066EFD, 12);
        row(SendKind::GlobalAtomic, AtomicAdd, 2, 1, 0x0414A7FD, 12);
        row(SendKind::TargetWrite, 0, 4, 0, 0x08031400, 5);
        row(SendKind::UntypedRead, 1, 1, 1, 0x02106E00, 12);
        row(SendKind::UntypedWrite, 1, 2, 0, 0x04026E00, 12);
        row(SendKind::UntypedAtomic, AtomicAdd, 2, 1, 0x0410B700, 12);
        row(SendKind::TypedRead, 4, 2, 4, 0x04415000, 12);
        row(SendKind::TypedAtomic, AtomicAdd, 3, 1, 0x0611A700, 12);
        row(SendKind::ConstantRead, 0, 1, 1, 0x02180200, 9);
        row(SendKind::Spill, 1, 2, 0, 0x040A02FD, 10);
        row(SendKind::Fill, 0, 1, 1, 0x021802FD, 10);
        row(SendKind::Fence, 0, 1, 1, 0x0219E000, 10);
        row(SendKind::Barrier, 0, 1, 0, 0x02000004, 3);
        row(SendKind::EndThread, 0, 1, 0, 0x02000010, 7);
    }

    void descriptors()
    {
        QFETCH(SendInfo, send);
        QTEST(descriptorOf(send, 8, {}), "descriptor");
        QTEST(extendedDescriptorOf(send, {}) & 15, "unit");
    }

    void refusals_data()
    {
        QTest::addColumn<QString>("header");
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("cause");
        QTest::newRow("opcode") << "frag"
                                << "32 %x = fmod %zero, %zero"
                                << "'fmod'";
        QTest::newRow("stage") << "vert"
                               << "32 %x = @ddx (%zero)"
                               << "'ddx' in a vert";
        QTest::newRow("boolean") << "frag"
                                 << "1 %x = flt %zero, %zero"
                                 << "1-bit";
        QTest::newRow("target") << "frag"
                                << "@store_output (%zero, %zero) (location=8, range=1)"
                                << "render targets";
        QTest::newRow("indirect") << "vert"
                                  << "32 %i = @load_vertex_id\n32 %x = @load_input (%i) (location=0, range=2)"
                                  << "constant location";
        QTest::newRow("patch") << "tese"
                               << "32 %x = @load_input (%zero) (location=3, range=1)"
                               << "no place";
        QTest::newRow("clamp")
            << "frag"
            << "32 %x = txb %zero (coord), %zero (comparator), %zero (bias), %zero (min_lod) (dim=1D)"
            << "minimum level";
        QTest::newRow("image") << "comp"
                               << "32 %x = @image_samples (%zero) (dim=2DMS)"
                               << "multisampled";
    }

    void refusals()
    {
        QFETCH(QString, header);
        QFETCH(QString, body);
        QFETCH(QString, cause);
        const Generated generated(header, "32 %zero = load_const (0)\n" + body + " loc(0:7:3, 1)");
        QVERIFY(!generated.assemblies);
        const Diagnostic &error = generated.assemblies.error();
        QVERIFY2(QString::fromStdString(error.message.english()).contains(cause), error.message.english().c_str());
        QCOMPARE(error.location.line, 7u);
    }

    void theHardwareLimitsHold()
    {
        QVERIFY(Generated("comp\nnum_textures: 240", "").assemblies);
        QVERIFY(!Generated("comp\nnum_textures: 240\nnum_ubos: 1", "").assemblies);
        QVERIFY(Generated("comp\nshared_size: 65536", "").assemblies);
        QVERIFY(!Generated("comp\nshared_size: 65540", "").assemblies);
        QVERIFY(!Generated("comp\nscratch_size: 1000000", "").assemblies);
        const QString distances = "32 %zero = load_const (0)\n"
                                  "@store_output (%zero, %zero) (location=clip_distance1, range=1)\n"
                                  "@store_output (%zero, %zero) (location=cull_distance0, range=1, component=";
        QVERIFY(Generated("vert", distances + "2)").assemblies);
        QVERIFY(!Generated("vert", distances + "3)").assemblies);
        QVERIFY(!Generated("comp", "32 %array = @decl_reg (num_array_elems=257)").assemblies);
    }

    void theLimitsOfTheUrbHold()
    {
        QVERIFY(Generated("tesc\noutput_vertices: 32\ntess_vertex_slots: 59", "").assemblies);
        QVERIFY(!Generated("tesc\noutput_vertices: 32\ntess_vertex_slots: 60", "").assemblies);
        QVERIFY(!Generated("tesc\noutput_vertices: 33", "").assemblies);
        QVERIFY(Generated("geom\noutput_vertices: 1023\ninvocations: 32", "").assemblies);
        QVERIFY(!Generated("geom\noutput_vertices: 1024", "").assemblies);
        QVERIFY(!Generated("geom\ninvocations: 33", "").assemblies);
    }

    void whatALoneControlShaderLeavesOpenIsChosenAloud()
    {
        const Generated generated("tesc",
                                  "32 %zero = load_const (0)\n"
                                  "@store_output (%zero, %zero) (location=tess_level_inner, component=1, range=1)");
        const std::vector<Message> &remarks = generated.step("select_instructions").remarks;
        QCOMPARE(remarks.size(), 2u);
        QVERIFY(remarks[0].english().ends_with("for 32 output vertices."));
        QVERIFY(remarks[1].english().ends_with("for quads."));
    }

    void onlyAWorkgroupThatCannotRunGetsAWarning()
    {
        const auto warnings = [](const char *header) {
            return findWarnings(*shaderOf(header, ""), profileOf()).size();
        };
        QCOMPARE(warnings("comp\nworkgroup_size_x: 1792\nshared_size: 4"), 0u);
        QCOMPARE(warnings("comp\nworkgroup_size_x: 1793\nshared_size: 4"), 1u);
        QCOMPARE(warnings("comp\nworkgroup_size_x: 1793"), 0u);
        const std::string text = Generated("comp\nworkgroup_size_x: 1793", "").assemblies->front().text;
        QVERIFY(text.find("// threads: 57, dispatch in parts\n") != std::string::npos);
    }

    void aFragmentShaderTakes32Inputs()
    {
        QString body = "32 %zero = load_const (0)\n32x2 %at = @load_barycentric_pixel\n32x4 %sum0 = undefined\n";
        const auto addInput = [&](int location) {
            body += QString("32x4 %in%1 = @load_interpolated_input (%at, %zero) (location=%1, range=1)\n"
                            "32x4 %sum%2 = fadd %sum%1, %in%1\n")
                        .arg(location)
                        .arg(location + 1);
        };
        for (int location = 0; location < 32; ++location)
            addInput(location);
        const std::unique_ptr<Shader> shader =
            shaderOf("frag", body + "@store_output (%sum32, %zero) (location=0, range=1)");
        QVERIFY(findWarnings(*shader, profileOf()).empty());
        for (const int registers : {128, 32}) {
            StepLog log;
            const Result<std::vector<Assembly>> assemblies =
                generate(*shader, profileOf("gen9,registers=" + QString::number(registers)), log);
            QVERIFY(assemblies);
            QCOMPARE(igaComplaints(assemblies->front().text, assemblies->front().instructions), "");
        }
        addInput(32);
        QCOMPARE(findWarnings(*shaderOf("frag", body), profileOf()).size(), 1u);
    }

    void aPhaseShowsOnlyWhatItChanged()
    {
        const Generated generated("vert", countingLoop);
        QVERIFY(!generated.step("fold_saturate").changed);
        QVERIFY(!generated.step("fold_saturate").makeListing);
        const Diff diff = diffListings(generated.step("remove_dead_code").makeListing(),
                                       generated.step("coalesce_copies").makeListing());
        QCOMPARE(diff.removed, 1);
        QCOMPARE(diff.changed, 1);
        QCOMPARE(diff.added, 0);
    }

    void aLoopHasEdgesAndLinks()
    {
        const Generated generated("vert", countingLoop);
        const Listing listing = generated.step("predicate_jumps").makeListing();
        const std::vector<ListingBlock> &blocks = listing.blocks; // entry, loop, next, while, done
        QCOMPARE(blocks.size(), 5u);
        const std::vector<Edge> afterBreak{{blocks[2].id, EdgeKind::False}, {blocks[4].id, EdgeKind::True}};
        const std::vector<Edge> afterWhile{{blocks[1].id, EdgeKind::Next, true}};
        QVERIFY(blocks[1].edges == afterBreak);
        QVERIFY(blocks[3].edges == afterWhile);

        // The counter is set, compared, added to and written out.
        const Line &add = *std::ranges::find(listing.lines, Id(40), &Line::ir);
        const Token &counter = *std::ranges::find(listing.tokensOf(add), TokenRole::Definition, &Token::role);
        std::vector<TokenRole> roles;
        for (const Reference &reference : findReferences(listing, counter.ref))
            roles.push_back(reference.token.role);
        using enum TokenRole;
        QVERIFY((roles == std::vector{Definition, Operand, Definition, Operand, Operand}));
    }

    void examples_data() { addFiles("resources/examples"); }

    void examples()
    {
        QFETCH(QString, path);
        for (const int registers : {128, 32}) {
            Request request{.files = {{path.toStdString(), contentsOf(path).toStdString()}},
                            .input = {},
                            .specialisations = {},
                            .profile = profileOf("gen9,registers=" + QString::number(registers))};
            const Compilation compilation = compile(request);
            QVERIFY2(compilation.succeeded(),
                     compilation.diagnostics.empty() ? "" : toString(compilation.diagnostics.front()).c_str());
            const StageResult &stage = compilation.stages.front();
            for (const Assembly &assembly : stage.assemblies) {
                QCOMPARE(igaComplaints(assembly.text, assembly.instructions), "");
                QCOMPARE(stage.listing(assembly.step).text, assembly.text);
            }
            for (const Step &step : stage.steps) {
                if (step.changed && (step.language == Language::MachineIr || step.language == Language::Eu))
                    verifyListing(step.makeListing(), step.instructions);
            }
        }
    }
};

QTEST_GUILESS_MAIN(IntelTest)
#include "intel_test.moc"
