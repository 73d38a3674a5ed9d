#include "compiler/intel/machine/emitter.h"
#include "compiler/intel/phases/phases.h"

#include <span>

namespace passlens::intel {

namespace {

using Arguments = std::span<const Operand>;

struct Payload
{
    Operand start{};
    unsigned length = 0;
};

/// What the messages of a program have in common.
struct SharedPayloads
{
    Operand scratchHeader{};
    std::vector<bool> gathered{}; ///< By virtual register: an earlier payload has a copy.
};

bool accessesScratch(const Inst &inst)
{
    return inst.op == Op::Message &&
           (inst.send.kind == SendKind::ScratchRead || inst.send.kind == SendKind::ScratchWrite);
}

class SendLowering
{
public:
    SendLowering(Emitter &emitter, const Inst &message, SharedPayloads &shared)
        : m_b(emitter), m_inst(message), m_shared(shared)
    {}

    void run()
    {
        SendInfo &send = m_inst.send;
        const Arguments all = m_b.program().argumentsOf(m_inst);

        // Two payloads spare the copies that would put a header or addresses next to the data.
        Payload first = buildHeader();
        Arguments rest = all;
        if (!first.start) {
            const size_t split = chooseSplit(all);
            first = gather(all.first(split), {});
            rest = all.subspan(split);
        }
        const Payload second = rest.empty() ? Payload{} : gather(rest, first.start);

        send.lengths[0] = uint8_t(first.length);
        send.lengths[1] = uint8_t(second.length);
        bind(m_inst.sources[0], m_inst.sources[1]);
        m_inst.op = Op::Send;
        m_inst.sources = {first.start, second.start, {}};
        m_b.keep(m_inst);
        if (send.kind == SendKind::Fence)
            m_b.emitUnmasked(8, Op::Mov, nullRegister(), m_inst.destination); // Reading the reply waits for it.
        else if (send.kind == SendKind::Barrier && m_b.target().softwareScoreboard)
            m_b.emitUnmasked(1, Op::SyncBarrier, {});
        else if (send.kind == SendKind::Barrier)
            m_b.emitUnmasked(1, Op::Wait, {}, special(File::Notification, RegType::Ud));
    }

private:
    Payload copyOfThreadHeader(unsigned length = 1)
    {
        return {m_b.emitUnmasked(8 * length, Op::Mov, m_b.newRegisters(length), general(0)).destination, length};
    }

    void setDword(const Payload &header, unsigned index, uint32_t value)
    {
        m_b.emitUnmasked(1, Op::Mov, header.start.element(index), immediate(value));
    }

    Payload buildHeader()
    {
        switch (m_inst.send.kind) {
        case SendKind::Sample: return samplerHeader();
        case SendKind::TargetWrite: return targetHeader();
        case SendKind::TypedRead:
        case SendKind::TypedWrite:
        case SendKind::TypedAtomic: return typedHeader();
        case SendKind::ConstantRead: {
            const Payload header = copyOfThreadHeader();
            setDword(header, 2, m_inst.send.parameter / 16);
            return header;
        }
        case SendKind::ScratchRead:
        case SendKind::ScratchWrite: return {m_shared.scratchHeader, 1};
        case SendKind::Barrier: return barrierHeader();
        case SendKind::Interpolate: // A message is never empty.
            return m_inst.send.addressCount == 0 ? Payload{general(0), 1} : Payload{};
        case SendKind::Fence: return {general(0), 1};
        case SendKind::EndThread: return copyOfThreadHeader();
        default: return {};
        }
    }

    Payload emptyHeader() { return {m_b.emitUnmasked(8, Op::Mov, m_b.newRegisters(1), immediate(0)).destination, 1}; }

    Payload typedHeader()
    {
        if (!m_b.target().typedHeader)
            return {};
        m_inst.send.optionalHeader = true;
        const Payload header = emptyHeader();
        setDword(header, 7, 0xFFFF); // A mask of pixels. The send's predicate leaves out the dead ones.
        return header;
    }

