// Each file in cases/ is a comment, `profile: SPEC`, then `--- ir` with what the back end receives, and `--- tgsi` with
// its text and remarks or its refusal. PASSLENS_UPDATE_TESTS=TEXT rewrites that last part where the name contains TEXT.
// With a line `step: NAME` it holds instead the code before that step, `--- after`, and the code after it.

#include "compiler/exec/tgsi/tgsi_executor.h"
#include "compiler/ir/parser.h"
#include "compiler/ir/validator.h"
#include "compiler/listing/diff.h"
#include "compiler/profile/profile.h"
#include "compiler/tgsi/driver_state.h"
#include "compiler/tgsi/phases.h"
#include "compiler/tgsi/printer.h"
#include "compiler/tgsi/tgsi.h"
#include "tests/oracle/interpreter.h"
#include "tests/tgsi/random_program.h"

#include <QDir>
#include <QTest>

#include <set>

using namespace passlens;

namespace {

const QString folder = "tests/tgsi/cases/";

struct Generated
{
    explicit Generated(const QString &name)
    {
        QFile file(folder + name);
        if (file.open(QIODevice::ReadOnly))
            source = QString::fromUtf8(file.readAll());
        const Result<Profile> profile = loadProfile(source.section("profile: ", 1).section('\n', 0, 0).toStdString());
        auto parsed = parseShader(ir());
        if (!profile || !parsed) {
            problem = toString(profile ? parsed.error() : profile.error());
            return;
        }
        if (const std::vector<ValidationError> errors = validate(**parsed); !errors.empty()) {
            problem = toString(errors.front());
            return;
        }

        // The shader dies here, before any step is listed.
        const Result<std::vector<Assembly>> result = tgsi::generate(**parsed, *profile, log);
        if (!result) {
            text =
                "line " + std::to_string(result.error().location.line) + ": " + result.error().message.english() + '\n';
            return;
        }
        assembly = result->front();
        text = assembly.text;
        for (const Step &step : log.steps())
            addRemarks(step);
        if (const QString shown = source.section("step: ", 1).section('\n', 0, 0); !shown.isEmpty())
            showStep(shown.toStdString());
    }

    void addRemarks(const Step &step)
    {
        for (const Message &remark : step.remarks)
            text += "remark: " + remark.english() + '\n';
    }

    void showStep(const std::string &name)
    {
        const std::vector<Step> &steps = log.steps();
        const auto shown = std::ranges::find(steps, name, &Step::pass);
        if (shown == steps.end() || shown == steps.begin() || !shown->changed) {
            problem = name + " changes nothing";
            return;
        }
        const auto before = std::find_if(std::reverse_iterator(shown), steps.rend(), std::mem_fn(&Step::changed));
        text = before->makeListing().text + "--- after\n" + shown->makeListing().text;
        addRemarks(*shown);
    }

    std::string ir() const { return source.section("--- ir\n", 1).section("--- tgsi\n", 0, 0).toStdString(); }
    Listing listing(size_t step) const { return log.steps()[step].makeListing(); }

    QString source;
    std::string problem; ///< With the test itself.
    std::string text;
    StepLog log;
    Assembly assembly;
};

int lineWith(const Listing &listing, std::string_view text)
{
    return int(std::count(listing.text.begin(), listing.text.begin() + qsizetype(listing.text.find(text)), '\n'));
}

/// Executes the text of a vertex shader once.
Result<Memory> runVertex(const std::string &text, const Memory &inputs)
{
    const auto executor = exec::loadTgsi(text, {});
    if (!executor)
        return executor.error();
    exec::Varyings attributes;
    for (const auto &[address, word] : inputs)
        attributes.write(address.word, word);
    exec::Varyings vertex;
    exec::Monitor monitor;
    (*executor)->runVertices({&attributes, 1}, 0, {&vertex, 1}, {{}, {}, monitor});

    Memory outputs;
    for (uint32_t word = 0; word < exec::varyingWords; ++word) {
        if (vertex.written[word])
            outputs[Address::output(0, word)] = vertex.word(word);
    }
    return outputs;
}

} // namespace

