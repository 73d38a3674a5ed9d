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

/// The constants of the draw, in the order of their words.
constexpr Opcode drawConstantLoads[] = {Opcode::LoadBaseInstance, Opcode::LoadBaseVertex, Opcode::LoadDrawId,
                                        Opcode::LoadViewIndex, Opcode::LoadFramebufferHeight};

/// The byte of CONST[0] at which a constant of the draw is read, where the profile has no system value for it. None if
/// `load` reads no such constant.
std::optional<uint32_t> drawConstantOffset(const Shader &shader, Opcode load);

/// How many clip distances come before the cull distances in the CLIPDIST inputs. `previous` may be null.
uint32_t inputClipDistances(const Shader &shader, const Shader *previous);

/// Whether COLOR[1] is the second colour of dual-source blending.
bool writesDualSource(const Shader &shader);

} // namespace passlens::tgsi
