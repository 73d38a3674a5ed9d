#include "compiler/passes/common/memory_access.h"

namespace passlens {
namespace {

bool run(Shader &shader, PassContext &context)
{
    constexpr Modes modes = modesOf(Mode::AtomicCounter);
    if (shader.variables(modes).empty())
        return false;
    return lowerAccesses(shader, context, modes, [&](Builder &b, Instruction *access) {
        const Variable &counter = *derefVariable(shader, access->source(0));
        MemoryPlace place = placeInVariable(b, access->source(0), Mode::Ssbo, Layout::Packed, counter.offset);
        place.buffer = b.constInt(counter.driverLocation);
        place.access = AccessCoherent; // A read must see what other invocations have counted.
        return lowerMemoryAccess(b, context, access, place);
    });
}

} // namespace

extern const Pass lowerAtomicCounters = {
    "lower_atomic_counters", run, ControlFlowAnalyses,
    TR_NOOP("Pass",
            "Turns each operation on an atomic counter into one on a storage buffer, at the counter's offset.")};

} // namespace passlens
