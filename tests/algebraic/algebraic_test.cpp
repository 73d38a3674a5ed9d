#include "numbers.h"

#include "compiler/ir/builder.h"
#include "compiler/ir/evaluate.h"
#include "compiler/ir/validator.h"
#include "compiler/passes/common/rule_set.h"

#include <QTest>

#include <cmath>
#include <map>
#include <random>

using namespace passlens;

namespace {

using Kind = PatternNode::Kind;

/// The table of each pass.
std::vector<std::span<const Rule>> tables()
{
    return {algebraicRules(), lateAlgebraicRules(), doubleRules(), int64Rules()};
}

Profile profileFor(const Rule &rule)
{
    Profile profile;
    profile.ffma = profile.flrp = profile.fdiv = profile.fpow = profile.packHalf = true;
    profile.doubleMath = profile.int64Multiply = true;
    if (rule.requirement.key)
        profile.*rule.requirement.key = rule.requirement.value;
    return profile;
}

/// A shader that stores a rule's pattern, with random swizzles, on operands whose values only the test knows.
/// They have `bitSize` bits wherever the pattern leaves that open.
class Instance
{
public:
    Instance(const Rule &rule, const Rewrite &rewrite, unsigned bitSize, unsigned components, std::mt19937 &random)
        : m_rewrite(rewrite), m_components(components), m_isInexact(rule.flags & Inexact), m_random(random),
          m_builder(shader, Cursor::atEnd(shader.addFunction({.name = "main", .isEntryPoint = true})->entryBlock()))
    {
        // What is compared with a boolean, or selected beside one, is a boolean too.
        m_operandBits = std::ranges::count(rewrite.nodes.begin(), rewrite.nodes.begin() + rewrite.pattern,
                                           Kind::Boolean, &PatternNode::kind) ||
                                rule.name.starts_with("select_condition")
                            ? 1
                            : bitSize;
        Value *root = build(rewrite.pattern, m_operandBits).value;
        const AluType type = (root->opcode() == Opcode::Bcsel ? root->source(1) : root)->info().resultType;
        floatBits =
            type == AluType::Float || type == AluType::Float32 || type == AluType::Float64 ? root->bitSize() : 0;
        if (root->bitSize() == 1)
            root = m_builder.alu(Opcode::B2i32, {root});
        m_store = m_builder.intrinsic(Opcode::StoreShared, {root, m_builder.constInt(0)},
                                      {{Attribute::WriteMask, lowBits(components)}});
        if (m_addedTwice)
            m_builder.alu(Opcode::Fadd, {m_addedTwice, m_builder.undef(m_addedTwice->bitSize(), 1)});
        shader.clearChanges();
    }

    Constant result() const { return evaluate(m_store->source(0)); }

    Shader shader{Stage::Compute};
    unsigned floatBits = 0; ///< Of the result; 0 if it is no float.

private:
    /// The bit size that the pattern states or implies for a node, or 0.
    unsigned statedBits(const PatternNode &node) const
    {
        if (node.bitSize != 0 || node.kind != Kind::Operation)
            return node.bitSize;
        const unsigned fixed = fixedBitSize(infoOf(node.opcode).resultType);
        return fixed ? fixed : statedOperandBits(node);
    }

    unsigned statedOperandBits(const PatternNode &node) const
    {
        const OpcodeInfo &info = infoOf(node.opcode);
        unsigned bits = info.resultType <= AluType::Uint ? node.bitSize : 0;
        for (unsigned i = 0; i < info.sourceCount; ++i) {
            if (info.sourceTypes[i] <= AluType::Uint)
                bits = std::max(bits, statedBits(m_rewrite.nodes[node.sources[i]]));
        }
        return bits;
    }

    Src build(unsigned index, unsigned bitSize)
    {
        const PatternNode &node = m_rewrite.nodes[index];
        if (node.kind == Kind::Variable)
            return variable(node, node.constraint == Constraint::Boolean ? 1 : bitSize);
        if (node.kind != Kind::Operation)
            return m_builder.constant(bitSize, 1, {node.bits(bitSize)});

        const OpcodeInfo &info = infoOf(node.opcode);
        const unsigned stated = statedOperandBits(node);
        const unsigned operandBits = stated ? stated : fixedBitSize(info.resultType) ? m_operandBits : bitSize;
        std::vector<Src> sources;
        for (unsigned i = 0; i < info.sourceCount; ++i) {
            const unsigned fixed = info.sourceTypes[i] == AluType::Bool ? 1 : fixedBitSize(info.sourceTypes[i]);
            sources.push_back(build(node.sources[i], fixed ? fixed : operandBits));
        }
        if (info.commutative && m_random() % 2)
            std::swap(sources[0], sources[1]);
        if (index == m_rewrite.pattern || m_components == 1)
            return m_builder.alu(node.opcode, sources);
        // It is computed with its components rotated, and read with the opposite rotation.
        for (Src &source : sources)
            source = source.components == 1 ? source : source.swizzled({1, 2, 0}, 3);
        Value *value = m_builder.alu(node.opcode, sources);
        if (node.constraint == Constraint::OnlyAdded)
            m_addedTwice = value;
        return Src(value).swizzled({2, 0, 1}, 3);
    }

