#pragma once

#include "compiler/listing/register_usage.h"

namespace passlens::mesa {

constexpr int generalRegisters = 128;

/// Fills in the registers, accesses and blocks from the text of Mesa's assembly. The general registers come first.
RegisterUsage findRegisterAccesses(const Listing &listing);

} // namespace passlens::mesa
