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

// clang-format off
constexpr uint32_t edgeWords[] = {
    // Integers, shift counts and exponents; as floats these are denormals and NaNs.
    0, 1, 2, 3, 7, 16, 24, 31, 32, 33, 126, 127, 128, 254, 277, 400, -1u, -2u, -7u, -24u, -126u, -127u, -149u, -150u,
    -252u, -277u, -400u, 0x7fffffff, 0x80000000, 0x80000001,
    // Floats: halves and ones, the ends of the normal range, infinities and NaN.
    0x3f000000, 0xbf000000, 0x3f800000, 0xbf800000, 0x3f7fffff, 0x3f800001, 0x40000000, 0x007fffff, 0x00800000,
    0x00800001, 0x7f7fffff, 0xff7fffff, 0x7f800000, 0xff800000, 0x7fc00000,
    // Floats at the edges and the ties of 16-bit floats, and those edges packed.
    0x33000000, 0x33000001, 0x33c00000, 0x387fc000, 0x387fe000, 0x38800000, 0x3f801000, 0x3f803000, 0x477fe000,
    0x477fefff, 0x477ff000, 0x03ff0400, 0x7bff7c00, 0xfc008001, 0x7e007c01,
};
// clang-format on

float asFloat(uint64_t bits)
{
    return std::bit_cast<float>(uint32_t(bits));
}

/// The C library treats a signalling NaN apart, which a shader does not.
uint32_t withoutSignal(uint32_t bits)
{
    return std::isnan(asFloat(bits)) ? bits | 0x400000 : bits;
}

std::vector<Rule> allRules()
{
    std::vector<Rule> rules(algebraicRules().begin(), algebraicRules().end());
    rules.insert(rules.end(), lateAlgebraicRules().begin(), lateAlgebraicRules().end());
    return rules;
}

Profile profileFor(const Rule &rule)
{
    Profile profile;
    profile.ffma = profile.flrp = profile.fdiv = profile.fpow = profile.packHalf = true;
    if (rule.requirement.key)
        profile.*rule.requirement.key = rule.requirement.value;
    return profile;
}

/// A shader that stores a rule's pattern, with random swizzles, on operands whose values only the test knows.
class Instance
{
public:
    Instance(const Rule &rule, const Rewrite &rewrite, unsigned components, std::mt19937 &random)
        : m_rewrite(rewrite), m_components(components), m_isInexact(rule.flags & Inexact), m_random(random),
          m_builder(shader, Cursor::atEnd(shader.addFunction({.name = "main", .isEntryPoint = true})->entryBlock()))
    {
        // What is compared with a boolean, or selected beside one, is a boolean too.
        m_operandBits = std::ranges::count(rewrite.nodes.begin(), rewrite.nodes.begin() + rewrite.pattern,
                                           Kind::Boolean, &PatternNode::kind) ||
                                rule.name.starts_with("select_condition")
                            ? 1
                            : 32;
        Value *root = build(rewrite.pattern, m_operandBits).value;
        resultIsFloat = root->info().resultType == AluType::Float || root->info().resultType == AluType::Float32;
        if (root->bitSize() == 1)
            root = m_builder.alu(Opcode::B2i32, {root});
        m_store = m_builder.intrinsic(Opcode::StoreShared, {root, m_builder.constInt(0)},
                                      {{Attribute::WriteMask, lowBits(components)}});
        shader.clearChanges();
    }

    Constant result() const { return evaluate(m_store->source(0)); }

    Shader shader{Stage::Compute};
    bool resultIsFloat = false;

private:
    Src build(unsigned index, unsigned bitSize)
    {
        const PatternNode &node = m_rewrite.nodes[index];
        if (node.kind == Kind::Variable)
            return variable(node, node.constraint == Constraint::Boolean ? 1 : bitSize);
        if (node.kind != Kind::Operation)
            return m_builder.constant(bitSize, 1, {node.bits(bitSize)});

        const OpcodeInfo &info = infoOf(node.opcode);
        std::vector<Src> sources;
        for (unsigned i = 0; i < info.sourceCount; ++i) {
            const unsigned fixed = info.sourceTypes[i] == AluType::Bool ? 1 : fixedBitSize(info.sourceTypes[i]);
            sources.push_back(build(node.sources[i], fixed                           ? fixed
                                                     : fixedBitSize(info.resultType) ? m_operandBits
                                                                                     : bitSize));
        }
        if (info.commutative && m_random() % 2)
            std::swap(sources[0], sources[1]);
        if (index == m_rewrite.pattern || m_components == 1)
            return m_builder.alu(node.opcode, sources);
        // It is computed with its components rotated, and read with the opposite rotation.
        for (Src &source : sources)
            source = source.components == 1 ? source : source.swizzled({1, 2, 0}, 3);
        return Src(m_builder.alu(node.opcode, sources)).swizzled({2, 0, 1}, 3);
    }

