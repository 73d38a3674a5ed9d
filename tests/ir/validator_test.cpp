#include "compiler/ir/builder.h"
#include "compiler/ir/dominance.h"
#include "compiler/ir/parser.h"
#include "compiler/ir/validator.h"

#include <QTest>

using namespace passlens;

namespace {

/// %1 is a float and %2 a boolean.
std::unique_ptr<Shader> shaderWith(const QString &body)
{
    const std::string head = "shader: frag\ndecl_var shader_out vec2 out (location=0)\nimpl main () (entrypoint) {\n"
                             "block b1:\n32 %1 = undefined\n1 %2 = undefined\n";
    return std::move(*parseShader(head + body.toStdString() + "\n}"));
}

QString firstError(const Shader &shader)
{
    const std::vector<ValidationError> errors = validate(shader);
    return errors.empty() ? "valid" : QString::fromStdString(errors.front().message.english());
}

} // namespace

class ValidatorTest : public QObject
{
    Q_OBJECT

private slots:
    void text_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("error");
        const QString diamond = "if %2 { block b2: 32 %3 = fneg %1 } else { block b3: } block b4: ";
        const auto row = [](const char *name, const QString &body, const char *error) {
            QTest::newRow(name) << body << error;
        };
        row("valid", diamond + "32 %4 = phi b2: %3, b3: %1", "valid");
        row("bit size", "32 %3 = fadd %1, %2", "source 1 has the wrong bit size");
        row("result", "32 %3 = flt %1, %1", "the result has the wrong shape");
        row("stored type", "32 %3 = deref_var &out @store_deref (%3, %1)",
            "the value does not have the type that the pointer points at");
        row("no pointer", "32 %3 = @load_deref (%1)", "source 0 must be a pointer");
        row("pointer", "32 %3 = deref_var &out 32 %4 = fneg %3", "source 0 must not be a pointer");
        row("mask", "@store_output (%1, %1) (wrmask=xy)", "the write mask is wider than the value");
        row("arguments", "call main %1", "the callee is gone, or has another number of parameters");
        row("coordinate", "32x4 %3 = tex %1 (coord) (dim=2D)", "the coordinate has the wrong number of components");
        row("use first", "32 %3 = fneg %4 32 %4 = fneg %1", "the definition of %4 does not dominate this use");
        row("out of a branch", diamond + "32 %4 = fneg %3", "the definition of %3 does not dominate this use");
        row("wrong edge", diamond + "32 %4 = phi b2: %1, b3: %3", "the definition of %3 does not dominate this use");
        row("missing source", diamond + "32 %4 = phi b2: %3", "the phi has no source for its predecessor b3");
        row("extra source", diamond + "32 %4 = phi b1: %1, b2: %3, b3: %1", "the phi has 3 sources for 2 predecessors");
        row("late phi", diamond + "32 %5 = fneg %1 32 %4 = phi b2: %3, b3: %1",
            "a phi must come before the other instructions of its block");
        row("stray break", "break", "this jump is outside any loop");
        row("after a jump", "loop { break if %2 { } }", "nothing may follow a jump in its list");
    }

    void text()
    {
        QFETCH(QString, body);
        QTEST(firstError(*shaderWith(body)), "error");
    }

    void useOfARemovedValue()
    {
        const std::unique_ptr<Shader> shader = shaderWith("32 %3 = fneg %1");
        shader->remove(shader->instruction(1));
        QCOMPARE(firstError(*shader), "source 0 is not a live value of this function");
    }

    void staleEntryInAUseList()
    {
        const std::unique_ptr<Shader> shader = shaderWith("32 %3 = undefined 32 %4 = fneg %1");
        shader->instruction(4)->use(0).value = shader->instruction(3);
        const std::vector<ValidationError> errors = validate(*shader);
        QCOMPARE(errors.size(), 2u);
        QCOMPARE(toString(errors[0]), "%1: its use list holds a source of %4 that does not read it");
        QCOMPARE(toString(errors[1]), "%3: its use list holds 0 of the 1 sources that read it");
    }

    void brokenTree()
    {
        const std::unique_ptr<Shader> shader = shaderWith("");
        shader->link(shader->createBlock(), shader->entryPoint()->body());
        QCOMPARE(firstError(*shader), "in 'main', blocks do not alternate with ifs and loops");
    }

    void staleAnalysis()
    {
        const std::unique_ptr<Shader> shader = shaderWith("");
        const Function *function = shader->entryPoint();
        QCOMPARE(&function->analysis<Dominance>(), &function->analysis<Dominance>());
        Builder(*shader, Cursor::atEnd(function->entryBlock())).pushIf(shader->instruction(2));
        function->keepAnalyses(DominanceAnalysis);
        QCOMPARE(firstError(*shader), "the cached dominance of 'main' is stale");
        function->keepAnalyses(NoAnalyses);
        QCOMPARE(firstError(*shader), "valid");
    }
};

QTEST_APPLESS_MAIN(ValidatorTest)
#include "validator_test.moc"
