#include "compiler/intel/schedule/orders.h"

#include <numeric>

namespace passlens::intel {

namespace {

/// Above what is live at the stretch's start.
int peakOf(const Order &order, Stretch stretch, UnitLives &lives)
{
    int live = 0;
    int peak = 0;
    lives.begin(stretch);
    for (const uint32_t position : order) {
        peak = std::max(peak, live += lives.born(position));
        lives.take(position, [&](uint32_t) { --live; });
    }
    return peak;
}

class DemandScheduler
{
public:
    DemandScheduler(const Dependences &graph, Stretch stretch, UnitLives &lives)
        : m_graph(graph), m_stretch(stretch), m_lives(lives), m_nodes(stretch.size())
    {}

    Order run()
    {
        m_lives.begin(m_stretch);
        for (uint32_t position = m_stretch.first; position < m_stretch.end; ++position) {
            node(position).waitsFor = uint32_t(m_graph.before(position).size());
            for (const Dependences::Edge &edge : m_graph.before(position))
                node(position).depth = std::max(node(position).depth, node(edge.other).depth + 1);
        }
        for (uint32_t position = m_stretch.first; position < m_stretch.end; ++position) {
            if (m_graph.after(position).empty() || isFree(position))
                demand(position);
        }
        return std::move(m_order);
    }

private:
    struct Node
    {
        uint32_t waitsFor = 0;
        uint32_t depth = 0; ///< The longest chain that leads to it.
        bool taken = false;
    };

    Node &node(uint32_t position) { return m_nodes[position - m_stretch.first]; }

    bool isFree(uint32_t position)
    {
        return !node(position).taken && node(position).waitsFor == 0 &&
               m_lives.born(position) <= m_lives.dying(position);
    }

    /// Takes an instruction after what it needs, the deepest of that first, so that the rest need not wait in
    /// registers.
    void demand(uint32_t root)
    {
        for (std::vector<uint32_t> stack{root}; !stack.empty();) {
            const uint32_t position = stack.back();
            if (node(position).taken || node(position).waitsFor == 0) {
                stack.pop_back();
                takeWithFreeFollowers(position);
                continue;
            }
            const size_t height = stack.size();
            for (const Dependences::Edge &edge : m_graph.before(position)) {
                if (!node(edge.other).taken)
                    stack.push_back(edge.other);
            }
            std::ranges::sort(std::span(stack).subspan(height), {},
                              [&](uint32_t needed) { return std::pair(node(needed).depth, ~needed); });
        }
    }

    void takeWithFreeFollowers(uint32_t first)
    {
        if (node(first).taken)
            return;
        size_t next = m_order.size();
        for (take(first); next < m_order.size(); ++next) {
            for (const Dependences::Edge &edge : m_graph.after(m_order[next])) {
                if (isFree(edge.other))
                    take(edge.other);
            }
        }
    }

    void take(uint32_t position)
    {
        node(position).taken = true;
        m_order.push_back(position);
        m_lives.take(position, [](uint32_t) {});
        for (const Dependences::Edge &edge : m_graph.after(position))
            --node(edge.other).waitsFor;
    }

    const Dependences &m_graph;
    Stretch m_stretch;
    UnitLives &m_lives;
    std::vector<Node> m_nodes;
    Order m_order;
};

} // namespace

Order orderForPressure(const Dependences &graph, Stretch stretch, UnitLives &lives)
{
    Order old(stretch.size());
    std::iota(old.begin(), old.end(), stretch.first);
    const Order order = DemandScheduler(graph, stretch, lives).run();
    return peakOf(order, stretch, lives) < peakOf(old, stretch, lives) ? order : Order();
}

} // namespace passlens::intel
