// Lowers each 64-bit opcode, optimises the result, and compares it with the host's own arithmetic.
// PASSLENS_TRIALS=N tries more operands.

#include "lowered_opcode.h"
#include "numbers.h"

#include "compiler/ir/evaluate.h"
#include "compiler/ir/rewrite.h"
#include "compiler/ir/validator.h"
#include "compiler/passes/common/wide_numbers.h"

#include <QTest>

#include <algorithm>
#include <cmath>

using namespace passlens;

namespace {

const int trials = qEnvironmentVariable("PASSLENS_TRIALS", "4000").toInt();

/// Floats' results that are 4 ulps off, each way.
constexpr float tooLarge = 1 + 0x1p-21f;
constexpr float tooSmall = 1 - 0x1p-22f;

QString nameOf(Opcode opcode)
{
    return QString::fromStdString(std::string(infoOf(opcode).name));
}

/// The first 64-bit opcode that a target with both types still lacks.
QString findComplexOpcode(const Shader &shader)
{
    using enum Opcode;
    constexpr Opcode kept[] = {Mov,  Bcsel, Fneg, Fabs, Fadd, Fmul, Ffma, Fmin, Fmax, Flt, Fge, Feq,
                               Fneu, Ineg,  Iabs, Iadd, Ior,  Ixor, Ishl, Ilt,  Ult,  Uge, Ieq, Ine};
    QString found;
    forEachInstruction(shader, [&](const Instruction *alu) {
        if (alu->is(Category::Alu) && operandBitSize(*alu) == 64 && std::ranges::count(kept, alu->opcode()) == 0)
            found = nameOf(alu->opcode());
    });
    return found;
}

QString findWideValue(const Shader &shader)
{
    QString found;
    forEachInstruction(shader, [&](const Instruction *any) {
        if (any->bitSize() == 64)
            found = nameOf(any->opcode());
    });
    return found;
}

/// Zeros of different signs are as far apart as can be.
uint64_t ulpsBetween(uint64_t a, uint64_t b, unsigned bits)
{
    if (std::isnan(realOf(a, bits)) || std::isnan(realOf(b, bits)))
        return std::isnan(realOf(a, bits)) == std::isnan(realOf(b, bits)) ? 0 : ~uint64_t(0);
    return std::max(a, b) - std::min(a, b);
}

/// An opcode, and the size of those of its sources that can have either.
struct Operation
{
    Opcode opcode;
    unsigned openBits = 64;

