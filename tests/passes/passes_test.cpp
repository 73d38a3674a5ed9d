// Runs each PASS/NAME.test in this folder:
//
//     // Any comments.
//     run: PASS [PASS...] [profile=SPEC] [tolerance=1e-5] [patch_vertices=N]
//     remark: text that one of the remarks contains     (optional)
//     refusal: text that the refusal contains           (optional)
//     warning: text that one of the warnings contains   (optional)
//     --- previous                                      (optional, as is `--- next`)
//     IR text of the neighbouring stage
//     --- before
//     IR text
//     --- after
//     IR text
//
// Without `after`, the passes must change nothing. Otherwise the result must be valid, equal `after` but for its
// numbering, and compute what `before` did on seeded inputs. A pass that changes the varyings between two stages
// computes something else when it runs alone, so link_test checks what those compute.
// PASSLENS_UPDATE_TESTS=TEXT rewrites `after` in each test whose path contains TEXT and that has the heading.

#include "compiler/ir/dominance.h"
#include "compiler/ir/parser.h"
#include "compiler/ir/printer.h"
#include "compiler/ir/validator.h"
#include "compiler/passes/common/linkage.h"
#include "compiler/passes/common/pass.h"
#include "tests/oracle/interpreter.h"

#include <QDirIterator>
#include <QTest>

using namespace passlens;

// Qt Test's checks return only from the function that they stand in.
#define CHECKED(call)                                                                                                  \
    call;                                                                                                              \
    if (QTest::currentTestFailed())                                                                                    \
    return

namespace {

const QString folder = "tests/passes";

struct PassTest
{
    explicit PassTest(const QString &text)
        : head(text.section("--- after\n", 0, 0)), before(head.section("--- before\n", 1).toStdString()),
          after(text.section("--- after\n", 1).toStdString()), hasAfter(text.contains("--- after\n"))
    {
        for (const QString &word : field("run").split(' ')) {
            if (word.startsWith("profile="))
                profile = word.section('=', 1).toStdString();
            else if (word.startsWith("tolerance="))
                tolerance = word.section('=', 1).toFloat();
            else if (word.startsWith("patch_vertices="))
                patchVertices = word.section('=', 1).toUInt();
            else
                passes.push_back(word.toStdString());
        }
    }

    QString field(const QString &key) const
    {
        return ('\n' + head.section("--- before\n", 0, 0)).section('\n' + key + ": ", 1).section('\n', 0, 0);
    }

    std::string neighbour(const QString &name) const
    {
        return head.section("--- " + name + '\n', 1).section("--- ", 0, 0).toStdString();
    }

    QString head;
    std::string before;
    std::string after;
    bool hasAfter;
    std::vector<std::string> passes;
    std::string profile{defaultProfileName};
    float tolerance = 0;
    std::optional<uint32_t> patchVertices;
};

std::string problemsOf(const Shader &shader)
{
    std::string problems;
    for (const ValidationError &error : validate(shader))
        problems += toString(error) + '\n';
    return problems.empty() ? problems : problems + printShader(shader);
}

void parseValid(const std::string &text, std::unique_ptr<Shader> &shader)
{
    Result<std::unique_ptr<Shader>> parsed = parseShader(text);
    if (!parsed)
        QFAIL(("line " + std::to_string(parsed.error().location.line) + " of the IR: " + toString(parsed.error()))
                  .c_str());
    shader = std::move(*parsed);
    QVERIFY2(problemsOf(*shader).empty(), problemsOf(*shader).c_str());
    shader->clearChanges();
}

void runPasses(const PassTest &test, Shader &shader, PassContext &context)
{
    bool progress = false;
    for (const std::string &name : test.passes) {
        const Pass *pass = findPass(name);
        QVERIFY2(pass, ("the line 'run:' must name passes, and not '" + name + "'").c_str());
        // With these cached, the validator shows a pass that claims to preserve what it does not.
        for (const Function *function : shader.functions())
            function->analysis<Dominance>();
        progress |= runPass(*pass, shader, context);
        if (context.refusal)
            return;
        QVERIFY2(problemsOf(shader).empty(), problemsOf(shader).c_str());
    }
    QCOMPARE(progress, !shader.changes().empty());
}

std::string denseText(const Shader &shader)
{
    return printShader(shader, {.dense = true});
}

void compareResults(const Shader &before, const Shader &after, float tolerance, std::optional<uint32_t> patchSize)
{
    int compared = 0;
    for (uint32_t seed = 0; seed < 24; ++seed) {
        Environment environment = seededEnvironment(before, seed);
        if (patchSize)
            environment.memory[Address::systemValue(Opcode::LoadPatchVerticesIn)] = *patchSize;
        environment.budget = 50'000;
        const Outcome expected = interpret(before, environment);
        if (expected.outOfBounds || expected.end == Outcome::End::OutOfBudget)
            continue;
        environment.budget *= 10;
        const std::optional<std::string> difference =
            findDifference(expected, interpret(after, environment), tolerance);
        QVERIFY2(!difference, difference.value_or("").c_str());
        compared += !expected.written.empty() || !expected.emitted.empty() || expected.end == Outcome::End::Discarded;
    }
    QVERIFY2(compared > 0, "no run wrote anything to compare");
}

} // namespace

