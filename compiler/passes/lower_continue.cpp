#include "compiler/analysis/loops.h"
#include "compiler/passes/common/pass.h"
#include "compiler/passes/common/remove_jumps.h"

namespace passlens {
namespace {

bool run(Shader &shader, PassContext &)
{
    bool progress = false;
    for (const Function *function : shader.functions()) {
        for (Loop *loop : findLoops(*function))
            progress |= removeContinues(shader, loop);
    }
    return progress;
}

} // namespace

extern const Pass lowerContinue = {
    "lower_continue", run, NoAnalyses,
    TR_NOOP("Pass",
            "Replaces each continue with ifs around the rest of the loop, for targets that have no such instruction.")};

} // namespace passlens
