#include "tests/random/program_generator.h"

#include <random>
#include <vector>

namespace passlens {
namespace {

// The grammar. expand() lists the letters that may follow a `$`.
// clang-format off
constexpr std::string_view integerLeaves[] = {
    "$k", "$k", "$n", "$n", "$n", "a", "b", "c", "g", "v.$x", "s.m", "s.w.y", "u.p.$x", "u.q[$4].x", "given.$x",
};
constexpr std::string_view integers[] = {
    "($i + $i)", "($i + $i)", "($i - $i)", "($i * $i)", "($i * $k)", "($i & $i)", "($i | $i)", "($i ^ $i)", "(~$i)",
    "(-($i))", "($i << ($i & 7))", "($i >> $4)", "($i / 4)", "($i / (($i & 7) + 1))", "(($i & 255) % 8)",
    "(($i & 63) % 5)", "int(uint($i) / 8u)", "int(uint($i) >> $4)", "min($i, $i)", "max($i, $i)", "abs($i)",
    "($b ? $i : $i)", "int($b)", "list[$i & 3]", "table[$i & 31]", "s.t[$i & 1]", "pairs[$i & 1].t[$i & 1]",
    "u.q[$i & 3].$x", "$v[$i & 3]", "$v.$x", "int(float($i & 15) * 2.0 + float($i & 7))",
    "int(dot(vec4($v & 3), vec4(1, 2, 0, -1)))", "int((mat2(vec4($v & 7)) * vec2($v.xy & 3))[$i & 1])",
    "chain($v & 3, $v & 3, $v & 3)", "lighting(vec4($v & 7), vec4($v & 3))", "copied($i & 3).$x",
    "bitfieldExtract($i, $4, 5)", "bitfieldInsert($i, $i, $i & 7, $4)", "(findMSB($i) + findLSB($i))",
    "bitCount($i)", "bitfieldReverse($i)", "sign($i)", "int(uint($i) % uint(($i & 15) + 1))",
};
constexpr std::string_view booleanLeaves[] = {
    "p", "p", "q", "($n < $4)", "($n == $4)", "(given.$x > $4)", "((a & 1) == 0)", "(u.p.$x < 4)", "true", "false",
};
constexpr std::string_view booleans[] = {
    "($i < $i)", "($i >= $i)", "(($i & 3) == $4)", "(($i & 1) != 0)", "(uint($i) < uint($i))", "($b && $b)",
    "($b || $b)", "(!$b)", "($b == $b)", "($b ? $b : $b)", "any(lessThan($v, $v))", "($v == $v)",
};
constexpr std::string_view vectorLeaves[] = {"v", "v.$x$x$x$x", "given", "u.p", "ivec4($k, $k, $k, $k)", "s.w.xyyx"};
constexpr std::string_view vectors[] = {
    "($v + $v)", "($v - $v)", "($v * $i)", "($v ^ $v)", "min($v, $v)", "ivec4($i, $v.zx, $i)", "$v.$x$x$x$x",
    "($b ? $v : $v)", "mix($v, $v, lessThan($v, $v))",
};
// A double leaf is at most 4096, so the product of four is still exact.
constexpr std::string_view doubleLeaves[] = {"d", "d", "dv.y", "dv[a & 1]", "ds[$n & 3]", "double($i & 4095)", "double($k)"};
constexpr std::string_view doubles[] = {
    "($d + $d)", "($d - $d)", "($d * $d)", "floor($d / 3.0lf)", "trunc($d / (abs($d) + 1.0lf))", "ceil($d * 0.25lf)",
    "roundEven($d * 0.5lf)", "floor(sqrt(abs($d)))", "sign($d)", "max($d, $d)", "clamp($d, 0.0lf, 1.0lf)",
    "($b ? $d : $d)", "double($b)", "dot(dv, dvec3(1, 2, -1))", "ldexp($d, $i & 1)", "mix($d, $d, 2.0lf)",
};
constexpr std::string_view longLeaves[] = {"w", "w", "wv.x", "wv.y", "Long($i)", "Long(uint($i))", "Long($k)", "Long(d)"};
constexpr std::string_view longs[] = {
    "($l + $l)", "($l - $l)", "($l * $l)", "($l * $l)", "($l ^ $l)", "($l << ($i & 31))", "($l << 20 << 20)", "($l >> $4)",
    "($l / 8)", "($l / (($l & 0x7fffffff) + 1))", "($l % 1000)", "Long(Ulong($l) / (Ulong($l) | 1u))", "abs($l)",
    "sign($l)", "min($l, $l)", "($b ? $l : $l)",
};
constexpr std::string_view wideStatements[] = {
    "d = mod($d, 4096.0lf);", "dv = mod(dv.yzx + $d, 4096.0lf);", "ds[$i & 3] = mod($d, 100.0lf);", "w = $l;",
    "w = w * 1000003 + $l;", "wv = wv.yx * $l + 1;", "$t += int(mod($d, 1000.0lf));", "$t ^= int($l >> 16 >> 16);",
    "p = $d < $d;", "q = $l < $l;",
};
constexpr std::string_view targets[] = {
    "a", "a", "b", "c", "g", "v.$x", "v[$n & 3]", "s.m", "s.t[$n & 1]", "list[$4]", "list[$n & 3]", "list[b & 3]",
    "table[c & 31]", "pairs[$n & 1].t[a & 1]",
};
constexpr std::string_view simpleStatements[] = {
    "$t = $i;", "$t = $i;", "$t += $i;", "$t += $i;", "$t ^= $i;", "g = g * 31 + $i;", "p = $b;", "q = $b;", "v = $v;",
    "v.zx = $v.xy;", "s.w += $v.yz;", "{ int old = a; a = b; b = old; }", "{ int old = a; a = b; b = c; c = old; }",
    "s = pairs[$n & 1];", "pairs[a & 1] = s;", "$e", "$c", "$c", "if ($b) $j", "if ($b) $j",
    "imulExtended($i, $i, c, v.$x);", "{ uint carry; b = int(uaddCarry(uint($i), uint($i), carry)); g += int(carry); }",
};
constexpr std::string_view compoundStatements[] = {
    "if ($b) $B", "if ($b) $B", "if ($b) $B else $B", "if ($b) $B else $B", "if ($b) { if ($b) $j }",
    "{ bool same = $b; if (same) $B else $B a += b; if (same) $B }", "if ($b) {} else $B", "$L", "$L", "$L", "$L", "$S",
};
/// `$N` is the loop's new counter.
constexpr std::string_view loops[] = {
    "for (int $N = 0; $N < $4; ++$N) $B",
    "for (int $N = 0; $N < 3; ++$N) $B",
    "for (int $N = 0; $N < (given.$x & 3); ++$N) $B",
    "for (int $N = $n & 3; $N >= 0; $N -= 2) $B",
    "for (int $N = 1; $N < 8 && $b; $N *= 2) $B",
    "for (int $N = 0; $N < (u.p.$x & 7); $N += $b ? 2 : 3) $B",
    "for (float f$N = 0.0; f$N < 1.0; f$N += 0.5) { int $N = int(f$N * 4.0); $B }",
    "{ int $N = 0; do $B while (++$N < $4); }",
    "{ int $N = 0; do $B while (++$N < 3 && $b); }",
    "{ int $N = 0; while (true) { if (++$N > (u.p.$x & 3)) { $t += $i; break; } $B } }",
    "{ int $N = 0; do $B while (false); }",
};

constexpr std::string_view declarations = R"(layout(binding = 0) uniform U { ivec4 p; ivec4 q[4]; } u;
layout(binding = 1) buffer Results { int words[8]; } results;
struct S { int m; ivec2 w; int t[2]; };
layout(binding = 3) uniform isampler2D picture;
layout(binding = 4, r32i) uniform iimage2D tally;
ivec4 given;
int g = 1;
int table[32];
// Small whole numbers give the same floats however their sums and products are grouped.
int chain(ivec4 x, ivec4 y, ivec4 z) {
    mat3 first = mat3(x.xyz, y.yzw, z.wxy), second = mat3(y.xxz, z.xyz, -x.wzx), third = mat3(1, 0, 0, 0, 2, 0, x.xy, 1);
    ivec3 result = ivec3(first * second * third * vec3(z.zw, 1)) + ivec3(vec3(y.wxy) * (second * first));
    return result.x + result.y * 3 + result.z * 5;
}
int lighting(vec4 x, vec4 y) {
    ivec3 lit = ivec3(x.xyz * y.x * -y.y * 2.0 - x.xyz * y.z * y.y + x.w);
    return lit.x + lit.y * 3 + lit.z * 5 + int(y.w - dot(x.xyz * y.w, y.xyz));
}
ivec4 copied(int i) { ivec4 all[4] = ivec4[](u.q[0], u.q[1], u.q[2], u.q[3]); return all[i]; }
)";
// The interface between any two stages. A frame defines EACH_IN and EACH_OUT as [] where a stage has several vertices.
constexpr std::string_view linkedInputs = R"(layout(location = 0) flat in ivec4 in0 EACH_IN;
layout(location = 1) in Link { flat int list[3]; } in1 EACH_IN;
layout(location = 5) flat in ivec2 in2 EACH_IN;
layout(location = 6) in float in3 EACH_IN;
)";
constexpr std::string_view linkedOutputs = R"(layout(location = 0) flat out ivec4 out0 EACH_OUT;
layout(location = 1) out Link { flat int list[3]; } out1 EACH_OUT;
layout(location = 5) flat out ivec2 out2 EACH_OUT;
layout(location = 6) out float out3 EACH_OUT;
)";
constexpr std::string_view outputWrites =
    "out0$O = ivec4($s, g, table[g & 31], $i); out1$O.list = int[]($i, $i, $i); out1$O.list[$i & 1] += g; "
    "out2$O = ivec2($i, 5); out3$O = float(1 + (c & 15));";
