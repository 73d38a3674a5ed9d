#include "compiler/input/input.h"
#include "tests/input/input_helpers.h"

#include <future>

using namespace passlens;

namespace {

const std::string loop = R"(#version 450
layout(location = 0) in float start;
layout(location = 0) out float total;
void main()
{
    total = start;
    while (total < 9.0 && sqrt(total) > 1.0)
        total *= 2.0;
}
)";

const std::string twoEntryPoints = R"(OpCapability Shader
OpMemoryModel Logical GLSL450
OpEntryPoint Vertex %first "vs"
OpEntryPoint Fragment %second "fs"
OpExecutionMode %second OriginUpperLeft
%void = OpTypeVoid ; OpNop in a comment
%action =
    OpTypeFunction %void
%first = OpFunction %void None %action  %a = OpLabel  OpReturn  OpFunctionEnd
%second = OpFunction %void None %action
%b = OpLabel
OpReturn
OpFunctionEnd
)";

} // namespace

class InputTest : public QObject
{
    Q_OBJECT

private slots:
    void howAFileWasSavedChangesNothing()
    {
        const std::vector<uint32_t> clean = wordsOf({"a.frag", loop});
        QVERIFY(!clean.empty());
        QCOMPARE(wordsOf({"a.frag", "\xef\xbb\xbf" + replaced(loop, "\n", "\r\n")}), clean);
        QCOMPARE(wordsOf({"a.frag", replaced("// Old Mac\n" + loop, "\n", "\r")}), clean);
        QCOMPARE(wordsOf({"a.frag", "\n/* caf\xe9 */\n" + loop + "// no final newline"}), clean);
        for (const char *name : {"dir.vert/A B.FRAG", "a.frag.glsl", "a.fs", "c:1:2.frag"})
            QCOMPARE(wordsOf({name, loop}), clean);
        QCOMPARE(wordsOf({"a.glsl", loop + "#pragma shader_stage(fragment)\n"}), clean);
        QCOMPARE(wordsOf({"a.glsl", loop}, {Stage::Fragment, {}, {}, {}}), clean);
        QCOMPARE(wordsOf({"a.frag", loop}, {Stage::Vertex, {}, {}, {}}), clean);
    }

    void glslErrorsHaveTheirPlace()
    {
        QCOMPARE(problemsOf({"a.frag", replaced(loop, "= start", "= begin")}),
                 "a.frag:6:13: error: 'begin': undeclared identifier");
        VERIFY_HAS(problemsOf({"a.frag", replaced(loop, "    total = start;", "#line 90\nend;")}), "a.frag:7:1: error");
        VERIFY_HAS(problemsOf({"a.frag", replaced(loop, "}", "")}), "a.frag:9:1: error: syntax error");
        QCOMPARE(problemsOf({"a.frag", "#version 450\nint f() { return f(); }\nvoid main() { f(); }"}),
                 "a.frag:2:1: error: 'f' is recursive, which GLSL does not allow");
        QCOMPARE(problemsOf({"a.frag", "#version 450\nint f(int);\nvoid main() { f(1); }"}),
                 "a.frag:2:1: error: 'f' is declared and called, but has no body");

        const SourceFile warned{"a.frag", replaced(loop, "450\n", "450\n#extension GL_none : warn\n")};
        VERIFY_HAS(problemsOf(warned), "a.frag:2:1: warning");
        QVERIFY(!wordsOf(warned).empty());
    }

    void otherFilesAreRefusedByName()
    {
        VERIFY_HAS(problemsOf({"a.frag", " \n"}), "empty");
        VERIFY_HAS(problemsOf({"a.frag", std::string("\xff\xfe#\0v\0", 6)}), "UTF-16");
        VERIFY_HAS(problemsOf({"a.glsl", loop}), "--stage");
        VERIFY_HAS(problemsOf({"a.rgen", loop}), "ray tracing");
        VERIFY_HAS(problemsOf({"a.mesh", loop}), "mesh");
        VERIFY_HAS(problemsOf({"a.slang", "float4 main();"}), "Slang");
        VERIFY_HAS(problemsOf({"a.fp", "!!ARBfp1.0\nEND"}), "ARB assembly");
    }

