#include "compiler/compare/log_cuts.h"
#include "compiler/compare/step_alignment.h"
#include "compiler/mesa/log_source.h"
#include "tests/mesa/samples.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace passlens;

class MesaCompareTest : public QObject
{
    Q_OBJECT

    Request requestFor(const QString &name, const QByteArray &text)
    {
        QFile file(m_folder.filePath(name));
        if (file.open(QIODevice::WriteOnly))
            file.write(text);
        file.close();
        Request request;
        request.files = {*mesa::readSourceOrLog(file.fileName().toStdString())};
        return request;
    }

    /// Each shader with the step at which it first differs.
    QString differences(const QByteArray &a, const QByteArray &b)
    {
        const Request first = requestFor("a.log", a);
        const Request second = requestFor("b.log", b);
        const Comparison comparison = compare({&first, &second});
        QStringList found;
        for (const StageComparison &shader : comparison.stages) {
            const std::string step = !shader.result[0] || !shader.result[1] ? "alone"
                                     : shader.firstDifference < 0
                                         ? "same"
                                         : stepOf(shader.result, shader.rows[shader.firstDifference]).pass;
            found << (shader.name().text() + ':' + step).c_str();
            if (const std::optional<LogCut> cut = findCut(comparison, shader))
                found.last() += cut->side == 0 ? ",A-cut" : ",B-cut";
        }
        return found.join(' ');
    }

    QTemporaryDir m_folder;
    const QByteArray m_print = sampleLog("print");

private slots:
    void aLogIsACompilationWithoutHistory()
    {
        const Compilation log = compile(requestFor("a.log", m_print));
        QVERIFY(log.isLog() && log.succeeded());
        const StageResult &fragment = log.stages[1];
        QCOMPARE(*findStep(fragment, "opt_algebraic"), 4);
        QCOMPARE(*findStep(fragment, "nir_opt_dce#1"), 2);
        QCOMPARE(*findStep(fragment, "last"), 6);
        const Listing first = fragment.listing(0);
        const Listing last = fragment.listing(6);
        size_t linked = 0;
        for (const Line &line : first.lines)
            linked += linkedLines(fragment, 0, line, 6, last).size();
        QCOMPARE(linked, first.lines.size() - 2);
    }

    void theEntryPointPicksAShader()
    {
        Request request = requestFor("a.log", m_print + m_print);
        request.input.entry = "frag#2";
        QCOMPARE(compile(request).stages.size(), 1U);
        request.input.entry = "frag#3";
        QVERIFY(!compile(request).succeeded());
    }

    void theFirstDifferingPassIsNamed()
    {
        QCOMPARE(differences(m_print, m_print), "vert:same frag:same");
        QCOMPARE(differences(m_print, QByteArray(m_print).replace("fadd", "fmax")), "vert:same frag:nir_opt_algebraic");
        const QByteArray intel = sampleLog("intel");
        QCOMPARE(differences(intel, QByteArray(intel).replace("add(16)", "mul(16)")), "vert:same frag:native_code");
    }

    void aCutIsNoDifference()
    {
        const QByteArray cut = m_print.left(m_print.indexOf("fadd"));
        QCOMPARE(differences(m_print, cut), "vert:same,B-cut frag:same,B-cut");
        QCOMPARE(differences(cut, m_print), "vert:same,A-cut frag:same,A-cut");
        QCOMPARE(differences(m_print + m_print, m_print + cut),
                 "vert#1:same frag#1:same vert#2:same,B-cut frag#2:same,B-cut");
        QCOMPARE(differences(m_print + m_print, cut),
                 "vert#1:same,B-cut frag#1:same,B-cut vert#2:alone,B-cut frag#2:alone,B-cut");
        QCOMPARE(differences(m_print, QByteArray(cut).replace("frobnicate", "twiddle")),
                 "vert:same,B-cut frag:nir_lower_returns,B-cut");

        const QByteArray named = m_print.left(m_print.indexOf("nir_opt_algebraic\n")) + "nir_opt_algebraic\n";
        QCOMPARE(differences(m_print, named + "a: b.c:1: f: Assertion `x' failed.\n"),
                 "vert:same,B-cut frag:same,B-cut");
        const QByteArray intel = sampleLog("intel");
        QCOMPARE(differences(intel, intel.left(intel.indexOf("add(16)"))), "vert:same frag:same,B-cut");
    }

    void shadersWithoutAHashArePairedByTheirFirstDump()
    {
        const auto shader = [](const char *opcode, int number) {
            return QByteArray("NIR (from SPIR-V) for MESA_SHADER_COMPUTE shader:\nshader: MESA_SHADER_COMPUTE\n"
                              "impl main {\n block b0:\n 32 %" +
                              QByteArray::number(number) + " = @" + opcode + "\n}\n");
        };
        const QByteArray both = shader("one", 1) + shader("other", 1);
        QCOMPARE(differences(both, shader("other", 1)), "comp#1:alone comp#2:same");
        QCOMPARE(differences(both, shader("other", 7)), "comp#1:alone comp#2:same");
        QCOMPARE(differences(both, shader("third", 1) + shader("one", 1)), "comp#1:same comp#2:from_spirv");
    }

    void numbersAndQuietPassesAreNoDifference()
    {
        const QByteArray renumbered = QString(m_print).replace(QRegularExpression("(ssa|block)_"), "\\1_1").toUtf8();
        QCOMPARE(differences(m_print, renumbered), "vert:same frag:same");
        const QByteArray busier = QByteArray(renumbered).replace("nir_opt_deref\n", "nir_opt_dce\nnir_opt_algebraic\n");
        QCOMPARE(differences(m_print, "nir_new\n" + busier + "nir_opt_dce\n"), "vert:same frag:same");
        QCOMPARE(differences("nir_new\n" + busier, m_print), "vert:same frag:same");
    }

    void shadersArePairedByTheirSource()
    {
        const QByteArray one = sampleLog("glsl");
        const QByteArray other = QByteArray(one).replace("0x747ed1a5", "0x12345678").replace("flt", "fge");
        QCOMPARE(differences(one + other, other + one), "frag#1:same frag#2:same");
        QCOMPARE(differences(one + other, other), "frag#1:alone frag#2:same");
        QCOMPARE(differences(one, other + one), "frag:same frag#1:alone");
        QCOMPARE(differences(one, other), "frag:nir");
        QCOMPARE(differences(one, QByteArray(one).replace("@0x5613", "@0x7777")), "frag:same");
    }
};

QTEST_GUILESS_MAIN(MesaCompareTest)
#include "mesa_compare_test.moc"