constexpr std::string_view locals = R"(int c = given.z;
bool p = given.x < given.y, q = false;
ivec4 v = ivec4(a, b, 2, 3);
int list[4] = int[](1, a, 3, b);
S s = S(a, ivec2(1, b), int[](4, 5));
S pairs[2] = S[](s, S(7, given.wz, int[](b, 9)));
)";
constexpr std::string_view wideLocals = R"(double d = double(a & 255);
dvec3 dv = dvec3(given.xyz);
double ds[4] = double[](1.0lf, d, 3.0lf, 4.0lf);
Long w = Long(a) * 123456789 * 987654321;
Long2 wv = Long2(given.zw);
)";
constexpr std::string_view wideSummary = "c += int(d + dv.x + dv.z + ds[b & 3]) + int(w) + int((w ^ wv.x ^ wv.y) >> 16 >> 16);\n";
constexpr std::string_view int64Header = R"(#version 450
#extension GL_ARB_gpu_shader_int64 : require
#define Long int64_t
#define Long2 i64vec2
#define Ulong uint64_t
)";
constexpr std::string_view int32Header = "#version 450\n#define Long int\n#define Long2 ivec2\n#define Ulong uint\n";
constexpr std::string_view summary =
    "(a * 3 + b * 5 + c * 7 + int(p) + int(q) * 2 + v.x + v.y * 9 + (v.z ^ v.w) + list[a & 3] + s.m + s.w.x + s.t[1] + "
    "pairs[b & 1].t[c & 1])";
