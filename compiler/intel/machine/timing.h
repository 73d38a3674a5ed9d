#pragma once

#include "compiler/intel/machine/program.h"
#include "compiler/support/message.h"

namespace passlens::intel {

/// In cycles. These are round figures for all generations, and assume that every cache hits.
struct Timing
{
    unsigned issue = 0;   ///< Until the thread can start its next instruction.
    unsigned latency = 0; ///< Until the result can be read.
};

Timing timingOf(const Inst &inst);

/// For code with real registers.
int estimateCycles(const Program &program);
constexpr Text cycleMethod = TR_NOOP(
    "Intel", "An estimate for one thread alone on its execution unit. Instructions start in order, each 2 cycles after "
             "the last for each register that it writes (math: 4 to 16), and wait for their sources: 14 cycles after "
             "arithmetic, 22 or more after math, 200 after the sampler, the URB or a constant read, 300 after other "
             "memory and 600 after an atomic. Both arms of each if count, and each loop counts 10 times.");

} // namespace passlens::intel
