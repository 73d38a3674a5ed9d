// IR text as a file to open, and as an edit of a step.

#include "compiler/ir/printer.h"
#include "compiler/listing/diff.h"
#include "compiler/pipeline/history.h"
#include "tests/plan/mutations.h"
#include "tests/plan/verdict.h"

#include <QRegularExpression>
#include <QTest>

using namespace passlens;

namespace {

const std::string fixture = "tests/plan/version1.ir";

std::string replaced(const std::string &text, const char *old, const char *with)
{
    return QString::fromStdString(text).replace(old, with).toStdString();
}

std::string textAt(const StageResult &stage, std::string_view step)
{
    return stage.listing(*findStep(stage, step)).text;
}

Request withText(Request request, std::string text)
{
    request.files = {{"text.ir", std::move(text)}};
    return request;
}

Request withEdit(Request request, Stage stage, const std::string &step, const std::string &text)
{
    request.edits.irEdits = {{stage, step, {"edit.ir", text}}};
    return request;
}

std::vector<int> changingIrSteps(const StageResult &stage)
{
    std::vector<int> steps;
    for (int i = 0; i < int(stage.steps.size()); ++i) {
        if (stage.steps[i].changed && stage.steps[i].language == Language::Ir)
            steps.push_back(i);
    }
    return steps;
}

/// Names that were taken once get a number, and so does nothing else in this text.
std::string denseText(const Shader &shader)
{
    return QString::fromStdString(printShader(shader, {.dense = true}))
        .remove(QRegularExpression("#[0-9]+"))
        .toStdString();
}

void addExampleRows()
{
    QTest::addColumn<Request>("request");
    for (const std::string name :
         {"inline_return.frag", "switch_fallthrough.frag", "reduction.comp", "languages/doubles.frag",
          "lowerings/sampler_arrays.frag", "pipelines/five_stages.shader_test"}) {
        for (const char *profile : {"gen9", "tgsi"})
            QTest::addRow("%s %s", name.c_str(), profile) << requestFor({"resources/examples/" + name}, profile);
    }
}

} // namespace

class IrTextTest : public QObject
{
    Q_OBJECT

private slots:
    void version1OpensLinksAndRuns()
    {
        for (const char *profile : {"gen9", "tgsi"}) {
            const Request request = requestFor({fixture}, profile);
            const Compilation result = compile(request);
            QCOMPARE(diagnosticsOf(result), "");
            QVERIFY(result.stages.size() == 2 && findStep(result.stages[1], "link_varyings"));
            const Listing code = result.stages[1].listing(result.stages[1].assemblies[0].step);
            QVERIFY(std::ranges::count(code.lines, 50u, [](const Line &line) { return line.origin.source.line; }) > 0);
            QCOMPARE(verdictOf(request, result), "agrees");
        }
    }

    void mistakesAreLocated_data()
    {
        QTest::addColumn<QString>("old");
        QTest::addColumn<QString>("with");
        const auto row = [](const char *old, const char *with, const char *error) {
            QTest::newRow(error) << old << with;
        };
        row("1\nshader: frag", "2\nshader: frag", "18:13: error: this PassLens reads IR text of version 1");
        row("fsqrt %9", "fsqrt %99", "49:22: error: '%99' is not defined");
        row("fsqrt %9", "fsqrt %13", "49:5: error: the definition of %13 does not dominate");
        row("shader: vert", "shader: frag", "5:26: error: a frag shader has no shader_out at this location");
        row("float colour (location=0)", "float colour", "25:27: error: an input or output needs a location");
        row("float colour (location=0)", "float colour (location=0, component=4)",
            "25:27: error: it does not lie within");
        row("(%14, %9)", "(%1, %9)", "54:14: error: store_deref cannot take a pointer of the mode shader_in");
        row("fabs %corner.x", "@load_sample_id", "13:3: error: a vert shader has no load_sample_id");
        row("fsqrt %9", "tex (dim=2D)", "49:5: error: tex needs a coord source");
        row("\nir_version: 1\nshader: frag", "impl f () { call f }\nshader: frag",
            "17:13: error: a function cannot call itself");
    }
    void mistakesAreLocated()
    {
        QFETCH(QString, old);
        QFETCH(QString, with);
        const Request request = requestFor({fixture}, "gen9");
        const std::string expected = std::string("text.ir:") + QTest::currentDataTag();
        const std::string text = replaced(request.files[0].bytes, qPrintable(old), qPrintable(with));
        QCOMPARE(diagnosticsOf(compile(withText(request, text))).substr(0, expected.size()), expected);
    }