// clang-format on

class Generator
{
public:
    Generator(const StageFrame &frame, uint32_t seed) : m_frame(frame), m_random(seed), m_hasWideNumbers(seed % 2 != 0)
    {}

    std::string generate(bool withInt64)
    {
        m_text = withInt64 ? int64Header : int32Header;
        m_text += m_frame.extensions;
        m_text += declarations;
        append(m_frame.declarations);
        for (const unsigned count = below(3); m_functionCount < count; ++m_functionCount) {
            m_text += "int function" + std::to_string(m_functionCount) + "(int a, inout int b, out ivec2 extra) {\n";
            m_text += "extra = ivec2(a, 1);\n";
            body(6);
            m_text += "extra = v.yz;\nreturn " + std::string(summary) + ";\n}\n";
        }
        m_inMain = true;
        m_text += "void main() {\n";
        append(m_frame.start);
        m_text += "for (int i = 0; i < 32; ++i) table[i] = i;\n";
        body(8 + int(below(20)));
        append(m_frame.end);
        m_text += "\n}\n";
        return m_text;
    }

private:
    unsigned below(size_t limit) { return unsigned(m_random() % limit); }
    void choose(Forms forms) { append(forms[below(forms.size())]); }

    void append(std::string_view form)
    {
        for (size_t i = 0; i < form.size(); ++i) {
            if (form[i] == '$')
                expand(form[++i]);
            else
                m_text += form[i];
        }
    }

    void expand(char letter)
    {
        switch (letter) {
        case 'i': return expression(integers, integerLeaves);
        case 'b': return expression(booleans, booleanLeaves);
        case 'v': return expression(vectors, vectorLeaves);
        case 'd': return expression(doubles, doubleLeaves);
        case 'l': return expression(longs, longLeaves);
        case 't': return choose(targets);
        case 'k': return append("(" + std::to_string(int(below(12)) - 2) + ")");
        case '4': return append(std::to_string(below(4)));
        case 'x': return append(std::string(1, "xyzw"[below(4)]));
        case 'n': return append(m_loopDepth == 0 ? "a" : "n" + std::to_string(1 + below(m_loopDepth)));
        case 'N': return append("n" + std::to_string(m_loopDepth));
        case 's': return append(summary);
        case 'e': return choose(m_frame.effects);
        case 'A': return append(linkedInputs);
        case 'E': return append(linkedOutputs);
        case 'W': return append(outputWrites);
        case 'I': return append(m_frame.inputVertex);
        case 'O': return append(m_frame.outputVertex);
        case 'c': return call();
        case 'j': return jump();
        case 'B': return block();
        case 'L': return loop();
        default: return switchStatement();
        }
    }

