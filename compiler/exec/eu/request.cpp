#include "compiler/exec/eu/request.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

namespace passlens::exec::eu {

namespace {

using Kind = Request::Kind;
using Access = Request::Access;

enum Unit : uint8_t {
    SamplerUnit = 2,
    Gateway = 3,
    RenderCache = 5,
    UrbUnit = 6,
    ThreadSpawner = 7,
    ConstantCache = 9,
    DataCache0 = 10,
    PixelInterpolator = 11,
    DataCache1 = 12,
};

constexpr unsigned maxSamplerPayload = 11;

const SamplerFunction *findSamplerFunction(unsigned number)
{
    using enum SamplerFunction::Action;
    using enum SamplerFunction::Level;
    static constexpr SamplerFunction functions[] = {
        {0, Sample, Neighbours, false, 4},                                  // sample
        {1, Sample, Biased, false, 5},                                      // sample_b
        {2, Sample, Given, false, 5},                                       // sample_l
        {3, Sample, Neighbours, true, 5},                                   // sample_c
        {4, Sample, Gradients, false, 10},                                  // sample_d
        {5, Sample, Biased, true, 6},                                       // sample_b_c
        {6, Sample, Given, true, 6},                                        // sample_l_c
        {7, Fetch, Given, false, 4},                                        // ld
        {8, Gather, Zero, false, 4},                                        // gather4
        {9, Lod, Neighbours, false, 4},                                     // lod
        {10, Size, Given, false, 1},                                        // resinfo
        {11, Samples, Zero, false, 0},                                      // sampleinfo
        {16, Gather, Zero, true, 5},                                        // gather4_c
        {17, GatherAtOffsets, Zero, false, 5},                              // gather4_po
        {18, GatherAtOffsets, Zero, true, 6},                               // gather4_po_c
        {20, Sample, Gradients, true, 11, &Platform::gradientsWithCompare}, // sample_d_c
        {24, Sample, Zero, false, 4, &Platform::levelZeroMessages},         // sample_lz
        {25, Sample, Zero, true, 5, &Platform::levelZeroMessages},          // sample_c_lz
        {26, Fetch, Zero, false, 3, &Platform::levelZeroMessages},          // ld_lz
        {28, FetchSample, Zero, false, 6, &Platform::wideSampleFetch},      // ld2dms_w
        {30, FetchSample, Zero, false, 5},                                  // ld2dms
    };
    const SamplerFunction *found = std::ranges::find(functions, number, &SamplerFunction::number);
    return found == std::end(functions) ? nullptr : found;
}

/// A function for each unit says whether it knows the message. What else is wrong goes to `require`.
class RequestDecoder
{
public:
    RequestDecoder(const Inst &send, Descriptor descriptor, const Heading &heading)
        : m_send(send), m_descriptor(descriptor), m_heading(heading), m_platform(heading.platform),
          m_length(descriptor.length() + send.secondPayloadLength())
    {
        m_request.descriptor = descriptor;
        m_request.surface = uint8_t(descriptor.field(7, 0));
        m_request.firstArgument = descriptor.hasHeader();
        const RegisterSpan reply = send.registersWritten();
        m_request.replyOverlapsPayload = reply.overlaps(send.registersRead(0)) || reply.overlaps(send.registersRead(1));
    }

    Result<Request> decode()
    {
        m_extendedBits |= m_send.extendedInAddress ? endOfThreadBit : 0;
        // Bits 31:29 choose 16-bit data, and the top of the extended descriptor a bindless surface.
        if (m_descriptor.field(31, 29) != 0 || !decodeForUnit() || (m_send.extendedDescriptor & ~m_extendedBits) != 0) {
            return m_send.error({TR_NOOP("Eu", "unknown message {0} to unit {1} from a {2} shader on {3}"),
                                 fmt::format("0x{:08X}", m_descriptor.bits), m_send.extendedDescriptor & 15,
                                 stageSuffix(m_heading.info.stage), m_platform.name});
        }
        const Kind kind = m_request.kind;
        require(m_send.endsThread ? kind == Kind::UrbWrite || kind == Kind::TargetWrite || kind == Kind::EndThread
                                  : kind != Kind::EndThread,
                TR_NOOP("Eu", "a thread ends with a URB write, a target write or a message to the thread spawner"));
        require(m_descriptor.replyLength() == 0 || m_send.destination.file == File::General,
                TR_NOOP("Eu", "the reply has no register to go to"));
        require(std::max({m_send.sources[0].number + m_descriptor.length(),
                          m_send.destination.number + m_descriptor.replyLength()}) <= registerCount,
                TR_NOOP("Eu", "the message reaches past r127"));
        if (m_complaint)
            return m_send.error(*m_complaint);
        return m_request;
    }

private:
    void require(bool holds, Message complaint)
    {
        if (!holds && !m_complaint)
            m_complaint = std::move(complaint);
    }

