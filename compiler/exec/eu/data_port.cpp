#include "compiler/exec/eu/shared_units.h"

namespace passlens::exec::eu {

namespace {

using Access = Request::Access;

/// Gives the new value, and replies with the old one.
uint32_t applyAtomic(const Send &send, unsigned channel, uint32_t old)
{
    const uint32_t operand = send.request.dataValues != 0 ? send.data(0, channel) : 1;
    if (send.request.descriptor.replyLength() != 0)
        send.reply(0, channel) = old;
    switch (send.request.atomic) {
    case Atomic::And: return old & operand;
    case Atomic::Or: return old | operand;
    case Atomic::Xor: return old ^ operand;
    case Atomic::Exchange: return operand;
    case Atomic::Increment:
    case Atomic::Add: return old + operand;
    case Atomic::Decrement:
    case Atomic::Subtract: return old - operand;
    case Atomic::SubtractFrom: return operand - old;
    case Atomic::SignedMax: return uint32_t(std::max(int32_t(old), int32_t(operand)));
    case Atomic::SignedMin: return uint32_t(std::min(int32_t(old), int32_t(operand)));
    case Atomic::Max: return std::max(old, operand);
    case Atomic::Min: return std::min(old, operand);
    case Atomic::CompareExchange: return old == operand ? send.data(1, channel) : old;
    }
    return old;
}

/// Calls `action` with each enabled component and its place in the data or the reply, which have no gaps.
template <typename Do>
void eachComponent(const Request &request, Do action)
{
    unsigned index = 0;
    for (unsigned rest = request.components; rest != 0; rest &= rest - 1)
        action(unsigned(std::countr_zero(rest)), index++);
}

uint64_t addressOf(const Send &send, unsigned channel)
{
    if (send.request.kind != Request::Kind::Global)
        return send.argument(0, channel);
    const uint32_t *halves = send.payload(channel / 4) + size_t(channel % 4) * 2;
    return halves[0] | uint64_t(halves[1]) << 32;
}

/// The coordinates that an image does not have are ignored.
Int3 texelOf(const Send &send, unsigned channel, const Texture &image)
{
    Int3 at{};
    for (unsigned axis = 0; axis < std::min(coordinateCount(image.dim) + image.arrayed, 3u); ++axis)
        at[axis] = int32_t(send.argument(axis, channel));
    return at;
}

} // namespace

void SharedUnits::accessMemory(const Send &send)
{
    const Request &request = send.request;
    if (request.surface == sharedSurface && m_heading.platform.selectsSharedMemory &&
        (send.registers().load<uint32_t>(Registers::stateByte + 4) >> 8 & 15) != sharedMemoryNumber)
        return fail(send, TR_NOOP("Eu", "the thread has not copied the number of its shared memory to sr0.1"));
    Buffer *global = m_context->bindings.global;
    const std::optional<Memory> memory = request.kind != Request::Kind::Global ? findMemory(request.surface)
                                         : global                              ? Memory{*global, *global}
                                                                               : Memory{};
    if (!memory)
        return missSurface(send);
    const size_t size = request.access == Access::Read ? memory->readable.size() : memory->writable.size();
    send.eachChannel([&](unsigned channel) {
        const uint64_t first = addressOf(send, channel) / 4;
        eachComponent(request, [&](unsigned component, unsigned index) {
            const uint64_t at = first + component;
            if (request.access == Access::Read)
                send.reply(index, channel) = at < size ? memory->readable[at] : 0;
            else if (at < size)
                memory->writable[at] = request.access == Access::Write
                                           ? send.data(index, channel)
                                           : applyAtomic(send, channel, memory->writable[at]);
            else if (request.access == Access::Atomic)
                applyAtomic(send, channel, 0);
        });
        if (first + uint64_t(std::bit_width(request.components)) > size)
            request.access == Access::Read ? reportRead(send, channel) : reportWrite(send, channel);
    });
}

void SharedUnits::accessImage(const Send &send)
{
    const Request &request = send.request;
    Texture *image = findImage(request.surface);
    if (!image)
        return missSurface(send);
    const bool asBits = m_heading.surfaces[request.surface].table == Table::PackedImage;
    const unsigned parts = asBits && m_heading.platform.readsOneDword ? wordsInTexel(image->format) : 1;
    const unsigned pixels = request.descriptor.hasHeader() ? send.payload(0)[7] >> send.inst.firstChannel % 16 : ~0u;
    send.eachChannel([&](unsigned channel) {
        if (!(pixels >> channel & 1))
            return;
        Int3 at = texelOf(send, channel, *image);
        const uint32_t part = uint32_t(at[0]) % parts;
        at[0] = int32_t(uint32_t(at[0]) / parts);
        const auto level = int32_t(send.argument(3, channel));
        Words4 texel = image->load(at, level);
        if (asBits)
            texel = packTexel(image->format, texel);
        eachComponent(request, [&](unsigned component, unsigned index) {
            if (request.access == Access::Read)
                send.reply(index, channel) = texel[(part + component) % 4];
            else
                texel[component] =
                    request.access == Access::Write ? send.data(index, channel) : applyAtomic(send, channel, texel[0]);
        });
        if (!image->contains(at, level))
            request.access == Access::Read ? reportRead(send, channel) : reportWrite(send, channel);
        else if (request.access != Access::Read)
            image->store(at, asBits ? unpackTexel(image->format, texel) : texel, level);
    });
}

bool SharedUnits::checkScratchHeader(const Send &send)
{
    const uint32_t *header = send.payload(0);
    if (send.request.surface != statelessSurface || !send.request.descriptor.hasHeader() ||
        (header[3] & 0xF) != scratchSizeCode || (header[5] & ~0x3FFu) != scratchBase)
        fail(send, TR_NOOP("Eu", "the message does not name the thread's scratch memory"));
    return !m_failed;
}

/// An offset counts registers in the descriptor, and units of four dwords in the header.
void SharedUnits::accessBlock(const Send &send)
{
    const Request &request = send.request;
    const bool writes = request.access == Access::Write;
    const uint64_t first = request.offsetInDescriptor ? request.descriptor.field(11, 0) * registerDwords
                                                      : uint64_t(send.payload(0)[2]) * 4;
    const unsigned count = registerDwords * request.blockRegisters;
    if (request.surface == statelessSurface || writes) {
        Scratch &scratch = send.thread.scratch;
        if (!checkScratchHeader(send))
            return;
        if (first + count > scratch.size())
            return fail(send, TR_NOOP("Eu", "the block lies past the thread's scratch memory"));
        for (unsigned index = 0; index < count; ++index) {
            if (!writes)
                send.replyRegisters()[index] = scratch[first + index];
            else if (send.channels >> index % send.inst.size & 1)
                scratch.write(first + index, send.payload(1 + index / 8)[index % 8]);
        }
        return;
    }
    const std::optional<Memory> memory = findMemory(request.surface);
    if (!memory)
        return missSurface(send);
    // A block is read whole, however little of it the buffer has or the shader wants.
    for (unsigned index = 0; index < count; ++index)
        send.replyRegisters()[index] = first + index < memory->readable.size() ? memory->readable[first + index] : 0;
    if (first >= memory->readable.size())
        reportRead(send, 0);
}

/// The offsets count dwords.
void SharedUnits::accessScratch(const Send &send)
{
    if (!checkScratchHeader(send))
        return;
    Scratch &scratch = send.thread.scratch;
    const bool reads = send.request.access == Access::Read;
    send.eachChannel([&](unsigned channel) {
        const uint64_t at = uint64_t(send.payload(0)[2]) + send.argument(0, channel);
        if (reads)
            send.reply(0, channel) = at < scratch.size() ? scratch[at] : 0;
        if (at >= scratch.size())
            reads ? reportRead(send, channel) : reportWrite(send, channel);
        else if (!reads)
            scratch.write(at, send.data(0, channel));
    });
}

} // namespace passlens::exec::eu
