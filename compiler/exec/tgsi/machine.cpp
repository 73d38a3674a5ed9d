#include "compiler/exec/tgsi/machine.h"

#include "compiler/exec/tgsi/kernels.h"

namespace passlens::exec::gallium {
namespace {

/// Only a barrier keeps a thread from ending before the next starts, and a patch fits into one bank.
uint32_t banksFor(const Code &code)
{
    const auto [width, height, depth] = code.source.info.workgroupSize;
    return code.hasBarrier ? (width * height * depth + batchLanes - 1) / batchLanes : 1;
}

} // namespace

uint64_t Machine::bytesFor(const Code &code)
{
    return uint64_t(banksFor(code)) * code.rowCount * sizeof(Lanes<uint32_t>);
}

Machine::Machine(const Code &code)
    : m_code(code), m_banks(banksFor(code)), m_registers(bytesFor(code) / sizeof(uint32_t), junk)
{
    for (uint32_t index = 0; index < m_banks; ++index) {
        fillRow(bank(index) + zeroRow, batchLanes, 0);
        for (const auto &[row, value] : code.immediates)
            fillRow(bank(index) + row, batchLanes, value);
    }
    for (const File file : {File::Input, File::SystemValue}) {
        for (uint32_t i = 0; i < code.rowsOf(file).size(); ++i) {
            const uint32_t index = i / channelCount;
            if (const Row row = code.rowsOf(file)[i]; row != zeroRow && code.source.find(file, index))
                m_demands.emplace_back(row,
                                       Demand{file, index, i % channelCount, code.source.find(file, index)->semantic});
        }
    }
}

void Machine::loadUniforms(Call &call)
{
    for (const Uniform &uniform : m_code.uniforms) {
        const std::optional<Words4> value = fetchDirect(call, *uniform.operand);
        call.lacksUniform |= !value;
        for (unsigned channel = 0; channel < channelCount; ++channel) {
            const Row row = uniform.rows[channel];
            const uint32_t word = value ? (*value)[channel] : 0;
            // Most are still there from the call before.
            if (row == zeroRow || m_registers[row] == word)
                continue;
            for (uint32_t index = 0; index < m_banks; ++index)
                fillRow(bank(index) + row, batchLanes, word);
        }
    }
}

void Machine::prepare(uint32_t *registers, uint32_t firstPosition, unsigned lanes, const Supply &supply) const
{
    for (const Row row : m_code.junkRows)
        fillRow(registers + row, lanes, junk);
    for (auto [row, demand] : m_demands) {
        demand.row = registers + row;
        demand.firstPosition = firstPosition;
        demand.lanes = lanes;
        supply(demand);
    }
}

void Machine::start(Thread &thread, const Call &call, uint32_t firstPosition, unsigned lanes)
{
    const uint32_t watched = uint32_t(call.context.monitor.watched()) - firstPosition;
    thread.call = &call;
    thread.registers = bank(firstPosition / batchLanes % m_banks) + firstPosition % batchLanes;
    thread.firstPosition = firstPosition;
    thread.width = (lanes + blockLanes - 1) / blockLanes * blockLanes;
    thread.started = thread.active = thread.live = firstLanes(lanes);
    if (call.fragments)
        thread.live &= call.fragments->covered >> firstPosition;
    thread.killed = thread.abandoned = 0;
    thread.watched = watched < lanes ? LaneMask(1) << watched : 0;
    thread.iterations = 0;
    thread.next = 0;
    thread.waiting.resize(m_code.slotCount);
    thread.written.assign(m_code.outputWords.size(), 0);
}

void Machine::run(Call &call, uint32_t invocations, const Supply &supply, const Collect &collect)
{
    const Monitor &monitor = call.context.monitor;
    const unsigned width = std::bit_floor(std::clamp(monitor.settings().lanesTogether, blockLanes, batchLanes));
    const uint32_t threads = m_code.hasBarrier ? (invocations + width - 1) / width : 1;
    m_threads.resize(threads);
    loadUniforms(call);

    bool someWait = false;
    const auto advance = [&](Thread &thread) {
        proceed(thread);
        if (thread.next)
            someWait = true;
        else
            collect(thread);
    };
    for (uint32_t first = 0; first < invocations && !monitor.halted(); first += width) {
        Thread &thread = m_threads[first / width % threads];
        start(thread, call, first, std::min(width, invocations - first));
        if (first % batchLanes == 0)
            prepare(thread.registers, first, std::min(batchLanes, invocations - first), supply);
        advance(thread);
    }
    while (std::exchange(someWait, false)) {
        for (Thread &thread : m_threads) {
            if (thread.next && !monitor.halted())
                advance(thread);
        }
    }
}

} // namespace passlens::exec::gallium
