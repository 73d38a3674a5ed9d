#pragma once

#include "compiler/intel/machine/timing.h"

namespace passlens::intel {

/// Positions between two instructions that nothing may cross, such as branches.
struct Stretch
{
    uint32_t first = 0;
    uint32_t end = 0;

    uint32_t size() const { return end - first; }
};

/// The positions of a stretch, in the order in which they are to run.
using Order = std::vector<uint32_t>;

/// Which instructions of each stretch must stay before which. It works on virtual registers and on real ones.
class Dependences
{
public:
    struct Edge
    {
        uint32_t other = 0;   ///< A position.
        uint32_t latency = 0; ///< From the start of the earlier to the start of the later.
    };

    explicit Dependences(const Program &program);

    const std::vector<Stretch> &stretches() const { return m_stretches; }
    std::span<const Edge> before(uint32_t position) const { return m_before.of(position); }
    std::span<const Edge> after(uint32_t position) const { return m_after.of(position); }
    Timing timing(uint32_t position) const { return m_timings[position]; }

private:
    class Builder;
    struct Lists
    {
        std::vector<Edge> edges;
        std::vector<uint32_t> starts; ///< By position, and one for the end.

        std::span<const Edge> of(uint32_t position) const
        {
            return {edges.data() + starts[position], edges.data() + starts[position + 1]};
        }
        Lists reversed() const;
    };

    std::vector<Stretch> m_stretches;
    std::vector<Timing> m_timings;
    Lists m_before;
    Lists m_after;
};

void reorder(Program &program, Stretch stretch, const Order &order);

} // namespace passlens::intel
