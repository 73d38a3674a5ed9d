#pragma once

#include "compiler/support/message.h"

/// What the reader says of a log that ends too soon. A comparison knows a cut by these.
namespace passlens::mesa {

constexpr Text cutHere = TR_NOOP("Log", "the log is cut off here");
constexpr Text cutInCode = TR_NOOP("Log", "the log is cut off here, in the code of {0} that begins at line {1}");
constexpr Text cutFile = TR_NOOP("Log", "the file is cut off or damaged, and is read up to here: {0}");
/// Quotes Mesa. From the reader, it is a failed assertion or validation.
constexpr Text mesaSays = TR_NOOP("Log", "Mesa says: {0}");
/// The remark on a step.
constexpr Text cutStep = TR_NOOP("Log", "The log is cut off in this code, so its end is missing.");

} // namespace passlens::mesa
