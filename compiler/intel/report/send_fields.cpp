#include "compiler/intel/report/send_fields.h"

#include "compiler/intel/report/heading.h"

#include <algorithm>

namespace passlens::intel {

namespace {

constexpr Text messageType = TR_NOOP("Send", "Message type");
constexpr Text simdMode = TR_NOOP("Send", "SIMD mode");
constexpr Text slotGroup = TR_NOOP("Send", "Slot group");
constexpr Text blockSize = TR_NOOP("Send", "Block size");
constexpr Text lowChannels = TR_NOOP("Send", "channels 0 to 7");
constexpr Text highChannels = TR_NOOP("Send", "channels 8 to 15");

Text titleOf(Unit unit)
{
    switch (unit) {
    case SamplerUnit: return TR_NOOP("Send", "sampler");
    case Gateway: return TR_NOOP("Send", "message gateway");
    case RenderCache: return TR_NOOP("Send", "render cache");
    case Urb: return TR_NOOP("Send", "unified return buffer");
    case ThreadSpawner: return TR_NOOP("Send", "thread spawner");
    case ConstantCache: return TR_NOOP("Send", "constant cache");
    case DataCache: return TR_NOOP("Send", "data cache 0");
    case PixelInterpolator: return TR_NOOP("Send", "pixel interpolator");
    case DataCache1: return TR_NOOP("Send", "data cache 1");
    }
    return {};
}

Text dataPortMessage(SendKind kind)
{
    switch (kind) {
    case SendKind::TargetWrite: return TR_NOOP("Send", "render target write");
    case SendKind::UntypedRead: return TR_NOOP("Send", "untyped surface read");
    case SendKind::UntypedWrite: return TR_NOOP("Send", "untyped surface write");
    case SendKind::UntypedAtomic: return TR_NOOP("Send", "untyped atomic");
    case SendKind::TypedRead: return TR_NOOP("Send", "typed surface read");
    case SendKind::TypedWrite: return TR_NOOP("Send", "typed surface write");
    case SendKind::TypedAtomic: return TR_NOOP("Send", "typed atomic");
    case SendKind::GlobalRead: return TR_NOOP("Send", "untyped read at 64-bit addresses");
    case SendKind::GlobalWrite: return TR_NOOP("Send", "untyped write at 64-bit addresses");
    case SendKind::GlobalAtomic: return TR_NOOP("Send", "untyped atomic at 64-bit addresses");
    case SendKind::ScratchRead: return TR_NOOP("Send", "dword scattered read");
    case SendKind::ScratchWrite: return TR_NOOP("Send", "dword scattered write");
    case SendKind::Spill: return TR_NOOP("Send", "oword block write");
    case SendKind::Fence: return TR_NOOP("Send", "memory fence");
    default: return TR_NOOP("Send", "oword block read");
    }
}

/// For the hardware's own names, which no language changes.
Message verbatim(std::string_view name)
{
    return {Text{"", "{0}"}, name};
}

Message simd(unsigned width)
{
    return verbatim("SIMD" + std::to_string(width));
}

Message registers(unsigned count)
{
    return count == 0   ? Message(TR_NOOP("Send", "none"))
           : count == 1 ? Message(TR_NOOP("Send", "1 register"))
                        : Message(TR_NOOP("Send", "{0} registers"), count);
}

Message yesOrNo(uint32_t bit)
{
    return bit != 0 ? TR_NOOP("Send", "yes") : TR_NOOP("Send", "no");
}

/// The bits that a scalar operand may have set, as far as the ands and ors that make it show.
uint32_t possibleBits(const Program &program, uint32_t position, const Operand &operand)
{
    if (operand.isImmediate())
        return operand.number;
    while (position-- > 0) {
        const Inst &inst = program.code[position];
        const Operand &written = inst.destination;
        if (written.file != operand.file || written.number != operand.number || written.offset != operand.offset)
            continue;
        if (inst.op == Op::And && inst.sources[1].isImmediate())
            return inst.sources[1].number;
        if (inst.op != Op::Or)
            break;
        // The descriptor's own constant is not set at run time.
        return possibleBits(program, position, inst.sources[0]) |
               (written.file == File::Address ? 0 : possibleBits(program, position, inst.sources[1]));
    }
    return ~uint32_t(0);
}

class SendDecoder
{
public:
    SendDecoder(const Program &program, uint32_t position, const Listing &listing)
        : m_inst(program.code[position]), m_send(m_inst.send), m_target(program.target), m_listing(listing),
          m_unit(unitOf(m_send, m_target)),
          m_runTimeBits(m_send.indirect ? possibleBits(program, position, special(File::Address, RegType::Ud)) : 0)
    {}

