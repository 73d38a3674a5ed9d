#pragma once

#include "compiler/mesa/log.h"
#include "compiler/mesa/read/separation.h"

namespace passlens::mesa {

/// Parses no code: each listing is made when it is asked for.
LoggedShader makeShader(const ScannedLog &log, const ShaderSections &sections);

} // namespace passlens::mesa
