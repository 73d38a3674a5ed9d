#pragma once

#include "compiler/input/common/spirv_module.h"

namespace passlens {

/// A module that is only for the validator.
struct ExcusedModule
{
    SpirvModule module;
    bool needsAnyPointers = false; ///< The validator must let a call take any pointer, not only a variable.
};

/// Compilers in wide use break a few rules in ways that do PassLens no harm. The copy has those faults mended.
ExcusedModule excuseHarmlessFaults(const SpirvModule &module);

} // namespace passlens