    Payload barrierHeader()
    {
        const Payload header = emptyHeader();
        const Operand control = header.start.element(2);
        const uint32_t threads = m_inst.send.function;
        const bool inPlace = threads == 0 || m_b.target().controlBarrierLikeCompute;
        m_b.emitUnmasked(1, Op::And, control, general(0).element(2),
                         immediate(inPlace ? m_b.target().barrierIdMask : 0xF << 13));
        if (!inPlace)
            m_b.emitUnmasked(1, Op::Shl, control, control, immediate(11));
        if (threads != 0) // No count has been set for a control thread's barrier.
            m_b.emitUnmasked(1, Op::Or, control, control, immediate(1 << 15 | threads << (inPlace ? 8 : 9)));
        return header;
    }

    Payload samplerHeader()
    {
        const SendInfo &send = m_inst.send;
        const Operand sampler = m_inst.sources[1];
        const bool highSampler = sampler && m_b.target().maxSamplers > samplersInGroup &&
                                 (!sampler.isImmediate() || sampler.number >= samplersInGroup);
        const bool gathers =
            send.function == Gather || (send.function >= GatherCompare && send.function <= GatherOffsetsCompare);
        if (send.parameter == 0 && !highSampler && !gathers && send.function != QuerySamples)
            return {};

        m_inst.send.optionalHeader = true;
        const Payload header = copyOfThreadHeader();
        const uint32_t channelsOff = 0xFu << send.replyLength / m_b.channels().registersFor(RegType::Ud) & 0xF;
        setDword(header, 2, send.parameter | channelsOff << 12);
        const Operand states = header.start.element(3); // It points at the samplers' states, of 16 bytes each.
        const bool aligns = m_b.target().alignsSamplerPointer;
        if (aligns)
            m_b.emitUnmasked(1, Op::And, states, general(0).element(3), immediate(~0x1Fu));
        if (highSampler) {
            const Operand skipped =
                sampler.isImmediate()
                    ? immediate((sampler.number & 0xF0) << 4)
                    : m_b.computeScalar(Op::Shl, m_b.computeScalar(Op::And, sampler, immediate(0xF0)), immediate(4));
            m_b.emitUnmasked(1, Op::Add, states, aligns ? states : general(0).element(3), skipped);
        }
        return header;
    }

    Payload targetHeader()
    {
        if (!(m_inst.send.function & TargetNeedsHeader))
            return {};
        m_inst.send.optionalHeader = true;
        const Payload header = copyOfThreadHeader(2);
        if (const uint32_t target = m_inst.sources[0].number; target != 0)
            setDword(header, 2, target);
        if (m_inst.predicate != Predicate::None) {
            m_b.emitUnmasked(1, Op::Mov, header.start.element(15).as(RegType::Uw),
                             special(File::Flag, RegType::Uw, LivePixelFlag));
        }
        return header;
    }

    bool isInPlace(Arguments arguments, const Operand &otherPayload) const
    {
        const Operand &first = arguments.front();
        if (!first.isPlainVector() || (first.file == otherPayload.file && first.number == otherPayload.number))
            return false;
        // The thread's last message comes from the top registers, and the payload is spilled a register at a time.
        if (!first.isVirtual() && (m_inst.send.endsThread || arguments.size() > 1 || registersFor(first) > 1))
            return false;
        for (unsigned index = 1; index < arguments.size(); ++index) {
            if (arguments[index].as(first.type) != m_b.component(first, index))
                return false;
        }
        return true;
    }

    /// The copies that will be left when coalesce_copies has moved each new value into its first payload.
    int copiesFor(Arguments arguments) const
    {
        if (arguments.empty() || isInPlace(arguments, {}))
            return 0;
        return int(std::ranges::count_if(arguments, [&](const Operand &argument) {
            return argument && !(argument.isPlainVector() && m_b.program().isLoneTemporary(argument) &&
                                 !m_shared.gathered[argument.number]);
        }));
    }

