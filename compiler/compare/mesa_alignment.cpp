#include "compiler/compare/mesa_alignment.h"

#include "compiler/listing/common_order.h"
#include "compiler/pipeline/mesa_steps.h"

#include <algorithm>

namespace passlens {
namespace {

class MesaAligner
{
public:
    MesaAligner(const Sides<const StageResult *> &stages, StepFingerprints &fingerprints)
        : m_stages(stages), m_fingerprints(fingerprints)
    {}

    std::vector<AlignedStep> run()
    {
        for (Sides<int> change = nextChanges(); change[0] < size(0) && change[1] < size(1); change = nextChanges()) {
            if (!isSameCode(change)) {
                // A change that only renumbers has no counterpart.
                change = {nextRealChange(0, change[0]), nextRealChange(1, change[1])};
                if (change[0] == size(0) || change[1] == size(1) || !isSameCode(change))
                    break;
            }
            alignByNameUpTo(change);
            addRow({true, true});
        }
        alignByNameUpTo({size(0), size(1)});
        return std::move(m_rows);
    }

private:
    int size(int side) const { return int(steps(side).size()); }
    const std::vector<Step> &steps(int side) const { return m_stages[side]->steps; }

    int nextChange(int side, int from) const
    {
        while (from < size(side) && !steps(side)[from].changed)
            ++from;
        return from;
    }

    Sides<int> nextChanges() const { return {nextChange(0, m_next[0]), nextChange(1, m_next[1])}; }

    int nextRealChange(int side, int from) const
    {
        const Sides<const StageResult *> own{m_stages[side], m_stages[side]};
        while (from > 0 && from < size(side) && !codeDiffers(own, {.shown = {from - 1, from}}, m_fingerprints))
            from = nextChange(side, from + 1);
        return from;
    }

    bool isSameCode(Sides<int> shown) const { return !codeDiffers(m_stages, {.shown = shown}, m_fingerprints); }

    void addRow(Sides<bool> runs)
    {
        AlignedStep &row = m_rows.emplace_back();
        for (const int side : {0, 1}) {
            row.step[side] = runs[side] ? m_next[side]++ : -1;
            row.shown[side] = std::max(m_next[side] - 1, 0);
        }
    }

    void addLoneRowsUpTo(Sides<int> end)
    {
        while (m_next[0] < end[0])
            addRow({true, false});
        while (m_next[1] < end[1])
            addRow({false, true});
    }

    void alignByNameUpTo(Sides<int> end)
    {
        while (m_next[0] < end[0] && m_next[1] < end[1] && placeOf(steps(0)[m_next[0]]) == placeOf(steps(1)[m_next[1]]))
            addRow({true, true});
        const Sides<int> start = m_next;
        Sides<std::vector<size_t>> places;
        for (const int side : {0, 1}) {
            for (int step = start[side]; step < end[side]; ++step)
                places[side].push_back(placeOf(steps(side)[step]));
        }
        for (const Match match : findCommonOrder(places[0], places[1])) {
            addLoneRowsUpTo({start[0] + match.a, start[1] + match.b});
            addRow({true, true});
        }
        addLoneRowsUpTo(end);
    }

    const Sides<const StageResult *> &m_stages;
    StepFingerprints &m_fingerprints;
    Sides<int> m_next{};
    std::vector<AlignedStep> m_rows;
};

} // namespace

bool areBothOfMesa(const Sides<const StageResult *> &stages)
{
    return std::ranges::all_of(stages, [](const StageResult *stage) { return stage && endsInMesa(*stage); });
}

std::vector<AlignedStep> alignMesaSteps(const Sides<const StageResult *> &stages, StepFingerprints &fingerprints)
{
    return MesaAligner(stages, fingerprints).run();
}

} // namespace passlens
