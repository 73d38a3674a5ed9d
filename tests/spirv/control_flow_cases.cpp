#include "tests/spirv/harness.h"
#include "tests/spirv/random_program.h"

using namespace passlens;
using namespace passlens::test;

void SpirvTest::randomControlFlow()
{
    const uint32_t programs = uint32_t(std::max(qEnvironmentVariableIntValue("PASSLENS_RANDOM_PROGRAMS"), 60));
    for (uint32_t seed = 0; seed < programs; ++seed) {
        const RandomProgram program(seed);
        const SourceFile source = glsl("uint", "y[0] = walk(x[0]);", program.text());
        // spirv-opt brings phis, returns that became breaks of a switch, and branches without a merge.
        for (const SourceFile &file : {source, optimised(source)}) {
            const std::unique_ptr<Shader> shader = mustTranslate(file);
            for (uint32_t i = 1; i <= 16; ++i) {
                const uint32_t input = i * 0x9e3779b9u;
                QVERIFY2(run(*shader, {input}) == Words{program.evaluate(input)},
                         (file.path + ", seed " + std::to_string(seed) + ":\n" + source.bytes).c_str());
            }
        }
    }
}

void SpirvTest::plainLoopKeepsItsShape()
{
    const auto shader = mustTranslate(glsl("uint", "for (uint i = 0; i < x[0]; ++i) y[i] = i * i;"));
    QCOMPARE(run(*shader, {4}), (Words{0, 1, 4, 9}));
    const Loop *loop = shader->entryPoint()->entryBlock()->next()->asLoop();
    const If *test = loop->header()->followingIf();
    QVERIFY(test->thenList().isOneBlock() && test->thenList().firstBlock()->isEmpty());
    QCOMPARE(test->elseList().firstBlock()->first()->opcode(), Opcode::Break);
    QCOMPARE(test->blockAfter(), loop->body().lastBlock());
}

void SpirvTest::phisSwap()
{
    // The loop is one block, and so its own continue target.
    const auto shader = mustTranslate(assembly(R"(
        OpBranch %loop
        %loop = OpLabel
        %a = OpPhi %uint %c5 %entry %b %loop
        %b = OpPhi %uint %c7 %entry %a %loop
        %i = OpPhi %uint %c0 %entry %next %loop
        %next = OpIAdd %uint %i %c1
        %again = OpULessThan %bool %next %x0
        OpLoopMerge %done %loop None
        OpBranchConditional %again %loop %done
        %done = OpLabel
        OpStore %y0 %a  OpStore %y1 %b  OpStore %y2 %i
        OpReturn)"));
    QCOMPARE(run(*shader, {1}), (Words{5, 7, 0}));
    QCOMPARE(run(*shader, {4}), (Words{7, 5, 3}));
}

void SpirvTest::casesFallThroughInAnyOrder()
{
    // Case 2 may fall into the default, and that into case 1, against the order of the blocks.
    const auto shader = mustTranslate(assembly(R"(
        OpSelectionMerge %done None
        OpSwitch %x0 %default 2 %two 1 %one 3 %done
        %one = OpLabel
        %before = OpPhi %uint %c1 %entry %doubled %default
        %last = OpIAdd %uint %before %c1
        OpBranch %done
        %default = OpLabel
        %start = OpPhi %uint %c3 %entry %c5 %two
        %doubled = OpIMul %uint %start %c2
        OpBranch %one
        %two = OpLabel
        %leaves = OpIEqual %bool %x1 %c1
        OpBranchConditional %leaves %done %default
        %done = OpLabel
        %result = OpPhi %uint %last %one %c4 %two %c6 %entry
        OpStore %y0 %result
        OpReturn)"));
    QCOMPARE(run(*shader, {1, 0}), Words{2});
    QCOMPARE(run(*shader, {9, 0}), Words{7});
    QCOMPARE(run(*shader, {2, 0}), Words{11});
    QCOMPARE(run(*shader, {2, 1}), Words{4});
    QCOMPARE(run(*shader, {3, 0}), Words{6});
}

void SpirvTest::branchesMeetBeforeTheirMerge()
{
    const auto shader = mustTranslate(assembly(R"(
        %first = OpIEqual %bool %x0 %c1
        OpSelectionMerge %done None
        OpBranchConditional %first %left %right
        %left = OpLabel
        %leaves = OpIEqual %bool %x1 %c1
        OpBranchConditional %leaves %done %join
        %right = OpLabel
        OpBranch %join
        %join = OpLabel
        %side = OpPhi %uint %c2 %left %c3 %right
        %square = OpIMul %uint %side %side
        OpBranch %done
        %done = OpLabel
        %result = OpPhi %uint %c7 %left %square %join
        OpStore %y0 %result
        OpReturn)"));
    QCOMPARE(run(*shader, {1, 0}), Words{4});
    QCOMPARE(run(*shader, {1, 1}), Words{7});
    QCOMPARE(run(*shader, {0, 1}), Words{9});
}

void SpirvTest::largeSwitch()
{
    std::string body = "int r = 0; switch (x[0]) {\n";
    for (int i = -200; i < 200; i += 2)
        body += "case " + std::to_string(i) + ": r += " + std::to_string(i) + (i % 8 == 0 ? ";\n" : "; break;\n");
    const auto shader = mustTranslate(glsl("int", body + "default: r = 1000; } y[0] = r;"));
    for (int i = -203; i < 203; ++i) {
        const int expected = i % 2 != 0 || i < -200 || i >= 200 ? 1000 : i % 8 == 0 ? 2 * i + 2 : i;
        QCOMPARE(run(*shader, {uint32_t(i)}), Words{uint32_t(expected)});
    }
}

void SpirvTest::longRunOfContinues()
{
    // More of them than ifs may nest.
    std::string body = "uint n = 0; for (uint i = 0; i < 2; ++i) {\n";
    for (int i = 0; i < 300; ++i)
        body += "if (x[i] == " + std::to_string(i) + ") continue; ++n;\n";
    const auto shader = mustTranslate(glsl("uint", body + "} y[0] = n;"));
    QCOMPARE(run(*shader, {0, 16}), Words{16});
    QCOMPARE(run(*shader, {17, 999}), Words{317});
}

void SpirvTest::discardAndUnreachable()
{
    const SourceFile source{"test.frag", R"(#version 450
        layout(location = 0) flat in uint v;
        layout(location = 0) out uint colour;
        uint pick() { if (v == 1) return 5; else return v * v; }
        void main() { uint r; if (v == 2) discard; else r = pick(); colour = r; })"};
    for (const SourceFile &file : {source, optimised(source)}) {
        const auto shader = mustTranslate(file);
        const auto outcome = [&](uint32_t v) { return interpret(*shader, {.memory = {{Address::input(0, 0), v}}}); };
        QCOMPARE(outcome(1).written[Address::output(0, 0)], 5u);
        QCOMPARE(outcome(2).end, Outcome::End::Discarded);
        QCOMPARE(outcome(3).written[Address::output(0, 0)], 9u);
    }
}
