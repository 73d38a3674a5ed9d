#pragma once

#include "compiler/exec/texture/texture.h"

#include <bitset>

namespace passlens::exec {

constexpr uint32_t varyingWords = SlotCount * 4;

/// A vertex, or what a patch has once, by the IR's locations. A word is four times the location plus the component.
struct Varyings
{
    uint32_t word(uint32_t index) const { return locations[index / 4][index % 4]; }
    void write(uint32_t index, uint32_t value)
    {
        locations[index / 4][index % 4] = value;
        written.set(index);
    }

    std::array<Words4, SlotCount> locations{};
    std::bitset<varyingWords> written{}; ///< What the shader stored, as far as its executor can tell.
    bool abandoned = false;              ///< Its invocation ran out of budget, so nothing is made from it.
};

struct Patch
{
    uint32_t id = 0;
    std::vector<Varyings> vertices{};
    Varyings shared{}; ///< The tessellation levels, and the locations from SlotPatch0. A patch is abandoned here.
};

/// What one geometry invocation emitted.
struct Strips
{
    std::vector<Varyings> vertices{};
    std::vector<bool> endsStrip{}; ///< For each vertex. The last ends its strip whatever this says.
    bool abandoned = false;
};

} // namespace passlens::exec
