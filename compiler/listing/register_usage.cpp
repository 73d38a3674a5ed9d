#include "compiler/listing/register_usage.h"

#include <algorithm>

namespace passlens {

std::span<const RegisterAccess> RegisterUsage::accessesOf(int line) const
{
    return {std::ranges::lower_bound(accesses, line, {}, &RegisterAccess::line),
            std::ranges::upper_bound(accesses, line, {}, &RegisterAccess::line)};
}

int RegisterUsage::touchOf(int access, int reg) const
{
    const std::vector<RegisterTouch> &touches = registers[reg].touches;
    return int(std::ranges::lower_bound(touches, access, {}, &RegisterTouch::access) - touches.begin());
}

std::string RegisterUsage::bytesText(int index, int mostRuns) const
{
    const RegisterAccess &access = accesses[index];
    const auto touches = [&](int byte) {
        const int reg = access.firstRegister + byte / bytesInMask;
        return byte < access.registerCount * bytesInMask &&
               (registers[reg].touches[touchOf(index, reg)].bytes >> byte % bytesInMask & 1) != 0;
    };
    std::string text = registers[access.firstRegister].name;
    if (access.registerCount > 1)
        text += "–" + registers[access.firstRegister + access.registerCount - 1].name;
    text += '[';
    for (int byte = 0, runs = 0; byte < access.registerCount * bytesInMask; ++byte) {
        if (!touches(byte))
            continue;
        if (runs++ > 0)
            text += ", ";
        if (runs > mostRuns)
            return text + "…]";
        text += std::to_string(byte);
        if (!touches(byte + 1))
            continue;
        while (touches(byte + 1))
            ++byte;
        text += "–" + std::to_string(byte);
    }
    return text + ']';
}

std::vector<int> findPeaks(std::span<const int> pressure)
{
    std::vector<int> peaks;
    const int highest = pressure.empty() ? 0 : std::ranges::max(pressure);
    const int prominence = std::max(2, highest / 8);
    int summit = -1;
    int valley = -prominence;
    const auto leaveSummit = [&] {
        if (summit >= 0 && 2 * pressure[summit] >= highest)
            peaks.push_back(summit);
        summit = -1;
    };
    for (int line = 0; line < int(pressure.size()); ++line) {
        const int here = pressure[line];
        if (here < 0)
            continue;
        if (summit < 0) {
            valley = std::min(valley, here);
            if (here >= valley + prominence)
                summit = line;
        } else if (here > pressure[summit]) {
            summit = line;
        } else if (here <= pressure[summit] - prominence) {
            leaveSummit();
            valley = here;
        }
    }
    leaveSummit();
    return peaks;
}

} // namespace passlens