    Src variable(const PatternNode &node, unsigned bitSize)
    {
        Src &source = m_variables[node.variable];
        if (source.value)
            return source;
        Constant bits{};
        for (uint64_t &component : bits)
            component = randomWord(node.constraint) & lowBits(bitSize);
        Value *value = node.onlyConstant ? m_builder.constant(bitSize, 4, bits) : m_builder.undef(bitSize, 4);
        m_operands[value->id()] = bits;
        source = Src(value, identitySwizzle, m_components);
        for (uint8_t &channel : source.swizzle)
            channel = m_random() % 4;
        return source;
    }

    uint32_t randomWord(Constraint constraint)
    {
        if (constraint == Constraint::PowerOfTwo)
            return 1u << m_random() % 31;
        const float moderate = float(int(m_random() % 8001) - 4000) / 1000;
        if (m_isInexact)
            return std::bit_cast<uint32_t>(moderate == 0 ? 1 : moderate);
        switch (m_random() % 4) {
        case 0: return withoutSignal(uint32_t(m_random()));
        case 1: return std::bit_cast<uint32_t>(moderate);
        default: return edgeWords[m_random() % std::size(edgeWords)];
        }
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
};

bool agree(const Rule &rule, bool isFloat, uint64_t before, uint64_t after)
{
    const float expected = asFloat(before);
    if (before == after || (isFloat && std::isnan(expected) && std::isnan(asFloat(after))))
        return true;
    if (!(rule.flags & Inexact))
        return false;
    // GLSL leaves roots, logarithms and powers of negative numbers undefined.
    const bool isUndefined = std::isnan(expected) || (rule.name == "lower_fpow" && std::isnan(asFloat(after)));
    return isUndefined || std::abs(expected - asFloat(after)) <= 1e-5f * std::max(1.0f, std::abs(expected));
}

/// The first trial on which the rule is wrong or does not match, in words.
QString findCounterexample(const Rule &rule, const RuleSet &rules, int trials)
{
    const Rewrite rewrite = *parseRewrite(rule.text);
    std::mt19937 random(1);
    for (int trial = 0; trial < trials; ++trial) {
        const unsigned components = trial % 4 == 0 ? 1 : 3;
        Instance instance(rule, rewrite, components, random);
        const Constant before = instance.result();
        if (!rules.apply(instance.shader, profileFor(rule)))
            return QString("trial %1 does not match").arg(trial);
        if (trial < 8 && !validate(instance.shader).empty())
            return QString::fromStdString(toString(validate(instance.shader).front()));
        const Constant after = instance.result();
        for (unsigned i = 0; i < components; ++i) {
            if (!agree(rule, instance.resultIsFloat, before[i], after[i]))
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
        QTest::addColumn<int>("index");
        int index = 0;
        for (const Rule &rule : allRules()) {
            QTest::addRow("%d %s", index, std::string(rule.name).c_str()) << index;
            ++index;
        }
    }

    void ruleHolds()
    {
        QFETCH(int, index);
        const Rule rule = allRules()[size_t(index)];
        const Result<Rewrite> rewrite = parseRewrite(rule.text);
        QVERIFY2(rewrite, rewrite ? "" : toString(rewrite.error()).c_str());
        const RuleSet alone({&rule, 1});
        QCOMPARE(findCounterexample(rule, alone, rule.flags & Lowering ? 10'000 : 1'000), "");

        // No earlier rule hides it, and the whole set comes to rest.
        const RuleSet all(size_t(index) < algebraicRules().size() ? algebraicRules() : lateAlgebraicRules());
        bool wasUsed = false;
        std::mt19937 random(2);
        for (int trial = 0; trial < 20; ++trial) {
            Instance instance(rule, *rewrite, 3, random);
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
        QTest::newRow("large exponents") << "ldexp(x, e) => fmul(x, ishl(iadd(e, 127), 23))";
    }

    void aWrongRuleIsCaught()
    {
        QFETCH(QString, text);
        const std::string kept = text.toStdString();
        const Rule rule{"wrong", kept};
        QVERIFY(findCounterexample(rule, RuleSet({&rule, 1}), 1'000).contains(" gives "));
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
