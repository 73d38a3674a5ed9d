#include "compiler/follow/data_flow.h"
#include "compiler/follow/line_parts.h"
#include "compiler/follow/rule_text.h"
#include "compiler/follow/step_search.h"
#include "compiler/follow/story.h"
#include "compiler/ir/control_flow.h"
#include "compiler/listing/diff.h"
#include "compiler/listing/widths.h"
#include "compiler/pipeline/compile.h"

#include <QDir>
#include <QTest>

#include <set>

using namespace passlens;

namespace {

using Kind = StoryEvent::Kind;

/// The body starts on line 5.
std::string fragmentWith(const std::string &body, const std::string &declarations = {})
{
    return "#version 450\n"
           "layout(location = 0) in vec4 v;\n"
           "layout(location = 0) out float colour; layout(location = 1) out float other; " +
           declarations + "\nvoid main() {\n" + body + "\n}\n";
}

struct Compiled
{
    explicit Compiled(SourceFile file, std::string_view profile = "gen9", PipelineEdits edits = {})
        : compilation(compile({{std::move(file)}, {}, {}, *loadProfile(profile), true, {}, std::move(edits)})),
          stage(compilation.stages.at(0)), chronicle(stage)
    {}

    int step(std::string_view name) const
    {
        return name == "asm" ? stage.assemblies.at(0).step : *findStep(stage, name);
    }

    static int lineWith(const Listing &listing, std::string_view text)
    {
        const auto has = [&](const Line &line) { return listing.textOf(line).find(text) != text.npos; };
        return int(&listing.lines.at(std::ranges::find_if(listing.lines, has) - listing.lines.begin()) -
                   listing.lines.data());
    }

    Story storyOf(std::string_view at, std::string_view text, int width = 8) const
    {
        const Listing listing = stage.listing(step(at));
        return tellStory(stage, chronicle, chronicle.find(step(at), listing.lines[lineWith(listing, text)].key), width);
    }

    /// A line for each event: pass, word, reasons and code.
    QString told(const Story &story) const
    {
        std::string text;
        for (const StoryEvent &event : story.events) {
            text += stage.steps[event.step].pass + ' ' + wordFor(event.kind).english + ' ';
            for (const std::string &reason : event.reasons)
                text += '[' + reason + "] ";
            text.append(chronicle.wordings().textOf(chronicle.lineOf(event.version))) += '\n';
        }
        return QString::fromStdString(text);
    }

    /// The source lines of the slice of everything that comes from one source line.
    QList<int> sliceOf(std::string_view at, uint32_t sourceLine) const
    {
        const Listing listing = stage.listing(step(at));
        std::vector<int> roots;
        for (int i = 0; i < int(listing.lines.size()); ++i) {
            if (listing.lines[i].origin.source.line == sourceLine && listing.lines[i].kind == LineKind::Instruction)
                roots.push_back(i);
        }
        const std::vector<bool> slice = DataFlow(listing).sliceOf(roots);
        std::set<int> lines;
        for (size_t i = 0; i < slice.size(); ++i) {
            // A constant that several lines share has the origin of the first.
            if (slice[i] && !isLiteral(listing, listing.lines[i]) && listing.lines[i].kind == LineKind::Instruction &&
                listing.lines[i].origin.source.line >= 5)
                lines.insert(int(listing.lines[i].origin.source.line));
        }
        return {lines.begin(), lines.end()};
    }

    Compilation compilation;
    const StageResult &stage;
    Chronicle chronicle;
};

#define VERIFY_MATCH(text, pattern) QVERIFY2((text).contains(QRegularExpression(pattern)), qPrintable(text))

void addExampleRows()
{
    QTest::addColumn<QString>("path");
    QTest::addColumn<QString>("profile");
    const QDir examples("resources/examples");
    for (const QString &name : examples.entryList({"*.frag", "*.comp"})) {
        for (const char *profile : {"gen9", "tgsi"})
            QTest::addRow("%s %s", qPrintable(name), profile) << examples.filePath(name) << profile;
    }
}

void addLanguageRows()
{
    QTest::addColumn<QString>("profile");
    QTest::addColumn<QString>("step");
    for (const char *step : {"spirv", "first", "lower_vars_to_ssa", "last", "select_instructions", "asm"})
        QTest::addRow("%s", step) << "gen9" << step;
    QTest::addRow("tgsi") << "tgsi"
                          << "asm";
}

} // namespace

