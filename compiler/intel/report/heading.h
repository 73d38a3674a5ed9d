#pragma once

#include "compiler/listing/listing.h"

namespace passlens::intel {

// What the comment at the top of a listing says of the thread.

/// Registers that a thread starts with.
struct PayloadPart
{
    int line = 0;
    unsigned first = 0;
    unsigned count = 1;
};

std::vector<PayloadPart> findPayloadParts(const Listing &listing);
/// The entry that an index of the binding table stands for, such as "texture 2". Empty if the shader has no tables.
std::string surfaceName(const Listing &listing, unsigned surface);

} // namespace passlens::intel