    /// The unit sees the two payloads as one, so the arguments can be parted wherever that spares the most copies.
    size_t chooseSplit(Arguments all) const
    {
        const SendInfo &send = m_inst.send;
        const size_t natural = send.addressCount != 0 ? send.addressCount : all.size();
        // The registers for the end of a thread hold at most two replies.
        const bool isFree = send.kind == SendKind::Sample || (send.kind == SendKind::TargetWrite && all.size() == 4);
        if (!isFree || !m_b.target().splitSends)
            return natural;
        size_t best = all.size();
        int fewest = copiesFor(all);
        for (size_t split = 1; split < all.size() && fewest > 0; ++split) {
            if (const int copies = copiesFor(all.first(split)) + copiesFor(all.subspan(split)); copies < fewest) {
                fewest = copies;
                best = split;
            }
        }
        return best;
    }

    /// A mask of samples has a word for each channel, and takes one register at any width.
    unsigned registersFor(const Operand &argument) const
    {
        return sizeOf(argument.type) == 2 ? 1 : m_b.channels().registersFor(argument.type);
    }

    Payload gather(Arguments arguments, const Operand &otherPayload)
    {
        unsigned length = 0;
        for (const Operand &argument : arguments)
            length += registersFor(argument);
        if (isInPlace(arguments, otherPayload))
            return {arguments.front(), length};
        const Operand start = m_b.newRegisters(length);
        Operand place = start;
        for (const Operand &argument : arguments) {
            if (argument)
                m_b.emit(Op::Mov, place.as(argument.type), argument);
            if (argument.isVirtual())
                m_shared.gathered[argument.number] = true;
            place = place.plusBytes(registersFor(argument) * registerBytes);
        }
        return {start, length};
    }

    /// Puts the surface and the sampler into the descriptor, which goes through a0 if either is a run-time value.
    void bind(const Operand &surface, const Operand &sampler)
    {
        SendInfo &send = m_inst.send;
        Operand bits;
        if (surface.inRegisters())
            bits = m_b.computeScalar(Op::And, surface, immediate(0xFF));
        else
            send.binding = uint16_t(surface.number);
        if (sampler.inRegisters()) {
            const Operand shifted =
                m_b.computeScalar(Op::And, m_b.computeScalar(Op::Shl, sampler, immediate(8)), immediate(0xF00));
            bits = bits ? m_b.computeScalar(Op::Or, bits, shifted) : shifted;
        } else {
            send.binding |= uint16_t(sampler.number % samplersInGroup << 8);
        }
        send.indirect = bool(bits);
        if (send.indirect) {
            m_b.emitUnmasked(1, Op::Or, special(File::Address, RegType::Ud), bits,
                             immediate(descriptorOf(send, m_inst.executionSize, m_b.target())));
        }
    }

    Emitter &m_b;
    Inst m_inst;
    SharedPayloads &m_shared;
};

} // namespace

/// Turns each abstract message into a header, payloads in consecutive registers, and a descriptor.
void lowerSends(Program &program)
{
    Emitter emitter(program);
    SharedPayloads shared{.gathered = std::vector<bool>(program.registers.size())};
    const std::vector<Inst> code = emitter.takeCode();
    if (const auto first = std::ranges::find_if(code, accessesScratch); first != code.end()) {
        shared.scratchHeader = emitter.newRegisters(1);
        emitter.workFor(*first);
        emitter.emitScratchHeader(shared.scratchHeader);
    }
    for (const Inst &inst : code) {
        if (inst.op == Op::Message) {
            emitter.standInFor(inst);
            SendLowering(emitter, inst, shared).run();
        } else {
            emitter.keep(inst);
        }
    }
}

} // namespace passlens::intel
