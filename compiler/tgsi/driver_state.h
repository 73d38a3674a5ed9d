#pragma once

#include "compiler/ir/opcode.h"

#include <vector>

namespace passlens {
class Shader;
}

// What a driver must bind that TGSI text does not say. Each function takes the IR that the back end was given, and
// gives the same answer under every profile.
namespace passlens::tgsi {

/// What goes to SAMP[index] and SVIEW[index]. The others are indices into the tables that bindingTable() lists.
struct SamplerUnit
{
    uint32_t index = 0;
    uint32_t texture = 0;
    std::optional<uint32_t> sampler; ///< None if the texture is only fetched from or queried.

    friend bool operator==(const SamplerUnit &, const SamplerUnit &) = default;
};

/// The declared units, in order.
std::vector<SamplerUnit> samplerUnits(const Shader &shader);

/// The byte of CONST[0] at which a constant of the draw is read, where the profile has no system value for it. None if
/// `load` reads no such constant.
std::optional<uint32_t> drawConstantOffset(const Shader &shader, Opcode load);

} // namespace passlens::tgsi
