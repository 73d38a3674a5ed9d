#pragma once

#include "compiler/intel/machine/history.h"
#include "compiler/listing/listing.h"

namespace passlens::intel {

/// What views may ask about the listing of this program.
std::shared_ptr<const MachineDetails> reportOn(RestoredProgram program);

} // namespace passlens::intel