    unsigned bitsOf(unsigned source) const { return sourceBits(opcode, source, openBits); }
    uint64_t onTheHost(const Operands &operands) const { return evaluateAlu(opcode, bitsOf(0), 1, operands)[0]; }
};

/// Every operation that reads or gives 64 bits and does more than move them. Dot products become products and sums
/// before the lowerings and 32-bit booleans come after them, and SPIR-V has no powers or angles of doubles.
std::vector<Operation> wideOperations()
{
    using enum Opcode;
    constexpr Opcode never[] = {Fexp2, Flog2, Fpow, Fsin, Fcos, Fdot2, Fdot3, Fdot4, B2f32, B2i32};
    std::vector<Operation> operations;
    for (auto opcode = Fneg; opcode <= U2u64; opcode = Opcode(int(opcode) + 1)) {
        const OpcodeInfo &info = infoOf(opcode);
        if (std::ranges::count(never, opcode) != 0 || info.resultType == AluType::Bool32)
            continue;
        if (sourceBits(opcode, 0) == 64)
            operations.push_back({opcode, 64});
        if (fixedBitSize(info.resultType) == 64 && sourceBits(opcode, 0, 32) == 32)
            operations.push_back({opcode, 32});
    }
    return operations;
}

/// Independent operands seldom cancel or give a tie, so some are made to.
Operands randomOperands(const Operation &operation, std::mt19937 &random)
{
    const unsigned count = infoOf(operation.opcode).sourceCount;
    Operands operands;
    for (unsigned i = 0; i < count; ++i)
        operands.push_back({awkwardNumber(random, operation.bitsOf(i))});
    if (random() % 4 == 0) {
        for (unsigned i = 0; i < count; ++i)
            operands[i][0] = operation.bitsOf(i) == 64 ? withShortTail(random, operands[i][0]) : operands[i][0];
    }
    if (count > 1 && operation.bitsOf(count - 1) == 64 && random() % 4 == 0) {
        const uint64_t rival = count == 3 ? Operation{Opcode::Fmul}.onTheHost(operands) : operands[0][0];
        operands.back()[0] = nearDouble(random, rival);
    }
    return operands;
}

struct Search
{
    int trials = ::trials;
    uint64_t ulps = 0;
    std::optional<LoweredOpcode::Literal> literal{};
};

QString findCounterexample(const LoweredOpcode &lowered, const Operation &operation, const Search &search = {})
{
    const AluType type = infoOf(operation.opcode).resultType;
    const bool givesReal = type == AluType::Float || type == AluType::Float32 || type == AluType::Float64;
    std::mt19937 random(1);
    for (int trial = 0; trial < search.trials; ++trial) {
        Operands operands = randomOperands(operation, random);
        if (search.literal)
            operands[search.literal->index] = {search.literal->bits};
        const uint64_t expected = operation.onTheHost(operands);
        const uint64_t actual = lowered.run(operands);
        if (actual == expected ||
            (givesReal && ulpsBetween(actual, expected, type == AluType::Float32 ? 32 : 64) <= search.ulps))
            continue;
        QString text;
        for (const Constant &operand : operands)
            text += QString("0x%1 ").arg(operand[0], 0, 16);
        return text + QString("give 0x%1, not 0x%2").arg(actual, 0, 16).arg(expected, 0, 16);
    }
    return {};
}

bool startsFromAGuess(Opcode opcode)
{
    using enum Opcode;
    return opcode == Fdiv || opcode == Frcp || opcode == Frsq || opcode == Fsqrt;
}

void addOperationRows()
{
    QTest::addColumn<int>("index");
    int index = 0;
    for (const Operation &operation : wideOperations())
        QTest::addRow("%s of %u", qPrintable(nameOf(operation.opcode)), operation.bitsOf(0)) << index++;
}

Operation operationOfRow()
{
    QFETCH(int, index);
    return wideOperations()[size_t(index)];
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
        const auto addRow = [](const char *name, const char *profile, uint ulps) {
            QTest::addRow("%s on %s", name, profile) << name << profile << ulps;
        };
        for (const char *name :
             {"fsat",   "fsign",       "ldexp", "frexp_sig", "frexp_exp", "ftrunc",   "ffloor",    "fceil",
              "ffract", "fround_even", "fsqrt", "isign",     "bit_count", "find_lsb", "ufind_msb", "ifind_msb",
              "imul",   "udiv",        "umod",  "idiv",      "irem",      "imod"})
            addRow(name, "gen9", 0);
        addRow("frcp", "gen9", 1);
        addRow("fdiv", "gen9", 2);
        addRow("frsq", "gen9", 2);
        for (const char *name : {"fsqrt", "frcp", "fdiv", "frsq"})
            addRow(name, "gen9,ffma=off", 2);
    }

    void resultsAreTheHosts()
    {
        QFETCH(QString, name);
        QFETCH(QString, profile);
        QFETCH(uint, ulps);
        const Opcode opcode = *findOpcode(name.toStdString());
        LoweredOpcode lowered(opcode, profile.toStdString());
        QVERIFY(validate(lowered.shader).empty());
        QCOMPARE(findComplexOpcode(lowered.shader), "");
        QVERIFY(infoOf(opcode).sourceTypes[0] != AluType::Float ||
                !findArithmetic(lowered.shader, WideNumber::Integer));
        QCOMPARE(findCounterexample(lowered, {opcode}, {.ulps = ulps}), "");
        if (startsFromAGuess(opcode)) {
            lowered.spoilFloatGuesses(tooLarge);
            QCOMPARE(findCounterexample(lowered, {opcode}, {.ulps = std::max(ulps, 1u)}), "");
        }
    }

