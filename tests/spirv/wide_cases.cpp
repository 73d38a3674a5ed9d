#include "compiler/input/input.h"
#include "compiler/spirv/specialisation_constants.h"
#include "tests/spirv/harness.h"

#include <cmath>

using namespace passlens;
using namespace passlens::test;

namespace {

using Doubles = std::vector<double>;
using Longs = std::vector<uint64_t>;

template <typename T>
std::vector<T> runWide(const Shader &shader, const std::vector<T> &input)
{
    Words words;
    for (const T value : input) {
        const auto halves = std::bit_cast<std::array<uint32_t, 2>>(value);
        words.insert(words.end(), halves.begin(), halves.end());
    }
    words = run(shader, words);
    std::vector<T> output;
    for (size_t i = 0; i + 1 < words.size(); i += 2)
        output.push_back(std::bit_cast<T>(std::array{words[i], words[i + 1]}));
    return output;
}

/// Gives each expression's value as one element of y.
SourceFile evaluating(const std::string &type, const std::string &setup, const std::vector<std::string> &expressions)
{
    std::string body = setup;
    for (size_t i = 0; i < expressions.size(); ++i)
        body += "\ny[" + std::to_string(i) + "] = " + type + '(' + expressions[i] + ");";
    return glsl(type, body);
}

/// Assembly in which %a and %b are the first two inputs as 64-bit integers, and %first and %second go out as such.
SourceFile wideAssembly(const std::string &body)
{
    return assembly(R"(
        %toX2 = OpAccessChain %toWord %x %c0 %c2  %x2 = OpLoad %uint %toX2
        %toX3 = OpAccessChain %toWord %x %c0 %c3  %x3 = OpLoad %uint %toX3
        %inA = OpCompositeConstruct %uvec2 %x0 %x1  %a = OpBitcast %ulong %inA
        %inB = OpCompositeConstruct %uvec2 %x2 %x3  %b = OpBitcast %ulong %inB
        )" + body + R"(
        %both = OpCompositeConstruct %ulong2 %first %second  %out = OpBitcast %uvec4 %both
        %out0 = OpCompositeExtract %uint %out 0  OpStore %y0 %out0  %out1 = OpCompositeExtract %uint %out 1
        OpStore %y1 %out1  %out2 = OpCompositeExtract %uint %out 2  OpStore %y2 %out2
        %out3 = OpCompositeExtract %uint %out 3  OpStore %y3 %out3  OpReturn)",
                    R"(%ulong = OpTypeInt 64 0  %ulong2 = OpTypeVector %ulong 2  %Pair = OpTypeStruct %ulong %ulong
                       %uvec2 = OpTypeVector %uint 2  %uvec4 = OpTypeVector %uint 4)");
}

} // namespace

void SpirvTest::doubleFunctions()
{
    // A float can tell none of these from its neighbours.
    const double a = 3 + 0x1p-40, b = -0.1, c = 0.7;
    const double size = std::hypot(a, b, c);
    const double smooth = (c - b) / (a - b);
    const double k = 1 - c * c * (1 - b * b);
    const std::pair<const char *, double> cases[] = {
        {"length(v)", size},
        {"distance(v.xy, v.yz)", std::hypot(a - b, b - c)},
        {"normalize(v).x", a / size},
        {"cross(v, v.zzx).x", b * a - c * c},
        {"inversesqrt(a)", 1 / std::sqrt(a)},
        {"mix(a, b, c)", a + (b - a) * c},
        {"smoothstep(b, a, c)", smooth * smooth * (3 - 2 * smooth)},
        {"step(3.0lf, a) + 2 * step(a, 3.0lf)", 1},
        {"clamp(a, b, 4.0lf)", a},
        {"reflect(v.xy, dvec2(0, 1)).y", -b},
        {"refract(v.xy, dvec2(0, 1), c).y", -std::sqrt(k)},
        {"faceforward(v, v, v).x", -a},
        {"ldexp(a, 700)", std::ldexp(a, 700)},
        {"frexp(a * 1e300lf, e)", (a * 1e300) / std::ldexp(1, 999)},
        {"e", 999},
        {"modf(a, whole)", 0x1p-40},
        {"whole", 3},
        {"determinant(dmat2(a, b, c, 2))", 2 * a - b * c},
        {"inverse(dmat3(a, 0, 0, b, c, 0, 0, 0, 1))[1].x", -b / (a * c)},
        {"(dmat2x3(v, v.zxy) * v.xy).z", c * a + b * b},
        {"(outerProduct(v, v.xy) * 2)[1].z", 2 * c * b},
        {"int(isinf(a * 1e300lf)) + 2 * int(isinf(a * 1e308lf))", 2},
        {"int(isnan(a)) + 2 * int(isnan(sqrt(b)))", 2},
        {"float(a)", 3},
        {"uint(a * 1e9lf)", 3e9},
        {"int64_t(a * -1e12lf)", -3000000000000.0},
        {"packDouble2x32(unpackDouble2x32(a) + uvec2(0, 1 << 20))", 2 * a},
    };
    std::vector<std::string> expressions;
    for (const auto &each : cases)
        expressions.emplace_back(each.first);
    const auto shader = mustTranslate(evaluating(
        "double", "double a = x[0], b = x[1], c = x[2], whole; dvec3 v = dvec3(a, b, c); int e;", expressions));
    const Doubles results = runWide(*shader, Doubles{a, b, c});
    QCOMPARE(results.size(), std::size(cases));
    for (size_t i = 0; i < results.size(); ++i)
        QVERIFY2(std::abs(results[i] - cases[i].second) <= 1e-15 * std::abs(cases[i].second), cases[i].first);
}

