#include "compiler/analysis/jumps.h"
#include "compiler/analysis/liveness.h"
#include "compiler/analysis/loops.h"
#include "compiler/ir/parser.h"
#include "compiler/ir/shader.h"

#include <QTest>

using namespace passlens;

namespace {

std::unique_ptr<Shader> parseBody(const QString &body)
{
    Result<std::unique_ptr<Shader>> shader =
        parseShader(("shader: frag\nimpl main () (entrypoint) {\n" + body + "}\n").toStdString());
    if (!shader)
        qFatal("%s", toString(shader.error()).c_str());
    return std::move(*shader);
}

/// %5 counts, %6 follows an input, and %7 is stepped by %6.
std::unique_ptr<Shader> countingLoop(const QString &start, const QString &step, const QString &test)
{
    return parseBody(QString(R"(
        block b1:
        32 %1 = load_const (START)
        32 %2 = load_const (STRIDE)
        32 %3 = load_const (BOUND)
        32 %4 = @load_sample_id
        loop {
            block b2:
            32 %5 = phi b1: %1, b5: %9
            32 %6 = phi b1: %1, b5: %10
            32 %7 = phi b1: %1, b5: %11
            1 %8 = TEST %5, %3
            if %8 {
                block b3:
                break
            } else {
                block b4:
            }
            block b5:
            32 %9 = STEP %5, %2
            32 %10 = iadd %6, %4
            32 %11 = iadd %7, %6
        }
        block b6:
        @store_output (%7, %1) (range=1)
    )")
                         .replace("START", start)
                         .replace("STEP", step.section(' ', 0, 0))
                         .replace("STRIDE", step.section(' ', 1))
                         .replace("TEST", test.section(' ', 0, 0))
                         .replace("BOUND", test.section(' ', 1)));
}

QList<Id> idsOf(const std::vector<Value *> &values)
{
    QList<Id> ids;
    for (const Value *value : values)
        ids.append(value->id());
    return ids;
}

} // namespace

class AnalysisTest : public QObject
{
    Q_OBJECT

private slots:
    void tripCount_data()
    {
        QTest::addColumn<QString>("start");
        QTest::addColumn<QString>("step");
        QTest::addColumn<QString>("exitTest");
        QTest::addColumn<int>("iterations"); // -1 is over the limit of 32.
        // clang-format off
        QTest::newRow("upwards") << "0" << "iadd 1" << "ige 4" << 4;
        QTest::newRow("never entered") << "4" << "iadd 1" << "ige 4" << 0;
        QTest::newRow("stride past the bound") << "1" << "iadd 3" << "ige 9" << 3;
        QTest::newRow("downwards") << "3" << "iadd -1" << "ilt 0" << 4;
        QTest::newRow("doubling") << "1" << "ishl 1" << "uge 256" << 8;
        QTest::newRow("unsigned wrap") << "2" << "iadd -1" << "uge 3" << 3;
        QTest::newRow("signed wrap") << "0x7ffffffe" << "iadd 1" << "ilt 0" << 2;
        QTest::newRow("ten hundredths fall short") << "0.0" << "fadd 0.01" << "fge 0.1" << 11;
        QTest::newRow("at the limit") << "0" << "iadd 1" << "ieq 32" << 32;
        QTest::newRow("past the limit") << "0" << "iadd 1" << "ieq 33" << -1;
        QTest::newRow("steps over its bound") << "0" << "iadd 2" << "ieq 5" << -1;
        // clang-format on
    }

    void tripCount()
    {
        QFETCH(QString, start);
        QFETCH(QString, step);
        QFETCH(QString, exitTest);
        QFETCH(int, iterations);
        const auto shader = countingLoop(start, step, exitTest);
        const TripCount count = shader->entryPoint()->analysis<Loops>().all().front().tripCount(32);
        QCOMPARE(count.kind, iterations < 0 ? TripCount::Kind::OverLimit : TripCount::Kind::Known);
        QCOMPARE(count.iterations, unsigned(std::max(iterations, 0)));
    }

    void inductionVariablesDependOnlyOnConstants()
    {
        const auto shader = countingLoop("0", "iadd 1", "ige 4");
        const LoopInfo &loop = shader->entryPoint()->analysis<Loops>().all().front();
        QCOMPARE(idsOf(loop.inductionVariables()), QList<Id>{5});
        QVERIFY(loop.isCounted(shader->instruction(9)));
        QVERIFY(!loop.isCounted(shader->instruction(11)));
    }

    void anExitThatAContinueCanSkipDoesNotCount()
    {
        const auto shader = parseBody(R"(
            1 %yes = load_const (true)
            1 %unknown = @load_front_face
            loop {
                if %unknown {
                    continue
                }
                if %yes {
                    break
                }
            }
        )");
        const LoopInfo &loop = shader->entryPoint()->analysis<Loops>().all().front();
        QVERIFY(loop.exits().empty());
        QCOMPARE(loop.tripCount(32).kind, TripCount::Kind::Unknown);
    }

    void jumpsBelongToTheInnermostLoop()
    {
        const auto shader = parseBody("loop {\nloop {\nbreak\n}\n}\n");
        const std::vector<Loop *> loops = findLoops(*shader->entryPoint());
        QCOMPARE(loops.size(), 2u);
        QCOMPARE(findJumps(loops[0]->body(), Opcode::Break).size(), 1u);
        QVERIFY(!containsJump(loops[1]->body(), Opcode::Break));
        QVERIFY(fallsThrough(loops[1]->body()));
        QVERIFY(!fallsThrough(shader->entryPoint()->body()));
    }

    void liveness()
    {
        const auto shader = countingLoop("0", "iadd 1", "ige 4");
        const Liveness &live = shader->entryPoint()->analysis<Liveness>();
        QCOMPARE(idsOf(live.liveIn(shader->block(1))), QList<Id>{});
        // What the loop reads is live all round it, but its phis are not live on entry.
        QCOMPARE(idsOf(live.liveIn(shader->block(2))), (QList<Id>{1, 2, 3, 4}));
        QCOMPARE(idsOf(live.liveIn(shader->block(3))), (QList<Id>{1, 7}));
        QCOMPARE(idsOf(live.liveIn(shader->block(5))), (QList<Id>{1, 2, 3, 4, 5, 6, 7}));
        QCOMPARE(idsOf(live.liveOut(shader->block(5))), (QList<Id>{1, 2, 3, 4, 9, 10, 11}));
        QCOMPARE(idsOf(live.liveOut(shader->block(6))), QList<Id>{});
    }
};

QTEST_APPLESS_MAIN(AnalysisTest)
#include "analysis_test.moc"
