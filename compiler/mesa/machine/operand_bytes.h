#pragma once

#include "compiler/listing/register_usage.h"

namespace passlens::mesa {

/// The bytes of a register and of those after it.
using Footprint = std::vector<ByteMask>;

Footprint footprintOfRun(int firstByte, int bytes);

/// `text` is what follows the register's name, such as `.3<0,1,0>F` or `<1>.xyUD`.
Footprint footprintOfOperand(std::string_view text, int channels, bool isDestination, bool isAlign16);

/// The decimal number that a text begins with. One that is missing or absurd is `otherwise`.
int leadingNumber(std::string_view text, int otherwise = 0);

} // namespace passlens::mesa
