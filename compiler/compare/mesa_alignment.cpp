#include "compiler/compare/mesa_alignment.h"

#include "compiler/compare/log_cuts.h"
#include "compiler/listing/common_order.h"
#include "compiler/pipeline/mesa_steps.h"

#include <algorithm>
#include <deque>
#include <set>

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

/// What shows two shaders of one stage to be the same, from the surest to the weakest.
enum class Sign : uint8_t { SourceHash, FirstText, FirstCode, Order };

/// None if the shader lacks this sign.
std::optional<size_t> hashOfSign(const StageResult &shader, Sign sign)
{
    const auto first = int(std::ranges::find(shader.steps, true, &Step::changed) - shader.steps.begin());
    switch (sign) {
    case Sign::SourceHash:
        return shader.sourceHash.empty() ? std::nullopt : std::optional(std::hash<std::string>()(shader.sourceHash));
    case Sign::FirstText: return shader.logPlaces[first].textHash;
    case Sign::FirstCode: return StepFingerprints().of(shader, first); // It takes a parse, and ignores the numbers.
    case Sign::Order: break;
    }
    return 0;
}

std::vector<StageComparison> pairShaders(const Compilation &a, const Compilation &b)
{
    std::vector<StageComparison> pairs;
    std::set<std::string> takenNames;
    for (const StageResult &shader : a.stages) {
        pairs.push_back({.stage = shader.stage, .label = shader.label, .result = {&shader, nullptr}});
        takenNames.insert(shader.name().text());
    }
    std::set<const StageResult *> paired;
    for (const Sign sign : {Sign::SourceHash, Sign::FirstText, Sign::FirstCode, Sign::Order}) {
        std::map<std::pair<Stage, std::optional<size_t>>, std::deque<const StageResult *>> waiting;
        for (const StageResult &shader : b.stages) {
            if (const std::optional<size_t> hash = paired.contains(&shader) ? std::nullopt : hashOfSign(shader, sign))
                waiting[{shader.stage, hash}].push_back(&shader);
        }
        for (StageComparison &pair : pairs) {
            if (pair.result[1] || paired.size() == b.stages.size())
                continue;
            if (auto &queue = waiting[{pair.stage, hashOfSign(*pair.result[0], sign)}]; !queue.empty()) {
                paired.insert(pair.result[1] = queue.front());
                queue.pop_front();
            }
        }
    }
    for (const StageResult &shader : b.stages) {
        if (paired.contains(&shader))
            continue;
        const std::string name = shader.name().text();
        pairs.push_back({.stage = shader.stage,
                         .label = takenNames.contains(name) ? name + '\'' : shader.label,
                         .result = {nullptr, &shader}});
    }
    return pairs;
}

void compareShaders(const Comparison &comparison, StageComparison &pair, const std::stop_token &stop)
{
    StepFingerprints fingerprints;
    const bool hasBoth = pair.result[0] && pair.result[1];
    pair.rows = hasBoth ? alignMesaSteps(pair.result, fingerprints) : alignSteps(pair.result);
    const std::optional<LogCut> cut = hasBoth ? findCut(comparison, pair) : std::nullopt;
    for (int i = 0; i < int(pair.rows.size()) && !stop.stop_requested(); ++i) {
        AlignedStep &row = pair.rows[i];
        const auto changes = [&](int side) {
            return row.step[side] >= 0 && pair.result[side]->steps[row.step[side]].changed;
        };
        if ((cut && i >= cut->row) || (hasBoth && !changes(0) && !changes(1)))
            row.differs = i > 0 && pair.rows[i - 1].differs;
        else
            row.differs = codeDiffers(pair.result, row, fingerprints);
        if (row.differs && pair.firstDifference < 0)
            pair.firstDifference = i;
    }
    pair.sameAssembly = sameAssembly(pair.result, fingerprints);
    const auto lastAgreement = std::ranges::find(pair.rows.rbegin(), pair.rows.rend(), false, &AlignedStep::differs);
    if (const int row = int(pair.rows.rend() - lastAgreement);
        row > pair.firstDifference && row < int(pair.rows.size()))
        pair.lastingDifference = row;
}

/// A shader that begins after all that the two logs share is no difference if the other log is cut off.
void excuseShadersBeyondCut(Comparison &comparison, int cutSide)
{
    const int whole = 1 - cutSide;
    uint32_t lastShared = 0;
    for (const StageComparison &pair : comparison.stages) {
        if (pair.result[0] && pair.result[1])
            lastShared = std::max(lastShared, pair.result[whole]->logPlaces.front().line);
    }
    for (StageComparison &pair : comparison.stages) {
        if (pair.result[cutSide] || pair.result[whole]->logPlaces.front().line < lastShared)
            continue;
        pair.firstDifference = pair.lastingDifference = -1;
        for (AlignedStep &row : pair.rows)
            row.differs = false;
    }
}

} // namespace

bool areBothOfMesa(const Sides<const StageResult *> &stages)
{
    return std::ranges::all_of(stages, [](const StageResult *stage) { return stage && endsInMesa(*stage); });
}

std::vector<AlignedStep> alignMesaSteps(const Sides<const StageResult *> &stages, StepFingerprints &fingerprints)
{
    return MesaAligner(stages, fingerprints).run();
}

void compareLogs(Comparison &comparison, const std::stop_token &stop)
{
    comparison.stages = pairShaders(*comparison.side[0], *comparison.side[1]);
    for (StageComparison &pair : comparison.stages)
        compareShaders(comparison, pair, stop);
    for (const int side : {0, 1}) {
        if (comparison.side[0]->isLog() && comparison.side[1]->isLog() && endsInCut(*comparison.side[side]))
            excuseShadersBeyondCut(comparison, side);
    }
}

} // namespace passlens