    DecodedSend run()
    {
        m_decoded = {titleOf(m_unit), describe(m_send), {}};
        decodeDescriptor();
        decodeExtendedDescriptor();
        if (m_send.indirect)
            note(TR_NOOP("Send", "An earlier instruction puts this constant into a0.0, ORed with the run-time index."));
        if (m_target.unitInMnemonic)
            note({TR_NOOP("Send", "The instruction itself names the unit: .{0} is number {1}."),
                  unitNameOf(m_send, m_target), unsigned(m_unit)});
        if (m_send.endsThread)
            note(TR_NOOP("Send", "EOT: this message ends the thread."));
        return std::move(m_decoded);
    }

private:
    uint32_t bits(unsigned high, unsigned low) const
    {
        return m_decoded.words.back().bits >> low & ((2u << (high - low)) - 1);
    }
    uint32_t bit(unsigned index) const { return bits(index, index); }

    void field(unsigned high, unsigned low, Text name, Message meaning)
    {
        m_decoded.words.back().fields.push_back({high, low, name, bits(high, low), std::move(meaning)});
    }
    void flag(unsigned index, Text name) { field(index, index, name, yesOrNo(bit(index))); }
    void note(Message sentence) { m_decoded.notes.push_back(std::move(sentence)); }

    void indexField(unsigned high, unsigned low, Text name, Message meaning)
    {
        const bool atRunTime = (m_runTimeBits >> high & 1) != 0 && bits(high, low) == 0;
        field(high, low, name, atRunTime ? TR_NOOP("Send", "chosen at run time") : std::move(meaning));
        m_decoded.words.back().fields.back().setAtRunTime = atRunTime;
    }

    void decodeDescriptor()
    {
        m_decoded.words.push_back({TR_NOOP("Send", "Descriptor"), descriptorOf(m_send, m_inst.executionSize, m_target),
                                   m_send.indirect ? "a0.0" : ""});
        field(28, 25, TR_NOOP("Send", "Message length"), registers(bits(28, 25)));
        field(24, 20, TR_NOOP("Send", "Response length"), registers(bits(24, 20)));
        flag(19, TR_NOOP("Send", "Header present"));
        switch (m_unit) {
        case SamplerUnit: return decodeSampler();
        case Urb: return decodeUrb();
        case PixelInterpolator: return decodeInterpolator();
        case Gateway: return field(2, 0, messageType, TR_NOOP("Send", "barrier"));
        case ThreadSpawner:
            if (m_target.keepsUrbAtEnd)
                flag(4, TR_NOOP("Send", "Keeps the URB handle"));
            return field(0, 0, messageType, TR_NOOP("Send", "end of thread"));
        default: return m_send.kind == SendKind::BlockFill ? decodeScratchBlock() : decodeDataPort();
        }
    }

    void decodeSampler()
    {
        field(18, 17, simdMode, simd(8 * bits(18, 17)));
        field(16, 12, messageType, verbatim(nameOf(m_send)));
        indexField(11, 8, TR_NOOP("Send", "Sampler"),
                   {bit(19) && m_target.maxSamplers > samplersInGroup
                        ? TR_NOOP("Send", "sampler {0} of the 16 that the header points at")
                        : TR_NOOP("Send", "sampler {0}"),
                    bits(11, 8)});
        decodeSurface();
    }

    void decodeSurface()
    {
        const uint32_t surface = bits(7, 0);
        const std::string name = surfaceName(m_listing, surface);
        const bool isGlobal = m_send.kind >= SendKind::GlobalRead && m_send.kind <= SendKind::GlobalAtomic;
        indexField(7, 0, TR_NOOP("Send", "Surface"),
                   surface == sharedSurface ? Message(TR_NOOP("Send", "shared memory"))
                   : isGlobal               ? Message(TR_NOOP("Send", "stateless: the address is the whole address"))
                   : surface >= maxSurfaces ? Message(TR_NOOP("Send", "stateless: the thread's scratch memory"))
                   : m_send.kind == SendKind::Fence ? Message(TR_NOOP("Send", "all that the cache holds"))
                   : name.empty() ? Message(TR_NOOP("Send", "entry {0} of the binding table"), surface)
                                  : verbatim(name));
    }

    void decodeUrb()
    {
        flag(17, TR_NOOP("Send", "Offset for each channel"));
        flag(15, TR_NOOP("Send", "Mask of dwords"));
        field(14, 4, TR_NOOP("Send", "Global offset"), {TR_NOOP("Send", "slot {0}"), bits(14, 4)});
        field(3, 0, messageType,
              m_send.kind == SendKind::UrbWrite ? TR_NOOP("Send", "SIMD8 write") : TR_NOOP("Send", "SIMD8 read"));
    }

    void decodeInterpolator()
    {
        constexpr Text places[] = {TR_NOOP("Send", "at one offset"), TR_NOOP("Send", "at a sample"),
                                   TR_NOOP("Send", "at the centroid"), TR_NOOP("Send", "at each channel's offset")};
        field(16, 16, simdMode, simd(8 << bit(16)));
        field(14, 14, TR_NOOP("Send", "Interpolation"),
              bit(14) ? TR_NOOP("Send", "linear") : TR_NOOP("Send", "perspective"));
        field(13, 12, messageType, places[bits(13, 12)]);
        if (bits(13, 12) == InterpolateAtSample)
            indexField(7, 4, TR_NOOP("Send", "Sample"), {TR_NOOP("Send", "sample {0}"), bits(7, 4)});
    }

