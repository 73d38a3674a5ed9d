#include "compiler/exec/eu/dispatcher.h"

namespace passlens::exec::eu {

namespace {

constexpr uint32_t backFacing = 1 << 15;
/// A byte for each axis of each channel, in sixteenths of a pixel.
constexpr uint32_t centredSamples = 0x08080808;

/// Where another generation has the bit, it is the wrong way round.
uint32_t facing(const FragmentBatch &batch, bool isValid)
{
    return batch.primitive->frontFacing == isValid ? 0 : backFacing;
}

/// Each component has the four dwords a, b, unused and c.
void putPlanes(const RasterPrimitive &primitive, const PayloadPart &input, uint32_t *to)
{
    for (unsigned component = 0; component < 4; ++component) {
        const uint32_t word = 4 * input.index + component;
        const bool flat = input.part == Part::FlatInput;
        const Plane plane = flat ? Plane() : primitive.planeOf(word);
        const Words4 dwords{std::bit_cast<uint32_t>(plane.a), std::bit_cast<uint32_t>(plane.b), junk,
                            flat ? primitive.provoking->word(word) : std::bit_cast<uint32_t>(plane.c)};
        std::ranges::copy(dwords, to + size_t(4) * dwordInSlot(input.index, component));
    }
}

/// Dword 0 has the quads' sample numbers, dword 1 may have the facing, the dwords from 2 their top left pixels, and
/// dword 7 the masks.
void putPixels(const FragmentBatch &batch, unsigned first, unsigned count, const Platform &platform, uint32_t *to)
{
    const uint32_t dispatched = (1u << count) - 1;
    to[0] = platform.sampleNumbersInPixels ? 0 : junk;
    to[1] = facing(batch, platform.facingInPixels);
    for (unsigned lane = 0; lane < count; lane += 4)
        to[2 + lane / 4] = batch.x[first + lane] | uint32_t(batch.y[first + lane]) << 16;
    to[7] = (uint32_t(batch.covered >> first) & dispatched) | dispatched << 16;
}

/// For up to eight channels from `lane` on, which are the thread's `half`.
void putHalf(const FragmentBatch &batch, unsigned lane, size_t count, size_t half, Part part, uint32_t *to)
{
    switch (part) {
    case Part::PerspectiveWeights:
    case Part::LinearWeights:
        for (size_t axis = 0; axis < 2; ++axis) {
            const Lanes<float> &weights = (part == Part::LinearWeights ? batch.linear : batch.perspective)[axis];
            std::memcpy(to + (2 * half + axis) * registerDwords, &weights[lane], 4 * count);
        }
        break;
    case Part::Depth: std::memcpy(to + half * registerDwords, &batch.depth[lane], 4 * count); break;
    case Part::W:
        for (unsigned channel = 0; channel < count; ++channel)
            to[half * registerDwords + channel] = std::bit_cast<uint32_t>(1 / batch.inverseW[lane + channel]);
        break;
    case Part::Coverage:
        for (unsigned channel = 0; channel < count; ++channel)
            to[half * registerDwords + channel] = batch.covered >> (lane + channel) & 1;
        break;
    case Part::SamplePositions: std::fill_n(to, registerDwords, centredSamples); break;
    default: break;
    }
}

} // namespace

void Dispatcher::runFragments(const FragmentBatch &batch, FragmentResults &results, const StageContext &context)
{
    const Platform &platform = m_heading.platform;
    m_units.enter(context, &batch, &results);
    fillConstants(context);
    m_common.general(0)[0] = facing(batch, !platform.facingInPixels);
    for (const PayloadPart &part : m_heading.payload) {
        if (part.part == Part::Input || part.part == Part::FlatInput)
            putPlanes(*batch.primitive, part, m_common.general(part.registers.first));
    }

    results.live = results.abandoned = results.depthWritten = results.sampleMaskWritten = 0;
    results.colourWritten = {};
    // Where the quads of a thread are samples, a target with one sample fills only the first.
    const unsigned step = m_heading.perSample && !platform.sampleNumbersInPixels ? 4 : m_heading.width;
    for (unsigned first = 0; first < batch.lanes; first += step) {
        const unsigned count = std::min(batch.lanes - first, step);
        Thread &thread = start(0, first, first + count);
        for (const PayloadPart &part : m_heading.payload) {
            uint32_t *to = thread.registers().general(part.registers.first);
            if (part.part == Part::Pixels)
                putPixels(batch, first, count, platform, to);
            for (unsigned done = 0; isPerPixel(part.part) && done < count; done += 8)
                putHalf(batch, first + done, std::min(count - done, 8u), done / 8, part.part, to);
        }
        if (thread.run() == Thread::State::Halted)
            break;
        results.abandoned |= LaneMask(thread.abandoned()) << first & batch.covered;
    }
    results.live &= ~results.abandoned;
}

} // namespace passlens::exec::eu
