#pragma once

#include "compiler/compare/step_alignment.h"

namespace passlens {

/// Whether both sides have the stage, and end in what Mesa has printed.
bool areBothOfMesa(const Sides<const StageResult *> &stages);

/// Mesa's passes come in no groups, and most run many times, so their names alone would pair the wrong runs. This pairs
/// the changes for as long as they give the same code, and goes by names only between and after those.
std::vector<AlignedStep> alignMesaSteps(const Sides<const StageResult *> &stages, StepFingerprints &fingerprints);

} // namespace passlens
