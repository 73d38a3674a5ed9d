#include "compiler/analysis/liveness.h"
#include "compiler/follow/live_values.h"
#include "compiler/follow/phi_places.h"
#include "compiler/listing/listing_writer.h"
#include "compiler/listing/machine_details.h"
#include "compiler/listing/register_uses.h"
#include "compiler/pipeline/history.h"
#include "tests/graph_analysis/compiled.h"

#include <QTest>

using namespace passlens;

namespace {

constexpr int valueCount = 5;

Ref valueRef(int value)
{
    return {Ref::Kind::Value, Id(value + 1)};
}

/// Two functions with any edges, whose lines write, read or choose among a few values.
Listing randomListing(uint32_t seed)
{
    std::mt19937 random(seed);
    ListingWriter out(Language::Ir);
    Id key = 0;
    for (const Id base : {100, 200}) {
        const Id count = 1 + random() % 10;
        for (Id block = 0; block < count; ++block) {
            ListingBlock listed{base + block, 'b' + std::to_string(base + block), std::to_string(base), {}};
            for (unsigned edges = (1 + random() % 6) / 2; edges > 0; --edges)
                listed.edges.push_back({Id(base + random() % count)});
            out.beginBlock(listed);
            for (unsigned lines = 1 + random() % 3; lines > 0; --lines) {
                out.beginLine({.key = {Ref::Kind::Instruction, ++key}});
                out.definition(TokenKind::Value, valueRef(int(random() % valueCount)), "r");
                out.plain(" = ");
                const bool isPhi = random() % 4 == 0;
                out.token({.ref = valueRef(int(random() % valueCount)),
                           .predecessor = Id(base + random() % count),
                           .role = isPhi ? TokenRole::PhiOperand : TokenRole::Operand},
                          "r");
            }
        }
    }
    return out.finish();
}

/// The blocks that paths from `start` reach if they may not enter `removed`.
std::set<int> reach(const ControlGraph &graph, int start, int removed = -1)
{
    std::set<int> reached;
    for (std::vector<int> pending{start}; !pending.empty();) {
        const int block = pending.back();
        pending.pop_back();
        if (block != removed && reached.insert(block).second)
            std::ranges::copy(graph.successorsOf(block), std::back_inserter(pending));
    }
    return reached;
}

bool dominatesByRemoval(const Listing &listing, const ControlGraph &graph, int above, int block)
{
    const int entry = graph.indexOf(listing.blocks[block].id / 100 * 100);
    return reach(graph, entry).contains(block) && !reach(graph, entry, above).contains(block);
}

/// Tries every path from a line, which may be one past the block's last.
bool findsRead(const Listing &listing, const ControlGraph &graph, Ref value, int block, int line, std::set<int> &seen)
{
    for (; line < graph.linesOf(block).second; ++line) {
        const std::span<const Token> tokens = listing.tokensOf(listing.lines[line]);
        if (tokens[1].role == TokenRole::Operand && tokens[1].ref == value)
            return true;
        if (tokens[0].ref == value)
            return false;
    }
    const auto readsHere = [&](const Token &token) {
        return token.role == TokenRole::PhiOperand && token.ref == value &&
               token.predecessor == listing.blocks[block].id;
    };
    return std::ranges::any_of(listing.tokens, readsHere) ||
           std::ranges::any_of(graph.successorsOf(block), [&](int next) {
               return seen.insert(next).second &&
                      findsRead(listing, graph, value, next, graph.linesOf(next).first, seen);
           });
}

std::set<Id> idsOf(const LiveValues &live, const std::vector<int> &values)
{
    std::set<Id> ids;
    for (const int value : values)
        ids.insert(live.values()[value].ref.id);
    return ids;
}

template <typename T>
std::set<Id> idsOf(const std::vector<T *> &things)
{
    std::set<Id> ids;
    for (const T *thing : things)
        ids.insert(thing->id());
    return ids;
}

const Line &lineWith(const Listing &listing, std::string_view text)
{
    const auto has = [&](const Line &line) { return listing.textOf(line).find(text) != text.npos; };
    return listing.lines.at(std::ranges::find_if(listing.lines, has) - listing.lines.begin());
}

} // namespace

class ControlGraphTest : public QObject
{
    Q_OBJECT

private slots:
    void dominanceIsAsDefined()
    {
        for (uint32_t seed = 0; seed < 300; ++seed) {
            const Listing listing = randomListing(seed);
            const ControlGraph graph(listing);
            const auto dominates = [&](int a, int b) { return dominatesByRemoval(listing, graph, a, b); };
            for (int a = 0; a < graph.size(); ++a) {
                const int parent = graph.dominators().parentOf(a);
                std::vector<int> frontier;
                for (int b = 0; b < graph.size(); ++b) {
                    QCOMPARE(graph.dominators().dominates(a, b), dominates(a, b));
                    QCOMPARE(parent >= 0 && dominates(b, parent), a != b && dominates(b, a));
                    if ((a == b || !dominates(a, b)) &&
                        std::ranges::any_of(graph.predecessorsOf(b), [&](int before) { return dominates(a, before); }))
                        frontier.push_back(b);
                }
                QCOMPARE(graph.frontierOf(a), frontier);
            }
        }
    }

