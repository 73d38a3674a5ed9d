#include "compiler/exec/stage/monitor.h"

#include "compiler/support/allowance.h"

#include <algorithm>
#include <utility>

namespace passlens::exec {

void Monitor::enter(Stage stage, uint32_t invocations)
{
    checkAllowance();
    m_stage = stage;
    m_batch = nullptr;
    m_first = m_counts[size_t(stage)];
    m_counts[size_t(stage)] += invocations;
    const std::optional<Invocation> &watch = m_settings.watch;
    m_watched =
        watch && watch->stage == stage && watch->index - m_first < invocations ? int(watch->index - m_first) : -1;
}

void Monitor::enter(const FragmentBatch &batch)
{
    checkAllowance();
    m_stage = Stage::Fragment;
    m_batch = &batch;
    m_counts[size_t(m_stage)] += uint32_t(std::popcount(batch.covered));
    m_watched = -1;
    const std::optional<Invocation> &watch = m_settings.watch;
    for (unsigned lane = 0; watch && watch->stage == m_stage && lane < batch.lanes; ++lane) {
        if ((batch.covered >> lane & 1) && batch.x[lane] == watch->x && batch.y[lane] == watch->y) {
            m_watched = int(lane);
            m_trace.clear();
        }
    }
}

Invocation Monitor::invocationAt(uint32_t position) const
{
    if (m_batch)
        return {.stage = m_stage, .x = m_batch->x[position], .y = m_batch->y[position]};
    return {.stage = m_stage, .index = m_first + position};
}

void Monitor::trace(const TraceEntry &entry)
{
    if (m_trace.size() < maxTraceEntries)
        m_trace.push_back(entry);
}

void Monitor::report(Incident::Kind kind, CodePlace place, uint32_t position)
{
    m_halted |= kind == Incident::Kind::OutOfBudget && m_settings.haltsAtBudget;
    const auto known = std::ranges::find_if(m_incidents, [&](const Incident &incident) {
        return incident.kind == kind && incident.place == place && incident.invocation.stage == m_stage;
    });
    if (known == m_incidents.end())
        m_incidents.push_back({kind, invocationAt(position), place});
    else
        ++known->count;
}

void Monitor::fail(CodePlace place, Message why)
{
    if (!std::exchange(m_halted, true))
        m_incidents.push_back({Incident::Kind::Fault, {.stage = m_stage}, place, std::move(why)});
}

Message describe(const Incident &incident)
{
    switch (incident.kind) {
    case Incident::Kind::ReadOutOfBounds: return TR_NOOP("Run", "a read is out of bounds, and gives zero");
    case Incident::Kind::WriteOutOfBounds: return TR_NOOP("Run", "a write is out of bounds, and is dropped");
    case Incident::Kind::OutOfBudget: return TR_NOOP("Run", "a loop has not ended within the budget of iterations");
    case Incident::Kind::Fault: break;
    }
    return incident.detail;
}

Message describe(const Invocation &invocation)
{
    if (invocation.stage == Stage::Fragment)
        return {TR_NOOP("Run", "pixel ({0}, {1})"), invocation.x, invocation.y};
    if (invocation.stage == Stage::Vertex)
        return {TR_NOOP("Run", "vertex {0}"), invocation.index};
    return {TR_NOOP("Run", "{0} invocation {1}"), stageSuffix(invocation.stage), invocation.index};
}

} // namespace passlens::exec
