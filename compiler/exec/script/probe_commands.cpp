#include "compiler/exec/script/commands.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <compare>

namespace passlens::exec::script {
namespace {

enum class Extent : uint8_t { Pixel, Rectangle, All };

struct PixelProbe
{
    Extent extent = Extent::Pixel;
    bool isRelative = false;
    bool onlyWarns = false;
    Float4 area{0, 0, 1, 1};
    size_t channels = 4;
    BaseType base = BaseType::Float;
    Words4 expected{};
};

/// None if it does not lie within the target.
std::optional<Probe::Area> areaOf(const PixelProbe &probe, const std::array<uint32_t, 3> &size)
{
    if (probe.extent == Extent::All)
        return Probe::Area{0, 0, size[0], size[1]};
    std::array<uint32_t, 4> area{0, 0, 1, 1};
    for (size_t i = 0; i < (probe.extent == Extent::Pixel ? 2 : 4); ++i) {
        const auto side = float(size[i % 2]);
        float place = probe.isRelative ? probe.area[i] * side : probe.area[i];
        if (probe.isRelative && probe.extent == Extent::Pixel)
            place = std::min(place, side - 1);
        if (!(place > -1 && place < side + 1))
            return std::nullopt;
        area[i] = uint32_t(place);
    }
    if (area[0] + area[2] > size[0] || area[1] + area[3] > size[1] || area[2] == 0 || area[3] == 0)
        return std::nullopt;
    return Probe::Area{area[0], area[1], area[2], area[3]};
}

bool matches(const PixelProbe &probe, const Words4 &texel, const Float4 &tolerance)
{
    for (size_t i = 0; i < probe.channels; ++i) {
        const double error = toDouble(probe.base, texel[i]) - toDouble(probe.base, probe.expected[i]);
        if (texel[i] != probe.expected[i] && !(std::abs(error) <= tolerance[i]))
            return false;
    }
    return true;
}

std::string spellColour(const PixelProbe &probe, const Words4 &colour)
{
    std::string text;
    for (size_t i = 0; i < probe.channels; ++i)
        text +=
            fmt::format("{}{:.{}g}", i ? " " : "", toDouble(probe.base, colour[i]), isFloating(probe.base) ? 4 : 10);
    return text;
}

/// The first pixel that is wrong, or null.
const Words4 *findWrongPixel(const PixelProbe &probe, const Texture::Level &pixels, const Probe::Area &area,
                             const Float4 &tolerance)
{
    // Most pixels have the bits of the one before, which spares the arithmetic.
    Words4 right = probe.expected;
    for (uint32_t y = area.y; y < area.y + area.height; ++y) {
        for (const Words4 &pixel : std::span(pixels.texels).subspan(size_t(y) * pixels.size[0] + area.x, area.width)) {
            if (((pixel[0] ^ right[0]) | (pixel[1] ^ right[1]) | (pixel[2] ^ right[2]) | (pixel[3] ^ right[3])) == 0)
                continue;
            if (!matches(probe, pixel, tolerance))
                return &pixel;
            right = pixel;
        }
    }
    return nullptr;
}

void probePixels(State &state, const PixelProbe &probe)
{
    if (state.drewWithoutFragmentShader) {
        return state.stop(TR_NOOP("Script", "colours without a fragment shader are not supported"),
                          Verdict::Kind::Skip);
    }
    const Texture::Level &pixels = state.result.target->levels[0];
    const std::optional<Probe::Area> area = areaOf(probe, pixels.size);
    if (!area) {
        return state.stop({TR_NOOP("Script", "the probe is empty, or reaches outside the target of {0} by {1} pixels"),
                           pixels.size[0], pixels.size[1]});
    }
    const Words4 *wrong = findWrongPixel(probe, pixels, *area, state.tolerance);
    const size_t shown = wrong ? size_t(wrong - pixels.texels.data()) : size_t(area->y) * pixels.size[0] + area->x;
    const Probe &result = state.result.probes.emplace_back(
        Probe{state.line, std::string(state.command), !wrong, area, uint32_t(shown % pixels.size[0]),
              uint32_t(shown / pixels.size[0]), spellColour(probe, probe.expected),
              spellColour(probe, pixels.texels[shown])});
    if (wrong && !probe.onlyWarns) {
        state.record(Verdict::Kind::Fail, {TR_NOOP("Script", "the pixel ({0}, {1}) is {2}, but the probe expects {3}"),
                                           result.x, result.y, result.observed, result.expected});
    }
}

template <Extent Kind, size_t Channels, bool Relative = false, bool OnlyWarns = false>
Action pixels(Line &line)
{
    PixelProbe probe{.extent = Kind, .isRelative = Relative, .onlyWarns = OnlyWarns, .channels = Channels};
    if (line.accept("int"))
        probe.base = BaseType::Int;
    probe.area = line.reals(Kind == Extent::Pixel ? 2 : Kind == Extent::Rectangle ? 4 : 0);
    for (size_t i = 0; i < Channels; ++i)
        probe.expected[i] = uint32_t(line.bits(probe.base));
    return [probe](State &state) { probePixels(state, probe); };
}

std::partial_ordering compare(BaseType base, uint64_t a, uint64_t b)
{
    if (base == BaseType::Int64)
        return int64_t(a) <=> int64_t(b);
    if (base == BaseType::Uint64)
        return a <=> b;
    return toDouble(base, a) <=> toDouble(base, b);
}

/// Reads the comparison and the value.
Action probeBuffer(Line &line, BufferInfo::Kind kind, uint32_t binding, uint32_t offset, BaseType base)
{
    using Order = std::partial_ordering;
    constexpr Choice<bool (*)(Order)> comparisons[] = {
        {"==", [](Order order) { return std::is_eq(order); }}, {"!=", [](Order order) { return std::is_neq(order); }},
        {"<", [](Order order) { return std::is_lt(order); }},  {"<=", [](Order order) { return std::is_lteq(order); }},
        {">", [](Order order) { return std::is_gt(order); }},  {">=", [](Order order) { return std::is_gteq(order); }},
    };
    const std::string sign(line.peek());
    if (!line.atEnd() && std::ranges::count(comparisons, sign, &Choice<bool (*)(Order)>::name) == 0)
        line.malformed({TR_NOOP("Script", "'{0}' is not a comparison, such as == or <"), sign});
    const auto holds = line.choose(comparisons);
    const uint64_t expected = line.bits(base);
    return [=](State &state) {
        const std::span<const uint32_t> words = wordsAt(state, kind, binding, offset, base);
        if (words.empty())
            return;
        const uint64_t observed = words[0] | (words.size() > 1 ? uint64_t(words[1]) << 32 : 0);
        const Probe &result =
            state.result.probes.emplace_back(Probe{.line = state.line,
                                                   .command = std::string(state.command),
                                                   .passed = holds(compare(base, observed, expected)),
                                                   .expected = (sign == "==" ? "" : sign + ' ') + spell(base, expected),
                                                   .observed = spell(base, observed)});
        if (!result.passed) {
            state.record(Verdict::Kind::Fail, {TR_NOOP("Script", "the value is {0}, but the probe expects {1}"),
                                               result.observed, result.expected});
        }
    };
}

Action ssbo(Line &line)
{
    const BaseType base = readScalarType(line);
    const uint32_t binding = line.whole(0, maxBinding);
    return probeBuffer(line, BufferInfo::Kind::Storage, binding, line.whole(0, maxBufferBytes), base);
}

Action counterInBuffer(Line &line)
{
    const uint32_t binding = line.whole(0, maxBinding);
    return probeBuffer(line, BufferInfo::Kind::Counters, binding, line.whole(0, maxBufferBytes), BaseType::Uint);
}

Action counter(Line &line)
{
    return probeBuffer(line, BufferInfo::Kind::Counters, 0, 4 * line.whole(0, maxBufferBytes / 4), BaseType::Uint);
}

using enum Extent;

constexpr CommandKind kinds[] = {
    {"probe rgb", pixels<Pixel, 3>},
    {"probe rgba", pixels<Pixel, 4>},
    {"probe rect rgb", pixels<Rectangle, 3>},
    {"probe rect rgba", pixels<Rectangle, 4>},
    {"probe all rgb", pixels<All, 3>},
    {"probe all rgba", pixels<All, 4>},
    {"probe warn all rgba", pixels<All, 4, false, true>},
    {"relative probe rgb", pixels<Pixel, 3, true>},
    {"relative probe rgba", pixels<Pixel, 4, true>},
    {"relative probe rect rgb", pixels<Rectangle, 3, true>},
    {"relative probe rect rgba", pixels<Rectangle, 4, true>},
    {"probe ssbo", ssbo},
    {"probe atomic counter buffer", counterInBuffer},
    {"probe atomic counter", counter},
};

} // namespace

CommandKinds probeCommands()
{
    return kinds;
}

} // namespace passlens::exec::script
