#include "compiler/passes/common/analysis_fates.h"

#include "compiler/passes/common/pass.h"

namespace passlens {
namespace {

constexpr NamedAnalysis analyses[] = {
    {BlockIndexAnalysis, "block_index", TR_NOOP("Analysis", "block indices")},
    {DominanceAnalysis, "dominance", TR_NOOP("Analysis", "dominance")},
    {LoopAnalysis, "loops", TR_NOOP("Analysis", "loops")},
    {LivenessAnalysis, "liveness", TR_NOOP("Analysis", "liveness")},
};
constexpr unsigned everyAnalysis = (1u << std::size(analyses)) - 1;

unsigned cachedAnalyses(const Shader &shader)
{
    unsigned cached = 0;
    for (const Function *function : shader.functions()) {
        for (const NamedAnalysis &analysis : analyses)
            cached |= function->hasAnalysis(Analysis(analysis.bit)) ? analysis.bit : 0;
    }
    return cached;
}

} // namespace

std::span<const NamedAnalysis> allAnalyses()
{
    return analyses;
}

bool runPass(const Pass &pass, Shader &shader, PassContext &context, AnalysisFates &fates)
{
    const unsigned before = cachedAnalyses(shader);
    const bool progress = pass.run(shader, context);
    const unsigned kept = progress ? pass.preserves & everyAnalysis : everyAnalysis;
    fates = {uint8_t(kept), uint8_t(everyAnalysis & ~kept), uint8_t(cachedAnalyses(shader) & ~before)};
    for (const Function *function : shader.functions())
        function->keepAnalyses(kept);
    return progress;
}

} // namespace passlens