class FollowTest : public QObject
{
    Q_OBJECT

private slots:
    void blameAgreesWithTheDiffs_data() { addExampleRows(); }
    void blameAgreesWithTheDiffs()
    {
        QFETCH(QString, path);
        QFETCH(QString, profile);
        const Compiled c(*readSourceFile(path.toStdString()), profile.toStdString());
        for (int step = 1; step < int(c.stage.steps.size()); ++step) {
            const int base = stepBefore(c.stage.steps, step);
            if (!c.stage.steps[step].changed || !sharesIds(c.stage.steps[base], c.stage.steps[step]))
                continue;
            const Listing before = c.stage.listing(base);
            const Listing after = c.stage.listing(step);
            for (const DiffRow &row : diffListings(before, after).rows) {
                if (row.after < 0) {
                    QCOMPARE(c.chronicle.find(step, before.lines[row.before].key) >= 0, row.moved);
                    continue;
                }
                const int version = c.chronicle.find(step, after.lines[row.after].key);
                QVERIFY(version >= 0);
                QCOMPARE(c.chronicle.versions()[version].touchedBy == step, row.kind != DiffRow::Kind::Same);
            }
        }
    }

    void everyLineHasAStoryThatHoldsIt_data() { addExampleRows(); }
    void everyLineHasAStoryThatHoldsIt()
    {
        QFETCH(QString, path);
        QFETCH(QString, profile);
        const Compiled c(*readSourceFile(path.toStdString()), profile.toStdString());
        const int count = int(c.chronicle.versions().size());
        for (int version = 0; version < count; version += 1 + count / 150) {
            const Story story = tellStory(c.stage, c.chronicle, version, 8);
            QVERIFY(c.chronicle.versions()[version].start == LineVersion::Start::Respelled ||
                    std::ranges::count(story.events, version, &StoryEvent::version) > 0);
            QVERIFY(std::ranges::is_sorted(story.events, {}, &StoryEvent::step));
            for (const StoryEvent &event : story.events) {
                const LineVersion &told = c.chronicle.versions()[event.version];
                QVERIFY(event.kind == Kind::Removed  ? told.until == event.step
                        : event.kind == Kind::NoCode ? told.until <= event.step
                                                     : told.standsAt(event.step));
            }
        }
    }

    void aStoryRunsFromTheSourceToTheAssemblyAndNamesItsRules()
    {
        const Compiled c({"a.frag", fragmentWith("other = 1.0;\ncolour = v.x * v.y - v.z;")});
        const char *whole = R"(spirv made .*OpFSub.*\nspirv_to_ir became .*fsub(.*\n)*)"
                            R"(opt_algebraic became \[lower_fsub\].*fadd(.*\n)*)"
                            R"(opt_algebraic_late became \[fuse_multiply_add\].*ffma(.*\n)*)"
                            R"(select_instructions became .*mad \(8\)(.*\n)*allocate_registers changed .*mad \(8\) r)";
        for (const auto &[step, text] :
             {std::pair{"spirv", "OpFSub"}, {"first", "fsub"}, {"last", "ffma"}, {"asm", "mad"}}) {
            QCOMPARE(c.storyOf(step, text).source.line, 6u);
            VERIFY_MATCH(c.told(c.storyOf(step, text)), whole);
        }
        VERIFY_MATCH(c.told(c.storyOf("first", "fsub", 16)), R"(mad \(16\))");
        QVERIFY(!c.told(c.storyOf("first", "fsub", 16)).contains("(8)"));
        QCOMPARE(ruleText("lower_fsub", {}), "fsub(x, y) => fadd(x, fneg(y))");
        QVERIFY(ruleText("fold_constants", {}).empty());
    }

    void aStorySaysWhereAValueWent()
    {
        const Compiled c({"a.frag", fragmentWith("float unused = cos(v.w);\n"
                                                 "colour = v.x * v.y + v.z;\n"
                                                 "other = sin(v.x) / exp2(sin(v.x));")});
        VERIFY_MATCH(c.told(c.storyOf("first", "fmul")), R"(went into \[fuse_multiply_add\].*ffma(.*\n)*.*mad)");
        VERIFY_MATCH(c.told(c.storyOf("first", "fcos")), R"(opt_dce removed .*fcos.*\n$)");
        const Listing first = c.stage.listing(c.step("first"));
        const auto second = std::find_if(first.lines.rbegin(), first.lines.rend(), [&](const Line &line) {
            return first.textOf(line).find("fsin") != std::string::npos;
        });
        VERIFY_MATCH(c.told(c.storyOf("first", first.textOf(*second))),
                     R"(opt_cse replaced by .*fsin(.*\n)*.*math\.sin)");
    }

