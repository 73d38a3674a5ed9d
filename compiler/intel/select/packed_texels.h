#pragma once

#include "compiler/intel/machine/operand.h"
#include "compiler/intel/machine/target.h"
#include "compiler/ir/enums.h"

#include <array>
#include <optional>

namespace passlens::intel {

class Emitter;

/// The fields of a texel, from its lowest bit.
struct Packing
{
    enum Kind : uint8_t { Unorm, Snorm, Uint, Sint, Float };

    Kind kind = Unorm;
    std::array<uint8_t, 4> bits{}; ///< 0 for a component that the format lacks.

    unsigned firstBit(unsigned component) const;
    /// Of the texel, to hold its first so many components.
    unsigned dwordsFor(unsigned components) const { return (firstBit(components) + 31) / 32; }
};

/// Only for the formats that the target's typed reads cannot convert. Typed writes convert them all.
std::optional<Packing> packingOf(ImageFormat format, const Target &target);

/// Converts one component of a texel, given the dword that has its bits.
Operand unpackComponent(Emitter &b, const Packing &packing, Operand dword, unsigned component);

} // namespace passlens::intel
