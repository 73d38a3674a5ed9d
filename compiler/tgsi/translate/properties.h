#pragma once

#include "compiler/tgsi/program.h"

namespace passlens {

struct ShaderInfo;

namespace tgsi {

/// Adds the properties that say how the stage is run.
void addProperties(Interface &interface, const ShaderInfo &info);

} // namespace tgsi
} // namespace passlens
