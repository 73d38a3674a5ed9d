#include "compiler/ir/parser.h"
#include "tests/oracle/interpreter.h"

#include <QTest>

using namespace passlens;

namespace {

Outcome run(const std::string &declarations, const std::string &body, const Memory &memory = {})
{
    const std::string text = "shader: frag\n" + declarations +
                             "\nimpl main () (entrypoint) {\nblock b1:\n"
                             "32 %zero = load_const 0\n32 %one = load_const 1\n" +
                             body + "\n}";
    return interpret(**parseShader(text), {.memory = memory, .budget = 1000});
}

Outcome writing(uint32_t bits)
{
    return {.written = {{Address::output(0, 0), bits}}};
}

} // namespace

class InterpreterTest : public QObject
{
    Q_OBJECT

private slots:
    void phisReadBeforeTheyWrite()
    {
        const Outcome outcome = run("",
                                    "32 %n = @load_input (%zero) (location=0)"
                                    "loop { 32 %a = phi b1: %zero, b2: %b 32 %b = phi b1: %one, b2: %sum"
                                    " 32 %i = phi b1: %n, b2: %less 1 %done = ieq %i, %zero if %done { break }"
                                    " block b2: 32 %sum = iadd %a, %b 32 %less = isub %i, %one }"
                                    "@store_output (%a, %zero) (location=2, component=1)",
                                    {{Address::input(0, 0), 10}});
        QVERIFY(outcome.written == (Memory{{Address::output(2, 1), 55}})); // The tenth Fibonacci number.
    }

    void followsARowMajorLayout()
    {
        const Outcome outcome =
            run("decl_type B { mat2{stride=16, row_major} m (offset=32) } decl_var ubo B b (binding=3)",
                "32 %b = deref_var &b 32 %m = deref_struct &%b->m 32 %c = deref_array &%m[%one]"
                " 32x2 %v = @load_deref (%c) @store_output (%v, %zero) (location=0)",
                {{Address::buffer(Mode::Ubo, 3, 36), 7}, {Address::buffer(Mode::Ubo, 3, 52), 9}});
        QVERIFY(outcome.written == (Memory{{Address::output(0, 0), 7}, {Address::output(0, 1), 9}}));
    }

    void discardDropsOutputsButNotEarlierStores()
    {
        const Outcome outcome = run("", "@store_output (%one, %zero) (location=0) @store_ssbo (%one, %zero, %zero)"
                                        " @terminate @store_ssbo (%zero, %zero, %zero)");
        QCOMPARE(outcome.end, Outcome::End::Discarded);
        QVERIFY(outcome.written == (Memory{{Address::buffer(Mode::Ssbo, 0, 0), 1}}));
    }

    void anEndlessLoopRunsOutOfBudget() { QCOMPARE(run("", "loop { }").end, Outcome::End::OutOfBudget); }

    void notesAnIndexPastTheEnd()
    {
        QVERIFY(run("decl_var shader_temp int[1] a", "32 %a = deref_var &a 32 %e = deref_array &%a[%one]").outOfBounds);
    }

    void toleranceAppliesToFloatsOnly()
    {
        const auto one = std::bit_cast<uint32_t>(1.0f);
        QVERIFY(findDifference(writing(one), writing(one + 1)));
        QVERIFY(!findDifference(writing(one), writing(one + 1), 1e-5f));
        QVERIFY(findDifference(writing(one), writing(one + 1000), 1e-5f));
        QVERIFY(findDifference(writing(3), writing(4), 1e-5f));
        QVERIFY(findDifference(writing(uint32_t(-3)), writing(uint32_t(-4)), 1e-5f));
        QVERIFY(findDifference(writing(one), Outcome()));
    }
};

QTEST_APPLESS_MAIN(InterpreterTest)
#include "interpreter_test.moc"
