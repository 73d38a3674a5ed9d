#include "compiler/listing/diff.h"
#include "compiler/listing/formats.h"
#include "compiler/mesa/log.h"
#include "tests/mesa/samples.h"

#include <QTest>

#include <numeric>
#include <random>

using namespace passlens;

namespace {

/// One listing for each body of `main`, whose lines are parted by semicolons.
std::vector<Listing> listingsOf(const QStringList &bodies)
{
    QString text;
    for (int pass = 0; QString body : bodies) {
        text += QString("nir_pass_%1\nshader: MESA_SHADER_COMPUTE\nimpl main {\n block b0:\n ").arg(pass++);
        text += body.replace(";", "\n") + "\n}\n";
    }
    std::vector<Listing> listings;
    const mesa::Log log = mesa::parseLog(text.toStdString());
    for (const Step &step : log.shaders.at(0).steps)
        listings.push_back(step.makeListing ? step.makeListing() : listings.back());
    return listings;
}

QString changesBetween(const Listing &before, const Listing &after)
{
    QStringList lines = QString(diffText(before, after).c_str()).split('\n', Qt::SkipEmptyParts);
    lines.removeIf([](const QString &line) { return line.startsWith(' '); });
    return lines.join("; ").simplified();
}

QString changesBetween(const QString &before, const QString &after)
{
    const std::vector<Listing> listings = listingsOf({before, after});
    return changesBetween(listings[0], listings[1]);
}

Ref keyOf(const Listing &listing, std::string_view text)
{
    const auto has = [&](const Line &line) { return listing.textOf(line).find(text) != std::string_view::npos; };
    return std::ranges::find_if(listing.lines, has)->key;
}

/// Straight code with few opcodes and constants, so that many instructions look alike.
struct RandomCode
{
    struct Instruction
    {
        QString operation;
        std::vector<int> sources{};
        bool isUsed = false;
    };

    explicit RandomCode(std::mt19937 &random)
    {
        for (int i = 0; i < 150; ++i) {
            Instruction made{QString("load_const (0x%1)").arg(random() % 3)};
            if (i > 4 && random() % 4 != 0)
                made = {random() % 2 ? "fadd" : "fmul", {int(random() % i), i - 1 - int(random() % 4)}};
            for (const int source : made.sources)
                instructions[source].isUsed = true;
            instructions.push_back(made);
        }
    }

    /// Without the instructions whose number is -1. Every seventh value is stored.
    QString text(const std::vector<int> &numbers) const
    {
        QStringList lines;
        for (size_t i = 0; i < instructions.size(); ++i) {
            if (numbers[i] < 0)
                continue;
            lines << "32 %" + QString::number(numbers[i]) + " = " + instructions[i].operation;
            for (const int source : instructions[i].sources)
                lines.last() += " %" + QString::number(numbers[source]);
            if (i % 7 == 0)
                lines << "@store_output (%" + QString::number(numbers[i]) + ')';
        }
        return lines.join("; ");
    }

    std::vector<Instruction> instructions;
};

} // namespace

class MesaMatchingTest : public QObject
{
    Q_OBJECT

private slots:
    void renumberingMakesNoNoise()
    {
        const mesa::Log log = mesa::parseLog(sampleLog("print").toStdString());
        const std::vector<Step> &steps = log.shaders[1].steps;
        // The constant that goes has a twin, which then takes its number.
        QCOMPARE(changesBetween(steps[0].makeListing(), steps[2].makeListing()),
                 "- vec1 32 ssa_0 = load_const (0x3f800000 = 1.000000)");
    }

    void aKeyIsTheSameInEveryStepWhateverTheOrderOfAsking()
    {
        const std::string text = sampleLog("print").toStdString();
        const mesa::Log backwards = mesa::parseLog(text);
        const Listing last = backwards.shaders[1].steps[4].makeListing();
        const Listing first = backwards.shaders[1].steps[0].makeListing();
        for (const char *line : {"frobnicate", "phi", "if ssa", "loop {", "block_4:", "store_output"})
            QVERIFY2(keyOf(first, line) == keyOf(last, line), line);
        QVERIFY(keyOf(first, "fmul") != keyOf(last, "fadd"));
        QVERIFY(keyOf(mesa::parseLog(text).shaders[1].steps[0].makeListing(), "phi") == keyOf(first, "phi"));
    }