    bool in(Stage stage) const { return m_heading.info.stage == stage; }
    unsigned valueRegisters() const { return m_request.width / 8u; }

    void setWidth(unsigned width)
    {
        m_request.width = uint8_t(width);
        require(width == m_send.size,
                {TR_NOOP("Eu", "the message is for {0} channels, and the send has {1}"), width, m_send.size});
    }

    void requireHalf(bool high)
    {
        require(m_send.firstChannel % 16 == (high ? 8 : 0),
                TR_NOOP("Eu", "the message is for the other half of the channels"));
    }

    void requireLengths(unsigned payload, unsigned reply)
    {
        require(m_length == payload,
                {TR_NOOP("Eu", "the payload has {0} registers, and the message takes {1}"), m_length, payload});
        require(m_descriptor.replyLength() == reply,
                {TR_NOOP("Eu", "the reply has {0} registers, and the message gives {1}"), m_descriptor.replyLength(),
                 reply});
    }

    /// How many values a number of registers holds, brought into a range so that requireLengths complains.
    unsigned valuesIn(int registers, int least, int most) const
    {
        return unsigned(std::clamp(registers / int(valueRegisters()), least, most));
    }

    bool decodeForUnit()
    {
        switch (m_send.extendedDescriptor & 15) {
        case SamplerUnit: return sampler();
        case Gateway:
            return (in(Stage::Compute) || in(Stage::TessControl)) && m_descriptor.field(2, 0) == 4 &&
                   signal(Kind::Barrier, 0);
        case RenderCache: return renderCache();
        case UrbUnit: return m_heading.info.stage < Stage::Fragment && urb();
        case ThreadSpawner:
            return in(Stage::Compute) && m_descriptor.field(19, 0) == (m_platform.spawnerKeepsUrb ? 0x10 : 0) &&
                   signal(Kind::EndThread, 0);
        case ConstantCache: return m_descriptor.field(18, 14) == 0 && block(Access::Read);
        case DataCache0: return dataCache0();
        case PixelInterpolator: return in(Stage::Fragment) && interpolate();
        case DataCache1: return m_platform.secondDataCache && dataCache1();
        default: return false;
        }
    }

    bool signal(Kind kind, unsigned reply)
    {
        m_request.kind = kind;
        requireLengths(1, reply);
        return true;
    }

    bool sampler()
    {
        const SamplerFunction *function = findSamplerFunction(m_descriptor.field(16, 12));
        const unsigned mode = m_descriptor.field(18, 17);
        if (!function || (function->needs && !(m_platform.*function->needs)) || (mode != 1 && mode != 2))
            return false;
        m_request.kind = Kind::Sampler;
        m_request.function = *function;
        m_request.sampler = uint8_t(m_descriptor.field(11, 8));
        setWidth(8 * mode);
        const int header = m_request.firstArgument;
        m_request.arguments =
            uint8_t(valuesIn(int(m_length) - header, 1 - header, std::max<int>(function->maxArguments, 1 - header)));
        require(m_length <= maxSamplerPayload, TR_NOOP("Eu", "the sampler takes at most 11 registers"));
        requireLengths(m_request.firstArgument + m_request.arguments * mode,
                       valuesIn(int(m_descriptor.replyLength()), m_platform.shortSamplerReplies ? 1 : 4, 4) * mode);
        return true;
    }

    bool urb()
    {
        const unsigned operation = m_descriptor.field(3, 0);
        const bool writes = operation == 7;
        m_request.kind = writes ? Kind::UrbWrite : Kind::UrbRead;
        m_request.slot = uint16_t(m_descriptor.field(14, 4));
        m_request.hasDwordMasks = m_descriptor.bit(15);
        m_request.hasSlotOffsets = m_descriptor.bit(17);
        m_request.firstData = uint8_t(1 + m_request.hasSlotOffsets + m_request.hasDwordMasks);
        setWidth(8);
        m_request.dataValues = uint8_t(writes ? valuesIn(int(m_length) - m_request.firstData, 1, 8) : 0);
        requireLengths(m_request.firstData + m_request.dataValues,
                       writes ? 0 : valuesIn(int(m_descriptor.replyLength()), 1, 8));
        return m_descriptor.hasHeader() && (writes || (operation == 8 && !m_request.hasDwordMasks));
    }

