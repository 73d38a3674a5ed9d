#include "compiler/intel/widths.h"

#include "compiler/intel/select/thread_layout.h"
#include "compiler/ir/shader.h"

namespace passlens::intel {

namespace {

/// The hardware picks between the two for each group of pixels.
WidthPlan planFragmentWidths(const Shader &shader)
{
    if (ShaderUsage(shader).outputs[SlotDualSource] != 0)
        return {{{.remark = TR_NOOP("Intel", "There is no SIMD16 code, because a write of two colours for blending "
                                             "has only eight channels.")}}};
    return {{{}, {.width = usualWidth, .isOptional = true}}};
}

/// A driver dispatches one width, and wider threads do more for each instruction.
WidthPlan planComputeWidths(const Shader &shader, const Target &target)
{
    const uint64_t narrowThreads = threadsInWorkgroup(shader, narrowestWidth);
    if (narrowThreads == 1)
        return {{{.remark = TR_NOOP("Intel", "SIMD8 is the best width, because it holds the whole workgroup.")}}};
    if (narrowThreads > target.maxThreadsInWorkgroup) {
        const bool usualIsEnough = threadsInWorkgroup(shader, usualWidth) <= target.maxThreadsInWorkgroup;
        const unsigned width = usualIsEnough ? usualWidth : widestComputeWidth(target);
        return {
            {{.width = width,
              .remark = Message(TR_NOOP("Intel", "SIMD{0} is too narrow: a workgroup would take {1} threads, and the "
                                                 "hardware runs at most {2} together."),
                                width / 2, threadsInWorkgroup(shader, width / 2), target.maxThreadsInWorkgroup)}}};
    }
    return {{{.width = usualWidth,
              .isOptional = true,
              .remark = TR_NOOP("Intel", "SIMD16 is the best width if it needs no spills.")},
             {}},
            true};
}

} // namespace

unsigned widestComputeWidth(const Target &target)
{
    constexpr unsigned largestWorkgroup = 1024;
    return target.maxThreadsInWorkgroup * usualWidth < largestWorkgroup ? 2 * usualWidth : usualWidth;
}

WidthPlan planWidths(const Shader &shader, const Target &target)
{
    switch (shader.stage()) {
    case Stage::Fragment: return planFragmentWidths(shader);
    case Stage::Compute: return planComputeWidths(shader, target);
    default: return {{Attempt{}}};
    }
}

} // namespace passlens::intel
