#include "tests/spirv/harness.h"

#include <cmath>
#include <numbers>

using namespace passlens;
using namespace passlens::test;

namespace {

struct FloatCase
{
    const char *expression; ///< In terms of a, b and c.
    double (*expected)(double a, double b, double c);
    double low = -3;
    double high = 3;
    double floor = 1; ///< Below this size the error is absolute.
};

#define GIVES(value)                                                                                                   \
    []([[maybe_unused]] double a, [[maybe_unused]] double b, [[maybe_unused]] double c) -> double { return value; }

double smoothStep(double position)
{
    const double t = std::clamp(position, 0.0, 1.0);
    return t * t * (3 - 2 * t);
}

double significand(double value)
{
    int exponent = 0;
    return std::frexp(value, &exponent);
}

const FloatCase floatCases[] = {
    {"round(a)", GIVES(std::nearbyint(a))},
    {"roundEven(a)", GIVES(std::nearbyint(a))},
    {"trunc(a)", GIVES(std::trunc(a))},
    {"abs(a) * sign(b)", GIVES(std::abs(a) * ((b > 0) - (b < 0)))},
    {"floor(a) - 7 * ceil(b)", GIVES(std::floor(a) - 7 * std::ceil(b))},
    {"fract(a)", GIVES(a - std::floor(a))},
    {"mod(a, 0.75)", GIVES(a - 0.75 * std::floor(a / 0.75))},
    {"radians(a)", GIVES(a *std::numbers::pi / 180)},
    {"degrees(a)", GIVES(a * 180 / std::numbers::pi)},
    {"sin(a) - 2 * cos(b)", GIVES(std::sin(a) - 2 * std::cos(b))},
    {"tan(a)", GIVES(std::tan(a)), -1.5, 1.5},
    {"asin(a)", GIVES(std::asin(a)), -1, 1, 1e-9},
    {"acos(a)", GIVES(std::acos(a)), -1, 1, 1e-9},
    {"atan(a)", GIVES(std::atan(a)), -3, 3, 1e-9},
    {"atan(a)", GIVES(std::atan(a)), -1e30, 1e30},
    {"atan(a, b)", GIVES(std::atan2(a, b)), -3, 3, 1e-9},
    {"sinh(a)", GIVES(std::sinh(a))},
    {"cosh(a)", GIVES(std::cosh(a))},
    {"tanh(a)", GIVES(std::tanh(a))},
    {"tanh(a)", GIVES(std::tanh(a)), -500, 500},
    {"asinh(a)", GIVES(std::asinh(a)), -900, 900},
    {"acosh(a)", GIVES(std::acosh(a)), 1, 50},
    {"atanh(a)", GIVES(std::atanh(a)), -0.99, 0.99},
    {"pow(a, b)", GIVES(std::pow(a, b)), 0.1, 4},
    {"exp(a) - exp2(b)", GIVES(std::exp(a) - std::exp2(b))},
    {"log(a) - log2(b)", GIVES(std::log(a) - std::log2(b)), 0.01, 99},
    {"sqrt(a) - inversesqrt(b)", GIVES(std::sqrt(a) - 1 / std::sqrt(b)), 0.01, 99},
    {"min(a, b) - 3 * max(b, c)", GIVES(std::min(a, b) - 3 * std::max(b, c))},
    {"clamp(a, -1.0, 2.0)", GIVES(std::clamp(a, -1.0, 2.0))},
    {"mix(a, b, c)", GIVES(a + (b - a) * c)},
    {"mix(a, b, c > 0)", GIVES(c > 0 ? b : a)},
    {"step(a, b)", GIVES(b >= a)},
    {"smoothstep(-1.0, 2.0, a)", GIVES(smoothStep((a + 1) / 3))},
    {"fma(a, b, c)", GIVES(a *b + c)},
    {"ldexp(a, int(b))", GIVES(std::ldexp(a, int(b)))},
    {"modf(a, b) + 10 * b", GIVES(a + 9 * std::trunc(a))},
    {"frexp(a, e) + 10 * e", GIVES(significand(a) + 10 * (std::ilogb(a) + 1)), 0.01, 99},
    {"length(a) + normalize(b)", GIVES(std::abs(a) + (b > 0) - (b < 0))},
    {"float(a <= b) + 2 * float(a > c) + 4 * float(a >= 0)", GIVES((a <= b) + 2 * (a > c) + 4 * (a >= 0))},
    {"float(any(lessThan(vec3(a, b, c), vec3(-2))))", GIVES(a < -2 || b < -2 || c < -2)},
    {"float(all(lessThan(vec3(a, b, c), vec3(2))))", GIVES(a < 2 && b < 2 && c < 2)},
    {"vec3(a, b, c)[uint(abs(a)) % 3]", GIVES(int(std::abs(a)) % 3 == 0 ? a
                                              : int(std::abs(a)) == 1   ? b
                                                                        : c)},
};

/// Writes each component of a vector expression to the outputs.
std::string storeAll(const std::string &type, const std::string &expression)
{
    return type + " r = " + expression + "; for (int i = 0; i < r.length(); ++i) y[i] = r[i];";
}

} // namespace

