#include "compiler/listing/widths.h"

#include <algorithm>

namespace passlens {

int stepBefore(std::span<const Step> steps, int step)
{
    int before = step - 1;
    while (before >= 0 && steps[before].simdWidth != 0 && steps[before].simdWidth != steps[step].simdWidth)
        --before;
    return before;
}

std::vector<int> attemptedWidths(std::span<const Step> steps)
{
    std::vector<int> widths;
    for (const Step &step : steps) {
        if (step.simdWidth != 0 && std::ranges::count(widths, step.simdWidth) == 0)
            widths.push_back(step.simdWidth);
    }
    std::ranges::sort(widths);
    return widths;
}

int stepAtWidth(std::span<const Step> steps, int step, int width)
{
    if (width == 0 || steps[step].simdWidth == 0 || steps[step].simdWidth == width)
        return step;
    int found = step;
    for (int other = 0; other < int(steps.size()); ++other) {
        if (steps[other].simdWidth != width)
            continue;
        found = other;
        if (steps[other].pass == steps[step].pass)
            break;
    }
    return found;
}

const Assembly *assemblyNear(std::span<const Assembly> assemblies, int width)
{
    const Assembly *found = nullptr;
    for (const Assembly &assembly : assemblies) {
        if (!found || assembly.simdWidth <= width)
            found = &assembly;
    }
    return found;
}

} // namespace passlens
