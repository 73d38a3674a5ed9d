#include "compiler/follow/block_folding.h"

#include <QTest>

#include <random>

using namespace passlens;

namespace {

/// Control flow in the IR's order of blocks. Each statement adds blocks after the last, and ends with one.
struct Flow
{
    int last = 0;
    std::vector<ResolvedEdge> edges{};

    int addAfter(int from)
    {
        edges.push_back({from, ++last, {}});
        return last;
    }

    void addIf(const std::function<void()> &addThen, const std::function<void()> &addElse)
    {
        const int test = last;
        addAfter(test);
        addThen();
        const int thenEnd = last;
        addAfter(test);
        addElse();
        edges.push_back({thenEnd, addAfter(last), {}});
    }

    void addLoop(const std::function<void()> &addBody)
    {
        const int header = addAfter(last);
        addAfter(header);
        addBody();
        edges.push_back({last, header, {.back = true}});
        addAfter(header);
    }

    void addRandom(std::mt19937 &random, int statements)
    {
        const auto inner = [&] { addRandom(random, int(random() % unsigned(statements / 8 + 1))); };
        for (int i = 0; i < statements; ++i)
            random() % 3 == 0 ? addLoop(inner) : addIf(inner, inner);
    }

    void addElseIfs(int count)
    {
        if (count > 0)
            addIf([] {}, [&] { addElseIfs(count - 1); });
    }

    BlockFolding foldAround(int block) const { return {last + 1, edges, std::vector{block}}; }
};

} // namespace

class BlockFoldingTest : public QObject
{
    Q_OBJECT

private slots:
    void aSmallGraphIsNotFolded()
    {
        Flow flow;
        while (flow.last + 3 < BlockFolding::mostUnfolded)
            flow.addIf([] {}, [] {});
        QCOMPARE(int(flow.foldAround(0).nodes().size()), flow.last + 1);
        QCOMPARE(flow.foldAround(0).visibleEdges(flow.edges).size(), flow.edges.size());
    }

    void regionsCoverTheGraphAndKeepItsPaths()
    {
        for (unsigned seed = 0; seed < 30; ++seed) {
            std::mt19937 random(seed);
            Flow flow;
            flow.addRandom(random, 60);
            const int open = int(random() % unsigned(flow.last + 1));
            const BlockFolding folding = flow.foldAround(open);
            QVERIFY(!folding.hides(open));
            QVERIFY(folding.nodes().size() < 70);
            int next = 0;
            for (const BlockRun run : folding.nodes())
                QCOMPARE(std::exchange(next, run.end()), run.first);
            QCOMPARE(next, flow.last + 1);

            const auto nodesOf = [&](const ResolvedEdge &edge) {
                return std::pair(folding.nodeOf(edge.from), folding.nodeOf(edge.to));
            };
            const std::vector<ResolvedEdge> visible = folding.visibleEdges(flow.edges);
            for (const ResolvedEdge &edge : flow.edges)
                QCOMPARE(std::ranges::count(visible, nodesOf(edge), nodesOf) > 0,
                         nodesOf(edge).first != nodesOf(edge).second);
        }
    }

    void aRegionOfWholeStatementsHasOneEntry()
    {
        Flow flow;
        for (int i = 0; i < 300; ++i) {
            flow.addIf([] {}, [] {});
            flow.addLoop([&] { flow.addIf([] {}, [] {}); });
        }
        const BlockFolding folding = flow.foldAround(1000);
        for (const ResolvedEdge &edge : folding.visibleEdges(flow.edges))
            QCOMPARE(edge.to, folding.nodes()[folding.nodeOf(edge.to)].first);
    }

    void deepNestingStaysSmall()
    {
        Flow flow;
        flow.addElseIfs(250);
        const BlockFolding folding = flow.foldAround(500);
        QVERIFY(!folding.hides(500));
        QVERIFY(folding.nodes().size() < 100);
    }
};

QTEST_GUILESS_MAIN(BlockFoldingTest)
#include "block_folding_test.moc"
