// Each file in cases/ is a comment, `profile: SPEC`, then `--- ir` with what the back end receives, and `--- tgsi` with
// its text and remarks or its refusal. PASSLENS_UPDATE_TESTS=TEXT rewrites that last part where the name contains TEXT.

#include "compiler/exec/interpreter.h"
#include "compiler/ir/parser.h"
#include "compiler/ir/validator.h"
#include "compiler/listing/diff.h"
#include "compiler/profile/profile.h"
#include "compiler/tgsi/phases.h"
#include "compiler/tgsi/printer.h"
#include "compiler/tgsi/tgsi.h"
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
        auto parsed = parseShader(source.section("--- ir\n", 1).section("--- tgsi\n", 0, 0).toStdString());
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
        for (const Message &remark : log.steps().front().remarks)
            text += "remark: " + remark.english() + '\n';
    }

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
        QCOMPARE(generated.log.steps()[2].pass, "tgsi_dce");
        const Diff diff = diffListings(generated.listing(1), generated.listing(2));
        QCOMPARE(diff.removed, generated.log.steps()[1].instructions - generated.log.steps()[2].instructions);
        QCOMPARE(diff.added + diff.changed, 0);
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
            for (const auto phase : {tgsi::foldSources, tgsi::removeDeadCode, tgsi::foldDestinations,
                                     tgsi::packImmediates, tgsi::allocateTemporaries}) {
                phase(program, profile);
                if (const auto difference =
                        findDifference(expected, {.written = runProgram(program, environment.memory)}))
                    QFAIL(("seed " + std::to_string(seed) + ": " + *difference + '\n' + listProgram(program).text)
                              .c_str());
            }
        }
    }
};

QTEST_APPLESS_MAIN(TgsiTest)
#include "tgsi_test.moc"
