#include "compiler/ir/builder.h"
#include "compiler/ir/dominance.h"
#include "compiler/ir/evaluate.h"
#include "compiler/ir/parser.h"
#include "compiler/ir/printer.h"
#include "compiler/ir/validator.h"

#include <QFile>
#include <QTest>

#include <algorithm>
#include <random>
#include <set>

using namespace passlens;

namespace {

std::string fixture()
{
    QFile file("tests/ir/version1.ir");
    return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "";
}

uint64_t bitsOf(float value)
{
    return std::bit_cast<uint32_t>(value);
}

uint64_t evaluate(Opcode opcode, std::initializer_list<uint64_t> scalars, unsigned bitSize = 32)
{
    std::vector<Constant> sources;
    for (const uint64_t scalar : scalars)
        sources.push_back({scalar & lowBits(32)});
    return evaluateAlu(opcode, bitSize, 1, sources)[0];
}

void buildRandomList(Builder &b, std::mt19937 &random, int depth)
{
    for (auto count = depth > 0 ? random() % 3 : 0; count > 0; --count) {
        if (random() % 3 == 0) {
            const Loop *loop = b.pushLoop();
            buildRandomList(b, random, depth - 1);
            b.pop(loop);
            continue;
        }
        const If *branch = b.pushIf(b.undef(1, 1));
        buildRandomList(b, random, depth - 1);
        b.pushElse(branch);
        buildRandomList(b, random, depth - 1);
        b.pop(branch);
    }
    constexpr Opcode jumps[] = {Opcode::Return, Opcode::Break, Opcode::Break, Opcode::Continue};
    if (const auto pick = random() % 10; pick < (b.block()->enclosingLoop() ? std::size(jumps) : 1))
        b.jump(jumps[pick]);
}

void reach(const Block *block, const Block *avoided, std::set<const Block *> &reached)
{
    if (!block || block == avoided || !reached.insert(block).second)
        return;
    for (const Block *successor : block->successors())
        reach(successor, avoided, reached);
}

} // namespace

class IrTest : public QObject
{
    Q_OBJECT

private slots:
    void version1TextParsesAndPrintsBack()
    {
        const Result<std::unique_ptr<Shader>> shader = parseShader(fixture());
        QVERIFY2(shader, shader ? "" : toString(shader.error()).c_str());
        QVERIFY(validate(**shader).empty());
        QCOMPARE(QString::fromStdString(printShader(**shader, {.origins = true})).split('\n'),
                 QString::fromStdString(fixture()).split('\n'));
    }

    void listingHasRolesAndEdges()
    {
        const Listing listing = listShader(**parseShader(fixture()));
        std::set<uint64_t> keys;
        for (const Line &line : listing.lines)
            QVERIFY(keys.insert(line.key.packed()).second);

        const std::vector<Reference> product = findReferences(listing, {Ref::Kind::Instruction, 7});
        QCOMPARE(product.size(), 2u);
        QCOMPARE(product[0].token.role, TokenRole::PhiOperand);
        QCOMPARE(product[0].token.predecessor, 6u);
        QCOMPARE(product[1].token.role, TokenRole::Definition);
        const Reference test = findReferences(listing, {Ref::Kind::Instruction, 5}).back();
        QCOMPARE(test.token.role, TokenRole::Condition);
        QVERIFY(listing.blocks[listing.lines[test.line].block].edges ==
                (std::vector<Edge>{{4, EdgeKind::True}, {5, EdgeKind::False}}));
        QVERIFY(std::ranges::find(listing.blocks, 6u, &ListingBlock::id)->edges ==
                (std::vector<Edge>{{2, EdgeKind::Next, true}}));
    }