void SpirvTest::floatFunctions()
{
    constexpr int steps = 40;
    for (const FloatCase &each : floatCases) {
        const auto shader = mustTranslate(
            glsl("float", std::string("float a = x[0], b = x[1], c = x[2]; int e; y[0] = ") + each.expression + ';'));
        const auto at = [&](int step) {
            return float(each.low + (each.high - each.low) * (step % (steps + 1)) / steps);
        };
        for (int i = 0; i <= steps; ++i) {
            const Floats input{at(i), at(7 * i + 3), at(11 * i + 5)};
            QVERIFY2(near(runFloats(*shader, input), {each.expected(input[0], input[1], input[2])}, 1e-5, each.floor),
                     each.expression);
        }
    }
}

void SpirvTest::integerFunctions()
{
    const std::pair<const char *, int32_t> cases[] = {
        {"a / b", -7},
        {"abs(a) % b", 2},
        {"int(uint(a) / uint(b))", int32_t(uint32_t(-37) / 5)},
        {"int(uint(a) % uint(b))", int32_t(uint32_t(-37) % 5)},
        {"(a >> 2) + (b << 3)", 30},
        {"int(uint(a) >> 28)", 15},
        {"(a & b) + (a | b) * (a ^ ~b)", (-37 & 5) + (-37 | 5) * (-37 ^ ~5)},
        {"sign(a) * min(a, b) + max(a, b)", 42},
        {"int(min(uint(a), uint(b)) - max(uint(a), uint(b)))", 42},
        {"clamp(a, -9, b) + int(clamp(uint(a), 1u, 100u))", 91},
        {"findLSB(b * 8) + 10 * findMSB(a) + 100 * findMSB(uint(a))", 3153},
        {"bitCount(a) + bitfieldReverse(b)", int32_t(0xa0000000u + 30)},
        {"bitfieldExtract(a, 1, 4) + int(bitfieldExtract(uint(a), 1, 4))", 10},
        {"bitfieldInsert(0, a, 4, b)", 27 << 4},
        {"int(uaddCarry(a, 40, u) + 10 * u)", 13},
        {"int(usubBorrow(b, 6, u) + 10 * u)", 9},
        {"(umulExtended(a, b, u, v), int(1000 * u + v))", 4000 - 185},
        {"(imulExtended(a, b, a, b), 1000 * a + b)", -1185},
        {"int(a > b) + 2 * int(uint(a) > uint(b)) + 4 * int(a <= b) + 8 * int(uint(a) <= uint(b))", 6},
    };
    for (const auto &[expression, expected] : cases) {
        const auto shader =
            mustTranslate(glsl("int", std::string("int a = x[0], b = x[1]; uint u, v; y[0] = ") + expression + ';'));
        QVERIFY2(run(*shader, {uint32_t(-37), 5}) == Words{uint32_t(expected)}, expression);
    }
}

void SpirvTest::geometricFunctions()
{
    const auto of = [](const std::string &expression) {
        const std::string operands = "vec3 a = vec3(x[0], x[1], x[2]), b = vec3(x[3], x[4], x[5]);";
        return runFloats(*mustTranslate(glsl("float", operands + storeAll("vec3", expression))), {2, -3, 6, 0, 1, 0});
    };
    QVERIFY(near(of("vec3(length(a), distance(a, b), dot(a, b))"), {7, std::sqrt(56.0), -3}));
    QVERIFY(near(of("normalize(a)"), {2 / 7.0, -3 / 7.0, 6 / 7.0}));
    QVERIFY(near(of("cross(a, b + 1)"), {-15, 4, 7}));
    QVERIFY(near(of("faceforward(a, a, b) + 2 * faceforward(b, a, a)"), {2, -5, 6}));
    QVERIFY(near(of("reflect(a, b)"), {2, 3, 6}));
    // By Snell's law the part along the surface is halved, and the length stays 1.
    QVERIFY(near(of("refract(a / 7, b, 0.5)"), {1 / 7.0, -std::sqrt(39.0) / 7, 3 / 7.0}));
    QVERIFY(near(of("refract(a / 7, b, 2.0)"), {0, 0, 0}));
}

