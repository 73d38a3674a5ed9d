#pragma once

#include "compiler/exec/eu/send.h"
#include "compiler/exec/stage/monitor.h"

// What an instruction that has just run did for its channel `index`.
namespace passlens::exec::eu {

/// The destination's value, or the flag if the destination is null.
TraceEntry traceInstruction(const Inst &inst, const Registers &registers, unsigned index);
/// The first four values of the reply, or else of the data.
TraceEntry traceSend(const Send &send, unsigned index);

} // namespace passlens::exec::eu
