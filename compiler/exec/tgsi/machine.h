#pragma once

#include "compiler/exec/tgsi/thread.h"

#include <functional>

namespace passlens::exec::gallium {

/// A channel of an input or a system value that the code reads, for some invocations of a call.
struct Demand
{
    File file = File::Input;
    uint32_t index = 0;
    unsigned channel = 0;
    Semantic semantic = Semantic::None;
    uint32_t *row = nullptr;
    uint32_t firstPosition = 0;
    unsigned lanes = 0;
};

/// Holds the registers, and runs the invocations of a call as threads.
class Machine
{
public:
    using Supply = std::function<void(const Demand &)>;
    /// Is given each thread that has ended.
    using Collect = std::function<void(const Thread &)>;

    /// What the registers of the invocations that are under way at once take.
    static uint64_t bytesFor(const Code &code);

    explicit Machine(const Code &code);

    void run(Call &call, uint32_t invocations, const Supply &supply, const Collect &collect);

private:
    uint32_t *bank(uint32_t index) { return &m_registers[size_t(index) * m_code.rowCount * batchLanes]; }
    void loadUniforms(Call &call);
    void prepare(uint32_t *registers, uint32_t firstPosition, unsigned lanes, const Supply &supply) const;
    void start(Thread &thread, const Call &call, uint32_t firstPosition, unsigned lanes);

    const Code &m_code;
    uint32_t m_banks; ///< Each has the registers of 64 invocations.
    std::vector<uint32_t> m_registers;
    std::vector<std::pair<Row, Demand>> m_demands;
    std::vector<Thread> m_threads;
};

} // namespace passlens::exec::gallium
