#include "compiler/compare/log_comparison.h"

#include "compiler/compare/log_cuts.h"
#include "compiler/compare/mesa_alignment.h"

#include <algorithm>
#include <deque>
#include <set>

namespace passlens {
namespace {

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