    Src variable(const PatternNode &node, unsigned bitSize)
    {
        Src &source = m_variables[node.variable];
        if (source.value)
            return source;
        Constant bits{};
        for (uint64_t &component : bits)
            component = randomNumber(node.constraint, bitSize) & lowBits(bitSize);
        Value *value = node.onlyConstant ? m_builder.constant(bitSize, 4, bits) : m_builder.undef(bitSize, 4);
        m_operands[value->id()] = bits;
        if (node.constraint == Constraint::NotNegative)
            value = m_builder.alu(Opcode::Fexp2, {value});
        source = Src(value, identitySwizzle, m_components);
        for (uint8_t &channel : source.swizzle)
            channel = m_random() % 4;
        return source;
    }

    uint64_t randomNumber(Constraint constraint, unsigned bitSize)
    {
        if (constraint == Constraint::PowerOfTwo)
            return uint64_t(1) << m_random() % (bitSize - 1);
        if (bitSize == 1)
            return m_random();
        return m_isInexact ? moderateReal(m_random, bitSize) : awkwardNumber(m_random, bitSize);
    }

    Constant evaluate(const Value *value) const
    {
        if (!value->is(Category::Alu))
            return value->isConstant() ? value->constant() : m_operands.at(value->id());
        std::vector<Constant> sources;
        for (const Use &source : value->sources())
            sources.push_back(evaluate(source.value));
        return evaluateAlu(*value, sources);
    }

    const Rewrite &m_rewrite;
    unsigned m_components;
    bool m_isInexact;
    unsigned m_operandBits = 32;
    std::mt19937 &m_random;
    Builder m_builder;
    std::array<Src, Rewrite::maxVariables> m_variables;
    std::map<Id, Constant> m_operands;
    Instruction *m_store = nullptr;
    Value *m_addedTwice = nullptr; ///< With one use it would match a rule for `once` first.
};

bool agree(const Rule &rule, unsigned floatBits, uint64_t before, uint64_t after)
{
    const double expected = realOf(before, floatBits);
    const double actual = realOf(after, floatBits);
    if (before == after || (floatBits != 0 && std::isnan(expected) && std::isnan(actual)))
        return true;
    if (!(rule.flags & Inexact))
        return false;
    // GLSL leaves roots, logarithms and powers of negative numbers undefined.
    const bool isUndefined = std::isnan(expected) || (rule.name == "lower_fpow" && std::isnan(actual));
    const double tolerance = floatBits == 64 ? 1e-14 : 1e-5;
    return isUndefined || std::abs(expected - actual) <= tolerance * std::max(1.0, std::abs(expected));
}

/// The first trial on which the rule is wrong or does not match, in words. Every other trial is at 64 bits.
QString findCounterexample(const Rule &rule, const RuleSet &rules, int trials)
{
    const Rewrite rewrite = *parseRewrite(rule.text);
    std::mt19937 random(1);
    for (int trial = 0; trial < trials; ++trial) {
        const unsigned components = trial % 8 < 2 ? 1 : 3;
        Instance instance(rule, rewrite, trial % 2 ? 64 : 32, components, random);
        const Constant before = instance.result();
        if (!rules.apply(instance.shader, profileFor(rule)))
            return QString("trial %1 does not match").arg(trial);
        if (trial < 8 && !validate(instance.shader).empty())
            return QString::fromStdString(toString(validate(instance.shader).front()));
        const Constant after = instance.result();
        for (unsigned i = 0; i < components; ++i) {
            if (!agree(rule, instance.floatBits, before[i], after[i]))
                return QString("trial %1 gives 0x%2, not 0x%3").arg(trial).arg(after[i], 0, 16).arg(before[i], 0, 16);
        }
    }
    return {};
}

} // namespace

class AlgebraicTest : public QObject
{
    Q_OBJECT

private slots:
    void ruleHolds_data()
    {
        QTest::addColumn<uint>("table");
        QTest::addColumn<uint>("index");
        for (uint table = 0; table < tables().size(); ++table) {
            uint index = 0;
            const std::span<const Rule> rules = tables()[table];
            for (const Rule &rule : rules) {
                QTest::addRow("%u.%u %s", table, index, std::string(rule.name).c_str()) << table << index;
                ++index;
            }
        }
    }

