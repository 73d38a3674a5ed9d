#include "compiler/ir/parser.h"
#include "compiler/ir/printer.h"
#include "compiler/ir/shader.h"
#include "compiler/listing/dense_numbers.h"
#include "compiler/listing/diff.h"
#include "compiler/pipeline/history.h"
#include "tests/help/examples.h"

#include <QProcess>
#include <QTest>

using namespace passlens;

namespace {

Listing listingOf(const std::string &body)
{
    return listShader(**parseShader("ir_version: 1\nshader: frag\nimpl main () (entrypoint) {\n" + body + "}\n"));
}

std::string bodyOf(const Listing &listing)
{
    return listing.text.substr(listing.text.find("  block"));
}

bool sameButForText(const Listing &a, const Listing &b)
{
    const auto ofToken = [](const Token &token) { return std::tie(token.ref, token.kind, token.role, token.operand); };
    const auto ofLine = [](const Line &line) { return std::tie(line.key, line.block, line.ir, line.firstToken); };
    return std::ranges::equal(a.tokens, b.tokens, {}, ofToken, ofToken) &&
           std::ranges::equal(a.lines, b.lines, {}, ofLine, ofLine);
}

bool countsFromZero(const Listing &listing)
{
    int values = 0;
    for (const Line &line : listing.lines) {
        for (const Token &token : listing.tokensOf(line)) {
            if (token.kind == TokenKind::Value && token.role == TokenRole::Definition &&
                listing.textOf(line, token) != '%' + std::to_string(values++))
                return false;
        }
    }
    int blocks = 0;
    return std::ranges::all_of(
        listing.blocks, [&](const ListingBlock &block) { return block.label == 'b' + std::to_string(blocks++); });
}

struct Run
{
    explicit Run(const QStringList &arguments)
    {
        QProcess process;
        process.start(PASSLENS_CLI, QStringList{"show"} + arguments);
        process.waitForFinished();
        status = process.exitCode();
        out = process.readAllStandardOutput();
        errors = process.readAllStandardError();
    }

    int status = 0;
    QByteArray out;
    QByteArray errors;
};

} // namespace

class DenseNumbersTest : public QObject
{
    Q_OBJECT

private slots:
    void columnsStayAligned()
    {
        const Listing listing = listingOf("block b7: 32x4 %900 = @load_frag_coord  1 %12 = flt %900.x, %900.y\n"
                                          "if %12 { block b30: @terminate } else { block b4: }\n"
                                          "block b9: 32x4 %5 = phi b30: %900, b4: %900\n");
        QCOMPARE(bodyOf(DenseNumbers(listing).renumber(listing)).c_str(), "  block b0:  // succs: b1 b2\n"
                                                                          "  32x4 %0 = @load_frag_coord\n"
                                                                          "  1    %1 = flt %0.x, %0.y\n"
                                                                          "  if %1 {\n"
                                                                          "    block b1:  // preds: b0, succs: b3\n"
                                                                          "              @terminate\n"
                                                                          "  } else {\n"
                                                                          "    block b2:  // preds: b0, succs: b3\n"
                                                                          "  }\n"
                                                                          "  block b3:  // preds: b1 b2\n"
                                                                          "  32x4 %2 = phi b1: %0, b2: %0\n"
                                                                          "}\n");
    }

    void whatAStepRemovedIsNumberedLast()
    {
        const Listing before = listingOf("block b1: 32 %4 = undefined 32 %6 = fneg %4 32 %8 = fabs %4\n");
        const Listing after = listingOf("block b1: 32 %4 = undefined 32 %8 = fabs %4\n");
        const DenseNumbers numbers(after, before);
        QCOMPARE(bodyOf(numbers.renumber(before)).c_str(),
                 "  block b0:\n  32   %0 = undefined\n  32   %2 = fneg %0\n  32   %1 = fabs %0\n}\n");
        QCOMPARE(numbers.renumber("%8, %6 and %80 are 5% of b1, %99999999999 or %").c_str(),
                 "%1, %2 and %id80 are 5% of b1, %99999999999 or %");
    }

    void everyStepOfTheExamplesKeepsItsMeaning()
    {
        int checked = 0;
        forEachExample("gen9", [&](const std::string &path, const StageResult &stage) {
            Listing base;
            for (int step = 0; step < int(stage.steps.size()); ++step) {
                if (!stage.steps[step].changed || stage.steps[step].language != Language::Ir)
                    continue;
                const std::string where = path + ' ' + stepName(stage, step);
                const Listing listing = stage.listing(step);
                const DenseNumbers numbers(listing, base);
                const Listing dense = numbers.renumber(listing);
                QVERIFY2(countsFromZero(dense) && sameButForText(dense, listing), where.c_str());

                const auto parsed = parseShader(dense.text);
                QVERIFY2(parsed, where.c_str());
                QCOMPARE(printShader(**parsed, {.dense = true}),
                         printShader(*stage.history->shaderAt(step), {.dense = true}));
                QVERIFY2(std::ranges::equal(diffListings(numbers.renumber(base), dense).rows,
                                            diffListings(base, listing).rows, {}, &DiffRow::kind, &DiffRow::kind),
                         where.c_str());
                base = listing;
                ++checked;
            }
        });
        QVERIFY(checked > 300);
    }

    void theCommandLineNumbersEachFormat()
    {
        const QString file = "resources/examples/loop_phi.frag";
        const Compilation compilation = compileExample(file, "gen9");
        const Listing listing = compilation.stages[0].listing(*findStep(compilation.stages[0], "last"));
        QCOMPARE(Run({file, "--step", "last", "--dense"}).out.toStdString(),
                 DenseNumbers(listing).renumber(listing).text);
        for (const char *format : {"diff", "dot", "blame"}) {
            QVERIFY2(Run({file, "--step", "opt_cse", "--as", format, "--dense"}).out.contains("%0 = "), format);
            QVERIFY2(!Run({file, "--step", "opt_cse", "--as", format}).out.contains("%0 = "), format);
        }
        QCOMPARE(Run({file, "--step", "spirv", "--dense"}).out, Run({file, "--step", "spirv"}).out);
        const Run json({file, "--step", "last", "--as", "json", "--dense"});
        QCOMPARE(json.status, 2);
        QVERIFY(json.errors.contains("keys are ids"));
    }

    void invalidIrKeepsItsIds()
    {
        const QStringList arguments{"resources/examples/loop_phi.frag", "--insert", "fault_stale_use@opt_cse", "--step",
                                    "fault_stale_use"};
        const Run dense(arguments + QStringList{"--dense"});
        QVERIFY2(dense.errors.contains("keeps its ids"), dense.errors);
        QCOMPARE(dense.out, Run(arguments).out);
    }
};

QTEST_GUILESS_MAIN(DenseNumbersTest)
#include "dense_numbers_test.moc"