void SpirvTest::wideIntegers()
{
    const uint64_t a = 0x8123456700000010, b = 0x100000003;
    const std::pair<const char *, uint64_t> cases[] = {
        {"a * b + 0x500000000ul", a * b + 0x500000000},
        {"a / b", a / b},
        {"int64_t(a) / int64_t(b)", uint64_t(int64_t(a) / int64_t(b))},
        {"a << (b & 63ul)", a << 3},
        {"int64_t(a) >> 40", uint64_t(int64_t(a) >> 40)},
        {"uint(b) << (b & 7ul)", 24},
        {"int(a >> 32)", 0xffffffff81234567},
        {"uint(a >> 32)", 0x81234567},
        {"ivec2(a < b, int64_t(a) < int64_t(b)) == ivec2(0, 1)", 1},
        {"abs(int64_t(a)) + sign(int64_t(a))", 0 - a - 1},
        {"clamp(a, 1ul, b)", b},
        {"packUint2x32(unpackUint2x32(a).yx)", 0x0000001081234567},
        {"doubleBitsToUint64(double(b))", std::bit_cast<uint64_t>(double(b))},
        {"floatBitsToUint(float(int64_t(a)))", std::bit_cast<uint32_t>(float(int64_t(a)))},
    };
    std::vector<std::string> expressions;
    Longs expected;
    for (const auto &[expression, value] : cases) {
        expressions.emplace_back(expression);
        expected.push_back(value);
    }
    QCOMPARE(runWide(*mustTranslate(evaluating("uint64_t", "uint64_t a = x[0], b = x[1];", expressions)), Longs{a, b}),
             expected);
}

void SpirvTest::wideOperationsThatGlslLacks()
{
    const auto results = [](const std::string &body, uint64_t a, uint64_t b) {
        return runWide(*mustTranslate(wideAssembly(body)), Longs{a, b});
    };
    const auto paired = [](const std::string &opcode) {
        return mustTranslate(wideAssembly("%r = " + opcode +
                                          " %Pair %a %b  %first = OpCompositeExtract %ulong %r 0  "
                                          "%second = OpCompositeExtract %ulong %r 1"));
    };
    const auto unsignedProducts = paired("OpUMulExtended"), signedProducts = paired("OpSMulExtended");
    const auto sums = paired("OpIAddCarry"), differences = paired("OpISubBorrow");
    const Longs samples{0, 1, UINT64_MAX, 0x8000000000000000, 0xfedcba9876543210, 0x7fffffffffffffff, 0x1ffffffff};
    for (const uint64_t a : samples) {
        for (const uint64_t b : samples) {
            const auto signedProduct = __int128_t(int64_t(a)) * int64_t(b);
            QCOMPARE(runWide(*unsignedProducts, Longs{a, b}), (Longs{a * b, uint64_t(__uint128_t(a) * b >> 64)}));
            QCOMPARE(runWide(*signedProducts, Longs{a, b}), (Longs{a * b, uint64_t(signedProduct >> 64)}));
            QCOMPARE(runWide(*sums, Longs{a, b}), (Longs{a + b, a + b < a}));
            QCOMPARE(runWide(*differences, Longs{a, b}), (Longs{a - b, a < b}));
        }
    }

    QCOMPARE(
        results(R"(%at = OpAccessChain %toWord %x %c0 %b  %word = OpLoad %uint %at  %first = OpUConvert %ulong %word
                        %picked = OpVectorExtractDynamic %uint %inA %b  %second = OpSConvert %ulong %picked)",
                0xf000000000000007, 1),
        (Longs{0xf0000000, 0xfffffffff0000000}));

    const std::string choice = R"(
        OpSelectionMerge %merge None  OpSwitch %a %merge 5 %low 0x100000005 %high
        %low = OpLabel  OpBranch %merge  %high = OpLabel  OpBranch %merge
        %merge = OpLabel  %number = OpPhi %uint %c0 %entry %c1 %low %c2 %high
        %first = OpUConvert %ulong %number  %second = OpCopyObject %ulong %b)";
    QCOMPARE(results(choice, 5, 9), (Longs{1, 9}));
    QCOMPARE(results(choice, 0x100000005, 9), (Longs{2, 9}));
    QCOMPARE(results(choice, 0x200000005, 9), (Longs{0, 9}));
}

