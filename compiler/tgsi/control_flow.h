#pragma once

#include "compiler/listing/listing.h"
#include "compiler/tgsi/program.h"

namespace passlens::tgsi {

/// For each position, that of the instruction that goes with it: a UIF's ELSE or ENDIF, an ELSE's ENDIF, a BGNLOOP's
/// ENDLOOP, and the BGNLOOP of an ENDLOOP, BRK or CONT.
std::vector<uint32_t> findPartners(std::span<const Operation> code);

struct BasicBlock
{
    uint32_t start = 0; ///< The position of its first instruction.
    ListingBlock listed;
};

/// In the order of the code. A block's id is that of a control-flow instruction beside it, which no phase removes.
std::vector<BasicBlock> findBlocks(std::span<const Operation> code, std::span<const uint32_t> partners);

} // namespace passlens::tgsi
