#pragma once

#include "compiler/pipeline/compile.h"

namespace passlens {

/// Has Mesa's driver compile the modules of a compilation that has come as far as SPIR-V, and adds what it prints to
/// the stages. If the driver fails, they keep what it had printed until then.
void addMesaSteps(Compilation &compilation, const Request &request, const std::stop_token &stop);

/// Whether the stage came from Mesa's driver or from one of its logs.
bool endsInMesa(const StageResult &stage);

/// What the driver prints for a compilation of this request, up to any failure. A compilation does not keep that text,
/// so this runs the driver again. Empty if the compilation has no step of the driver's.
std::string recordMesaLog(const Compilation &compilation, const Request &request, const std::stop_token &stop = {});

} // namespace passlens