    void parseErrors_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<int>("column");
        QTest::addColumn<QString>("cause");
        QTest::newRow("opcode") << "32 %2 = fplus %1" << 9 << "unknown opcode 'fplus'";
        QTest::newRow("value") << "32 %2 = fneg %9" << 14 << "'%9' is not defined";
        QTest::newRow("twice") << "32 %1 = undefined" << 1 << "'%1' is defined twice";
        QTest::newRow("count") << "32 %2 = fadd %1" << 1 << "'fadd' takes 2 sources, not 1";
        QTest::newRow("swizzle") << "32 %2 = fneg %1.y" << 14 << "'%1' has no component 'y'";
        QTest::newRow("attribute") << "@barrier (speed=1)" << 11 << "there is no attribute 'speed' here";
        QTest::newRow("pointer") << "32 %2 = deref_array &%1[%1]" << 22 << "expected a pointer";
    }

    void parseErrors()
    {
        QFETCH(QString, line);
        const Result<std::unique_ptr<Shader>> shader =
            parseShader("shader: frag\nimpl main () {\n32 %1 = undefined\n" + line.toStdString() + "\n}\n");
        QVERIFY(!shader);
        QCOMPARE(shader.error().location.line, 4u);
        QTEST(int(shader.error().location.column), "column");
        QTEST(QString::fromStdString(shader.error().message.english()), "cause");
    }

    void aFieldRefusesWhatItCannotHold()
    {
        const Result<std::unique_ptr<Shader>> shader =
            parseShader("shader: frag\ndecl_var shader_in float x (location=0, per_vertex=2)");
        QVERIFY(!shader);
        QCOMPARE(shader.error().message.english(), "'2' is not a value of 'per_vertex'");
    }

    void aMillionFlagsNeedNoStack()
    {
        const std::string flags = QString("ssbo|").repeated(1'000'000).toStdString();
        const Result<std::unique_ptr<Shader>> shader =
            parseShader("shader: comp\nimpl main () {\n@barrier (mem_modes=" + flags + "shared)\n}\n");
        QVERIFY(shader);
        QVERIFY(printShader(**shader).find("(mem_modes=ssbo|shared)") != std::string::npos);
    }

    void damagedTextIsRefusedOrCanBeChecked()
    {
        const std::string whole = fixture();
        std::mt19937 random(1);
        int refused = 0;
        for (int round = 0; round < 3000; ++round) {
            std::string text = whole;
            text.replace(random() % text.size(), random() % 6, whole.substr(random() % whole.size(), random() % 6));
            const Result<std::unique_ptr<Shader>> shader = parseShader(text);
            refused += !shader;
            if (!shader)
                QVERIFY(shader.error().location.line > 0);
            else if (validate(**shader).empty())
                QCOMPARE(printShader(**parseShader(printShader(**shader))), printShader(**shader));
        }
        QVERIFY(refused > 1000 && refused < 3000);
    }

    void dominanceMatchesItsDefinition()
    {
        std::mt19937 random(2);
        for (int round = 0; round < 150; ++round) {
            Shader shader(Stage::Compute);
            const Function *function = shader.addFunction({.name = "main", .isEntryPoint = true});
            Builder b(shader, Cursor::atEnd(function->entryBlock()));
            buildRandomList(b, random, 3);
            QVERIFY(validate(shader).empty());

            const Dominance &dominance = function->analysis<Dominance>();
            for (const Block *above : function->blocks()) {
                std::set<const Block *> reached;
                reach(function->entryBlock(), above, reached);
                for (const Block *block : function->blocks()) {
                    QCOMPARE(dominance.dominates(above, block), !reached.contains(block));
                    const bool touches = std::ranges::any_of(
                        function->analysis<BlockIndex>().predecessors(block),
                        [&](const Block *from) { return dominance.isReachable(from) && !reached.contains(from); });
                    QCOMPARE(std::ranges::count(dominance.frontier(above), block) == 1,
                             touches && (block == above || reached.contains(block)));
                }
            }
        }
    }

    void evaluatesTheEdges()
    {
        QCOMPARE(evaluate(Opcode::Idiv, {0x80000000, ~0u}), 0x80000000);
        QCOMPARE(evaluate(Opcode::Udiv, {7, 0}), 0u);
        QCOMPARE(evaluate(Opcode::Imod, {uint32_t(-7), 3}), 2u);
        QCOMPARE(evaluate(Opcode::Irem, {uint32_t(-7), 3}), ~0u);
        QCOMPARE(evaluate(Opcode::Ishr, {0x80000000, 33}), 0xc0000000);
        QCOMPARE(evaluate(Opcode::ImulHigh, {~0u, 2}), ~0u);
        QCOMPARE(evaluate(Opcode::UmulHigh, {~0u, 2}), 1u);
        QCOMPARE(evaluate(Opcode::IfindMsb, {~0u}), ~0u);
        QCOMPARE(evaluate(Opcode::IbitfieldExtract, {0xf0, 4, 4}), ~0u);
        QCOMPARE(evaluate(Opcode::BitfieldInsert, {0xffff, 0, 4, 8}), 0xf00fu);
        QCOMPARE(evaluate(Opcode::Inot, {1}, 1), 0u);
        QCOMPARE(evaluate(Opcode::Flt32, {bitsOf(-1), 0}), ~0u);
        QCOMPARE(evaluate(Opcode::Fneu, {0x7fc00000, 0x7fc00000}), 1u);
        QCOMPARE(evaluate(Opcode::Fsat, {0x7fc00000}), 0u);
        QCOMPARE(evaluate(Opcode::FroundEven, {bitsOf(2.5f)}), bitsOf(2));
        QCOMPARE(evaluate(Opcode::F2i32, {bitsOf(-1e20f)}), 0x80000000);
        QCOMPARE(evaluate(Opcode::PackHalf2x16Split, {bitsOf(1 + 0x1p-11f), bitsOf(-65520)}), 0xfc003c00);
    }

    void everyHalfSurvivesARoundTrip()
    {
        for (uint64_t half = 0; half <= 0x7c00; ++half)
            QCOMPARE(evaluate(Opcode::PackHalf2x16Split, {evaluate(Opcode::UnpackHalf2x16SplitX, {half}), 0}), half);
    }

    void idsAreNotReused()
    {
        Shader shader(Stage::Compute);
        Builder b(shader, Cursor::atEnd(shader.addFunction({"main"})->entryBlock()));
        Value *first = b.constInt(1);
        shader.remove(first);
        QVERIFY(b.constInt(1)->id() > first->id());
        QVERIFY(!shader.instruction(first->id()));
    }
};

QTEST_APPLESS_MAIN(IrTest)
#include "ir_test.moc"
