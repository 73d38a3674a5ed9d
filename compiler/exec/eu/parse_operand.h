#pragma once

#include "compiler/exec/eu/assembly.h"

namespace passlens::exec::eu {

/// Decimal, or hexadecimal after 0x.
std::optional<uint64_t> parseUnsigned(std::string_view text);

/// A register or an immediate with its modifiers. A destination's `<H>` and the short regions of a three-source
/// instruction become full regions. Without a region, the elements are side by side.
std::optional<Operand> parseOperand(std::string_view text);

} // namespace passlens::exec::eu
