#pragma once

#include "compiler/intel/machine/operand.h"
#include "compiler/ir/enums.h"

#include <array>
#include <optional>

namespace passlens::intel {

class Emitter;

/// The fields of a texel, from its lowest bit.
struct Packing
{
    enum Kind : uint8_t { Unorm, Snorm, Uint, SmallFloat };

    Kind kind = Unorm;
    std::array<uint8_t, 4> bits{}; ///< 0 for a component that the format lacks.

    unsigned firstBit(unsigned component) const;
    /// Of the texel, to hold its first so many components.
    unsigned dwordsFor(unsigned components) const { return (firstBit(components) + 31) / 32; }
};

/// Only for the formats that Gen9's typed reads cannot convert. Its typed writes convert them all.
std::optional<Packing> packingOf(ImageFormat format);

/// Converts one component of a texel that was read as unsigned integers.
Operand unpackComponent(Emitter &b, const Packing &packing, Operand texel, unsigned component);

} // namespace passlens::intel