    bool renderCache()
    {
        if (!m_platform.secondDataCache) {
            switch (m_descriptor.field(18, 14)) {
            case 5: return transfer(Kind::Typed, Access::Read);
            case 6: return atomic(Kind::Typed);
            case 7: return fence();
            case 13: return transfer(Kind::Typed, Access::Write);
            default: break;
            }
        }
        return in(Stage::Fragment) && targetWrite();
    }

    /// The index chooses the target's blend state.
    void requireTargetIndex(unsigned index)
    {
        if (!m_platform.targetInDescriptor) {
            require(m_descriptor.hasHeader() || (index == 0 && !m_request.dualSource),
                    TR_NOOP("Eu", "a second colour, and each target after the first, needs a header"));
            require(m_descriptor.hasHeader() || !m_heading.kills || !m_platform.killsNeedHeader,
                    TR_NOOP("Eu", "in this generation a shader that kills pixels names the others in a header"));
            return;
        }
        constexpr uint32_t nullTarget = 1 << 20;
        m_extendedBits |= 7 << 12 | (std::ranges::max(m_heading.targetChannels) == 0 ? nullTarget : 0);
        require(!m_descriptor.hasHeader(), TR_NOOP("Eu", "in this generation a target write has no header"));
        require((m_send.extendedDescriptor >> 12 & 7) == index,
                TR_NOOP("Eu", "the extended descriptor names another target than the descriptor"));
    }

    bool targetWrite()
    {
        const unsigned form = m_descriptor.field(10, 8);
        m_request.kind = Kind::TargetWrite;
        m_request.dualSource = form == 2 || form == 3;
        setWidth(form == 0 ? 16 : 8);
        requireHalf(form == 3);
        m_request.firstArgument = m_descriptor.hasHeader() ? 2 : 0;
        m_request.firstData = m_request.firstArgument + m_heading.writesSampleMask;
        m_request.dataValues = uint8_t((m_request.dualSource ? 8 : 4) + m_heading.writesDepth);
        requireLengths(m_request.firstData + m_request.dataValues * valueRegisters(), 0);
        const Surface surface = m_heading.surfaces[m_request.surface];
        require(surface.table == Table::Target && surface.index < 8,
                {TR_NOOP("Eu", "surface {0} is not a render target"), m_request.surface});
        requireTargetIndex(surface.index);
        require(m_descriptor.bit(12) || !m_send.endsThread,
                TR_NOOP("Eu", "the write that ends a thread must be marked as the last"));
        return m_descriptor.field(18, 13) == 12 << 1 && !m_descriptor.bit(11) && form != 1 && form <= 4;
    }

    bool interpolate()
    {
        m_request.kind = Kind::Interpolate;
        m_request.linear = m_descriptor.bit(14);
        m_request.place = Request::Place(m_descriptor.field(13, 12));
        setWidth(m_descriptor.bit(16) ? 16 : 8);
        requireLengths(m_request.place == Request::Place::ChannelOffsets ? 2 * valueRegisters() : 1,
                       2 * valueRegisters());
        return !m_descriptor.hasHeader() && !m_descriptor.bit(11);
    }

    void setBlock(Access access, unsigned registers)
    {
        m_request.kind = Kind::Block;
        m_request.access = access;
        m_request.blockRegisters = uint8_t(registers);
        requireLengths(access == Access::Write ? 1 + registers : 1, access == Access::Write ? 0 : registers);
    }

    bool block(Access access)
    {
        const unsigned size = m_descriptor.field(10, 8);
        setBlock(access, 1u << size >> 2);
        return m_descriptor.hasHeader() && size >= 2 && size <= 4;
    }

    bool scratchBlock()
    {
        const unsigned size = m_descriptor.field(13, 12);
        const unsigned registers = m_platform.scratchSizeIsLogarithm ? 1u << size : size + 1;
        setBlock(m_descriptor.bit(17) ? Access::Write : Access::Read, registers);
        m_request.offsetInDescriptor = true;
        m_request.surface = statelessSurface;
        return m_descriptor.hasHeader() && registers != 3 && m_descriptor.field(15, 14) == 0;
    }

    bool fence()
    {
        const bool commits = m_descriptor.bit(13);
        require(commits || !m_platform.fencesCommit, TR_NOOP("Eu", "in this generation a fence must ask for a reply"));
        return signal(Kind::Fence, commits) && m_descriptor.hasHeader() &&
               (m_request.surface == 0 || (m_request.surface == sharedSurface && m_platform.sharedMemoryFence));
    }

