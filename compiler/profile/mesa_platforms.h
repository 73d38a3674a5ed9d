#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

namespace passlens {

/// A GPU that the mock device can claim to be. Each has one slice.
struct MesaPlatform
{
    std::string_view name; ///< As Mesa abbreviates it.
    uint16_t pciId = 0;
    int generation = 0;
    uint16_t subslices = 0;
    uint16_t eusPerSubslice = 0;
};

/// Oldest first.
constexpr MesaPlatform mesaPlatforms[] = {
    {"hsw", 0x0412, 7, 2, 10}, {"bdw", 0x1616, 8, 3, 8},   {"skl", 0x1912, 9, 3, 8},
    {"icl", 0x8a52, 11, 8, 8}, {"tgl", 0x9a49, 12, 6, 16},
};

inline const MesaPlatform *findMesaPlatform(std::string_view name)
{
    const auto *found = std::ranges::find(mesaPlatforms, name, &MesaPlatform::name);
    return found == std::end(mesaPlatforms) ? nullptr : found;
}

} // namespace passlens