    void expression(Forms compound, Forms leaves)
    {
        const bool isLeaf = below(3) < m_expressionDepth + 1;
        ++m_expressionDepth;
        choose(isLeaf ? leaves : compound);
        --m_expressionDepth;
    }

    void body(int statementCount)
    {
        m_text += locals;
        m_text += m_hasWideNumbers ? wideLocals : "";
        // An invocation that has returned would miss a meeting, so those come first.
        m_meetingsLeft = m_inMain && !m_frame.meetings.empty() ? 1 + below(3) : 0;
        for (; m_meetingsLeft > 0; --m_meetingsLeft, statementCount -= 4) {
            statements(4);
            choose(m_frame.meetings);
            m_text += '\n';
        }
        statements(statementCount);
        m_text += m_hasWideNumbers ? wideSummary : "";
    }

    void statements(int count)
    {
        for (m_statementsLeft = count; m_statementsLeft > 0;)
            statement();
    }

    void statement()
    {
        if (below(5) == 0)
            choose(m_frame.effects);
        if (m_hasWideNumbers && below(3) == 0)
            choose(wideStatements);
        const bool isCompound = --m_statementsLeft > 0 && below(2) == 0;
        choose(isCompound ? Forms(compoundStatements) : Forms(simpleStatements));
        m_text += '\n';
    }

    void block()
    {
        m_text += "{\n";
        for (unsigned count = 1 + below(3); count > 0; --count)
            statement();
        if (below(5) == 0)
            jump();
        m_text += "}";
    }

    void loop()
    {
        if (m_loopDepth == 3)
            return block();
        // Where a form reads a counter before it has declared its own, that is an outer one or `a`.
        std::string form(loops[below(std::size(loops))]);
        if (const size_t read = form.find("$n"); read != std::string::npos)
            form.replace(read, 2, m_loopDepth == 0 ? "a" : "n" + std::to_string(m_loopDepth));
        ++m_loopDepth;
        append(form);
        --m_loopDepth;
    }

    void switchStatement()
    {
        append("switch ($i & 7) {\n");
        ++m_switchDepth;
        const unsigned caseCount = 1 + below(4);
        const unsigned defaultPlace = below(caseCount + 1);
        for (unsigned i = 0; i < caseCount; ++i) {
            m_text += i == defaultPlace ? "default:\n" : "case " + std::to_string(i) + ":\n";
            if (below(4) == 0)
                m_text += "case " + std::to_string(i + 4) + ":\n";
            append(below(3) == 0 ? "$B\n" : "$B break;\n");
        }
        --m_switchDepth;
        m_text += "}";
    }

    void jump()
    {
        const unsigned kind = below(20);
        if (kind < 8 && m_loopDepth > 0)
            append("continue;");
        else if (kind < 16 && m_loopDepth + m_switchDepth > 0)
            append("break;");
        else if ((kind == 16 || kind == 17) && m_meetingsLeft == 0)
            append(m_inMain ? "{ g += $i; " + std::string(m_frame.end) + " return; }" : "return $i;");
        else
            append(kind == 18 ? m_frame.discard : "$t += 1;");
    }

    void call()
    {
        if (m_functionCount == 0)
            return append("$t -= $i;");
        const std::string function = "function" + std::to_string(below(m_functionCount));
        append(below(2) ? "a += " + function + "($i, $t, s.w);" : "q = $b && " + function + "($i, c, v.wx) > 0;");
    }

    const StageFrame &m_frame;
    std::mt19937 m_random;
    bool m_hasWideNumbers;
    std::string m_text;
    unsigned m_functionCount = 0;
    bool m_inMain = false;
    int m_statementsLeft = 0;
    unsigned m_meetingsLeft = 0;
    unsigned m_expressionDepth = 0;
    unsigned m_loopDepth = 0;
    unsigned m_switchDepth = 0;
};

} // namespace

std::string generateProgram(const StageFrame &frame, uint32_t seed, bool withInt64)
{
    return Generator(frame, seed).generate(withInt64);
}

} // namespace passlens
