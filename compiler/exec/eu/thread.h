#pragma once

#include "compiler/exec/eu/code.h"
#include "compiler/exec/eu/shared_units.h"

namespace passlens::exec::eu {

/// One hardware thread. It can be started again and again, and allocates nothing then.
class Thread
{
public:
    enum class State : uint8_t {
        Running,
        AtBarrier,
        Ended,
        Halted, ///< The monitor knows why.
    };

    Thread(const Code &code, SharedUnits &units);

    /// Takes the payload that the threads of one call have in common.
    void adopt(const Registers &common);
    /// Forgets the last run. `firstPosition` is what the monitor calls channel 0.
    void start(const Registers &common, unsigned channels, uint32_t firstPosition);
    /// Until it ends or waits at a barrier.
    State run();

    State state() const { return m_state; }
    Registers &registers() { return m_registers; }
    /// The channels that ran out of budget.
    unsigned abandoned() const { return m_abandoned; }

private:
    unsigned passing(const Inst &inst) const;
    void execute(const Inst &inst);
    void branch(const Inst &inst);
    void repeat(const Inst &inst);
    void park(unsigned channels, uint32_t position);
    void send(const Inst &inst, const Request &request, unsigned channels);
    void sendIndirectly(const Inst &inst, unsigned channels);
    void executeAndTrace(const Inst &inst);
    void fail(const Inst &inst, Message why);

    Registers m_registers;
    const Code &m_code;
    SharedUnits &m_units;
    ThreadMemory m_memory;
    std::vector<uint32_t> m_waiting; ///< The channels at each meeting place.
    State m_state = State::Ended;
    uint32_t m_position = 0;
    unsigned m_dispatched = 0;
    unsigned m_enabled = 0;
    unsigned m_abandoned = 0;
    unsigned m_watched = 0; ///< A mask.
    uint32_t m_rounds = 0;
    bool m_hasSignalled = false;
};

} // namespace passlens::exec::eu
