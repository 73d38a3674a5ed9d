#include "harness.h"

#include "compiler/exec/eu/validator.h"

#include <QTest>

using namespace passlens;
using namespace passlens::exec::eu;

namespace {

QString complaintAbout(const std::string &text, const Platform &platform)
{
    const Result<std::vector<Inst>> code = parseAssembly(text);
    return code ? textOf(validateAssembly(*code, platform)) : "unreadable: " + textOf(code.error());
}

/// A semicolon and a space end a line.
std::string withEnd(QString body, const QString &platform = "gen9")
{
    if (platform == "gen12")
        return body.replace("; ", "\n").toStdString() + "\nsend.ts (8) null r127 null 0x0 0x02000000 {EOT,@1}\n";
    return body.replace("; ", "\n").toStdString() + "\nsend (8) null r127 0x7 0x02000010 {EOT}\n";
}

constexpr char gen12Code[] = R"(mad (8) r10:f r4.3<0;0>:f r3<8;1>:f r4.1<0>:f
mad (8) r11:f r10<8;1>:f r2<8;1>:f r4.0<0>:f
send.smpl (8) r12 r10 null 0x0 0x04420001
mov (8) r10:f 0.0:f
math.sqt (8) r124:f r12<8;8,1>:f
add (8) r125:f r124<8;8,1>:f r13<8;8,1>:f
mov (16) r126:f r14<8;8,1>:f
sendc.rc (8) null r124 null 0x0 0x08031400 {EOT}
)";

} // namespace

