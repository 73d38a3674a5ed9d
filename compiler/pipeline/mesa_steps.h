#pragma once

#include "compiler/pipeline/compile.h"

namespace passlens {

/// Has Mesa's driver compile the modules of a compilation that has come as far as SPIR-V, and adds what it prints to
/// the stages. If the driver fails, they keep what it had printed until then.
void addMesaSteps(Compilation &compilation, const Request &request, const std::stop_token &stop);

} // namespace passlens