void SpirvTest::packing()
{
    const auto packed = mustTranslate(glsl("uint", R"(
        vec4 v = uintBitsToFloat(uvec4(x[0], x[1], x[2], x[3]));
        y[0] = packUnorm4x8(v); y[1] = packSnorm4x8(v);
        y[2] = packUnorm2x16(v.xy); y[3] = packSnorm2x16(v.zx); y[4] = packHalf2x16(v.yw);)"));
    const auto bits = [](float value) { return std::bit_cast<uint32_t>(value); };
    QCOMPARE(run(*packed, {bits(0.2f), bits(1.5f), bits(-0.25f), bits(-2)}),
             (Words{0x0000ff33, 0x81e07f19, 0xffff3333, 0x1999e000, 0xc0003e00}));

    const auto unpacked = [](const std::string &expression, uint32_t word) {
        const std::string body = "uint w = floatBitsToUint(x[0]);" + storeAll("vec4", expression);
        return runFloats(*mustTranslate(glsl("float", body)), {std::bit_cast<float>(word)});
    };
    QVERIFY(near(unpacked("unpackUnorm4x8(w)", 0x3300ff80), {128 / 255.0, 1, 0, 0.2}));
    QVERIFY(near(unpacked("unpackSnorm4x8(w)", 0x337fff80), {-1, -1 / 127.0, 1, 51 / 127.0}));
    QVERIFY(near(unpacked("vec4(unpackUnorm2x16(w), unpackSnorm2x16(w))", 0x33338000),
                 {32768 / 65535.0, 0.2, -1, 0x3333 / 32767.0}));
    QVERIFY(near(unpacked("unpackHalf2x16(w).xyyx", 0xc0003e00), {1.5, -2, -2, 1.5}));
}

void SpirvTest::matrices()
{
    const auto of = [](const std::string &type, const std::string &expression) {
        const std::string body = R"(
            mat4 m; for (int i = 0; i < 16; ++i) m[i / 4][i % 4] = x[i];
            mat2x3 tall = mat2x3(m); vec3 v = m[3].xyz;)" +
                                 type + " r = " + expression + R"(;
            for (int i = 0; i < r.length(); ++i) for (int j = 0; j < r[0].length(); ++j)
                y[i * r[0].length() + j] = r[i][j];)";
        return runFloats(*mustTranslate(glsl("float", body)), {2, 1, 0, 3, -1, 3, 2, 0, 4, 0, 1, 1, 1, 2, -2, 5});
    };
    QVERIFY(near(of("mat3x2", "transpose(tall) * 2.0"), {4, -2, 2, 6, 0, 4}));
    QVERIFY(near(of("mat2", "transpose(tall) * tall"), {5, 1, 1, 14}));
    QVERIFY(near(of("mat2x3", "mat2x3(tall * v.xy, v * tall, 0)"), {0, 7, 4, 4, 1, 0}));
    QVERIFY(near(of("mat2x3", "outerProduct(v, v.yz)"), {2, 4, -4, -2, -4, 4}));
    QVERIFY(near(of("mat2", "mat2(determinant(mat2(m)), determinant(mat3(m)), determinant(m), 0)"), {7, 15, -40, 0}));
    QVERIFY(near(of("mat2", "inverse(mat2(m)) * 7.0"), {3, -1, 1, 2}));
    QVERIFY(near(of("mat3", "inverse(mat3(m)) * mat3(m)"), {1, 0, 0, 0, 1, 0, 0, 0, 1}));
    QVERIFY(near(of("mat4", "m * inverse(m)"), {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}));
}

void SpirvTest::comparisonsWithNan()
{
    // The results for less, equal, greater and unordered.
    const std::pair<std::string, std::string> relations[] = {
        {"Equal", "010"},       {"NotEqual", "101"},      {"LessThan", "100"},
        {"GreaterThan", "001"}, {"LessThanEqual", "110"}, {"GreaterThanEqual", "011"},
    };
    const auto results = [](const std::string &test) {
        const auto shader =
            mustTranslate(assembly("%a = OpBitcast %float %x0  %b = OpBitcast %float %x1  %r = " + test +
                                   " %n = OpSelect %uint %r %c1 %c0  OpStore %y0 %n  OpReturn"));
        std::string digits;
        for (const float a : {0.0f, 1.0f, INFINITY, NAN})
            digits += runFloats(*shader, {a, 1}) == Floats{0} ? '0' : '1';
        return digits;
    };
    for (const auto &[name, ordered] : relations) {
        QCOMPARE(results("OpFOrd" + name + " %bool %a %b"), ordered + '0');
        QCOMPARE(results("OpFUnord" + name + " %bool %a %b"), ordered + '1');
    }
    QCOMPARE(results("OpIsNan %bool %a"), "0001");
    QCOMPARE(results("OpIsInf %bool %a"), "0010");

    const auto others = mustTranslate(assembly(R"(
        %a = OpBitcast %float %x0  %b = OpBitcast %float %x1
        %q = OpQuantizeToF16 %float %a  %qBits = OpBitcast %uint %q  OpStore %y0 %qBits
        %n = OpExtInst %float %std NClamp %b %a %a  %nBits = OpBitcast %uint %n  OpStore %y1 %nBits
        OpReturn)"));
    QCOMPARE(runFloats(*others, {1.0001f, NAN}), (Floats{1, 1.0001f}));
    QCOMPARE(runFloats(*others, {1e-5f, 3}), (Floats{0, 1e-5f}));
}

void SpirvTest::preciseIsExact()
{
    const auto shader = mustTranslate(glsl("float", "precise float p = x[0] * x[1]; y[0] = p; y[1] = x[2] * x[3];"));
    const std::vector<const Instruction *> products = findAll(*shader, Opcode::Fmul);
    QCOMPARE(products.size(), 2u);
    QVERIFY(products[0]->exact() && !products[1]->exact());
}
