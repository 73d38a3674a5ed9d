// Any order of the plan gives right code, or says which precondition it breaks.
// PASSLENS_SHUFFLE_SEEDS asks for more orders, and PASSLENS_SHUFFLE_LIST for the pipelines of a list or a folder.

#include "compiler/compare/corpus.h"
#include "tests/plan/orders.h"
#include "tests/plan/verdict.h"

#include <QTest>

using namespace passlens;

class ShuffleTest : public QObject
{
    Q_OBJECT

    struct Tally
    {
        int tried = 0;
        int compiled = 0;
    };

    std::array<Tally, size_t(Shuffle::Count)> m_tallies;
    uint32_t m_nextSeed = 0;

private slots:
    void anyOrderGivesRightCodeOrAPrecondition_data()
    {
        std::vector<CorpusPipeline> pipelines;
        for (const std::string name :
             {"inline_return.frag", "switch_fallthrough.frag", "array_index.frag", "reduction.comp",
              "languages/doubles.frag", "capabilities/wide_hash.comp", "lowerings/sampler_arrays.frag",
              "lowerings/io_arrays.shader_test", "pipelines/linking.shader_test", "pipelines/five_stages.shader_test"})
            pipelines.push_back({.name = name, .paths = {"resources/examples/" + name}});
        if (const QByteArray list = qgetenv("PASSLENS_SHUFFLE_LIST"); !list.isEmpty()) {
            const Result<Corpus> corpus = readCorpus(list.toStdString());
            QVERIFY(corpus);
            pipelines = corpus->pipelines;
        }
        QTest::addColumn<Request>("request");
        for (const CorpusPipeline &pipeline : pipelines) {
            for (const char *profile : {"gen9", "tgsi"}) {
                if (const Request request = requestFor(pipeline.paths, profile); compile(request).succeeded())
                    QTest::addRow("%s %s", pipeline.name.c_str(), profile) << request;
            }
        }
    }
    void anyOrderGivesRightCodeOrAPrecondition()
    {
        QFETCH(Request, request);
        using enum Shuffle;
        for (int round = 0; round < std::max(qEnvironmentVariableIntValue("PASSLENS_SHUFFLE_SEEDS"), 1); ++round) {
            for (const Shuffle kind : {FewEdits, FewEdits, FewEdits, FewEdits, FewEdits, FewEdits, Optimisations,
                                       Optimisations, WithinGroups, WithinGroups, Whole, Whole, Mended}) {
                const OrderOutcome outcome = tryOrder(request, kind, m_nextSeed++);
                if (!outcome.failure.empty())
                    qWarning("%s", toString(outcome.edits).c_str());
                QVERIFY2(outcome.failure.empty(), outcome.failure.c_str());
                ++m_tallies[size_t(kind)].tried;
                m_tallies[size_t(kind)].compiled += outcome.compiled;
            }
        }
    }

    /// Refusing every order would pass the test above.
    void aFairShareOfTheOrdersCompiled()
    {
        constexpr int leastPercent[] = {50, 30, 0, 0, 40};
        for (size_t kind = 0; kind < m_tallies.size(); ++kind) {
            const auto [tried, compiled] = m_tallies[kind];
            qInfo("kind %zu: %d of %d orders compiled", kind, compiled, tried);
            QVERIFY(tried > 0 && 100 * compiled >= leastPercent[kind] * tried);
        }
    }
};

QTEST_GUILESS_MAIN(ShuffleTest)
#include "shuffle_test.moc"