    void loopsAreAsDefined()
    {
        int nested = 0;
        for (uint32_t seed = 0; seed < 300; ++seed) {
            const Listing listing = randomListing(seed);
            const ControlGraph graph(listing);
            const std::vector<NaturalLoop> &loops = graph.loops();
            for (int header = 0; header < graph.size(); ++header) {
                std::set<int> body;
                for (const int latch : graph.predecessorsOf(header)) {
                    for (int block = 0; block < graph.size() && dominatesByRemoval(listing, graph, header, latch);
                         ++block) {
                        if (block == header ||
                            (graph.dominators().isReachable(block) && reach(graph, block, header).contains(latch)))
                            body.insert(block);
                    }
                }
                const auto loop = std::ranges::find(loops, header, &NaturalLoop::header);
                QCOMPARE(loop == loops.end() ? std::vector<int>() : loop->blocks,
                         std::vector(body.begin(), body.end()));
                const int depth =
                    int(std::ranges::count_if(loops, [&](const NaturalLoop &l) { return l.contains(header); }));
                QCOMPARE(graph.loopOf(header) < 0 ? 0 : loops[graph.loopOf(header)].depth, depth);
                nested += depth > 1;
                std::vector<BlockEdge> exits;
                for (const int block : body) {
                    for (const int next : graph.successorsOf(block)) {
                        if (!body.contains(next))
                            exits.emplace_back(block, next);
                    }
                }
                QVERIFY(body.empty() || loop->exits == exits);
            }
        }
        QVERIFY(nested > 50);
    }

    void livenessIsAsDefined()
    {
        for (uint32_t seed = 0; seed < 300; ++seed) {
            const Listing listing = randomListing(seed);
            const ControlGraph graph(listing);
            const LiveValues live(listing, graph);
            for (int value = 0; value < int(live.values().size()); ++value) {
                const LiveRange range = live.rangeOf({&live.values()[value], 1});
                for (int block = 0; block < graph.size(); ++block) {
                    const auto isLiveAt = [&](int line) {
                        std::set<int> seen;
                        return findsRead(listing, graph, live.values()[value].ref, block, line, seen);
                    };
                    const auto [first, end] = graph.linesOf(block);
                    QCOMPARE(std::ranges::binary_search(live.liveIn(block), value), isLiveAt(first));
                    QCOMPARE(std::ranges::binary_search(live.liveOut(block), value), isLiveAt(end));
                    for (int line = first; line < end; ++line) {
                        QCOMPARE(bool(range.before[line]), isLiveAt(line));
                        QCOMPARE(bool(range.after[line]), isLiveAt(line + 1));
                    }
                }
            }
        }
    }