    void aRuleThatLeavesNoInstructionIsStillNamed()
    {
        const Compiled bypassed({"a.frag", fragmentWith("colour = sin(sqrt(v.x));")}, "gen9", {{"fsqrt(x) => x"}});
        VERIFY_MATCH(bypassed.told(bypassed.storyOf("last", "fsin")), R"(opt_algebraic changed \[user_rule_1\])");
        const Compiled rewritten({"a.frag", fragmentWith("colour = v.x * v.y;")}, "gen9",
                                 {{"fmul(x, y) => fsub(x, y)"}});
        for (const auto &[step, text] : {std::pair{"first", "fmul"}, {"last", "fadd"}})
            VERIFY_MATCH(rewritten.told(rewritten.storyOf(step, text)), R"(\[user_rule_1\] \[lower_fsub\].*fadd)");
    }

    void aStoreThatSharesItsMessageSaysSo()
    {
        const Compiled c({"a.vert", "#version 450\nlayout(location = 0) in vec4 p;\n"
                                    "layout(location = 0) out vec4 q;\nlayout(location = 1) out vec4 r;\n"
                                    "void main() {\n q = p;\n r = p.yxzw;\n}\n"});
        VERIFY_MATCH(c.told(c.storyOf("last", "location=0, range=1, wrmask")), "urb_write");
        VERIFY_MATCH(c.told(c.storyOf("last", "location=1, range=1, wrmask")), R"(select_instructions no code .*\n$)");
    }

    void searchCountsWhatEachListingHolds_data() { addExampleRows(); }
    void searchCountsWhatEachListingHolds()
    {
        QFETCH(QString, path);
        QFETCH(QString, profile);
        const Compiled c(*readSourceFile(path.toStdString()), profile.toStdString());
        const int width = c.stage.assemblies.empty() ? 0 : c.stage.assemblies.back().simdWidth;
        for (const QString word : {"fmul", "mov", "phi"}) {
            const SearchResult result = searchSteps(c.stage, c.chronicle, {word.toStdString(), true, width});
            const QRegularExpression whole("(?m)^.*\\b" + word + "\\b", QRegularExpression::CaseInsensitiveOption);
            for (const SearchHit &hit : result.hits) {
                int count = 0;
                for (auto all = whole.globalMatch(QString::fromStdString(c.stage.listing(hit.step).text));
                     all.hasNext(); all.next())
                    ++count;
                QCOMPARE(hit.count, count);
            }
        }
    }

    void searchSaysWhereTextAppearsAndDisappears()
    {
        const Compiled c({"a.frag", fragmentWith("float heat = v.x - v.y;\ncolour = heat * heat + v.z;")});
        const auto span = [&](const std::string &text, bool wholeWords = true) {
            const SearchResult result = searchSteps(c.stage, c.chronicle, {text, wholeWords, 8});
            const auto name = [&](int step) { return step < 0 ? "end" : c.stage.steps[step].pass; };
            return QString::fromStdString(
                result.hits.empty() ? "never" : name(result.hits.front().step) + ' ' + name(result.disappearsAt()));
        };
        QCOMPARE(span("fsub"), "spirv_to_ir opt_algebraic");
        QCOMPARE(span("  =   FFMA "), "opt_algebraic_late select_instructions");
        QCOMPARE(span("mad"), "select_instructions end");
        QCOMPARE(span("heat"), "spirv lower_vars_to_ssa");
        QCOMPARE(span("fsu"), "never");
        QCOMPARE(span("fsu", false), "spirv opt_algebraic");
        QCOMPARE(span(" "), "never");
    }

