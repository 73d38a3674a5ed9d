#include "helpers.h"

#include "compiler/intel/intel.h"
#include "compiler/intel/machine/message.h"
#include "compiler/listing/diff.h"
#include "compiler/pipeline/compile.h"

#include <QDirIterator>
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
    explicit Generated(const QString &header, const QString &body, Neighbours neighbours = {})
        : assemblies(generate(*shaderOf(header, body), profileOf(), log, neighbours))
    {}

    const Step &step(std::string_view pass) const { return *std::ranges::find(log.steps(), pass, &Step::pass); }

    StepLog log;
    Result<std::vector<Assembly>> assemblies;
};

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

class IntelTest : public QObject
{
    Q_OBJECT

private slots:
    void code_data() { addFiles("tests/intel/code"); }

    /// A file has a shader's header, its body and its assembly. A line `// packed` puts it before the fragment stage.
    /// PASSLENS_UPDATE_TESTS=1 rewrites the assembly.
    void code()
    {
        QFETCH(QString, path);
        QStringList parts = contentsOf(path).split("\n---\n");
        QCOMPARE(parts.size(), 3);
        const std::unique_ptr<Shader> fragment = shaderOf("frag", "");
        const Generated generated(parts[0].section("shader: ", 1), parts[1],
                                  {.next = parts[0].contains("// packed\n") ? fragment.get() : nullptr});
        QVERIFY2(generated.assemblies, generated.assemblies ? "" : toString(generated.assemblies.error()).c_str());
        const Assembly &assembly = generated.assemblies->front();
        if (qEnvironmentVariableIsSet("PASSLENS_UPDATE_TESTS")) {
            parts[2] = QString::fromStdString(assembly.text);
            QFile file(path);
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write(parts.join("\n---\n").toUtf8()) > 0);
        }
        QCOMPARE(QString::fromStdString(assembly.text).split('\n'), parts[2].split('\n'));
        QCOMPARE(igaComplaints(assembly.text, assembly.instructions), "");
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
        QCOMPARE(warnings("comp\nworkgroup_size_x: 896\nshared_size: 4"), 0u);
        QCOMPARE(warnings("comp\nworkgroup_size_x: 897\nshared_size: 4"), 1u);
        QCOMPARE(warnings("comp\nworkgroup_size_x: 897"), 0u);
        const std::string text = Generated("comp\nworkgroup_size_x: 897", "").assemblies->front().text;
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
            const Assembly &assembly = stage.assemblies.front();
            QCOMPARE(igaComplaints(assembly.text, assembly.instructions), "");
            QCOMPARE(stage.listing(assembly.step).text, assembly.text);
            for (const Step &step : stage.steps) {
                if (step.changed && (step.language == Language::MachineIr || step.language == Language::Eu))
                    verifyListing(step.makeListing(), step.instructions);
            }
        }
    }
};

QTEST_GUILESS_MAIN(IntelTest)
#include "intel_test.moc"
