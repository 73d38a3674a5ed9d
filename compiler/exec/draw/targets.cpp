#include "compiler/exec/draw/draw.h"

#include <algorithm>

namespace passlens::exec {
namespace {

using Colour = std::array<Lanes<uint32_t>, 4>;

/// What Texture::store makes of a channel of RGBA8, in a form that vectorises.
inline uint32_t roundToUnorm8(uint32_t bits)
{
    // Floats that are not negative are in the order of their bits, and NaN and the negative ones lie past infinity.
    constexpr auto one = std::bit_cast<int32_t>(1.0f);
    constexpr uint32_t infinity = 0x7f800000;
    const int32_t clamped = std::min(int32_t(bits & -uint32_t(bits <= infinity)), one);
    constexpr float roundsToInteger = 0x1p23f;
    return std::bit_cast<uint32_t>((std::bit_cast<float>(clamped) * 255 + roundsToInteger - roundsToInteger) / 255);
}

void writeWholeRgba8(Texture::Level &level, const FragmentBatch &batch, const Colour &colour, LaneMask lanes)
{
    Words4 *const texels = level.texels.data();
    const size_t width = level.size[0];
    for (size_t first = 0; first < batch.lanes; first += 4) {
        const auto live = unsigned(lanes >> first & 0xf);
        if (live == 0)
            continue;
        std::array<Words4, 4> channels;
        for (size_t channel = 0; channel < 4; ++channel) {
            for (size_t i = 0; i < 4; ++i)
                channels[channel][i] = roundToUnorm8(colour[channel][first + i]);
        }
        const size_t corner = batch.y[first] * width + batch.x[first];
#pragma GCC unroll 4
        for (size_t i = 0; i < 4; ++i) {
            if (live >> i & 1)
                texels[corner + i / 2 * width + i % 2] = {channels[0][i], channels[1][i], channels[2][i],
                                                          channels[3][i]};
        }
    }
}

void write(Texture &target, const FragmentBatch &batch, const Colour &colour, const std::array<LaneMask, 4> &written,
           LaneMask live)
{
    LaneMask lanes = live & (written[0] | written[1] | written[2] | written[3]);
    if (target.format == ImageFormat::Rgba8 && target.samples == 1) {
        const LaneMask whole = live & written[0] & written[1] & written[2] & written[3];
        writeWholeRgba8(target.levels[0], batch, colour, whole);
        lanes &= ~whole;
    }
    for (; lanes; lanes &= lanes - 1) {
        const int lane = std::countr_zero(lanes);
        const Int3 at{batch.x[lane], batch.y[lane], 0};
        Words4 texel = target.load(at);
        for (size_t channel = 0; channel < 4; ++channel) {
            if (written[channel] >> lane & 1)
                texel[channel] = colour[channel][lane];
        }
        for (uint32_t sample = 0; sample < target.samples; ++sample)
            target.store(at, texel, 0, int32_t(sample));
    }
}

LaneMask lanesThatKeepTheirSample(const FragmentResults &results)
{
    LaneMask live = results.live;
    for (LaneMask lanes = live & results.sampleMaskWritten; lanes; lanes &= lanes - 1) {
        const int lane = std::countr_zero(lanes);
        if ((results.sampleMask[lane] & 1) == 0)
            live &= ~(LaneMask(1) << lane);
    }
    return live;
}

} // namespace

void drawTo(std::span<Texture *const> targets, const Program &program, const Draw &draw, Monitor &monitor)
{
    const ProgramStage *fragment = program.find(Stage::Fragment);
    const auto first = std::ranges::find_if(targets, [](const Texture *target) { return target != nullptr; });
    if (!fragment || first == targets.end()) {
        processGeometry(program, draw, monitor, [](Geometry &) {});
        return;
    }
    const uint32_t width = (*first)->levels[0].size[0], height = (*first)->levels[0].size[1];
    for (const Texture *target : targets) {
        if (target && (target->levels[0].size[0] != width || target->levels[0].size[1] != height)) {
            monitor.fail({}, TR_NOOP("Run", "the targets of a draw differ in size"));
            return;
        }
    }

    const bool broadcasts = fragment->executor->info().colourBroadcast;
    const OnFragments writeTargets = [&](const FragmentBatch &batch, const FragmentResults &results) {
        const LaneMask live = lanesThatKeepTheirSample(results) & batch.covered;
        for (size_t i = 0; i < std::min<size_t>(targets.size(), maxColourTargets); ++i) {
            const size_t colour = broadcasts ? 0 : i;
            if (targets[i])
                write(*targets[i], batch, results.colours[colour], results.colourWritten[colour], live);
        }
    };
    processGeometry(program, draw, monitor, [&](Geometry &geometry) {
        shadeFragments(program, draw, geometry, width, height, monitor, writeTargets);
    });
}

} // namespace passlens::exec