    void longExpressionsAreRefusedButLongListsAreNot()
    {
        const auto problems = [](const QByteArray &macros, const QByteArray &value) {
            return problemsOf({"a.frag", replaced(loop, "total = start;", macros + "total = " + value + ';')});
        };
        VERIFY_HAS(problems("", QByteArray("start + ").repeated(100000) + "1"), ":6:1: error: the expression");
        VERIFY_HAS(problems("", "(" + QByteArray("start, ").repeated(100000) + "1)"), ":6:1: error: the expression");
        VERIFY_HAS(
            problems("#define A " + QByteArray("start + ").repeated(300) + '\n', QByteArray("A ").repeated(300) + "1"),
            ":7:1: error: the expression");
        const QByteArray list = QByteArray("1.0 + 1.0, ").repeated(3000) + "1";
        QCOMPARE(problems("float list[] = {" + list + "};", "float[](" + list + ")[0]"), "");
    }

    void includesAndDefines()
    {
        const Folder folder;
        folder.write("lib/near.inc", "#pragma once\n#include <far.inc>\nfloat near() { return far() * GAIN; }");
        folder.write("elsewhere/far.inc", "\xef\xbb\xbf\r\nfloat far() { return sqrt(gl_FragCoord.x) + ON; }");
        const SourceFile file = folder.write("a.frag", "#version 450\n#include \"lib/near.inc\"\n"
                                                       "#include \"lib/../lib/near.inc\"\nvoid main() { near(); }");
        InputOptions options{{}, {}, {folder.path("elsewhere")}, {"GAIN=2.5", "ON"}};
        const LoadedInput loaded = loadInput(file, options);
        QVERIFY2(loaded.module && loaded.diagnostics.empty(), problemsOf(file, options).c_str());
        const Listing listing = listModule(*loaded.module);
        VERIFY_HAS(listing.text, "OpConstant %float 2.5");
        const SourceLocation root = lineWith(listing, "Sqrt").origin.source;
        QCOMPARE(loaded.module->sourcePaths.at(root.file), folder.path("elsewhere/far.inc"));
        QCOMPARE(root.line, 2u);

        options.defines.pop_back();
        VERIFY_HAS(problemsOf(file, options), "elsewhere/far.inc:2:45: error: 'ON'");
        VERIFY_HAS(problemsOf(file), "lib/near.inc:2:1: error: cannot find the included file 'far.inc'");
        VERIFY_HAS(problemsOf(folder.write("b.frag", "#version 450\n#include \"b.frag\"\n")), "includes itself");
        folder.write("wrong.inc", "vec4 f(vec4 x) { return x * nope; }\n");
        const QByteArray includer = "#version 450\n#include \"wrong.inc\"\nlayout(location = 0) in vec4 a;\n";
        QCOMPARE(loadInput(folder.write("d.frag", includer), {}).diagnostics.size(), 1u);
        folder.write("c.inc", "#if 1\n#include \"c.inc\"\n#include \"c.inc\"\n#endif\n");
        VERIFY_HAS(problemsOf(folder.write("c.frag", "#version 450\n#include \"c.inc\"\n")), "limit of 64");
    }

    void binaries()
    {
        const std::vector<uint32_t> words = wordsOf({"a.frag", loop});
        const std::string bytes = bytesOf(words);
        QCOMPARE(wordsOf({"any.frag", bytes}), words);
        std::string swapped = bytes;
        for (auto word = swapped.begin(); word != swapped.end(); word += 4)
            std::reverse(word, word + 4);
        QCOMPARE(wordsOf({"a.spv", swapped}), words);
        VERIFY_HAS(problemsOf({"a.spv", bytes.substr(1)}), "magic number");
        for (size_t length = 4; length < bytes.size(); length += 3)
            VERIFY_HAS(problemsOf({"a.spv", bytes.substr(0, length)}), "error");
    }

    void aBinaryHasTheLinesOfItsDisassembly()
    {
        const std::string text = replaced(twoEntryPoints, "%void = ", "%s = OpString \"two\nlines\"\n%void = ");
        const SourceFile binary{"a.spv", bytesOf(wordsOf({"a.spvasm", text}))};
        const Result<std::string> disassembly = disassembleBinary(binary);
        QVERIFY(disassembly);
        const SourceFile edited{"a.spv", *disassembly};
        QCOMPARE(inputKind(edited), InputKind::SpirvAssembly);
        const auto linesOf = [](const SourceFile &file) {
            std::vector<uint32_t> lines;
            const LoadedInput loaded = loadInput(file, {});
            for (const SourceLocation location : loaded.module->locations)
                lines.push_back(location.line);
            return lines;
        };
        QCOMPARE(linesOf(binary), linesOf(edited));
    }