    void ruleHolds()
    {
        QFETCH(uint, table);
        QFETCH(uint, index);
        const Rule rule = tables()[table][index];
        const Result<Rewrite> rewrite = parseRewrite(rule.text);
        QVERIFY2(rewrite, rewrite ? "" : toString(rewrite.error()).c_str());
        const RuleSet alone({&rule, 1});
        QCOMPARE(findCounterexample(rule, alone, rule.flags & Lowering ? 5'000 : 1'500), "");

        // No earlier rule hides it, and the whole set comes to rest.
        const RuleSet all(tables()[table]);
        bool wasUsed = false;
        std::mt19937 random(2);
        for (int trial = 0; trial < 20; ++trial) {
            Instance instance(rule, *rewrite, trial % 2 ? 64 : 32, 3, random);
            int runs = 0;
            while (all.apply(instance.shader, profileFor(rule)))
                QVERIFY(++runs < 4);
            wasUsed |= std::ranges::count(instance.shader.changes().reasons, rule.name) != 0;
        }
        QVERIFY(wasUsed);
    }

    void aWrongRuleIsCaught_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("the sign of zero") << "fadd(x, 0.0) => x";
        QTest::newRow("NaN") << "inot(flt(x, y)) => fge(x, y)";
        QTest::newRow("negative numbers") << "idiv(x, #n:pow2) => ishr(x, find_lsb(n))";
        QTest::newRow("64 bits") << "ilt(x, 0) => ine(ushr(x, 31), 0)";
        QTest::newRow("large exponents") << "ldexp(x:32, e) => fmul(x, ishl(iadd(e, 127), 23))";
    }

    void aWrongRuleIsCaught()
    {
        QFETCH(QString, text);
        const std::string kept = text.toStdString();
        const Rule rule{"wrong", kept};
        QVERIFY(findCounterexample(rule, RuleSet({&rule, 1}), 1'000).contains(" gives "));
    }

    void aBitSizeRestrictsTheMatch()
    {
        const Rule rule{"narrow", "ineg(ineg(x):32) => x"};
        const Rewrite anySize = *parseRewrite("ineg(ineg(x)) => x");
        std::mt19937 random(1);
        for (const unsigned bitSize : {32u, 64u}) {
            Instance instance(rule, anySize, bitSize, 1, random);
            QCOMPARE(RuleSet({&rule, 1}).apply(instance.shader, profileFor(rule)), bitSize == 32);
        }
    }

    void aRuleThatMatchesItsOwnResultStops()
    {
        const Rule rule{"endless", "iadd(x, y) => iadd(y, x)"};
        QCOMPARE(findCounterexample(rule, RuleSet({&rule, 1}), 4), "");
    }

    void badRule_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("column");
        QTest::addColumn<QString>("message");
        // clang-format off
        QTest::newRow("empty") << "" << 1 << "expected an opcode";
        QTest::newRow("no opcode") << "x => x" << 1 << "must start with an opcode";
        QTest::newRow("unknown opcode") << "fneg(fnog(x)) => x" << 6 << "unknown opcode 'fnog'";
        QTest::newRow("not arithmetic") << "ddx(x) => x" << 1 << "'ddx' is not arithmetic";
        QTest::newRow("too few sources") << "fadd(x) => x" << 7 << "sources of fadd is 2";
        QTest::newRow("too many sources") << "fneg(x, y) => x" << 7 << "sources of fneg is 1";
        QTest::newRow("no arrow") << "fneg(x) x" << 9 << "expected '=>'";
        QTest::newRow("unbound") << "fneg(x) => y" << 12 << "'y' is not in the pattern";
        QTest::newRow("constraint") << "imul(x, #n:odd) => x" << 12 << "unknown constraint 'odd'";
        QTest::newRow("two sizes") << "fneg(x:32:64) => x" << 11 << "one bit size";
        QTest::newRow("large integer") << "iadd(x, 4294967296) => x" << 9 << "fits in 32 bits";
        QTest::newRow("name taken") << "fneg(x) => x = 1.0; x" << 12 << "already has a meaning";
        QTest::newRow("trailing text") << "fneg(x) => x)" << 13 << "unexpected text";
        QTest::newRow("too deep") << QString("fneg(").repeated(100'000) << 1276 << "at most 255 terms";
        // clang-format on
    }

    void badRule()
    {
        QFETCH(QString, text);
        QFETCH(int, column);
        QFETCH(QString, message);
        const Result<Rewrite> rewrite = parseRewrite(text.toStdString());
        QVERIFY(!rewrite);
        const QString actual = QString::fromStdString(rewrite.error().message.english());
        QVERIFY2(actual.contains(message), qPrintable(actual));
        QCOMPARE(int(rewrite.error().location.column), column);
    }
};

QTEST_APPLESS_MAIN(AlgebraicTest)
#include "algebraic_test.moc"