    bool dataCache0()
    {
        if (m_descriptor.bit(18))
            return scratchBlock();
        if (m_request.surface == incoherentSurface && m_platform.incoherentSurface)
            m_request.surface = statelessSurface;
        switch (const unsigned type = m_descriptor.field(17, 14)) {
        case 0: return block(Access::Read);
        case 8: return block(Access::Write);
        case 7: return fence();
        case 5: return !m_platform.secondDataCache && transfer(Kind::Untyped, Access::Read);
        case 6: return !m_platform.secondDataCache && atomic(Kind::Untyped);
        case 13: return !m_platform.secondDataCache && transfer(Kind::Untyped, Access::Write);
        case 3:
        case 11:
            m_request.components = 1;
            setWidth(m_descriptor.bit(8) ? 16 : 8);
            return m_descriptor.bit(9) && access(Kind::Scattered, type == 3 ? Access::Read : Access::Write);
        default: return false;
        }
    }

    bool dataCache1()
    {
        switch (m_descriptor.field(18, 14)) {
        case 1: return transfer(Kind::Untyped, Access::Read);
        case 9: return transfer(Kind::Untyped, Access::Write);
        case 2: return atomic(Kind::Untyped);
        case 5: return transfer(Kind::Typed, Access::Read);
        case 13: return transfer(Kind::Typed, Access::Write);
        case 6: return atomic(Kind::Typed);
        case 17: return transfer(Kind::Global, Access::Read);
        case 25: return transfer(Kind::Global, Access::Write);
        case 18: return atomic(Kind::Global);
        default: return false;
        }
    }

    bool transfer(Kind kind, Access direction)
    {
        unsigned mode = m_descriptor.field(13, 12);
        // The render cache numbers the halves 0 and 2, and the data cache 1 and 2.
        if (kind == Kind::Typed && !m_platform.secondDataCache && mode < 2)
            mode = 1 - mode;
        m_request.components = uint8_t(~m_descriptor.field(11, 8) & 15);
        setWidth(kind != Kind::Typed && mode == 1 ? 16 : 8);
        if (kind == Kind::Typed)
            requireHalf(mode == 2);
        return (mode == 1 || mode == 2) && m_request.components != 0 && access(kind, direction);
    }

    /// Bit 12 means eight channels, the high half, or 64-bit data, by the kind.
    bool atomic(Kind kind)
    {
        const bool bit = m_descriptor.bit(12);
        m_request.atomic = Atomic(m_descriptor.field(11, 8));
        m_request.components = 1;
        setWidth(kind == Kind::Untyped && !bit ? 16 : 8);
        if (kind == Kind::Typed)
            requireHalf(bit);
        return m_request.atomic >= Atomic::And && m_request.atomic <= Atomic::CompareExchange &&
               !(kind == Kind::Global && bit) && access(kind, Access::Atomic);
    }

    bool access(Kind kind, Access access)
    {
        const Atomic atomic = m_request.atomic;
        const auto components = unsigned(std::popcount(m_request.components));
        const unsigned operands = atomic == Atomic::CompareExchange                            ? 2
                                  : atomic == Atomic::Increment || atomic == Atomic::Decrement ? 0
                                                                                               : 1;
        const unsigned data = access == Access::Atomic ? operands : access == Access::Write ? components : 0;
        const unsigned reply = access == Access::Atomic ? m_descriptor.bit(13) : components - data;
        const unsigned addresses = kind == Kind::Typed ? valuesIn(int(m_length - data) - m_request.firstArgument, 1, 4)
                                   : kind == Kind::Global ? 2
                                                          : 1;
        m_request.kind = kind;
        m_request.access = access;
        m_request.arguments = uint8_t(addresses);
        m_request.firstData = uint8_t(m_request.firstArgument + addresses * valueRegisters());
        m_request.dataValues = uint8_t(data);
        requireLengths(m_request.firstData + data * valueRegisters(), reply * valueRegisters());
        if (kind == Kind::Typed) {
            require(m_descriptor.hasHeader() == m_platform.typedHeader,
                    m_platform.typedHeader ? TR_NOOP("Eu", "in this generation a typed message needs a header")
                                           : TR_NOOP("Eu", "in this generation a typed message has no header"));
            return true;
        }
        return (!m_descriptor.hasHeader() || kind == Kind::Scattered) &&
               (kind != Kind::Global || (m_platform.globalAddresses && m_request.surface == incoherentSurface));
    }

    const Inst &m_send;
    Descriptor m_descriptor;
    const Heading &m_heading;
    const Platform &m_platform;
    unsigned m_length;               ///< Of both payloads.
    uint32_t m_extendedBits = 0x7FF; ///< Those that the message has a meaning for.
    Request m_request;
    std::optional<Message> m_complaint;
};

} // namespace

Result<Request> decodeRequest(const Inst &send, Descriptor descriptor, const Heading &heading)
{
    return RequestDecoder(send, descriptor, heading).decode();
}

} // namespace passlens::exec::eu