// Vulkan has these only for 32 bits.
void SpirvTest::wideBitFields()
{
    const auto results = [](const std::string &body, uint64_t offset, uint64_t count) {
        return runWide(*mustTranslate(wideAssembly(body), {}, Api::OpenGl),
                       Longs{0x8123456789abcdef, offset | count << 32});
    };
    const std::string extract =
        "%first = OpBitFieldUExtract %ulong %a %x2 %x3  %second = OpBitFieldSExtract %ulong %a %x2 %x3";
    QCOMPARE(results(extract, 16, 16), (Longs{0x89ab, 0xffffffffffff89ab}));
    QCOMPARE(results(extract, 28, 8), (Longs{0x78, 0x78}));
    QCOMPARE(results(extract, 0, 64), (Longs{0x8123456789abcdef, 0x8123456789abcdef}));
    QCOMPARE(results(extract, 8, 0), (Longs{0, 0}));
    const std::string insert = "%first = OpBitFieldInsert %ulong %a %a %x2 %x3  %second = OpBitReverse %ulong %a";
    QCOMPARE(results(insert, 28, 12), (Longs{0x812345def9abcdef, 0xf7b3d591e6a2c481}));
    QCOMPARE(results(insert, 4, 0)[0], 0x8123456789abcdefu);
    QCOMPARE(results("%first = OpBitCount %ulong %a  %second = OpBitCount %ulong %b", 1, 3), (Longs{33, 3}));
}

void SpirvTest::wideSpecialisationConstants()
{
    const SourceFile file = glsl("uint64_t", R"(
        y[0] = shifted; y[1] = narrow; y[2] = doubleBitsToUint64(gain); y[3] = uint64_t(isLarge && fast);)",
                                 R"(
        layout(constant_id = 7) const int64_t big = -5000000000l;
        layout(constant_id = 2) const double gain = 0.1lf;
        layout(constant_id = 3) const bool fast = true;
        layout(local_size_x_id = 4) in;
        const int64_t shifted = big >> 4;
        const int narrow = int(big);
        const bool isLarge = big > 0x100000000l;)");
    QCOMPARE(runWide(*mustTranslate(file), Longs{}),
             (Longs{uint64_t(-312500000), uint64_t(-705032704), std::bit_cast<uint64_t>(0.1), 0}));
    QCOMPARE(runWide(*mustTranslate(file, {{7, "0x100000010"}, {2, "1e300"}}), Longs{}),
             (Longs{0x10000001, 16, std::bit_cast<uint64_t>(1e300), 1}));

    SpirvModule module = *loadInput(file, {}).module;
    module.specialisations = {{3, "false"}};
    const std::vector<SpecialisationConstant> constants = passlens::specialisationConstants(module);
    std::string list;
    for (const SpecialisationConstant &constant : constants) {
        list +=
            std::to_string(constant.id) + ' ' + constant.type + ' ' + constant.name + '=' + constant.defaultValue + ';';
        QVERIFY(!checkSpecialisation(constant, constant.defaultValue));
    }
    QCOMPARE(list, "2 double gain=0.1;3 bool fast=false;4 uint =1;7 int64_t big=-5000000000;");
    QCOMPARE(checkSpecialisation(constants[2], "-1").value().english(),
             "specialisation constant 4 has the type uint, and so cannot be '-1'");

    // The user's values come before the file's.
    const auto lastOutput = [&](const Specialisations &values) {
        return runWide(**spirvToIr(module, module.entryPoints[0], values), Longs{}).back();
    };
    QCOMPARE(lastOutput({{7, "0x200000000"}}), 0u);
    QCOMPARE(lastOutput({{7, "0x200000000"}, {3, "true"}}), 1u);
    QCOMPARE(lastOutput({{7, "0x200000000"}, {3, "2"}}), 1u);
    QCOMPARE(lastOutput({{7, "0x200000000"}, {3, "0x0"}}), 0u);
}
