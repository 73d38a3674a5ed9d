#pragma once

#include "compiler/support/message.h"

namespace passlens {

constexpr unsigned maxControlFlowDepth = 256;
constexpr Text nestedTooDeep = TR_NOOP("Input", "ifs and loops are nested deeper than the limit of {0}");

} // namespace passlens