class ValidatorTest : public QObject
{
    Q_OBJECT

private slots:
    void rulesFire_data()
    {
        QTest::addColumn<QString>("platform");
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("complaint");
        const auto on = [](const char *platform, const char *body, const char *complaint) {
            QTest::addRow("%s %s", platform, body) << platform << body << complaint;
        };
        const auto row = [&](const char *body, const char *complaint) { on("gen9", body, complaint); };

        on("gen11", "mov (8) r2:df 1.0:df", "1: this generation has no type :df");
        on("gen11", "mov (8) r2:q r4<8;8,1>:d", "1: this generation has no type :q");
        on("gen7.5", "mov (8) r2:f r4<8;8,1>:hf", "1: this generation has no type :hf");
        for (const char *platform : {"gen7.5", "gen11", "gen12"})
            on(platform, "mul (8) r2:d r3<8;8,1>:d r4<8;8,1>:d", "1: this generation cannot multiply two dwords");
        on("gen11", "pln (8) r2:f r3<0;1,0>:f r4<8;8,1>:f", "1: this generation has no 'pln'");
        on("gen12", "math.pow (8) r2:f r3<8;8,1>:f r4<8;8,1>:f", "1: this generation has no 'math.pow'");
        on("gen11", "add (8) r2:d r3<8;8,1>:d r4<8;8,1>:b", "1: in this generation the second source");
        on("gen8", "sends (8) null r2 r3 0x4C 0x02026E00", "1: this generation has no send with two");
        on("gen12", "mov (8) r128:f 0.0:f", "1: an operand reaches r128");

        row("nop; mov (16) r127:f 0.0:f", "2: an operand reaches r128");
        row("send (8) r126 r2 0x2 0x04420001", "1: an operand reaches r129");
        row("or (1) a0.0:ud r2<0;1,0>:ud 0x04420000:ud; send (8) r126 r2 0x2 a0.0", "2: an operand reaches r129");
        row("mov (16) r2<2>:f 0.0:f", "1: the destination touches more than two");
        row("mov (16) r2:f r4<8;4,2>:f", "1: a source touches more than two");
        row("mov (4) r2:f r4<8;8,1>:f", "1: a region is wider");
        row("mov (8) r2:f r4<4;8,1>:f", "1: a region of one row");
        row("mov (8) r2:f r4<1;1,1>:f", "1: a region of width 1");
        row("mov (8) r2:f r4<0;8,0>:f", "1: a region without strides");
        row("mov (8) r2<0>:f 0.0:f", "1: a destination's stride");
        row("mov (8) r2:f r4.1<8;8,1>:f", "1: a row of a region crosses");
        row("mov (8) r2:w r4<8;8,1>:d", "1: a destination that is narrower");
        row("mov (8) r2.1<2>:f r4<4;4,1>:df", "1: a destination that is narrower");
        row("add (8) r2:f r3<8;8,1>:f r4<8;8,1>:d", "1: float and integer sources");
        row("add (8) r2:df r6<4;4,1>:df r4<8;8,1>:f", "1: doubles and narrower floats");
        row("and (8) r2:f r3<8;8,1>:f r4<8;8,1>:f", "1: 'and' takes only integers");
        row("rndd (8) r2:d r3<8;8,1>:d", "1: 'rndd' takes only floats");
        row("math.sqt (8) r2:df r4<4;4,1>:df", "1: 'math.sqt' has no 64-bit form");
        row("mov (8) r2:df r4<8;8,1>:hf", "1: nothing converts directly");
        row("add (8) r2:f 1.0:f r4<8;8,1>:f", "1: the instruction has no room");
        row("add (8) r2:df r4<4;4,1>:df 1.0:df", "1: the instruction has no room");
        row("mad (8) r2:f r3<8;1>:f r4<8;1>:f 1.0:hf", "1: the instruction has no room");
        row("mad (8) r2:f r[a0.0]<8;1>:f r4<8;1>:f r5<1>:f", "1: a three-source instruction has no indirect");
        row("mad (8) r2:df r4<0;0>:df r6<4;1>:df r8<1>:df", "1: a three-source instruction cannot repeat");
        row("mad (8) r2:f r4<8;1>:f r6<8;1>:f r8<2>:f", "1: the operands of a three-source");
        row("cmp (8) r2:f r3<8;8,1>:f 0.0:f", "1: 'cmp' needs a condition");
        row("sel (8) r2:f r3<8;8,1>:f 0.0:f", "1: 'sel' needs either");
        row("pln (8) r2:f r3.1<0;1,0>:f r4<8;8,1>:f", "1: 'pln' needs");
        row("math.pow (8) r2:f r3<8;8,1>:f 2.0:f; mov (16) r4:f 0.0:f", "2: the instruction after 'math.pow'");

        row("send (8) null r111 0x5 0x08031400 {EOT}", "1: the message that ends a thread must come");
        row("sends (8) null r112 r4 0x106 0x02080017 {EOT}", "1: the message that ends a thread must come");
        row("send (8) r2 r112 0x6 0x02480028 {EOT}", "1: the message that ends a thread cannot");
        row("sends (8) null r2 r3 0x8C 0x04025E00", "1: the two payloads overlap");
        row("send (8) r124 r124 0x2 0x04420001", "1: a reply that overlaps");
        row("send (8) null r2 0x4C 0x02026E00", "1: the extended descriptor counts");
        row("send (8) r4 r2 0x2 0x00420001", "1: a message needs a payload");

        row("nop; (f0.0) if (8) a a; a:", "2: this 'if' has no 'endif'");
        row("else (8) a a; a:", "1: this 'else' has no 'if'");
        row("endif (8) a; a:", "1: this 'endif' has no 'if'");
        row("a:; halt (8) a a", "2: this branch must go forwards");
        row("(f0.0) if (8) b b; else (8) b b; nop; b:; endif (8) c; c:", "1: 'if' must name");
        row("(f0.0) if (8) a b; else (8) c c; a:; nop; b:; endif (8) c; c:", "2: 'else' must name");
        row("a:; break (8) b c; b:; while (8) a; c:", "2: UIP must be the 'while'");
        row("a:; (f0.0) if (8) b b; break (8) c c; b:; endif (8) c; c:; while (8) a", "3: JIP lies past");
        row("a:; (f0.0) if (8) b b; while (8) a; b:; endif (8) c; c:", "3: 'while' must go back");

        on("gen12", "mov (8) r2:f 0.0:f; mov (8) r3:f r2<8;8,1>:f",
           "2: an earlier instruction may not have finished with r2: this one must wait for @1");
        on("gen12", "mov (8) r4:f 0.0:f; mov (8) r2:f 0.0:f; mov (8) r3:f r2<8;8,1>:f {@2}",
           "3: an earlier instruction may not have finished with r2: this one must wait for @1");
        on("gen12", "math.inv (8) r2:f r3<8;8,1>:f", "1: an instruction that ends out of order needs a token");
        on("gen12", "math.inv (8) r2:f r3<8;8,1>:f {$1}; mov (8) r4:f r2<8;8,1>:f {$1.src}",
           "2: an earlier instruction may not have finished with r2: this one must wait for $1.dst");
        on("gen12", "math.inv (8) r2:f r3<8;8,1>:f {$1}; mov (8) r3:f 0.0:f",
           "2: an earlier instruction may not have finished with r3: this one must wait for $1.src");
    }

    void rulesFire()
    {
        QFETCH(QString, platform);
        QFETCH(QString, body);
        QFETCH(QString, complaint);
        const QString found = complaintAbout(withEnd(body, platform), *Platform::find(platform.toStdString()));
        QVERIFY2(found.startsWith(complaint), qPrintable(found));
        if (platform == "gen12" && body.contains('{'))
            QVERIFY(complaintAbout(withEnd(body), {}).endsWith("this generation has no dependency annotations"));
        else if (platform != "gen9" && !body.contains("r128"))
            QCOMPARE(complaintAbout(withEnd(body), {}), "");
    }

    void theCodeMustEndItsThread()
    {
        QCOMPARE(complaintAbout("nop\nnop", {}), "2: the last instruction does not end the thread");
    }

    void igasOwnAnnotationsSuffice()
    {
        const Platform gen12 = *Platform::find("gen12");
        QCOMPARE(complaintAbout(gen12Code, gen12), "3: an instruction that ends out of order needs a token");
        QCOMPARE(complaintAbout(disassembled(gen12Code, "12p1", {"-Xauto-deps"}), gen12), "");
    }
};

QTEST_GUILESS_MAIN(ValidatorTest)
#include "eu_validator_test.moc"
