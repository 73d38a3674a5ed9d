#include "compiler/exec/eu/shared_units.h"

namespace passlens::exec::eu {

void SharedUnits::enter(const StageContext &context, const FragmentBatch *batch, FragmentResults *results)
{
    m_context = &context;
    m_batch = batch;
    m_results = results;
    m_failed = false;
}

bool SharedUnits::serve(const Send &send)
{
    if (send.request.replyOverlapsPayload) {
        const Registers copy = send.registers();
        dispatch(send.withPayloadIn(copy));
    } else {
        dispatch(send);
    }
    return !m_failed;
}

void SharedUnits::dispatch(const Send &send)
{
    using enum Request::Kind;
    switch (send.request.kind) {
    case Sampler: return sample(send);
    case UrbRead:
    case UrbWrite: return accessUrb(send);
    case TargetWrite: return writeTarget(send);
    case Interpolate: return interpolate(send);
    case Untyped:
    case Global: return accessMemory(send);
    case Typed: return accessImage(send);
    case Scattered: return accessScratch(send);
    case Block: return accessBlock(send);
    case Barrier: return signalBarrier(send);
    case Fence: // Every message has taken effect when its send is done.
    case EndThread: return;
    }
}

void SharedUnits::fail(const Send &send, Message why)
{
    monitor().fail(send.place(), std::move(why));
    m_failed = true;
}

void SharedUnits::reportRead(const Send &send, unsigned channel) const
{
    // A helper's coordinates lie outside its primitive.
    if (!m_batch || m_batch->covered >> send.position(channel) & 1)
        monitor().report(Incident::Kind::ReadOutOfBounds, send.place(), send.position(channel));
}

void SharedUnits::reportWrite(const Send &send, unsigned channel) const
{
    if (!m_batch || m_batch->covered >> send.position(channel) & 1)
        monitor().report(Incident::Kind::WriteOutOfBounds, send.place(), send.position(channel));
}

void SharedUnits::missSurface(const Send &send)
{
    const Request &request = send.request;
    if (!send.inst.descriptorInAddress)
        return fail(send,
                    {TR_NOOP("Eu", "surface {0} is not bound to anything that this message can use"), request.surface});
    send.eachChannel([&](unsigned channel) {
        for (unsigned index = 0; index * request.width < request.descriptor.replyLength() * 8 && request.width != 0;
             ++index)
            send.reply(index, channel) = 0;
        request.access == Request::Access::Read ? reportRead(send, channel) : reportWrite(send, channel);
    });
}

std::optional<SharedUnits::Memory> SharedUnits::findMemory(unsigned surface)
{
    const Bindings &bindings = m_context->bindings;
    const Surface entry = m_heading.surfaces[surface];
    if (surface == sharedSurface)
        return Memory{m_shared, m_shared};
    if (entry.table == Table::Storage && entry.index < bindings.storageBuffers.size())
        return Memory{*bindings.storageBuffers[entry.index], *bindings.storageBuffers[entry.index]};
    if (entry.table == Table::Uniform && entry.index < bindings.uniformBuffers.size())
        return Memory{*bindings.uniformBuffers[entry.index]};
    if (entry.table == Table::PushConstants && entry.index == 0 && bindings.pushConstants)
        return Memory{*bindings.pushConstants};
    return std::nullopt;
}

Texture *SharedUnits::findImage(unsigned surface) const
{
    const std::vector<Texture *> &images = m_context->bindings.images;
    const Surface entry = m_heading.surfaces[surface];
    const bool isImage = entry.table == Table::Image || entry.table == Table::PackedImage;
    return isImage && entry.index < images.size() ? images[entry.index] : nullptr;
}

void SharedUnits::accessUrb(const Send &send)
{
    const Request &request = send.request;
    send.eachChannel([&](unsigned channel) {
        const uint64_t slot = request.slot + uint64_t(request.hasSlotOffsets ? send.payload(1)[channel] : 0);
        const std::span<uint32_t> dwords = m_urb.entry(send.payload(0)[channel], slot);
        if (request.kind == Request::Kind::UrbRead) {
            const unsigned count = request.descriptor.replyLength();
            for (unsigned index = 0; index < count; ++index)
                send.reply(index, channel) = index < dwords.size() ? dwords[index] : 0;
            if (count > dwords.size())
                reportRead(send, channel);
            return;
        }
        const unsigned given = (1u << request.dataValues) - 1;
        const unsigned mask =
            request.hasDwordMasks ? send.payload(request.firstData - 1u)[channel] >> 16 & given : given;
        for (unsigned index = 0; index < std::min<size_t>(request.dataValues, dwords.size()); ++index) {
            if (mask >> index & 1)
                dwords[index] = send.data(index, channel);
        }
        if (size_t(std::bit_width(mask)) > dwords.size())
            reportWrite(send, channel);
    });
}

void SharedUnits::signalBarrier(const Send &send)
{
    // A workgroup's barrier has its count from the dispatch, and a patch's gets it from the message.
    const Platform &platform = m_heading.platform;
    const uint32_t expected = m_heading.info.stage == Stage::TessControl
                                  ? (barrierNumber & platform.patchBarrierBits) << 24 | 1u << 15 |
                                        m_heading.threadsForPatch << platform.patchThreadsShift
                                  : barrierNumber << 24 & platform.workgroupBarrierBits;
    if (send.payload(0)[2] != expected)
        fail(send, TR_NOOP("Eu", "the message does not name the thread's barrier and the threads that share it"));
}

} // namespace passlens::exec::eu