    void textThatWouldExhaustTheStackOrTheTimeIsRefused()
    {
        const auto errorOf = [](const QString &first, const QString &next, int count, const QString &last) {
            QString text = "shader: frag\nimpl main () (entrypoint) {}\n" + first;
            for (int i = 0; i < count; ++i)
                text += next.arg(i + 1).arg(i);
            return diagnosticsOf(compile(withText(requestFor({}, "gen9"), (text + last).toStdString())));
        };
        QVERIFY(
            errorOf("impl f0 () {}", "impl f%1 () { call f%2 }", 2000, "").ends_with("limited to 1024 functions\n"));
        QVERIFY(errorOf("impl f0 () {}", "impl f%1 () { loop { loop { call f%2 } } }", 600, "")
                    .ends_with("the limit of 1000\n"));
        QVERIFY(errorOf("decl_type S0 {}", "decl_type S%1 { S%2 a S%2 b }", 60, "decl_var ssbo S60 x")
                    .ends_with("at all its levels together\n"));
    }

    void whatAnyStepPrintsOpensAndContinues_data() { addExampleRows(); }
    void whatAnyStepPrintsOpensAndContinues()
    {
        QFETCH(Request, request);
        const Compilation original = compile(request);
        const StageResult &last = original.stages.back();
        for (const int step : changingIrSteps(last)) {
            std::string text;
            for (const StageResult &stage : original.stages) {
                // The stages have unequal numbers of rounds, and only a pass that runs once is the same point in each.
                if (&stage == &last || std::ranges::count(last.steps, last.steps[step].pass, &Step::pass) == 1)
                    text += findStep(stage, stepName(last, step)) ? textAt(stage, stepName(last, step)) : "";
            }
            const Compilation result = compile(withText(request, text));
            QVERIFY2(result.succeeded(), (stepName(last, step) + ": " + diagnosticsOf(result)).c_str());
            QCOMPARE(verdictOf(withText(request, text), result), "agrees");
        }
    }

    void anEditThatChangesNothingChangesNothing_data() { addExampleRows(); }
    void anEditThatChangesNothingChangesNothing()
    {
        QFETCH(Request, request);
        const Compilation original = compile(request);
        const StageResult &stage = original.stages.front();
        for (const int step : changingIrSteps(stage)) {
            const Compilation result =
                compile(withEdit(request, stage.stage, stepName(stage, step), stage.listing(step).text));
            QCOMPARE(result.stages.front().steps[step + 1].pass, irEditStep);
            QVERIFY(!result.stages.front().steps[step + 1].changed);
            QCOMPARE(assemblyOf(result), assemblyOf(original));
        }
    }

    /// Another step's text has other blocks, variables and functions, and shares some numbers.
    void anEditGivesWhatItsTextSays_data() { addExampleRows(); }
    void anEditGivesWhatItsTextSays()
    {
        QFETCH(Request, request);
        const Compilation original = compile(request);
        const StageResult &stage = original.stages.back();
        const std::vector<int> steps = changingIrSteps(stage);
        for (size_t i = 0; i < steps.size(); ++i) {
            const int other = steps[(7 * i + 3) % steps.size()];
            const Compilation result =
                compile(withEdit(request, stage.stage, stepName(stage, steps[i]), stage.listing(other).text));
            QVERIFY2(!hasFault(result), diagnosticsOf(result).c_str());
            QStringList given =
                QString::fromStdString(denseText(*result.stages.back().history->shaderAt(steps[i] + 1))).split('\n');
            QStringList wanted = QString::fromStdString(denseText(*stage.history->shaderAt(other))).split('\n');
            // Declarations stand in the order of their ids.
            given.sort();
            wanted.sort();
            QCOMPARE(given, wanted);
        }
    }

