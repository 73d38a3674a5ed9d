#include "compiler/exec/eu/shared_units.h"

namespace passlens::exec::eu {

namespace {

/// Four signed bits, in sixteenths of a pixel.
float offsetOf(uint32_t bits)
{
    return float(int32_t(bits << 28) >> 28) / 16;
}

/// Copies a value of the message's data for all its channels.
void copyData(const Send &send, unsigned index, Lanes<uint32_t> &to)
{
    const unsigned registers = send.request.width / 8u;
    for (unsigned part = 0; part < registers; ++part) {
        // A thread of one quad may stand at the end of the batch.
        const size_t first = std::min<size_t>(send.position(8 * part), to.size());
        std::memcpy(to.data() + first, send.payload(send.request.firstData + index * registers + part),
                    4 * std::min<size_t>(registerDwords, to.size() - first));
    }
}

} // namespace

void SharedUnits::writeTarget(const Send &send)
{
    const Request &request = send.request;
    const unsigned target = m_heading.surfaces[request.surface].index;
    LaneMask pixels = LaneMask(send.channels) << send.position(0) & m_batch->covered;
    if (request.descriptor.hasHeader()) {
        // It stands for r0 and r1, with the index of the target's blend state and the pixels that are still alive.
        if (send.payload(0)[2] != target)
            return fail(send, TR_NOOP("Eu", "the header names another target than the descriptor"));
        pixels &= LaneMask(send.payload(1)[7] & 0xFFFF) << send.thread.firstPosition;
    }

    FragmentResults &results = *m_results;
    for (unsigned index = 0; index < (request.dualSource ? 8u : 4u); ++index) {
        const unsigned colour = index < 4 ? target : FragmentResults::dualSource;
        copyData(send, index, results.colours[colour][index % 4]);
        if (m_heading.targetChannels[colour] >> index % 4 & 1)
            results.colourWritten[colour][index % 4] |= pixels;
    }
    if (m_heading.writesDepth) {
        copyData(send, request.dataValues - 1u, results.depth);
        results.depthWritten |= pixels;
    }
    if (m_heading.writesSampleMask) {
        // One register has a word for each of the thread's channels.
        send.eachChannel([&](unsigned channel) {
            const unsigned word = send.inst.firstChannel + channel;
            results.sampleMask[send.position(channel)] =
                send.payload(request.firstArgument)[word / 2] >> word % 2 * 16 & 0xFFFF;
        });
        results.sampleMaskWritten |= pixels;
    }
    results.live |= pixels;
}

/// A target's one sample, and so its centroid, is at the pixel's centre.
void SharedUnits::interpolate(const Send &send) const
{
    const Request &request = send.request;
    const std::array<Lanes<float>, 2> &centre = request.linear ? m_batch->linear : m_batch->perspective;
    send.eachChannel([&](unsigned channel) {
        std::array<float, 2> offset{};
        for (unsigned axis = 0; axis < 2; ++axis) {
            if (request.place == Request::Place::ChannelOffsets)
                offset[axis] = offsetOf(send.value(0, axis, channel));
            else if (request.place == Request::Place::SharedOffset)
                offset[axis] = offsetOf(request.descriptor.bits >> 4 * axis);
        }
        const uint32_t lane = send.position(channel);
        const Weights weights =
            offset[0] == 0 && offset[1] == 0
                ? Weights{centre[0][lane], centre[1][lane]}
                : m_batch->primitive->weightsAt(float(m_batch->x[lane]) + 0.5f + offset[0],
                                                float(m_batch->y[lane]) + 0.5f + offset[1], !request.linear);
        for (unsigned axis = 0; axis < 2; ++axis)
            send.weight(axis, channel) = std::bit_cast<uint32_t>(weights[axis]);
    });
}

} // namespace passlens::exec::eu
