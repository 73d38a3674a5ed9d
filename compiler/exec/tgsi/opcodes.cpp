#include "compiler/exec/tgsi/opcodes.h"

#include "compiler/exec/tgsi/kernels.h"
#include "compiler/ir/alu_math.h"
#include "compiler/support/stage.h"

#include <unordered_map>

namespace passlens::exec::gallium {
namespace {

using namespace alu_math;

constexpr uint8_t only(Stage stage)
{
    return uint8_t(1U << unsigned(stage));
}

enum Cost : bool { Cheap, Costly };

template <Cost cost = Cheap, typename Function>
constexpr OpcodeInfo alu(std::string_view name, Function)
{
    using Lanes = Lanewise<Function>;
    OpcodeInfo info{.name = name,
                    .action = Lanes::hasWideOperand ? Action::PerHalf : Action::PerChannel,
                    .sourceCount = uint8_t(Lanes::arguments.size()),
                    .result = Lanes::result};
    std::copy_n(Lanes::arguments.begin(), std::min(Lanes::arguments.size(), info.sources.size()), info.sources.begin());
    if constexpr (cost == Costly)
        info.kernel = Lanes::runCostly;
    else
        info.kernel = Lanes::run;
    return info;
}

/// The function takes the places of its first source, and then those of the second.
constexpr OpcodeInfo replicated(OpcodeInfo info, uint8_t places = 1)
{
    info.action = Action::Replicate;
    info.sourceCount /= places;
    info.places = places;
    return info;
}

constexpr OpcodeInfo unpacking(OpcodeInfo info)
{
    info.action = Action::UnpackHalves;
    info.result = Number::Float;
    return info;
}

constexpr OpcodeInfo special(std::string_view name, Action action, std::initializer_list<Number> sources = {},
                             Number result = Number::Any, uint8_t stages = 0xff)
{
    OpcodeInfo info{name, action, uint8_t(sources.size()), {}, result, stages};
    std::ranges::copy(sources, info.sources.begin());
    return info;
}

constexpr OpcodeInfo atomic(std::string_view name, decltype(OpcodeInfo::combine) combine, uint8_t values = 1)
{
    OpcodeInfo info = special(name, Action::Atomic, {Number::Uint, Number::Uint, Number::Uint}, Number::Uint);
    info.sourceCount = 1 + values;
    info.combine = combine;
    return info;
}

/// Each lane of a quad has the difference between two of them: a hexadecimal digit for each, from the left.
template <unsigned Later, unsigned Earlier>
constexpr OpcodeInfo derivative(std::string_view name)
{
    OpcodeInfo info = special(name, Action::PerChannel, {Number::Float}, Number::Float, only(Stage::Fragment));
    info.kernel = [](const uint32_t *registers, const Row *sources, uint32_t *result, uint32_t *, unsigned count) {
        for (unsigned first = 0; first < count; first += 4) {
            float quad[4];
            std::memcpy(quad, registers + sources[0] + first, sizeof quad);
            for (unsigned lane = 0, shift = 12; lane < 4; ++lane, shift -= 4)
                result[first + lane] = std::bit_cast<uint32_t>(quad[Later >> shift & 3] - quad[Earlier >> shift & 3]);
        }
    };
    return info;
}

// The functions on floats choose by masks and not by branches, which would keep their loops from being vectorised.

inline float choose(bool condition, float ifTrue, float ifFalse)
{
    const uint32_t mask = 0 - uint32_t(condition);
    return std::bit_cast<float>((std::bit_cast<uint32_t>(ifTrue) & mask) | (std::bit_cast<uint32_t>(ifFalse) & ~mask));
}

/// A number wins over NaN, and -0 lies below +0.
inline float lesser(float a, float b)
{
    const float ifEqual = std::bit_cast<float>(std::bit_cast<uint32_t>(a) | std::bit_cast<uint32_t>(b));
    return choose(a == b, ifEqual, choose(a < b, a, choose(std::isnan(b), a, b)));
}

/// From 2^23 on a float has no fraction, so adding that rounds it.
inline float roundEven(float a)
{
    const float magnitude = std::abs(a);
    return choose(magnitude < 0x1p23F, std::copysign(magnitude + 0x1p23F - 0x1p23F, a), a);
}

inline float roundDown(float a)
{
    const float nearest = roundEven(a);
    return nearest - choose(nearest > a, 1, 0);
}

/// Gallium lets MAD round once or twice. Here it rounds once, as the IR does. std::fma is a call for each lane, so
/// this adds in doubles, which gives the same unless the sum falls exactly between two floats or below the normal ones.
void multiplyAdd(const uint32_t *registers, const Row *sources, uint32_t *result, uint32_t *, unsigned count)
{
    constexpr uint32_t droppedBits = (1 << 29) - 1;
    constexpr uint32_t half = 1 << 28;
    const uint32_t *a = registers + sources[0];
    const uint32_t *b = registers + sources[1];
    const uint32_t *c = registers + sources[2];
    const auto real = [](uint32_t word) { return std::bit_cast<float>(word); };
    for (size_t first = 0; first < count; first += blockLanes) {
        float block[blockLanes];
        uint32_t doubtful = 0;
        for (size_t i = 0, lane = first; i < blockLanes; ++i, ++lane) {
            const double sum = double(real(a[lane])) * real(b[lane]) + real(c[lane]);
            block[i] = float(sum);
            const bool isTie = (uint32_t(std::bit_cast<uint64_t>(sum)) & droppedBits) == half;
            const bool isTiny = (std::bit_cast<uint32_t>(block[i]) << 1) - 1 < std::bit_cast<uint32_t>(0x1p-126F) << 1;
            doubtful |= uint32_t(isTie) | uint32_t(isTiny);
        }
        for (size_t i = 0, lane = first; doubtful && i < blockLanes; ++i, ++lane)
            block[i] = std::fma(real(a[lane]), real(b[lane]), real(c[lane]));
        std::memcpy(result + first, block, sizeof block);
    }
}

constexpr OpcodeInfo withKernel(OpcodeInfo info, Kernel kernel)
{
    info.kernel = kernel;
    return info;
}

template <typename T>
T negated(T a)
{
    return T(0 - bits(a));
}

template <typename T>
T signedQuotient(T a, T b)
{
    return b == 0 ? 0 : b == -1 ? negated(a) : a / b;
}

constexpr Number any = Number::Any, real = Number::Float, integer = Number::Int, natural = Number::Uint;
constexpr uint8_t fragment = only(Stage::Fragment);

// clang-format off
constexpr OpcodeInfo opcodes[] = {
    alu("MOV", [](Bits a) { return a; }),
    alu("UCMP", [](uint32_t a, Bits b, Bits c) { return a ? b : c; }),

    alu("ADD", [](float a, float b) { return a + b; }),
    alu("MUL", [](float a, float b) { return a * b; }),
    alu("DIV", [](float a, float b) { return a / b; }),
    withKernel(special("MAD", Action::PerChannel, {real, real, real}, real), multiplyAdd),
    alu("LRP", [](float a, float b, float c) { return a * b + (1 - a) * c; }),
    alu("MIN", [](float a, float b) { return lesser(a, b); }),
    alu("MAX", [](float a, float b) { return -lesser(-a, -b); }),
    alu("SSG", [](float a) { return choose(a > 0, 1, choose(a < 0, -1, 0)); }),
    alu("FLR", [](float a) { return roundDown(a); }),
    alu("CEIL", [](float a) { return std::copysign(roundDown(-a), a); }),
    alu("TRUNC", [](float a) { return std::copysign(roundDown(std::abs(a)), a); }),
    alu("ROUND", [](float a) { return roundEven(a); }),
    alu("FRC", [](float a) { return a - roundDown(a); }),
    derivative<0x1111, 0x0000>("DDX"),
    derivative<0x2222, 0x0000>("DDY"),
    derivative<0x1133, 0x0022>("DDX_FINE"),
    derivative<0x2323, 0x0101>("DDY_FINE"),
    replicated(alu("RCP", [](float a) { return 1 / a; })),
    replicated(alu<Costly>("RSQ", [](float a) { return 1 / std::sqrt(a); })),
    replicated(alu<Costly>("SQRT", [](float a) { return std::sqrt(a); })),
    replicated(alu<Costly>("EX2", [](float a) { return std::exp2(a); })),
    replicated(alu<Costly>("LG2", [](float a) { return std::log2(a); })),
    replicated(alu<Costly>("POW", [](float a, float b) { return std::pow(a, b); })),
    replicated(alu<Costly>("SIN", [](float a) { return std::sin(a); })),
    replicated(alu<Costly>("COS", [](float a) { return std::cos(a); })),
    replicated(alu("DP2", [](float ax, float ay, float bx, float by) { return ax * bx + ay * by; }), 2),
    replicated(alu("DP3", [](float ax, float ay, float az, float bx, float by, float bz) {
        return ax * bx + ay * by + az * bz;
    }), 3),
    replicated(alu("DP4", [](float ax, float ay, float az, float aw, float bx, float by, float bz, float bw) {
        return ax * bx + ay * by + az * bz + aw * bw;
    }), 4),

    alu("INEG", [](int32_t a) { return negated(a); }),
    alu("IABS", [](int32_t a) { return a < 0 ? negated(a) : a; }),
    alu("ISSG", [](int32_t a) { return int32_t(a > 0) - int32_t(a < 0); }),
    alu("UADD", [](uint32_t a, uint32_t b) { return int32_t(a + b); }),
    alu("UMUL", [](uint32_t a, uint32_t b) { return int32_t(a * b); }),
    alu("UMAD", [](uint32_t a, uint32_t b, uint32_t c) { return int32_t(a * b + c); }),
    alu("IMUL_HI", [](int32_t a, int32_t b) { return int32_t(int64_t(a) * b >> 32); }),
    alu("UMUL_HI", [](uint32_t a, uint32_t b) { return uint32_t(uint64_t(a) * b >> 32); }),
    alu<Costly>("IDIV", [](int32_t a, int32_t b) { return signedQuotient(a, b); }),
    alu<Costly>("MOD", [](int32_t a, int32_t b) { return signedRemainder(a, b); }),
    alu<Costly>("UDIV", [](uint32_t a, uint32_t b) { return b == 0 ? UINT32_MAX : a / b; }),
    alu<Costly>("UMOD", [](uint32_t a, uint32_t b) { return b == 0 ? UINT32_MAX : a % b; }),
    alu("IMIN", [](int32_t a, int32_t b) { return a < b ? a : b; }),
    alu("IMAX", [](int32_t a, int32_t b) { return a < b ? b : a; }),
    alu("UMIN", [](uint32_t a, uint32_t b) { return a < b ? a : b; }),
    alu("UMAX", [](uint32_t a, uint32_t b) { return a < b ? b : a; }),
    alu("NOT", [](uint32_t a) { return Bits(~a); }),
    alu("AND", [](uint32_t a, uint32_t b) { return Bits(a & b); }),
    alu("OR", [](uint32_t a, uint32_t b) { return Bits(a | b); }),
    alu("XOR", [](uint32_t a, uint32_t b) { return Bits(a ^ b); }),
    alu<Costly>("SHL", [](uint32_t a, uint32_t b) { return a << b % 32; }),
    alu<Costly>("ISHR", [](int32_t a, uint32_t b) { return a >> b % 32; }),
    alu<Costly>("USHR", [](uint32_t a, uint32_t b) { return a >> b % 32; }),
    alu<Costly>("POPC", [](uint32_t a) { return uint32_t(std::popcount(a)); }),
    alu<Costly>("BREV", [](uint32_t a) { return reverseBits(a); }),
    alu<Costly>("LSB", [](uint32_t a) { return a == 0 ? -1 : std::countr_zero(a); }),
    alu<Costly>("UMSB", [](uint32_t a) { return 31 - std::countl_zero(a); }),
    alu<Costly>("IMSB", [](int32_t a) { return 31 - std::countl_zero(bits(a < 0 ? ~a : a)); }),
    alu<Costly>("UBFE", [](uint32_t a, int32_t offset, int32_t count) { return extractField(a, offset, count); }),
    alu<Costly>("IBFE", [](int32_t a, int32_t offset, int32_t count) { return extractField(a, offset, count); }),
    alu<Costly>("BFI", [](uint32_t a, uint32_t b, int32_t offset, int32_t count) {
        return insertField(a, b, offset, count);
    }),
    alu("UARL", [](int32_t a) { return a; }),

    alu("FSLT", [](float a, float b) { return a < b; }),
    alu("FSGE", [](float a, float b) { return a >= b; }),
    alu("FSEQ", [](float a, float b) { return a == b; }),
    alu("FSNE", [](float a, float b) { return a != b; }),
    alu("ISLT", [](int32_t a, int32_t b) { return a < b; }),
    alu("ISGE", [](int32_t a, int32_t b) { return a >= b; }),
    alu("USLT", [](uint32_t a, uint32_t b) { return a < b; }),
    alu("USGE", [](uint32_t a, uint32_t b) { return a >= b; }),
    alu("USEQ", [](uint32_t a, uint32_t b) { return a == b; }),
    alu("USNE", [](uint32_t a, uint32_t b) { return a != b; }),

    alu<Costly>("F2I", [](float a) { return saturatingCast<int32_t>(a); }),
    alu<Costly>("F2U", [](float a) { return saturatingCast<uint32_t>(a); }),
    alu("I2F", [](int32_t a) { return float(a); }),
    alu("U2F", [](uint32_t a) { return float(a); }),
    replicated(alu<Costly>("PK2H", [](float x, float y) { return toHalf(x) | toHalf(y) << 16; }), 2),
    unpacking(alu<Costly>("UP2H", [](uint32_t a) {
        return uint64_t(std::bit_cast<uint32_t>(fromHalf(a >> 16))) << 32 | std::bit_cast<uint32_t>(fromHalf(a & 0xffff));
    })),

    alu<Costly>("DNEG", [](double a) { return -a; }),
    alu<Costly>("DABS", [](double a) { return std::abs(a); }),
    alu<Costly>("DADD", [](double a, double b) { return a + b; }),
    alu<Costly>("DMUL", [](double a, double b) { return a * b; }),
    alu<Costly>("DDIV", [](double a, double b) { return a / b; }),
    alu<Costly>("DMAD", [](double a, double b, double c) { return std::fma(a, b, c); }),
    alu<Costly>("DMIN", [](double a, double b) { return minimum(a, b); }),
    alu<Costly>("DMAX", [](double a, double b) { return -minimum(-a, -b); }),
    alu<Costly>("DRCP", [](double a) { return 1 / a; }),
    alu<Costly>("DRSQ", [](double a) { return 1 / std::sqrt(a); }),
    alu<Costly>("DSQRT", [](double a) { return std::sqrt(a); }),
    alu<Costly>("DFLR", [](double a) { return std::floor(a); }),
    alu<Costly>("DCEIL", [](double a) { return std::ceil(a); }),
    alu<Costly>("DTRUNC", [](double a) { return std::trunc(a); }),
    alu<Costly>("DROUND", [](double a) { return std::nearbyint(a); }),
    alu<Costly>("DFRAC", [](double a) { return a - std::floor(a); }),
    alu<Costly>("DSLT", [](double a, double b) { return a < b; }),
    alu<Costly>("DSGE", [](double a, double b) { return a >= b; }),
    alu<Costly>("DSEQ", [](double a, double b) { return a == b; }),
    alu<Costly>("DSNE", [](double a, double b) { return a != b; }),

    alu<Costly>("I64NEG", [](int64_t a) { return negated(a); }),
    alu<Costly>("I64ABS", [](int64_t a) { return a < 0 ? negated(a) : a; }),
    alu<Costly>("U64ADD", [](uint64_t a, uint64_t b) { return int64_t(a + b); }),
    alu<Costly>("U64MUL", [](uint64_t a, uint64_t b) { return int64_t(a * b); }),
    alu<Costly>("I64DIV", [](int64_t a, int64_t b) { return signedQuotient(a, b); }),
    alu<Costly>("I64MOD", [](int64_t a, int64_t b) { return signedRemainder(a, b); }),
    alu<Costly>("U64DIV", [](uint64_t a, uint64_t b) { return b == 0 ? UINT64_MAX : a / b; }),
    alu<Costly>("U64MOD", [](uint64_t a, uint64_t b) { return b == 0 ? UINT64_MAX : a % b; }),
    alu<Costly>("I64MIN", [](int64_t a, int64_t b) { return a < b ? a : b; }),
    alu<Costly>("I64MAX", [](int64_t a, int64_t b) { return a < b ? b : a; }),
    alu<Costly>("U64MIN", [](uint64_t a, uint64_t b) { return a < b ? a : b; }),
    alu<Costly>("U64MAX", [](uint64_t a, uint64_t b) { return a < b ? b : a; }),
    alu<Costly>("U64SHL", [](uint64_t a, uint32_t b) { return a << b % 64; }),
    alu<Costly>("I64SHR", [](int64_t a, uint32_t b) { return a >> b % 64; }),
    alu<Costly>("U64SHR", [](uint64_t a, uint32_t b) { return a >> b % 64; }),
    alu<Costly>("I64SLT", [](int64_t a, int64_t b) { return a < b; }),
    alu<Costly>("I64SGE", [](int64_t a, int64_t b) { return a >= b; }),
    alu<Costly>("U64SLT", [](uint64_t a, uint64_t b) { return a < b; }),
    alu<Costly>("U64SGE", [](uint64_t a, uint64_t b) { return a >= b; }),
    alu<Costly>("U64SEQ", [](uint64_t a, uint64_t b) { return a == b; }),
    alu<Costly>("U64SNE", [](uint64_t a, uint64_t b) { return a != b; }),

    alu<Costly>("F2D", [](float a) { return double(a); }),
    alu<Costly>("I2D", [](int32_t a) { return double(a); }),
    alu<Costly>("U2D", [](uint32_t a) { return double(a); }),
    alu<Costly>("I642D", [](int64_t a) { return double(a); }),
    alu<Costly>("U642D", [](uint64_t a) { return double(a); }),
    alu<Costly>("F2I64", [](float a) { return saturatingCast<int64_t>(a); }),
    alu<Costly>("F2U64", [](float a) { return saturatingCast<uint64_t>(a); }),
    alu<Costly>("I2I64", [](int32_t a) { return int64_t(a); }),
    alu<Costly>("U2I64", [](uint32_t a) { return uint64_t(a); }),
    alu<Costly>("D2I64", [](double a) { return saturatingCast<int64_t>(a); }),
    alu<Costly>("D2U64", [](double a) { return saturatingCast<uint64_t>(a); }),
    alu<Costly>("D2I", [](double a) { return saturatingCast<int32_t>(a); }),
    alu<Costly>("D2U", [](double a) { return saturatingCast<uint32_t>(a); }),
    alu<Costly>("D2F", [](double a) { return float(a); }),
    alu<Costly>("I642F", [](int64_t a) { return float(a); }),
    alu<Costly>("U642F", [](uint64_t a) { return float(a); }),

    special("READ_FIRST", Action::ReadFirst, {any}),
    // A target has one sample, at the pixel's centre.
    special("INTERP_CENTROID", Action::InterpolateAtCentre, {real}, real, fragment),
    special("INTERP_SAMPLE", Action::InterpolateAtCentre, {real, integer}, real, fragment),
    special("INTERP_OFFSET", Action::InterpolateAtOffset, {real, real}, real, fragment),

    special("TEX", Action::Sample, {real}),
    special("TEX2", Action::Sample, {real, real}),
    special("TXP", Action::SampleProjected, {real}),
    special("TXB", Action::SampleBiased, {real}),
    special("TXB2", Action::SampleBiased, {real, real}),
    special("TXL", Action::SampleLevel, {real}),
    special("TXL2", Action::SampleLevel, {real, real}),
    special("TXD", Action::SampleGradients, {real, real, real}),
    special("TG4", Action::Gather, {real, any}),
    special("LODQ", Action::QueryLod, {real}, real),
    special("TXF", Action::Fetch, {integer}),
    special("TXQ", Action::QuerySize, {integer}, integer),
    special("TXQS", Action::QuerySamples, {}, integer),

    special("LOAD", Action::Load, {natural}),
    special("RESQ", Action::QueryResource, {}, integer),
    special("STORE", Action::Store, {natural, any}),
    atomic("ATOMUADD", [](uint32_t old, uint32_t a, uint32_t) { return old + a; }),
    atomic("ATOMIMIN", [](uint32_t old, uint32_t a, uint32_t) { return int32_t(a) < int32_t(old) ? a : old; }),
    atomic("ATOMIMAX", [](uint32_t old, uint32_t a, uint32_t) { return int32_t(a) > int32_t(old) ? a : old; }),
    atomic("ATOMUMIN", [](uint32_t old, uint32_t a, uint32_t) { return a < old ? a : old; }),
    atomic("ATOMUMAX", [](uint32_t old, uint32_t a, uint32_t) { return a > old ? a : old; }),
    atomic("ATOMAND", [](uint32_t old, uint32_t a, uint32_t) { return old & a; }),
    atomic("ATOMOR", [](uint32_t old, uint32_t a, uint32_t) { return old | a; }),
    atomic("ATOMXOR", [](uint32_t old, uint32_t a, uint32_t) { return old ^ a; }),
    atomic("ATOMXCHG", [](uint32_t, uint32_t a, uint32_t) { return a; }),
    atomic("ATOMCAS", [](uint32_t old, uint32_t expected, uint32_t a) { return old == expected ? a : old; }, 2),
    special("MEMBAR", Action::MemoryBarrier, {natural}),
    special("BARRIER", Action::Barrier, {}, any, only(Stage::TessControl) | only(Stage::Compute)),

    special("KILL", Action::Kill, {}, any, fragment),
    special("KILL_IF", Action::KillIf, {real}, any, fragment),
    special("DEMOTE", Action::Demote, {}, any, fragment),
    special("EMIT", Action::Emit, {natural}, any, only(Stage::Geometry)),
    special("ENDPRIM", Action::EndPrimitive, {natural}, any, only(Stage::Geometry)),

    special("UIF", Action::If, {natural}),
    special("ELSE", Action::Else),
    special("ENDIF", Action::EndIf),
    special("BGNLOOP", Action::BeginLoop),
    special("ENDLOOP", Action::EndLoop),
    special("BRK", Action::Break),
    special("CONT", Action::Continue),
    special("END", Action::End),
};
// clang-format on

template <typename Function>
Kernel kernelOf(Function)
{
    return Lanewise<Function>::run;
}

} // namespace

const OpcodeInfo *findOpcode(std::string_view name)
{
    static const auto byName = [] {
        std::unordered_map<std::string_view, const OpcodeInfo *> map;
        for (const OpcodeInfo &info : opcodes)
            map.emplace(info.name, &info);
        return map;
    }();
    const auto found = byName.find(name);
    return found == byName.end() ? nullptr : found->second;
}

Kernel copyKernel()
{
    return opcodes[0].kernel;
}

Kernel saturateKernel()
{
    return kernelOf([](float a) { return choose(a > 1, 1, choose(a > 0, a, 0)); });
}

Kernel modifierKernel(Number type, bool absolute, bool negate)
{
    if (type == Number::Any || type == Number::Float) {
        return !absolute ? kernelOf([](float a) { return -a; })
               : negate  ? kernelOf([](float a) { return -std::abs(a); })
                         : kernelOf([](float a) { return std::abs(a); });
    }
    return !absolute ? kernelOf([](int32_t a) { return negated(a); })
           : negate  ? kernelOf([](int32_t a) { return a > 0 ? negated(a) : a; })
                     : kernelOf([](int32_t a) { return a < 0 ? negated(a) : a; });
}

} // namespace passlens::exec::gallium
