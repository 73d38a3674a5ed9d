#include "compiler/intel/phases/scoreboard.h"

#include <algorithm>

namespace passlens::intel {

namespace {

constexpr unsigned addressRegister = registerCount;
constexpr unsigned longestDistance = 7;

void include(Footprint &footprint, const Footprint &other)
{
    footprint.reads |= other.reads;
    footprint.writes |= other.writes;
}

} // namespace

Footprint::Footprint(const Program &program, const Inst &inst)
{
    program.forEachUnitRead(inst, [&](uint32_t unit) { reads[unit] = true; });
    program.forEachUnitWritten(inst, [&](uint32_t unit) { writes[unit] = true; });
    writes[addressRegister] = inst.destination.file == File::Address;
    reads[addressRegister] =
        inst.send.indirect || std::ranges::find(inst.sources, File::Address, &Operand::file) != inst.sources.end();
    if (inst.sources[0].file == File::Indirect)
        reads.set();
}

void Scoreboard::findHazards(const Inst &inst, const Footprint &footprint, Waits &waits) const
{
    const Footprint::Registers touched = footprint.reads | footprint.writes;
    for (unsigned age = 0; age < pipelineDepth; ++age) {
        // The pipeline reads in order, so only an instruction outside it can overtake a read.
        const Footprint &earlier = m_inOrder[age];
        if ((earlier.writes & touched).any() || (inst.isOutOfOrder() && (earlier.reads & footprint.writes).any())) {
            const auto distance = uint8_t(std::min(age + 1, longestDistance));
            waits.distance = waits.distance == 0 ? distance : std::min(waits.distance, distance);
            break;
        }
    }
    // A fence orders only the reads whose replies have arrived.
    const bool isFence = inst.op == Op::Send && inst.send.kind == SendKind::Fence;
    for (unsigned token = 0; token < tokenCount; ++token) {
        const Footprint &holder = m_tokens[token];
        if (isFence ? holder.writes.any() : (holder.writes & touched).any())
            waits.results |= Tokens(1 << token);
        else if ((holder.reads & footprint.writes).any())
            waits.sources |= Tokens(1 << token);
    }
    waits.sources &= Tokens(~waits.results);
}

void Scoreboard::wait(Waits waits)
{
    if (waits.distance != 0)
        std::fill(m_inOrder.begin() + waits.distance - 1, m_inOrder.end(), Footprint());
    for (unsigned token = 0; (waits.results | waits.sources) >> token != 0; ++token) {
        if (waits.results >> token & 1)
            m_tokens[token] = {};
        else if (waits.sources >> token & 1)
            m_tokens[token].reads.reset();
    }
}

void Scoreboard::advance(const Footprint &footprint)
{
    std::shift_right(m_inOrder.begin(), m_inOrder.end(), 1);
    m_inOrder.front() = footprint;
}

void Scoreboard::hold(unsigned token, const Footprint &footprint)
{
    include(m_tokens[token], footprint);
    m_tokens[token].reads[addressRegister] = false; // A descriptor is read at once.
}

bool Scoreboard::unite(const Scoreboard &other)
{
    const Scoreboard before = *this;
    for (unsigned age = 0; age < pipelineDepth; ++age)
        include(m_inOrder[age], other.m_inOrder[age]);
    for (unsigned token = 0; token < tokenCount; ++token)
        include(m_tokens[token], other.m_tokens[token]);
    return m_inOrder != before.m_inOrder || m_tokens != before.m_tokens;
}

} // namespace passlens::intel
