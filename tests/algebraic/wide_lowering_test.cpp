// Lowers each 64-bit opcode, optimises the result, and compares it with the host's own arithmetic.

#include "numbers.h"

#include "compiler/ir/evaluate.h"
#include "compiler/ir/rewrite.h"
#include "compiler/ir/validator.h"
#include "compiler/passes/common/wide_numbers.h"
#include "compiler/passes/pass.h"
#include "tests/oracle/interpreter.h"

#include <QTest>

#include <cmath>

using namespace passlens;

namespace {

constexpr int trials = 4'000;

/// A shader that applies one opcode to operands from a uniform buffer, lowered for a profile.
class Subject
{
public:
    Subject(Opcode opcode, const std::string &profile) : m_info(infoOf(opcode)), m_profile(*loadProfile(profile))
    {
        Builder b(shader, Cursor::atEnd(shader.addFunction({.name = "main", .isEntryPoint = true})->entryBlock()));
        Value *zero = b.constInt(0);
        std::vector<Src> sources;
        for (unsigned i = 0; i < m_info.sourceCount; ++i) {
            const Src loaded =
                b.load(Opcode::LoadUbo, 32, 2, {zero, b.constInt(8 * int64_t(i))}, {{Attribute::AlignMul, 4}});
            const Src words[] = {loaded.channel(0), loaded.channel(1)};
            sources.emplace_back(b.fromWords({words, sourceBits(i) / 32}, sourceBits(i)));
        }
        Value *result = b.alu(opcode, sources);
        Value *words =
            result->bitSize() == 64 ? b.vec({b.wordOf(result, 0), b.wordOf(result, 1)}) : b.vec({result, zero});
        b.intrinsic(Opcode::StoreSsbo, {words, zero, zero}, {{Attribute::WriteMask, 3}});

        for (const char *name : {"opt_algebraic", "lower_doubles", "lower_int64", "copy_prop", "opt_cse",
                                 "opt_algebraic", "opt_cse", "opt_algebraic", "opt_algebraic_late", "opt_dce"}) {
            PassContext context{m_profile};
            runPass(*findPass(name), shader, context);
        }
    }

    unsigned sourceBits(unsigned index) const { return m_info.sourceTypes[index] <= AluType::Uint ? 64 : 32; }

    std::vector<Constant> randomOperands(std::mt19937 &random) const
    {
        std::vector<Constant> operands;
        for (unsigned i = 0; i < m_info.sourceCount; ++i)
            operands.push_back({awkwardNumber(random, sourceBits(i))});
        return operands;
    }

    uint64_t run(const std::vector<Constant> &operands) const
    {
        Environment environment;
        for (uint32_t word = 0; word < 2 * operands.size(); ++word)
            environment.memory[Address::buffer(Mode::Ubo, 0, 4 * word)] =
                uint32_t(operands[word / 2][0] >> word % 2 * 32);
        Memory written = interpret(shader, environment).written;
        return written[Address::buffer(Mode::Ssbo, 0, 0)] | uint64_t(written[Address::buffer(Mode::Ssbo, 0, 4)]) << 32;
    }

    /// A GPU's reciprocals and roots of floats are not rounded correctly, as the host's are.
    void spoilFloatGuesses()
    {
        rewriteInstructions(shader, [](Builder &b, Instruction *alu) -> Value * {
            if (alu->opcode() != Opcode::Frcp && alu->opcode() != Opcode::Frsq)
                return nullptr;
            return b.alu(Opcode::Fmul, {b.alu(alu->opcode(), {alu->aluSource(0)}), b.constFloat(1 + 0x1p-21f)});
        });
    }

    /// The first 64-bit opcode that the lowerings should have removed.
    QString leftOver() const
    {
        using enum Opcode;
        constexpr Opcode kept[] = {Mov,  Bcsel, Fneg, Fabs, Fadd, Fmul, Ffma, Fmin, Fmax, Flt, Fge, Feq,
                                   Fneu, Ineg,  Iabs, Iadd, Ior,  Ixor, Ishl, Ilt,  Ult,  Uge, Ieq, Ine};
        QString found;
        forEachInstruction(shader, [&](const Instruction *alu) {
            if (alu->is(Category::Alu) && operandBitSize(*alu) == 64 && std::ranges::count(kept, alu->opcode()) == 0)
                found = QString::fromStdString(std::string(alu->info().name));
        });
        return found;
    }

