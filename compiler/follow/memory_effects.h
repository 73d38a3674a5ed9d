#pragma once

#include "compiler/listing/listing.h"

#include <unordered_map>

namespace passlens {

/// The lines that define each value, by its packed Ref.
using Definitions = std::unordered_map<uint64_t, std::vector<int>>;
Definitions findDefinitions(const Listing &listing);

/// Says that a line reads or writes a variable, a register, a function's arguments and result, or a kind of memory.
struct MemoryEffect
{
    int line = 0;
    Ref place;
    bool writes = false;
};

/// In the order of the text. They follow from the names of opcodes, which the IR shares with Mesa's NIR.
std::vector<MemoryEffect> findMemoryEffects(const Listing &listing, const Definitions &definitions);

} // namespace passlens