    void decodeScratchBlock()
    {
        const uint32_t size = bits(13, 12);
        field(18, 17, messageType, TR_NOOP("Send", "scratch block read"));
        field(13, 12, blockSize, registers(m_target.blockFill == BlockFill::Logarithm ? 1u << size : size + 1));
        field(11, 0, TR_NOOP("Send", "Offset"), {TR_NOOP("Send", "byte {0}"), bits(11, 0) * registerBytes});
    }

    void decodeDataPort()
    {
        field(18, 14, messageType, dataPortMessage(m_send.kind));
        switch (m_send.kind) {
        case SendKind::TargetWrite: decodeTargetWrite(); break;
        case SendKind::UntypedRead:
        case SendKind::UntypedWrite:
        case SendKind::GlobalRead:
        case SendKind::GlobalWrite:
            field(13, 12, simdMode, simd(bits(13, 12) == 1 ? 16 : 8));
            decodeChannelMask();
            break;
        case SendKind::TypedRead:
        case SendKind::TypedWrite:
            field(13, 12, slotGroup, bit(13) ? highChannels : lowChannels);
            decodeChannelMask();
            break;
        case SendKind::UntypedAtomic:
        case SendKind::TypedAtomic:
        case SendKind::GlobalAtomic: decodeAtomic(); break;
        case SendKind::ScratchRead:
        case SendKind::ScratchWrite: field(9, 8, simdMode, simd(8 << bit(8))); break;
        case SendKind::Fence: flag(13, TR_NOOP("Send", "Replies when done")); break;
        default: field(10, 8, blockSize, registers(1u << bits(10, 8) >> 2)); break;
        }
        decodeSurface();
    }

    void decodeTargetWrite()
    {
        const uint32_t form = bits(10, 8);
        flag(12, TR_NOOP("Send", "Last render target"));
        field(10, 8, simdMode,
              form == 2   ? TR_NOOP("Send", "SIMD8, two colours, channels 0 to 7")
              : form == 3 ? TR_NOOP("Send", "SIMD8, two colours, channels 8 to 15")
              : form == 0 ? TR_NOOP("Send", "SIMD16, one colour")
                          : TR_NOOP("Send", "SIMD8, one colour"));
    }

    void decodeChannelMask()
    {
        std::string enabled;
        for (unsigned component = 0; component < 4; ++component) {
            if (!bit(8 + component))
                enabled += "xyzw"[component];
        }
        field(11, 8, TR_NOOP("Send", "Components left out"), {TR_NOOP("Send", "it moves {0}"), enabled});
    }

    void decodeAtomic()
    {
        constexpr std::string_view names[] = {"",    "and",    "or",   "xor",  "mov",  "inc",  "dec",   "add",
                                              "sub", "revsub", "imax", "imin", "umax", "umin", "cmpwr", "predec"};
        flag(13, TR_NOOP("Send", "Returns the old value"));
        if (m_send.kind == SendKind::UntypedAtomic)
            field(12, 12, simdMode, simd(16 >> bit(12)));
        else if (m_send.kind == SendKind::TypedAtomic)
            field(12, 12, slotGroup, bit(12) ? highChannels : lowChannels);
        else
            field(12, 12, TR_NOOP("Send", "Data size"), {TR_NOOP("Send", "{0} bits"), 32 << bit(12)});
        field(11, 8, TR_NOOP("Send", "Operation"), verbatim(names[bits(11, 8)]));
    }

    void decodeExtendedDescriptor()
    {
        // The instruction has its own bit for the end of the thread, which only a copy in a register must repeat.
        const bool inRegister = bool(m_inst.sources[2]);
        m_decoded.words.push_back(
            {TR_NOOP("Send", "Extended descriptor"),
             extendedDescriptorOf(m_send, m_target) | uint32_t(inRegister && m_send.endsThread) << 5,
             inRegister ? "a0.2" : ""});
        if (m_send.kind == SendKind::TargetWrite && m_target.targetIndex != TargetIndex::InHeader) {
            flag(20, TR_NOOP("Send", "Null render target"));
            field(14, 12, TR_NOOP("Send", "Render target"), {TR_NOOP("Send", "blend state {0}"), bits(14, 12)});
        }
        if (m_target.splitSends || m_target.unitInMnemonic)
            field(10, 6, TR_NOOP("Send", "Second payload's length"), registers(bits(10, 6)));
        if (inRegister)
            flag(5, TR_NOOP("Send", "End of thread"));
        if (!m_target.unitInMnemonic)
            field(3, 0, TR_NOOP("Send", "Shared unit"), titleOf(m_unit));
    }

    const Inst &m_inst;
    const SendInfo &m_send;
    const Target &m_target;
    const Listing &m_listing;
    Unit m_unit;
    uint32_t m_runTimeBits;
    DecodedSend m_decoded;
};

} // namespace

DecodedSend decodeSend(const Program &program, uint32_t position, const Listing &listing)
{
    return SendDecoder(program, position, listing).run();
}

} // namespace passlens::intel