    void diffsShowOnlyWhatChanged_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("changes");
        QTest::newRow("an operand") << "32 %3 = @a; 32 %5 = @b; 32 %7 = fadd %3, %3; @out (%7)"
                                    << "32 %0 = @a; 32 %1 = @b; 32 %2 = fadd %0, %1; @out (%2)"
                                    << "- 32 %7 = fadd %3, %3; + 32 %2 = fadd %0, %1";
        QTest::newRow("the same text for another value") << "32 %0 = @a; 32 %1 = @b; @out (%0)"
                                                         << "32 %0 = @b; @out (%0)"
                                                         << "- 32 %0 = @a; - @out (%0); + @out (%0)";
        QTest::newRow("a swizzle") << "32x2 %1 = @a; 32 %2 = mov %1.x"
                                   << "32x2 %1 = @a; 32 %2 = mov %1.y"
                                   << "- 32 %2 = mov %1.x; + 32 %2 = mov %1.y";
        QTest::newRow("a negation") << "32 %1 = @a; 32 %2 = fmov %1"
                                    << "32 %1 = @a; 32 %2 = fmov -%1"
                                    << "- 32 %2 = fmov %1; + 32 %2 = fmov -%1";
        QTest::newRow("annotations") << "32 %1 = load_const (0x0); 32 %2 = mov %1 (0x0)"
                                     << "con 32 %1 = load_const (0x0 = 0.0); div 32 %2 = mov %1 (0.0)"
                                     << "";
        QTest::newRow("a variable's count")
            << "decl_var  float t; decl_var  vec2 t@0; 32 %1 = deref_var &t@0 (function_temp vec2)"
            << "decl_var  vec2 t; 32 %1 = deref_var &t (function_temp vec2)"
            << "- decl_var float t";
        QTest::newRow("blocks") << "1 %1 = @a; if %1 {; block b1:; }; block b2:; 1 %2 = @b; if %2 {; block b3:; @x; }; "
                                   "block b4:; 1 %3 = phi b3: %1"
                                << "1 %1 = @a; 1 %2 = @b; if %2 {; block b1:; @x; }; block b2:; 1 %3 = phi b1: %1"
                                << "- if %1 {; - block b1:; - }; - block b2:";
    }

    void diffsShowOnlyWhatChanged()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        QTEST(changesBetween(before, after), "changes");
    }

    void anInstructionKeepsItsKey()
    {
        const std::vector<Listing> code =
            listingsOf({"32 %0 = @a; 32 %1 = @b; 1 %2 = flt %0, %1; @out (%2)",
                        "32 %0 = @b; 32 %1 = @a; 1 %2 = flt %1, %0; @out (%2)",
                        "32 %0 = @b; 32 %1 = @a; 32 %2 = flt32 %1, %0; @out (%2)",
                        "decl_reg 32 r0; 32 %0 = @b; 32 %1 = @a; r0 = flt32 %1, %0; @out (r0)"});
        for (const Listing &later : code) {
            for (const char *line : {"@a", "@b", "flt", "@out"})
                QVERIFY2(keyOf(later, line) == keyOf(code[0], line), line);
        }
    }

    void anOpcodeAloneIsNoIdentity_data()
    {
        QTest::addColumn<QString>("after");
        QTest::addColumn<bool>("isSame");
        const QString start = "32x4 %0 = @a; 32 %1 = @b; ";
        QTest::newRow("nothing shared") << start + "32 %2 = fmul %1, %1; @other (%2)" << false;
        QTest::newRow("only the swizzle") << start + "32x4 %2 = @c; 32 %3 = fmul %2.w, %1; @other (%3)" << false;
        QTest::newRow("another component") << start + "32 %2 = fmul %0.y, %1; @other (%2)" << false;
        QTest::newRow("an operand") << start + "32 %2 = fmul %1, %0.w; @other (%2)" << true;
        QTest::newRow("a constant") << start + "32 %2 = load_const (0xd); 32 %3 = fmul %1, %2; @other (%3)" << true;
        QTest::newRow("a user") << start + "32 %2 = fmul %1, %1.x; @out (%2, %1)" << true;
        QTest::newRow("one of two") << start + "32 %2 = fmul %0.w, %1; 32 %3 = fmul %1, %1.x; @other (%2)" << true;
    }

    void anOpcodeAloneIsNoIdentity()
    {
        QFETCH(QString, after);
        const std::vector<Listing> code = listingsOf(
            {"32x4 %0 = @a; 32 %1 = @b; 32 %2 = load_const (0xd); 32 %3 = fmul %0.w, %2; @out (%3, %1)", after});
        QTEST(keyOf(code[0], "fmul") == keyOf(code[1], "fmul"), "isSame");
    }

    void randomCodeShowsOnlyWhatWasRemoved()
    {
        for (unsigned seed = 0; seed < 200; ++seed) {
            std::mt19937 random(seed);
            const RandomCode code(random);
            std::vector<int> numbers(code.instructions.size());
            std::iota(numbers.begin(), numbers.end(), 0);
            std::ranges::shuffle(numbers, random);
            const QString before = code.text(numbers);
            int removed = 0;
            for (int i = 0, next = 0; i < int(numbers.size()); ++i) {
                const bool goes = !code.instructions[i].isUsed && i % 7 != 0 && random() % 2 == 0;
                numbers[i] = goes ? -1 : seed % 2 ? next++ : numbers[i];
                removed += goes;
            }
            const std::vector<Listing> listings = listingsOf({before, code.text(numbers)});
            const Diff diff = diffListings(listings[0], listings[1]);
            QVERIFY2(diff.removed == removed && diff.added == 0 && diff.changed == 0,
                     qPrintable(QString::number(seed) + ": " + changesBetween(listings[0], listings[1])));
        }
    }
};

QTEST_GUILESS_MAIN(MesaMatchingTest)
#include "mesa_matching_test.moc"
