#pragma once

#include "compiler/tgsi/translate/sampler_units.h"

namespace passlens::tgsi {

bool translateTexture(Emitter &emitter, SamplerUnits &units, const Instruction &instruction);

} // namespace passlens::tgsi
