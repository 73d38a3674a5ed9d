#include "compiler/intel/machine/flow_graph.h"
#include "compiler/intel/schedule/orders.h"

namespace passlens::intel {

namespace {

/// How far an instruction may move up. It covers a sampler's latency, and keeps the cost linear.
constexpr uint32_t window = 128;

class ListScheduler
{
public:
    ListScheduler(const Dependences &graph, Stretch stretch, RegisterBudget *budget)
        : m_graph(graph), m_stretch(stretch), m_budget(budget), m_nodes(stretch.size()), m_frontier(stretch.first),
          m_admitted(stretch.first)
    {}

    Order run()
    {
        const uint32_t oldTime = timeInOldOrder();
        if (oldTime <= measurePaths())
            return {};
        if (m_budget)
            m_budget->lives.begin(m_stretch);
        Order order;
        order.reserve(m_stretch.size());
        while (m_frontier < m_stretch.end) {
            admit();
            order.push_back(takeBest());
        }
        return m_finish < oldTime ? order : Order();
    }

private:
    struct Node
    {
        uint32_t path = 0;     ///< The cycles from its start to the end of all that depends on it.
        uint32_t earliest = 0; ///< When the instructions taken so far let it start.
        uint32_t waitsFor = 0;
        bool taken = false;
    };

    Node &node(uint32_t position) { return m_nodes[position - m_stretch.first]; }

    uint32_t timeInOldOrder() const
    {
        std::vector<uint32_t> starts(m_stretch.size());
        uint32_t clock = 0;
        uint32_t finish = 0;
        for (uint32_t position = m_stretch.first; position < m_stretch.end; ++position) {
            for (const Dependences::Edge &edge : m_graph.before(position))
                clock = std::max(clock, starts[edge.other - m_stretch.first] + edge.latency);
            starts[position - m_stretch.first] = clock;
            finish = std::max(finish, clock + m_graph.timing(position).latency);
            clock += m_graph.timing(position).issue;
        }
        return finish;
    }

    /// Gives the longest, which no order can beat.
    uint32_t measurePaths()
    {
        uint32_t longest = 0;
        for (uint32_t position = m_stretch.end; position-- > m_stretch.first;) {
            Node &own = node(position);
            own.waitsFor = uint32_t(m_graph.before(position).size());
            own.path = m_graph.timing(position).latency;
            for (const Dependences::Edge &edge : m_graph.after(position))
                own.path =
                    std::max(own.path, std::max(edge.latency, m_graph.timing(position).issue) + node(edge.other).path);
            longest = std::max(longest, own.path);
        }
        return longest;
    }

    void admit()
    {
        for (; m_admitted < std::min(m_frontier + window, m_stretch.end); ++m_admitted) {
            if (node(m_admitted).waitsFor == 0)
                offer(m_admitted);
        }
    }

    /// A candidate carries what it is chosen by, because the choice is the hot loop.
    struct Candidate
    {
        uint32_t position;
        uint32_t earliest;
        uint32_t path;
    };

    void offer(uint32_t position) { m_ready.push_back({position, node(position).earliest, node(position).path}); }

    /// Of those up to `last`: the one that can start first, then the one with the longest path, then the oldest.
    Candidate &best(uint32_t last)
    {
        Candidate *chosen = m_ready.data();
        uint64_t lowest = ~uint64_t(0);
        for (Candidate &candidate : m_ready) {
            const uint64_t wait = candidate.earliest > m_clock ? candidate.earliest - m_clock : 0;
            const uint64_t rank = wait << 48 | uint64_t(~candidate.path) << 16 | (candidate.position - m_frontier);
            if (rank < lowest && candidate.position <= last) {
                lowest = rank;
                chosen = &candidate;
            }
        }
        return *chosen;
    }

    /// The first position that would have too much live if the instruction moved up past it, or nowhere.
    uint32_t firstOverflow(uint32_t position) const
    {
        const int born = m_budget ? m_budget->lives.born(position) : 0;
        for (uint32_t passed = m_frontier; born != 0 && passed < position; ++passed) {
            if (m_budget->pressure[passed] + born > m_budget->limit)
                return passed;
        }
        return nowhere;
    }

    uint32_t takeBest()
    {
        Candidate *chosen = &best(nowhere);
        for (uint32_t last = firstOverflow(chosen->position); last != nowhere; last = firstOverflow(chosen->position))
            chosen = &best(last);
        const uint32_t position = chosen->position;
        *chosen = m_ready.back();
        m_ready.pop_back();
        if (m_budget)
            charge(position);
        start(position);
        return position;
    }

    void charge(uint32_t position)
    {
        const auto add = [&](uint32_t end, int units) {
            for (uint32_t passed = m_frontier; passed < std::min(end, m_admitted); ++passed)
                m_budget->pressure[passed] += units;
        };
        // Most units die with the instruction that was their last before, so one sweep does for all.
        int change = m_budget->lives.born(position);
        m_budget->lives.take(position, [&](uint32_t oldEnd) {
            if (oldEnd == position)
                --change;
            else
                add(oldEnd, -1);
        });
        if (change != 0)
            add(position, change);
    }

    void start(uint32_t position)
    {
        m_clock = std::max(m_clock, node(position).earliest);
        m_finish = std::max(m_finish, m_clock + m_graph.timing(position).latency);
        for (const Dependences::Edge &edge : m_graph.after(position)) {
            Node &later = node(edge.other);
            later.earliest = std::max(later.earliest, m_clock + edge.latency);
            if (--later.waitsFor == 0 && edge.other < m_admitted)
                offer(edge.other);
        }
        m_clock += m_graph.timing(position).issue;
        node(position).taken = true;
        while (m_frontier < m_stretch.end && node(m_frontier).taken)
            ++m_frontier;
    }

    const Dependences &m_graph;
    Stretch m_stretch;
    RegisterBudget *m_budget;
    std::vector<Node> m_nodes;
    std::vector<Candidate> m_ready;
    uint32_t m_frontier; ///< The first position that has not been taken. It is always ready.
    uint32_t m_admitted; ///< The end of the window.
    uint32_t m_clock = 0;
    uint32_t m_finish = 0;
};

} // namespace

Order orderForLatency(const Dependences &graph, Stretch stretch, RegisterBudget *budget)
{
    return ListScheduler(graph, stretch, budget).run();
}

} // namespace passlens::intel
