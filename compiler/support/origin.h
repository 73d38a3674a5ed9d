#pragma once

#include "compiler/support/diagnostic.h"

namespace passlens {

/// Identifies an instruction, block, variable or function for as long as it lives. Never reused; 0 means none.
using Id = uint32_t;

/// Where an instruction of any language came from.
struct Origin
{
    SourceLocation source;
    Id spirv = 0; ///< The position of the SPIR-V instruction in its module, from 1.

    friend bool operator==(Origin, Origin) = default;
};

} // namespace passlens