    void assembly()
    {
        const auto version = [](const std::string &text) { return wordsOf({"a.spvasm", text}).at(1); };
        QCOMPARE(version("; Version: 1.0\n" + twoEntryPoints), 0x10000u);
        QCOMPARE(version("; SPIR-V\r\n;  Version: 1.5\r\n" + twoEntryPoints), 0x10500u);
        QVERIFY(version(replaced(twoEntryPoints, "%void = ", "OpSource Slang 1\n%void = ")) != 0);
        VERIFY_HAS(problemsOf({"a.spvasm", "\n; Version: 2.0\n" + twoEntryPoints}), ":2:1: error: SPIR-V 2.0");
        VERIFY_HAS(problemsOf({"a.spvasm", replaced(twoEntryPoints, "%b = OpLabel", "%b = OpLable")}), ":11:6: error");
        VERIFY_HAS(problemsOf({"a.spvasm", replaced(twoEntryPoints, "OpReturn\n", "OpBranch %void\n")}),
                   ":12:1: error: invalid SPIR-V");
        VERIFY_HAS(listModule(*loadInput({"a.spvasm", twoEntryPoints}, {}).module).text, "%action = OpTypeFunction");
    }

    void entryPoints()
    {
        const SourceFile file{"a.spvasm", twoEntryPoints};
        QCOMPARE(loadInput(file, {}).module->entryPoints.size(), 2u);
        QCOMPARE(loadInput(file, {Stage::Fragment, {}, {}, {}}).module->entryPoints.at(0).name, "fs");
        QCOMPARE(loadInput(file, {{}, "vs", {}, {}}).module->entryPoints.size(), 1u);
        VERIFY_HAS(problemsOf(file, {{}, "main", {}, {}}), "vs (vert), fs (frag)");
    }

    void listing()
    {
        const Listing listing = listModule(*loadInput({"a.frag", loop}, {}).module);
        QCOMPARE(lineWith(listing, "%start = OpVariable").origin.source.line, 2u);
        QCOMPARE(lineWith(listing, "OpFunction ").origin.source.line, 4u);
        QCOMPARE(lineWith(listing, "OpFMul").origin.source.line, 8u);

        // The phi of && feeds the loop's test.
        const Line &phi = lineWith(listing, "OpPhi");
        const std::vector<Reference> references = findReferences(listing, listing.tokensOf(phi)[0].ref);
        QCOMPARE(references.size(), 2u);
        QCOMPARE(references[0].token.role, TokenRole::Definition);
        QCOMPARE(references[1].token.role, TokenRole::Condition);
        const Token &incoming = listing.tokensOf(phi)[5];
        QCOMPARE(incoming.role, TokenRole::PhiOperand);
        QCOMPARE(incoming.operand, 1);
        QCOMPARE(incoming.predecessor, listing.blocks.at(size_t(lineWith(listing, "Sqrt").block)).id);

        const ListingBlock &body = listing.blocks.at(size_t(lineWith(listing, "OpFMul").block));
        const std::vector<Edge> &test = listing.blocks.at(size_t(phi.block)).edges;
        QVERIFY((test == std::vector<Edge>{{body.id, EdgeKind::True}, {listing.blocks.back().id, EdgeKind::False}}));
        std::vector<Id> backTargets;
        for (const ListingBlock &block : listing.blocks) {
            for (const Edge &edge : block.edges) {
                if (edge.back)
                    backTargets.push_back(edge.target);
            }
        }
        QCOMPARE(backTargets, std::vector{listing.blocks.at(size_t(lineWith(listing, "OpLoopMerge").block)).id});
    }

    void severalThreadsAtOnce()
    {
        std::vector<std::future<std::vector<uint32_t>>> results;
        const SourceFile file{"a.vert", replaced(loop, "450", "440")};
        for (int i = 0; i < 8; ++i)
            results.push_back(std::async(std::launch::async, [&] { return wordsOf(file); }));
        const std::vector<uint32_t> expected = wordsOf(file);
        QVERIFY(!expected.empty());
        for (auto &result : results)
            QCOMPARE(result.get(), expected);
    }
};

QTEST_APPLESS_MAIN(InputTest)
#include "input_test.moc"