class PassesTest : public QObject
{
    Q_OBJECT

private slots:
    void everyPassHasATest()
    {
        for (const Pass *pass : allPasses()) {
            if (pass->isFaulty())
                continue; // It would fail the checks here, as tests/faults shows.
            const QDir tests(folder + '/' + QString::fromUtf8(pass->name.data(), qsizetype(pass->name.size())));
            QVERIFY2(!tests.entryList({"*.test"}).isEmpty(), qPrintable(tests.path()));
        }
    }

    void beforeAndAfter_data()
    {
        QTest::addColumn<QString>("path");
        QStringList paths;
        for (QDirIterator files(folder, {"*.test"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
            paths.append(files.next());
        paths.sort();
        for (const QString &path : paths)
            QTest::newRow(qPrintable(path.mid(folder.size() + 1))) << path;
    }

    void beforeAndAfter()
    {
        QFETCH(QString, path);
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadOnly));
        PassTest test(QString::fromUtf8(file.readAll()));
        const Result<Profile> profile = loadProfile(test.profile);
        QVERIFY(profile);
        std::unique_ptr<Shader> before;
        std::unique_ptr<Shader> shader;
        CHECKED(parseValid(test.before, before));
        CHECKED(parseValid(test.before, shader));

        std::unique_ptr<Shader> previous;
        std::unique_ptr<Shader> next;
        if (!test.neighbour("previous").empty()) {
            CHECKED(parseValid(test.neighbour("previous"), previous));
        }
        if (!test.neighbour("next").empty()) {
            CHECKED(parseValid(test.neighbour("next"), next));
        }
        const Linkage linkage(previous.get(), next.get());
        PassContext context{*profile, &linkage, test.patchVertices};
        CHECKED(runPasses(test, *shader, context));
        QString remarks;
        for (const Message &remark : context.remarks)
            remarks += QString::fromStdString(remark.english()) + '\n';
        QVERIFY2(remarks.contains(test.field("remark")), qPrintable(remarks));
        QString warnings;
        for (const Diagnostic &warning : context.warnings)
            warnings += QString::fromStdString(warning.message.english()) + '\n';
        QVERIFY2(warnings.contains(test.field("warning")) && warnings.isEmpty() == test.field("warning").isEmpty(),
                 qPrintable(warnings));
        const QString refusal = context.refusal ? QString::fromStdString(context.refusal->message.english()) : "";
        QVERIFY2(refusal.contains(test.field("refusal")) && refusal.isEmpty() == test.field("refusal").isEmpty(),
                 qPrintable(refusal));
        if (context.refusal)
            return;

        const std::string actual = denseText(*shader);
        if (!test.hasAfter) {
            QVERIFY2(shader->changes().empty(), actual.c_str());
            return;
        }
        QVERIFY2(!shader->changes().empty(), "the passes changed nothing");
        if (const QString filter = qEnvironmentVariable("PASSLENS_UPDATE_TESTS");
            !filter.isEmpty() && path.contains(filter)) {
            test.after = actual.substr(actual.find('\n') + 1);
            file.close();
            QVERIFY(file.open(QIODevice::WriteOnly));
            file.write(test.head.toUtf8() + "--- after\n" + test.after.c_str());
        }
        std::unique_ptr<Shader> expected;
        CHECKED(parseValid(test.after, expected));
        QVERIFY2(actual == denseText(*expected), ("the result is\n" + actual).c_str());
        const bool followsControl = previous && previous->stage() == Stage::TessControl;
        if (!test.passes.front().ends_with("_varyings"))
            compareResults(*before, *shader, test.tolerance,
                           followsControl ? previous->info().outputVertices : test.patchVertices);
    }
};

QTEST_APPLESS_MAIN(PassesTest)
#include "passes_test.moc"