    void whatAnEditLeavesKeepsItsNumberAndItsOrigin()
    {
        const Request request = requestFor({fixture}, "gen9");
        std::string text = textAt(compile(request).stages[1], "first");
        text = replaced(text, "32   %12 = fsqrt %9", "32 %half = load_const (0.5)\n32 %12 = fmul %9, %half");
        text = replaced(text, "(%14, %9)", "(%14, %2)");
        const Compilation result = compile(withEdit(request, Stage::Fragment, "first", text));
        QCOMPARE(diagnosticsOf(result), "");
        const Listing before = result.stages[1].listing(0);
        const Listing after = result.stages[1].listing(1);
        const Diff diff = diffListings(before, after);
        QCOMPARE(std::tuple(diff.added, diff.removed, diff.changed), std::tuple(1, 0, 2));
        for (const Line &line : before.lines)
            QVERIFY(after.lines[after.findLine(line.key)].origin == line.origin);
        QVERIFY(verdictOf(request, result, 4).starts_with("wrong after edit_ir#1"));
    }

    void resourcesThatAnEditAddsCanBeRun()
    {
        const Request request = requestFor({fixture}, "gen9");
        std::string text = textAt(compile(request).stages[1], "first");
        text = replaced(
            text, "impl",
            "decl_var uniform sampler1D map (set=0, binding=1)\ndecl_var ssbo Params more (set=0, binding=2)\nimpl");
        text = replaced(
            text, "32   %12 = fsqrt %9",
            "32 %map = deref_var &map\n32 %12 = tex %map (texture_deref), %map (sampler_deref), %9 (coord) (dim=1D)\n"
            "32 %more = deref_var &more\n32 %count = deref_struct &%more->count\n@store_deref (%count, %10)");
        const Compilation result = compile(withEdit(request, Stage::Fragment, "first", text));
        QCOMPARE(diagnosticsOf(result), "");
        QVERIFY(verdictOf(request, result, 4).starts_with("wrong after edit_ir#1"));
    }

    void anEditThatMissesItsStepOrItsStageSaysSo()
    {
        const Request request = requestFor({fixture}, "gen9");
        const std::string text = textAt(compile(request).stages[1], "first");
        QVERIFY(diagnosticsOf(compile(withEdit(request, Stage::Fragment, "opt_if#99", text)))
                    .starts_with("--edit-ir:1:1: warning: your edit of the IR was not applied"));
        QCOMPARE(diagnosticsOf(compile(withEdit(request, Stage::Vertex, "first", text))),
                 "edit.ir:2:1: error: this must stay a vert shader\n");
    }

    void oddTextGivesCodeOrAnErrorButNoFault_data() { addExampleRows(); }
    void oddTextGivesCodeOrAnErrorButNoFault()
    {
        QFETCH(Request, request);
        const Compilation original = compile(request);
        int compiled = 0;
        for (uint32_t seed = 0; seed < 150; ++seed) {
            const StageResult &stage = original.stages[seed % original.stages.size()];
            const std::vector<int> steps = changingIrSteps(stage);
            const std::string plain = stage.listing(steps[seed % steps.size()]).text;
            const Request odd = withText(request, mutateIr(plain, seed));
            if (odd.files[0].bytes == plain)
                continue;
            Compilation result = compile(odd);
            QVERIFY2(!hasFault(result), (diagnosticsOf(result) + odd.files[0].bytes).c_str());
            compiled += result.succeeded();
            QVERIFY(!verdictOf(odd, std::move(result)).empty()); // It may well be undefined, but must not crash.
        }
        QVERIFY(compiled >= 10);
    }
};

QTEST_GUILESS_MAIN(IrTextTest)
#include "ir_text_test.moc"
