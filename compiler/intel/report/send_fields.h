#pragma once

#include "compiler/intel/machine/program.h"
#include "compiler/listing/machine_details.h"

namespace passlens::intel {

/// Takes apart the descriptors of the send at a position. The listing's heading names the surfaces.
DecodedSend decodeSend(const Program &program, uint32_t position, const Listing &listing);

} // namespace passlens::intel
