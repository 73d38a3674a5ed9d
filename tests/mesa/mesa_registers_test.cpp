#include "compiler/listing/machine_details.h"
#include "compiler/listing/register_uses.h"
#include "compiler/mesa/log.h"
#include "tests/mesa/samples.h"

#include <QTest>

using namespace passlens;

namespace {

Listing listingOf(const QString &code)
{
    const QString text = "Native code for unnamed compute shader\nSIMD16 shader: 1 instructions.\n   START B0\n" +
                         code + "\n   END B0\n";
    return mesa::parseLog(text.toStdString()).shaders.at(0).steps.at(0).makeListing();
}

/// What the last instruction reads, and after an equals sign each thing that it writes.
QString touchesOf(const Listing &listing)
{
    const RegisterUsage &usage = *registerUsageOf(listing);
    QStringList touches;
    for (const RegisterAccess &access : usage.accessesOf(int(listing.lines.size()) - 2))
        touches << (access.defines() ? "=" : "") + QString::fromStdString(usage.bytesText(usage.indexOf(access), 2));
    return touches.join(' ').replace("–", "-");
}

} // namespace

class MesaRegistersTest : public QObject
{
    Q_OBJECT

private slots:
    void operandsTouchTheirBytes_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("touches");
        QTest::newRow("regions") << "add(16) g4<1>F -g8<8,8,1>F g2.3<0,1,0>F { align1 1H };"
                                 << "g8-g9[0-63] g2[12-15] =g4-g5[0-63]";
        QTest::newRow("strides") << "mov(2) g4.1<2>UW g8.1<4,1,0>UB { align1 1N };"
                                 << "g8[1, 5] =g4[2-3, 6-7]";
        QTest::newRow("vec4") << "mul(8) g4<1>.xyF g2.4<0>F g3<4>.wF { align16 1Q };"
                              << "g2[16-31] g3[12-15, 28-31] =g4[0-7, 16-23]";
        QTest::newRow("flags") << "(+f0.1) cmp.l.f1.0(16) null<1>F g4<0,1,0>F 0x0F { align1 2H };"
                               << "f0[4-5] g4[0-3] =f1[2-3]";
        QTest::newRow("pln") << "pln(16) g9<1>F g6.4<0,1,0>F g2<8,8,1>F { align1 1H };"
                             << "g6[16-31] g2-g5[0-127] =g9-g10[0-63]";
        QTest::newRow("mach") << "mach(8) g4<1>D g2<8,8,1>D 3D { align1 1Q AccWrEnable };"
                              << "g2[0-31] acc0[0-31] =g4[0-31] =acc0[0-31]";
        QTest::newRow("split send")
            << "sends(8) g20UD g1UD g4UD 0x0 0x0\n   dp data 1 MsgDesc: (a0) mlen 1 ex_mlen 4 rlen 2 { align1 1Q };"
            << "g1[0-31] g4-g7[0-127] =g20-g21[0-63]";
        QTest::newRow("indirect send")
            << "or(1) a0<1>UD g20<0,1,0>UD 0x064a0000UD { align1 WE_all 1N };\n"
               "send(8) g9<1>UW g17<8,8,1>UD a0<0,1,0>UD 0x200\n   sampler MsgDesc: indirect { align1 1Q };"
            << "g17-g19[0-95] a0[0-3] =g9-g12[0-127]";
    }

    void operandsTouchTheirBytes()
    {
        QFETCH(QString, code);
        QTEST(touchesOf(listingOf(code)), "touches");
    }

    void aWriteReachesItsReadsRoundTheLoop()
    {
        const Listing code = mesa::parseLog(sampleLog("intel").toStdString()).shaders[1].steps[2].makeListing();
        const RegisterUsage &usage = *registerUsageOf(code);
        const auto write = std::ranges::find(usage.accesses, RegisterAccess::Kind::Write, &RegisterAccess::kind);
        QStringList readers;
        for (const RegisterUse use : findRegisterUses(usage, {usage.indexOf(*write)})) {
            if (use.sameValue)
                readers << QString::fromStdString(
                    std::string(code.textOf(code.lines[usage.accesses[use.access].line]).substr(0, 3)));
        }
        QCOMPARE(readers.join(' '), "mov cmp add add sen");
        QCOMPARE(usage.accesses.front().kind, RegisterAccess::Kind::Arrival);
        QCOMPARE(usage.registers[usage.accesses.front().firstRegister].name, "g4");
        QCOMPARE(usage.pressure[write->line], 2);
    }

    void sendsSayWhatMemoryTheyTouch()
    {
        const auto trafficOf = [](const QString &description) {
            const Listing code = listingOf("send(8) g9<1>UW g2<8,8,1>UD 0x0\n   " + description + " { align1 1Q };");
            return code.machine->trafficOf(code.lines[code.lines.size() - 2]);
        };
        const MemoryTraffic load = trafficOf("dp data 1 MsgDesc: (untyped surface read, Surface = 1)");
        const MemoryTraffic store = trafficOf("dp data 1 MsgDesc: (DC untyped surface write, Surface = 1)");
        QVERIFY(load.reads && !load.writes && store.writes && !store.reads && load.space == store.space);
        QVERIFY(trafficOf("urb MsgDesc: offset 1 SIMD8 write").space != store.space);
        QVERIFY(!trafficOf("render MsgDesc: RT write SIMD8").writes);
    }

    void laterGpusHaveNoFootprints()
    {
        QVERIFY(!listingOf("add(16) g4<1>F g8<1,1,0>F g2<0,1,0>F { align1 1H F@1 };").machine);
    }
};

QTEST_GUILESS_MAIN(MesaRegistersTest)
#include "mesa_registers_test.moc"