    void aSliceFollowsValuesAndBranches_data() { addLanguageRows(); }
    void aSliceFollowsValuesAndBranches()
    {
        QFETCH(QString, profile);
        QFETCH(QString, step);
        const Compiled c({"a.frag", fragmentWith("float a = sin(v.x);\n"               // 5
                                                 "float b = cos(gl_FragCoord.z);\n"    // 6
                                                 "for (int i = 0; i < count; ++i) {\n" // 7
                                                 "    a = sqrt(a);\n"                  // 8
                                                 "    b = exp2(b);\n"                  // 9
                                                 "}\n"
                                                 "colour = log2(a);\n" // 11
                                                 "other = log2(b);",   // 12
                                                 "layout(binding = 0) uniform U { int count; };")},
                         profile.toStdString());
        const QList<int> slice = c.sliceOf(step.toStdString(), 12);
        for (const int line : {6, 7, 9, 12})
            QVERIFY2(slice.contains(line), qPrintable(QString::number(line)));
        for (const int line : {5, 8, 11})
            QVERIFY2(!slice.contains(line), qPrintable(QString::number(line)));
    }

    void aSliceFollowsMemory_data() { addLanguageRows(); }
    void aSliceFollowsMemory()
    {
        QFETCH(QString, profile);
        QFETCH(QString, step);
        const Compiled c({"a.frag", fragmentWith("data[int(v.x)] = sin(v.y);\n"
                                                 "other = cos(v.z);\n"
                                                 "colour = sqrt(data[int(v.w)]);\n"
                                                 "data[3] = 2.0;",
                                                 "layout(binding = 0) buffer B { float data[]; };")},
                         profile.toStdString());
        QCOMPARE(c.sliceOf(step.toStdString(), 7), (QList<int>{5, 7}));
    }

    void aSliceGoesThroughCalls()
    {
        const std::string source = "#version 450\n"
                                   "layout(location = 0) in vec4 v;\n"
                                   "layout(location = 0) out float colour;\n"
                                   "layout(location = 1) out float other;\n"
                                   "float wave(float x) {\n"
                                   "    return sin(x);\n" // 6
                                   "}\n"
                                   "void main() {\n"
                                   "    float a = sqrt(v.x);\n" // 9
                                   "    other = cos(v.y);\n"    // 10
                                   "    colour = wave(a);\n"    // 11
                                   "}\n";
        const Compiled c({"a.frag", source});
        for (const char *step : {"spirv", "first"}) {
            const QList<int> slice = c.sliceOf(step, 11);
            QVERIFY2(slice.contains(6) && slice.contains(9) && !slice.contains(10), step);
        }
    }

    void usersAndSourcesMirrorEachOther_data() { addExampleRows(); }
    void usersAndSourcesMirrorEachOther()
    {
        QFETCH(QString, path);
        QFETCH(QString, profile);
        const Compiled c(*readSourceFile(path.toStdString()), profile.toStdString());
        for (const int step : {c.step("spirv"), c.step("first"), int(c.stage.steps.size()) - 1}) {
            const Listing listing = c.stage.listing(step);
            const DataFlow flow(listing);
            std::set<std::pair<int, int>> forwards;
            std::set<std::pair<int, int>> backwards;
            for (int line = 0; line < int(listing.lines.size()) && listing.lines.size() < 500; ++line) {
                for (const Dependence user : flow.usersOf(line))
                    forwards.emplace(line, user.line);
                for (const Dependence source : flow.sourcesOf(line))
                    backwards.emplace(source.line, line);
            }
            QVERIFY(forwards == backwards);
        }
    }

    void aStepSaysWhatBecameOfTheAnalyses()
    {
        const Compiled c(*readSourceFile("resources/examples/unroll.frag"));
        const AnalysisFates copying = c.stage.steps[c.step("copy_prop")].analyses;
        QCOMPARE(copying.kept, ControlFlowAnalyses);
        QCOMPARE(copying.invalidated, LoopAnalysis | LivenessAnalysis);
        const AnalysisFates unrolling = c.stage.steps[c.step("opt_loop_unroll")].analyses;
        QCOMPARE(unrolling.kept, 0);
        QVERIFY(unrolling.invalidated & DominanceAnalysis);
        QVERIFY(c.stage.steps[c.step("lower_vars_to_ssa")].analyses.computed & DominanceAnalysis);
        for (const Step &step : c.stage.steps)
            QVERIFY(step.changed || step.analyses.invalidated == 0);
    }
};

QTEST_GUILESS_MAIN(FollowTest)
#include "follow_test.moc"