    void agreesWithTheAnalysesOfTheIr()
    {
        size_t compared = 0;
        for (uint32_t seed = 0; seed < 15; ++seed) {
            const Compilation compilation = compiled(RandomFlow(seed).file());
            const StageResult &stage = compilation.stages.at(0);
            for (int step = *findStep(stage, "first"); step <= *findStep(stage, "last"); ++step) {
                if (!stage.steps[step].changed)
                    continue;
                const Listing listing = stage.listing(step);
                const ControlGraph graph(listing);
                const LiveValues live(listing, graph);
                const std::unique_ptr<Shader> shader = stage.history->shaderAt(step);
                const Dominance dominance(*shader->entryPoint());
                const Liveness liveness(*shader->entryPoint());
                // The IR's liveness takes a register's handle for a value like any other.
                const auto withoutRegisters = [&](std::set<Id> ids) {
                    std::erase_if(ids, [&](Id id) { return shader->instruction(id)->opcode() == Opcode::DeclReg; });
                    return ids;
                };
                for (const Block *block : shader->entryPoint()->blocks()) {
                    const int index = graph.indexOf(block->id());
                    const Block *parent = dominance.immediateDominator(block);
                    QCOMPARE(graph.dominators().parentOf(index), parent ? graph.indexOf(parent->id()) : -1);
                    std::set<Id> frontier;
                    for (const int join : graph.frontierOf(index))
                        frontier.insert(listing.blocks[join].id);
                    QCOMPARE(frontier, idsOf(dominance.frontier(block)));
                    QCOMPARE(withoutRegisters(idsOf(live, live.liveIn(index))),
                             withoutRegisters(idsOf(liveness.liveIn(block))));
                    QCOMPARE(withoutRegisters(idsOf(live, live.liveOut(index))),
                             withoutRegisters(idsOf(liveness.liveOut(block))));
                    compared += liveness.liveIn(block).size();
                }
            }
        }
        QVERIFY(compared > 10'000);
    }

    /// A register that seemed live from the start would show that a write is not seen to end its life.
    void onlyThePayloadIsLiveIntoTheEntry()
    {
        for (uint32_t seed = 0; seed < 12; ++seed) {
            SourceFile file = RandomFlow(seed).file();
            for (size_t at = 0; (at = file.bytes.find("table[", file.bytes.find("main"))) != std::string::npos;)
                file.bytes.replace(at, std::string_view("table[c & 1]").size(), "c");
            // A lowered return leaves some registers unset on its path, and those are rightly live from the start.
            file.bytes.insert(file.bytes.find('\n'), "\n#define return");
            const Compilation compilation = compiled(file, seed % 2 ? "tgsi" : "gen9");
            const StageResult &stage = compilation.stages.at(0);
            for (const int step : {*findStep(stage, "spirv_to_ir") - 1, *findStep(stage, "last"),
                                   *findStep(stage, "last") + 1, stage.assemblies.at(0).step}) {
                const Listing listing = stage.listing(step);
                const ControlGraph graph(listing);
                const LiveValues live(listing, graph);
                QVERIFY(!live.values().empty());
                for (const int value : live.liveIn(0)) {
                    const RegisterUsage *usage = registerUsageOf(listing);
                    QVERIFY2(usage && usage->accesses[usage->registers[value].touches[0].access].kind ==
                                          RegisterAccess::Kind::Arrival,
                             (live.values()[value].name + " in\n" + listing.text).c_str());
                }
            }
        }
    }

    void aRegisterIsLiveFromItsWritesToItsReads()
    {
        const Compilation compilation = compiled(fragmentWith("for (int i = 0; i < u; ++i) a *= d;"));
        const StageResult &stage = compilation.stages.at(0);
        for (const int step : {*findStep(stage, "last"), stage.assemblies.at(0).step}) {
            const Listing listing = stage.listing(step);
            const ControlGraph graph(listing);
            const LiveValues live(listing, graph);
            const std::vector<int> &atHead = live.liveIn(graph.loops().at(0).header);
            const auto isRewritten = [&](int value) {
                return std::ranges::any_of(live.values()[value].touches, [&](const ValueTouch &touch) {
                    return touch.writes && graph.loopOf(listing.lines[touch.line].block) == 0;
                });
            };
            QCOMPARE(std::ranges::count_if(atHead, isRewritten), 2); // a and i
        }
    }

    void phisStandWhereTheStoresCallForThem()
    {
        const Compilation compilation =
            compiled(fragmentWith("int kept = d; if (u > 1) { if (u > 2) kept = d * d; } a = kept;"));
        const StageResult &stage = compilation.stages.at(0);
        const int step = *findStep(stage, "lower_vars_to_ssa");
        const Listing before = stage.listing(step - 1);
        const PhiPlaces places = findPhiPlaces(before, ControlGraph(before), lineWith(before, "int kept").key);
        QCOMPARE(places.definitions.size(), 2u);

        const Listing after = stage.listing(step);
        const ControlGraph graph(after);
        std::vector<int> blocks;
        for (const Line &line : after.lines) {
            if (after.textOf(line).find("= phi") == std::string::npos)
                continue;
            blocks.push_back(line.block);
            const std::vector<int> chain = findPhiPlaces(after, graph, line.key).chain;
            QCOMPARE(chain.size(), 2u);
            QCOMPARE(graph.frontierOf(chain[0]), std::vector{line.block});
        }
        QCOMPARE(blocks.size(), 2u);
        QCOMPARE(places.joins, blocks);
    }

    void everyFunctionOfAModuleHasItsRoot()
    {
        const Compilation compilation = compiled(fragmentWith(
            "a = f(d) + int(f(0.5));", "int f(int x) { return x > 1 ? x * u : 3; } float f(float x) { return x; }"));
        const StageResult &stage = compilation.stages.at(0);
        for (const int step : {*findStep(stage, "first") - 1, *findStep(stage, "first")}) {
            const ControlGraph graph(stage.listing(step));
            const auto isRoot = [&](int block) { return graph.dominators().parentOf(block) < 0; };
            QCOMPARE(std::ranges::count_if(graph.dominators().order(), isRoot), 3);
        }
    }

    void copesWithThousandsOfBlocks()
    {
        std::string body;
        for (int i = 0; i < 1000; ++i)
            body += "if (d > " + std::to_string(i) + ") a = a * b + 1;\n";
        const Compilation compilation = compiled(fragmentWith(body));
        const Listing listing =
            compilation.stages.at(0).listing(*findStep(compilation.stages.at(0), "lower_vars_to_ssa"));
        const ControlGraph graph(listing);
        const LiveValues live(listing, graph);
        QCOMPARE(graph.size(), 3001);
        QCOMPARE(graph.dominators().parentOf(3000), 2997);
        QCOMPARE(graph.frontierOf(2998), std::vector{3000});
        QCOMPARE(live.liveIn(1500).size(), 3u); // b, c and d; a is a phi there.
    }
};

QTEST_APPLESS_MAIN(ControlGraphTest)
#include "control_graph_test.moc"
