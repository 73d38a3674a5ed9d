#pragma once

#include "compiler/input/input.h"

namespace passlens {

/// A module that is only for the validator: its words, locations and API.
struct ExcusedModule
{
    SpirvModule module;
    bool hasUndefinedPointers = false; ///< They stand in for arguments, which the validator must be told to allow.
};

/// Compilers in wide use break a few rules in ways that do PassLens no harm. The copy has those faults mended.
ExcusedModule excuseHarmlessFaults(const SpirvModule &module);

} // namespace passlens
