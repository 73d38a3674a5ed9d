#include "compiler/exec/eu/thread.h"

#include "compiler/exec/eu/arithmetic.h"
#include "compiler/exec/eu/trace.h"
#include "compiler/support/allowance.h"

#include <utility>

namespace passlens::exec::eu {

namespace {

constexpr uint32_t roundsBetweenPolls = 1024;

unsigned channelsOf(const Inst &inst)
{
    return firstChannels(inst.size) << inst.firstChannel;
}

} // namespace

Thread::Thread(const Code &code, SharedUnits &units)
    : m_code(code), m_units(units), m_memory{.scratch = Scratch(code.heading.scratchBytes)},
      m_waiting(code.meetings + 1)
{}

void Thread::adopt(const Registers &common)
{
    std::copy_n(common.general(0), m_code.heading.payloadRegisters * registerDwords, m_registers.general(0));
}

void Thread::start(const Registers &common, unsigned channels, uint32_t firstPosition)
{
    for (const unsigned number : m_code.changedRegisters)
        std::memcpy(m_registers.general(number), common.general(number), registerBytes);
    if (m_code.usesAccumulator)
        m_registers.accumulator.fill(uint64_t(junk) << 32 | junk);
    if (m_state != State::Ended)
        std::ranges::fill(m_waiting, 0);
    m_memory.scratch.forget();
    m_memory.firstPosition = firstPosition;
    m_position = 0;
    m_dispatched = m_enabled = channels;
    m_abandoned = 0;
    m_rounds = 0;
    m_hasSignalled = false;
    const uint32_t watched = uint32_t(m_units.monitor().watched()) - firstPosition;
    m_watched = watched < maxThreadChannels ? channels & 1u << watched : 0;
}

Thread::State Thread::run()
{
    const Packed *packed = m_code.packed.data();
    for (m_state = State::Running; m_state == State::Running;) {
        const Code::Step &step = m_code.steps[m_position];
        m_enabled |= std::exchange(m_waiting[step.meeting], 0);
        if (m_watched & m_enabled) {
            executeAndTrace(m_code.insts[m_position++]);
        } else if (step.packedEnd != 0) {
            executePacked(packed + m_position, packed + step.packedEnd, m_registers, m_enabled);
            m_position = step.packedEnd;
        } else {
            execute(m_code.insts[m_position++]);
        }
    }
    return m_state;
}

void Thread::fail(const Inst &inst, Message why)
{
    m_units.monitor().fail({.line = int(inst.line)}, std::move(why));
    m_state = State::Halted;
}

unsigned Thread::passing(const Inst &inst) const
{
    if (inst.predicateGroup == 0)
        return ~0u;
    unsigned bits = m_registers.flag(inst.flag);
    for (unsigned first = 0; inst.predicateGroup > 1 && first < maxThreadChannels; first += inst.predicateGroup) {
        const unsigned group = ((1u << inst.predicateGroup) - 1) << first;
        const bool holds = inst.predicateNeedsAll ? (bits & group) == group : (bits & group) != 0;
        bits = holds ? bits | group : bits & ~group;
    }
    return inst.predicateInverted ? ~bits : bits;
}

/// The position is that of the next instruction already.
void Thread::execute(const Inst &inst)
{
    if (inst.isBranch())
        return branch(inst);
    const unsigned enabled = channelsOf(inst) & (inst.noMask ? ~0u : m_enabled);
    if (inst.isArithmetic()) {
        if (!executeArithmetic(inst, m_registers, enabled, passing(inst)))
            fail(inst, TR_NOOP("Eu", "an indirect operand is not aligned, or lies outside the registers"));
    } else if (inst.extendedInAddress &&
               m_registers.load<uint32_t>(Registers::addressByte + extendedDescriptorByte) != inst.extendedDescriptor) {
        fail(inst, TR_NOOP("Eu", "a0.2 does not hold the extended descriptor that the text last moved there"));
    } else if (inst.op == Op::Send && inst.descriptorInAddress) {
        sendIndirectly(inst, enabled & passing(inst));
    } else if (inst.op == Op::Send) {
        send(inst, m_code.requests[m_code.steps[m_position - 1].request], enabled & passing(inst));
    } else if (inst.op == Op::Wait) {
        m_state = State::AtBarrier;
        if (!std::exchange(m_hasSignalled, false))
            fail(inst, TR_NOOP("Eu", "the thread waits at a barrier that it has not signalled"));
    }
}

void Thread::park(unsigned channels, uint32_t position)
{
    m_waiting[m_code.steps[position].meeting] |= channels;
    m_enabled &= ~channels;
}

/// A channel that branches waits until the thread comes to its target. The thread jumps only when no channel is left.
void Thread::branch(const Inst &inst)
{
    switch (inst.op) {
    case Op::While: return repeat(inst);
    case Op::If: park(m_enabled & ~passing(inst), inst.targets[0]); break;
    case Op::Break: park(m_enabled & passing(inst), inst.targets[1] + 1); break;
    case Op::EndIf: break;
    default: park(m_enabled & passing(inst), inst.targets[1]); break;
    }
    if (m_enabled == 0 && m_waiting[m_code.steps[m_position].meeting] == 0)
        m_position = inst.targets[0];
}

void Thread::repeat(const Inst &inst)
{
    const unsigned staying = m_enabled & passing(inst);
    if (staying == 0)
        return;
    checkAllowance();
    Monitor &monitor = m_units.monitor();
    const bool hasBudget = m_rounds < monitor.settings().loopBudget;
    if (hasBudget) {
        park(m_enabled & ~staying, m_position);
        m_position = inst.targets[0];
        ++m_rounds;
    } else {
        monitor.report(Incident::Kind::OutOfBudget, {.line = int(inst.line)},
                       m_memory.firstPosition + uint32_t(std::countr_zero(staying)));
        m_abandoned |= staying;
        m_enabled &= ~staying;
    }
    if ((!hasBudget || m_rounds % roundsBetweenPolls == 0) && monitor.halted())
        m_state = State::Halted;
}

void Thread::sendIndirectly(const Inst &inst, unsigned channels)
{
    const Descriptor descriptor{m_registers.load<uint32_t>(Registers::addressByte)};
    // The validator has judged the registers by these lengths.
    if (descriptor.field(28, 20) != inst.descriptor.field(28, 20))
        return fail(inst, TR_NOOP("Eu", "a run-time value has changed the lengths in the descriptor"));
    const Result<Request> request = decodeRequest(inst, descriptor, m_code.heading);
    if (!request)
        return fail(inst, request.error().message);
    send(inst, *request, channels);
}

void Thread::send(const Inst &inst, const Request &request, unsigned channels)
{
    if (!m_units.serve(Send(inst, request, m_registers, m_memory, channels >> inst.firstChannel))) {
        m_state = State::Halted;
        return;
    }
    m_hasSignalled |= request.kind == Request::Kind::Barrier;
    if (!inst.endsThread)
        return;
    m_state = State::Ended;
    if ((m_enabled | m_abandoned) != m_dispatched)
        fail(inst, TR_NOOP("Eu", "the thread ends while some channels still wait at a branch"));
}

void Thread::executeAndTrace(const Inst &inst)
{
    const auto channel = unsigned(std::countr_zero(m_watched));
    const bool isOwn = (channelsOf(inst) & m_watched) != 0;
    // What a thread does for all its channels, each of them has done.
    const unsigned index = isOwn ? channel - inst.firstChannel : 0;
    const bool passes = passing(inst) >> (inst.firstChannel + index) & 1;
    const bool executes = inst.isBranch() || !(inst.isArithmetic() || inst.op == Op::Send) ||
                          ((isOwn || inst.noMask) && (passes || inst.op == Op::Sel));
    const uint32_t request = m_code.steps[m_position - 1].request;
    execute(inst);
    if (!executes || m_state == State::Halted)
        return;
    m_units.monitor().trace(inst.op == Op::Send
                                ? traceSend(Send(inst, m_code.requests[request], m_registers, m_memory, 0), index)
                                : traceInstruction(inst, m_registers, index));
}

} // namespace passlens::exec::eu
