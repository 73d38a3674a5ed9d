#pragma once

#include "compiler/exec/eu/registers.h"
#include "compiler/exec/eu/request.h"
#include "compiler/exec/stage/monitor.h"

#include <algorithm>

namespace passlens::exec::eu {

/// A thread's private memory.
class Scratch
{
public:
    explicit Scratch(uint32_t bytes) : m_dwords(bytes / 4, junk) {}

    size_t size() const { return m_dwords.size(); }
    uint32_t operator[](size_t index) const { return m_dwords[index]; }
    void write(size_t index, uint32_t value)
    {
        m_dwords[index] = value;
        m_writtenEnd = std::max(m_writtenEnd, index + 1);
    }
    void forget()
    {
        std::fill_n(m_dwords.begin(), m_writtenEnd, junk);
        m_writtenEnd = 0;
    }

private:
    std::vector<uint32_t> m_dwords;
    size_t m_writtenEnd = 0;
};

/// What the shared units know of a thread.
struct ThreadMemory
{
    Scratch scratch;
    uint32_t firstPosition = 0;
};

/// A message on its way. Channels count from the send's first.
class Send
{
public:
    Send(const Inst &send, const Request &decoded, Registers &registers, ThreadMemory &memory, unsigned enabled)
        : inst(send), request(decoded), thread(memory), channels(enabled),
          m_registers(&registers), m_payloads{registers.general(send.sources[0].number),
                                              registers.general(send.sources[1].number)}
    {}

    CodePlace place() const { return {.line = int(inst.line)}; }
    uint32_t position(unsigned channel) const { return thread.firstPosition + inst.firstChannel + channel; }

    const uint32_t *payload(unsigned number) const
    {
        const unsigned length = request.descriptor.length();
        return number < length ? m_payloads[0] + size_t(number) * registerDwords
                               : m_payloads[1] + size_t(number - length) * registerDwords;
    }
    /// A channel's dword in a list of values that starts at a register of the payload.
    uint32_t value(unsigned firstRegister, unsigned index, unsigned channel) const
    {
        return payload(firstRegister + (index * request.width + channel) / 8)[channel % 8];
    }
    /// Those that the message leaves out are zero.
    uint32_t argument(unsigned index, unsigned channel) const
    {
        return index < request.arguments ? value(request.firstArgument, index, channel) : 0;
    }
    uint32_t data(unsigned index, unsigned channel) const { return value(request.firstData, index, channel); }

    uint32_t *replyRegisters() const { return m_registers->general(inst.destination.number); }
    uint32_t &reply(unsigned index, unsigned channel) const
    {
        return replyRegisters()[index * request.width + channel];
    }
    /// The pixel interpolator replies with both weights of eight channels, then with those of the next eight.
    uint32_t &weight(unsigned axis, unsigned channel) const
    {
        return replyRegisters()[channel / 8 * 16 + axis * 8 + channel % 8];
    }

    template <typename Do>
    void eachChannel(Do action) const
    {
        for (unsigned rest = channels; rest != 0; rest &= rest - 1)
            action(unsigned(std::countr_zero(rest)));
    }

    /// The same message with its payload in a copy of the registers, where the reply cannot overwrite it.
    Send withPayloadIn(const Registers &copy) const
    {
        Send moved = *this;
        moved.m_payloads = {copy.general(inst.sources[0].number), copy.general(inst.sources[1].number)};
        return moved;
    }
    const Registers &registers() const { return *m_registers; }

    const Inst &inst;
    const Request &request;
    ThreadMemory &thread;
    unsigned channels;

private:
    Registers *m_registers;
    std::array<const uint32_t *, 2> m_payloads;
};

} // namespace passlens::exec::eu