class TgsiTest : public QObject
{
    Q_OBJECT

private slots:
    void text_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString &name : QDir(folder).entryList({"*.test"}))
            QTest::newRow(qPrintable(name)) << name;
    }

    void text()
    {
        QFETCH(QString, name);
        const Generated generated(name);
        QCOMPARE(QString::fromStdString(generated.problem), "");
        const QString actual = QString::fromStdString(generated.text);
        if (const QString update = qEnvironmentVariable("PASSLENS_UPDATE_TESTS");
            !update.isEmpty() && name.contains(update)) {
            QFile file(folder + name);
            QVERIFY(file.open(QIODevice::WriteOnly));
            file.write((generated.source.section("--- tgsi\n", 0, 0) + "--- tgsi\n" + actual).toUtf8());
            return;
        }
        QCOMPARE(actual.split('\n'), generated.source.section("--- tgsi\n", 1).split('\n'));
    }

    void stepsAreHonest_data() { text_data(); }

    void stepsAreHonest()
    {
        QFETCH(QString, name);
        const Generated generated(name);
        Listing previous;
        for (const Step &step : generated.log.steps()) {
            QCOMPARE(bool(step.makeListing), step.changed);
            if (!step.changed)
                continue;
            const Listing listing = step.makeListing();
            QVERIFY2(listing.text != previous.text, step.pass.c_str());
            QCOMPARE(std::ranges::count(listing.lines, LineKind::Instruction, &Line::kind), step.instructions);
            std::set<uint64_t> keys;
            for (const Line &line : listing.lines)
                QVERIFY2(line.key && keys.insert(line.key.packed()).second, std::string(listing.textOf(line)).c_str());
            const auto executor = exec::loadTgsi(listing.text, {});
            if (!executor)
                QFAIL(toString(executor.error()).c_str());
            previous = listing;
        }
        QCOMPARE(previous.text, generated.assembly.text);
        if (!previous.text.empty())
            QCOMPARE(generated.listing(generated.assembly.step).text, generated.assembly.text);
    }

    void blocksHaveTheirEdges()
    {
        const Generated generated("loops.test");
        const Listing listing = generated.listing(generated.assembly.step);
        QStringList edges;
        for (const ListingBlock &block : listing.blocks) {
            for (const Edge &edge : block.edges) {
                const auto target = std::ranges::find(listing.blocks, edge.target, &ListingBlock::id);
                QVERIFY(target != listing.blocks.end());
                const char *kind = edge.back                      ? " back "
                                   : edge.kind == EdgeKind::True  ? " true "
                                   : edge.kind == EdgeKind::False ? " false "
                                                                  : " to ";
                edges << QString::fromStdString(block.label + kind + target->label);
            }
        }
        QCOMPARE(edges.join(", "), "B0 to B1, B1 true B2, B1 false B3, B2 to B7, B3 true B4, B3 false B5, B4 back B1, "
                                   "B5 to B6, B6 back B1");
    }

    void usesFollowValuesAndNotRegisters()
    {
        const Generated generated("loops.test");
        const Listing listing = generated.listing(generated.assembly.step);
        const int compare = lineWith(listing, "ISGE");
        const Token result = listing.tokensOf(listing.lines[compare])[2];
        const std::vector<Reference> references = findReferences(listing, result.ref);
        QCOMPARE(references.size(), 2U);
        QCOMPARE(references[0].token.role, TokenRole::Definition);
        QCOMPARE(references[1].token.role, TokenRole::Condition);
        QCOMPARE(references[1].line, lineWith(listing, "UIF"));
    }

    void linesPointAtIrAndSource()
    {
        const Generated generated("modifiers.test");
        const Listing listing = generated.listing(generated.assembly.step);
        const Line &line = listing.lines[lineWith(listing, "MAD_SAT")];
        QCOMPARE(line.ir, 40U);
        QCOMPARE(line.origin.source.line, 12U);
    }

    void diffsShowOnlyWhatChanged()
    {
        const Generated generated("modifiers.test");
        QCOMPARE(generated.log.steps()[3].pass, "tgsi_dce");
        const Diff diff = diffListings(generated.listing(2), generated.listing(3));
        QCOMPARE(diff.removed, generated.log.steps()[2].instructions - generated.log.steps()[3].instructions);
        QCOMPARE(diff.added + diff.changed, 0);
    }

    void theKeyCallsForTheArrayStep()
    {
        const Generated on("declare_io_arrays_control.test");
        QCOMPARE(on.log.steps()[1].pass, "declare_io_arrays");
        QCOMPARE(on.log.steps()[1].profileKey, "io_arrays");
        const Generated off("io_arrays_off_control.test");
        QCOMPARE(std::ranges::count(off.log.steps(), "declare_io_arrays", &Step::pass), 0);
        QCOMPARE(off.listing(0).text, on.listing(0).text);
    }

    void aDriverCanFindWhatToBind()
    {
        const Generated generated("sampler_units.test");
        const auto shader = parseShader(generated.ir());
        QStringList units;
        for (const tgsi::SamplerUnit &unit : tgsi::samplerUnits(**shader))
            units << QString("%1: %2 %3").arg(unit.index).arg(unit.texture).arg(unit.sampler ? int(*unit.sampler) : -1);
        QCOMPARE(units.join(", "), "0: 0 1, 1: 1 0, 2: 2 1, 3: 1 0, 4: 1 1, 5: 2 0, 6: 2 1, 7: 0 1");

        const auto fragment = parseShader(Generated("fragment_conventions.test").ir());
        QCOMPARE(tgsi::drawConstantOffset(**fragment, Opcode::LoadViewIndex), 44U);
        QVERIFY(!tgsi::drawConstantOffset(**fragment, Opcode::LoadVertexId));
    }

    void cullDistancesLieWhereThePreviousStagePutThem()
    {
        const std::string start = "impl main () (entrypoint) {\n32 %zero = load_const (0)\n";
        const auto vertex =
            parseShader("shader: vert\ndecl_var shader_out float[5] clip (location=clip_distance0)\n" + start +
                        "@store_output (%zero, %zero) (location=clip_distance0, range=1)\n"
                        "@store_output (%zero, %zero) (location=cull_distance0, range=1)\n}\n");
        const auto fragment = parseShader("shader: frag\n" + start +
                                          "32 %cull = @load_input (%zero) (location=cull_distance0, range=1)\n"
                                          "@store_output (%cull, %zero) (location=0, range=1)\n}\n");
        StepLog log;
        const auto linked = tgsi::generate(**fragment, *loadProfile("tgsi"), log, {.previous = &**vertex});
        const QString text = QString::fromStdString(linked->front().text);
        QVERIFY2(text.contains("DCL IN[1], CLIPDIST[1]") && text.contains("MOV OUT[0].x, IN[1].yyyy"),
                 qPrintable(text));
    }

    void everyPhaseKeepsTheResults()
    {
        const Profile profile = *loadProfile("tgsi");
        Environment environment;
        for (uint32_t word = 0; word < 16; ++word)
            environment.memory[Address::input(0, word)] = std::bit_cast<uint32_t>(float(word * 7 % 16) / 4 - 1.875F);

        for (uint32_t seed = 0; seed < 500; ++seed) {
            const auto shader = parseShader(tgsi::randomShader(seed));
            if (!shader)
                QFAIL(toString(shader.error()).c_str());
            const Outcome expected = interpret(**shader, environment);
            QCOMPARE(expected.written.size(), 16U);
            tgsi::Program program = *tgsi::translate(**shader, profile);
            for (const auto phase : {tgsi::declareIoArrays, tgsi::foldSources, tgsi::removeDeadCode,
                                     tgsi::foldDestinations, tgsi::packImmediates, tgsi::allocateTemporaries}) {
                phase(program, profile);
                const std::string text = listProgram(program, ListingWriter::Detail::TextOnly).text;
                const Result<Memory> written = runVertex(text, environment.memory);
                if (const auto problem =
                        written ? findDifference(expected, {.written = *written}) : toString(written.error()))
                    QFAIL(("seed " + std::to_string(seed) + ": " + *problem + '\n' + text).c_str());
            }
        }
    }
};

QTEST_APPLESS_MAIN(TgsiTest)
#include "tgsi_test.moc"
