#pragma once

#include "compiler/ir/enums.h"

namespace passlens::tgsi {

const char *targetName(Dim dim, bool arrayed, bool shadow = false);
const char *formatName(ImageFormat format);

} // namespace passlens::tgsi