    /// Otherwise `mod(6.0, 3.0)` or `int(6.0 / 3.0)` would be wrong by a whole step.
    void wholeQuotientsAreExact()
    {
        for (const char *profile : {"gen9", "gen12"}) {
            LoweredOpcode division(Opcode::Fdiv, profile);
            LoweredOpcode modulus(Opcode::Fmod, profile);
            division.spoilFloatGuesses(tooLarge);
            modulus.spoilFloatGuesses(tooLarge);
            std::mt19937 random(1);
            for (int trial = 0; trial < trials; ++trial) {
                const auto quotient = double(random() % 1'000'000);
                const auto divisor = double(1 + random() % 1'000'000);
                const Operands operands{{bitsOfReal(quotient * divisor, 64)}, {bitsOfReal(divisor, 64)}};
                QCOMPARE(division.run(operands), bitsOfReal(quotient, 64));
                QCOMPARE(modulus.run(operands), bitsOfReal(0, 64));
            }
        }
    }

    void halvesGiveTheHostsBits_data() { addOperationRows(); }
    void halvesGiveTheHostsBits()
    {
        const Operation operation = operationOfRow();
        const LoweredOpcode lowered(operation.opcode, "gen12", operation.openBits);
        QVERIFY(validate(lowered.shader).empty());
        QCOMPARE(findWideValue(lowered.shader), "");
        QCOMPARE(findCounterexample(lowered, operation), "");
        if (!startsFromAGuess(operation.opcode))
            return;
        for (const float factor : {tooLarge, tooSmall}) {
            LoweredOpcode spoilt(operation.opcode, "gen12");
            spoilt.spoilFloatGuesses(factor);
            QCOMPARE(findCounterexample(spoilt, operation), "");
        }
    }

    /// The formulas take short cuts where they see a constant.
    void constantOperandsGiveTheSameBits_data() { addOperationRows(); }
    void constantOperandsGiveTheSameBits()
    {
        const Operation operation = operationOfRow();
        const unsigned count = infoOf(operation.opcode).sourceCount;
        std::mt19937 random(2);
        for (int i = 0; i < (count == 1 ? 1 : trials / 200); ++i) {
            const unsigned index = unsigned(i) % count;
            const LoweredOpcode::Literal literal{index, awkwardNumber(random, operation.bitsOf(index))};
            const LoweredOpcode lowered(operation.opcode, "gen12", operation.openBits, literal);
            QCOMPARE(findWideValue(lowered.shader), "");
            QCOMPARE(findCounterexample(lowered, operation, {.trials = 40, .literal = literal}), "");
        }
    }

    void oneTypeServesWithoutTheOther_data() { addOperationRows(); }
    void oneTypeServesWithoutTheOther()
    {
        const Operation operation = operationOfRow();
        for (const auto &[profile, missing] : {std::pair("tgsi,native_float64=off", WideNumber::Double),
                                               std::pair("tgsi,native_int64=off", WideNumber::Integer)}) {
            const LoweredOpcode lowered(operation.opcode, profile, operation.openBits);
            QVERIFY(validate(lowered.shader).empty());
            QVERIFY2(!findArithmetic(lowered.shader, missing), profile);
            QCOMPARE(findCounterexample(lowered, operation, {.trials = trials / 10}), "");
        }
    }

    void aWrongLoweringIsCaught()
    {
        const LoweredOpcode truncation(Opcode::Ftrunc, "gen9");
        QVERIFY(findCounterexample(truncation, {Opcode::Ffloor}, {.ulps = 2}).contains(" give "));
        QCOMPARE(findComplexOpcode(LoweredOpcode(Opcode::Ftrunc, "tgsi").shader), "ftrunc");
        QVERIFY(!findWideValue(LoweredOpcode(Opcode::Fadd, "gen9").shader).isEmpty());

        LoweredOpcode division(Opcode::Fdiv, "gen12");
        division.spoilFloatGuesses(1 + 0x1p-18f);
        QVERIFY(findCounterexample(division, {Opcode::Fdiv}).contains(" give "));
    }
};

QTEST_APPLESS_MAIN(WideLoweringTest)
#include "wide_lowering_test.moc"