    Shader shader{Stage::Compute};

private:
    const OpcodeInfo &m_info;
    Profile m_profile;
};

/// Zeros of different signs are as far apart as can be.
uint64_t ulpsBetween(uint64_t a, uint64_t b)
{
    if (std::isnan(realOf(a, 64)) || std::isnan(realOf(b, 64)))
        return std::isnan(realOf(a, 64)) == std::isnan(realOf(b, 64)) ? 0 : ~uint64_t(0);
    return std::max(a, b) - std::min(a, b);
}

QString findCounterexample(const Subject &subject, Opcode opcode, uint64_t ulps)
{
    std::mt19937 random(1);
    for (int trial = 0; trial < trials; ++trial) {
        const std::vector<Constant> operands = subject.randomOperands(random);
        const uint64_t expected = evaluateAlu(opcode, 64, 1, operands)[0];
        const uint64_t actual = subject.run(operands);
        if (actual != expected &&
            (infoOf(opcode).resultType != AluType::Float || ulpsBetween(actual, expected) > ulps)) {
            return QString("0x%1 and 0x%2 give 0x%3, not 0x%4")
                .arg(operands.front()[0], 0, 16)
                .arg(operands.back()[0], 0, 16)
                .arg(actual, 0, 16)
                .arg(expected, 0, 16);
        }
    }
    return {};
}

} // namespace

class WideLoweringTest : public QObject
{
    Q_OBJECT

private slots:
    void resultsAreTheHosts_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("profile");
        QTest::addColumn<uint>("ulps");
        for (const char *name :
             {"fsat",      "fsign",  "ldexp",       "frexp_sig", "frexp_exp", "ftrunc",   "ffloor",
              "fceil",     "ffract", "fround_even", "isign",     "bit_count", "find_lsb", "ufind_msb",
              "ifind_msb", "imul",   "udiv",        "umod",      "idiv",      "irem",     "imod"})
            QTest::newRow(name) << name << "gen9" << 0u;
        QTest::newRow("fsqrt") << "fsqrt"
                               << "gen9" << 0u;
        QTest::newRow("frcp") << "frcp"
                              << "gen9" << 1u;
        QTest::newRow("fdiv") << "fdiv"
                              << "gen9" << 2u;
        QTest::newRow("frsq") << "frsq"
                              << "gen9" << 2u;
        for (const char *name : {"fsqrt", "frcp", "fdiv", "frsq"})
            QTest::addRow("%s without ffma", name) << name << "gen9,ffma=off" << 2u;
    }

    void resultsAreTheHosts()
    {
        QFETCH(QString, name);
        QFETCH(QString, profile);
        QFETCH(uint, ulps);
        const Opcode opcode = *findOpcode(name.toStdString());
        Subject subject(opcode, profile.toStdString());
        QVERIFY(validate(subject.shader).empty());
        QCOMPARE(subject.leftOver(), "");
        QVERIFY(infoOf(opcode).sourceTypes[0] != AluType::Float ||
                !findArithmetic(subject.shader, WideNumber::Integer));
        QCOMPARE(findCounterexample(subject, opcode, ulps), "");
        if (opcode == Opcode::Fdiv || (opcode >= Opcode::Frcp && opcode <= Opcode::Fsqrt)) {
            subject.spoilFloatGuesses();
            QCOMPARE(findCounterexample(subject, opcode, std::max(ulps, 1u)), "");
        }
    }

    /// Otherwise `mod(6.0, 3.0)` or `int(6.0 / 3.0)` would be wrong by a whole step.
    void wholeQuotientsAreExact()
    {
        Subject division(Opcode::Fdiv, "gen9");
        Subject modulus(Opcode::Fmod, "gen9");
        division.spoilFloatGuesses();
        modulus.spoilFloatGuesses();
        std::mt19937 random(1);
        for (int trial = 0; trial < trials; ++trial) {
            const auto quotient = double(random() % 1'000'000);
            const auto divisor = double(1 + random() % 1'000'000);
            const std::vector<Constant> operands{{bitsOfReal(quotient * divisor, 64)}, {bitsOfReal(divisor, 64)}};
            QCOMPARE(division.run(operands), bitsOfReal(quotient, 64));
            QCOMPARE(modulus.run(operands), bitsOfReal(0, 64));
        }
    }

    void aWrongLoweringIsCaught()
    {
        QVERIFY(findCounterexample(Subject(Opcode::Ftrunc, "gen9"), Opcode::Ffloor, 2).contains(" give "));
        QCOMPARE(Subject(Opcode::Ftrunc, "tgsi").leftOver(), "ftrunc");
    }
};

QTEST_APPLESS_MAIN(WideLoweringTest)
#include "wide_lowering_test.moc"
