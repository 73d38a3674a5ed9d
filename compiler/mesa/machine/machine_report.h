#pragma once

#include "compiler/listing/listing.h"

namespace passlens::mesa {

/// What views may ask about a listing of Mesa's assembly. Null if it has no instruction, or is for a GPU after Gen12,
/// whose text does not say how large a register is.
std::shared_ptr<const MachineDetails> reportOn(const Listing &listing, int simdWidth);

} // namespace passlens::mesa
