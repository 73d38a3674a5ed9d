#include "compiler/intel/schedule/dependences.h"

#include "compiler/intel/machine/flow_graph.h"

#include <numeric>

namespace passlens::intel {

namespace {

/// What instructions share besides the units, which they are numbered after.
enum Resource : uint8_t { FirstFlag, SecondFlag, Address, Accumulator, Memory, ResourceCount };

bool staysInPlace(const Inst &inst)
{
    return inst.isControlFlow() || inst.send.endsThread || inst.op == Op::Wait || inst.isSync() ||
           inst.destination.file == File::State;
}

/// A mov to null waits for a fence's reply, and later accesses must stay behind it.
bool changesMemory(const Inst &inst)
{
    return inst.op == Op::Send ? hasSideEffects(inst.send.kind)
                               : inst.destination.file == File::Null && inst.condition == Condition::None;
}

} // namespace

class Dependences::Builder
{
public:
    Builder(const Program &program, Dependences &graph)
        : m_program(program), m_graph(graph), m_states(program.unitCount + ResourceCount)
    {
        m_reads.reserve(3 * program.code.size());
    }

    void add(uint32_t position, uint32_t firstOfStretch)
    {
        const Inst &inst = m_program.code[position];
        const uint32_t others = m_program.unitCount;
        m_position = position;
        m_first = firstOfStretch;

        m_program.forEachUnitRead(inst, [&](uint32_t unit) { read(unit); });
        if (inst.predicate != Predicate::None || inst.sources[0].file == File::Flag)
            read(others + (inst.predicate != Predicate::None ? uint32_t(inst.flag) : inst.sources[0].number));
        if (inst.send.indirect)
            read(others + Address);
        if (inst.op == Op::Send && inst.send.kind != SendKind::ConstantRead)
            read(others + Memory, false);

        m_program.forEachUnitWritten(inst, [&](uint32_t unit) { write(unit); });
        if (inst.writesFlag())
            write(others + (inst.destination.file == File::Flag ? inst.destination.number : uint32_t(inst.flag)));
        if (inst.destination.file == File::Address || inst.op == Op::Broadcast)
            write(others + Address);
        if (inst.destination.file == File::Accumulator || inst.op == Op::Mach)
            write(others + Accumulator);
        if (changesMemory(inst))
            write(others + Memory, false);
    }

private:
    struct State
    {
        uint32_t writer = nowhere;
        uint32_t lastRead = nowhere; ///< Since that write: an index into m_reads.
    };
    struct Read
    {
        uint32_t position;
        uint32_t earlier;
    };

    bool isInStretch(uint32_t position) const { return position >= m_first && position < m_position; }

    void follow(uint32_t earlier, bool needsResult)
    {
        if (!isInStretch(earlier))
            return;
        std::vector<Edge> &edges = m_graph.m_before.edges;
        const uint32_t latency = needsResult ? m_graph.m_timings[earlier].latency : 0;
        // The registers of one operand nearly always have the same writer.
        if (edges.size() > m_graph.m_before.starts.back() && edges.back().other == earlier)
            edges.back().latency = std::max(edges.back().latency, latency);
        else
            edges.push_back({earlier, latency});
    }

    void read(uint32_t resource, bool waits = true)
    {
        State &state = m_states[resource];
        follow(state.writer, waits);
        m_reads.push_back({m_position, state.lastRead});
        state.lastRead = uint32_t(m_reads.size() - 1);
    }

    void write(uint32_t resource, bool waits = true)
    {
        State &state = m_states[resource];
        for (uint32_t link = state.lastRead; link != nowhere; link = m_reads[link].earlier)
            follow(m_reads[link].position, false);
        if (isInStretch(state.writer))
            follow(state.writer, waits && m_program.code[state.writer].isOutOfOrder());
        state = {.writer = m_position};
    }

    const Program &m_program;
    Dependences &m_graph;
    std::vector<State> m_states; ///< By unit, and then by resource.
    std::vector<Read> m_reads;
    uint32_t m_position = 0;
    uint32_t m_first = 0;
};

Dependences::Dependences(const Program &program)
{
    const auto count = uint32_t(program.code.size());
    m_timings.reserve(count);
    m_before.starts.reserve(count + 1);
    m_before.edges.reserve(size_t(4) * count);
    Builder builder(program, *this);
    uint32_t first = 0;
    for (uint32_t position = 0; position < count; ++position) {
        m_timings.push_back(timingOf(program.code[position]));
        m_before.starts.push_back(uint32_t(m_before.edges.size()));
        if (!staysInPlace(program.code[position])) {
            builder.add(position, first);
            continue;
        }
        if (position - first > 2)
            m_stretches.push_back({first, position});
        first = position + 1;
    }
    m_before.starts.push_back(uint32_t(m_before.edges.size()));
    m_after = m_before.reversed();
}

Dependences::Lists Dependences::Lists::reversed() const
{
    Lists result{std::vector<Edge>(edges.size()), std::vector<uint32_t>(starts.size())};
    for (const Edge &edge : edges)
        ++result.starts[edge.other];
    std::partial_sum(result.starts.begin(), result.starts.end(), result.starts.begin());
    for (auto position = uint32_t(starts.size() - 1); position-- > 0;) {
        for (const Edge &edge : of(position))
            result.edges[--result.starts[edge.other]] = {position, edge.latency};
    }
    return result;
}

void reorder(Program &program, Stretch stretch, const Order &order)
{
    const std::vector<Inst> old(program.code.begin() + stretch.first, program.code.begin() + stretch.end);
    for (uint32_t index = 0; index < order.size(); ++index)
        program.code[stretch.first + index] = old[order[index] - stretch.first];
}

} // namespace passlens::intel
