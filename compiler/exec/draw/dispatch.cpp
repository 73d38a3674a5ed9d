#include "compiler/exec/draw/draw.h"

namespace passlens::exec {

void dispatch(const Program &program, WorkgroupId count, Monitor &monitor)
{
    const ProgramStage *stage = program.find(Stage::Compute);
    if (!stage) {
        monitor.fail({}, TR_NOOP("Run", "workgroups are dispatched, but there is no compute shader"));
        return;
    }
    const std::array<uint32_t, 3> &size = stage->executor->info().workgroupSize;
    const uint32_t invocations = size[0] * size[1] * size[2];
    const double total = double(count[0]) * count[1] * count[2] * invocations;
    if (total > maxInvocations) {
        monitor.fail({}, {TR_NOOP("Run", "{0} by {1} by {2} workgroups have more than the limit of {3} invocations"),
                          count[0], count[1], count[2], maxInvocations});
        return;
    }

    const DrawConstants constants;
    for (uint32_t i = 0; i < count[0] * count[1] * count[2] && !monitor.halted(); ++i) {
        const WorkgroupId id{i % count[0], i / count[0] % count[1], i / count[0] / count[1]};
        monitor.enter(Stage::Compute, invocations);
        stage->executor->runWorkgroup(id, count, {stage->bindings, constants, monitor});
    }
}

} // namespace passlens::exec
