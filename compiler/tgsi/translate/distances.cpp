#include "compiler/tgsi/translate/distances.h"

#include "compiler/tgsi/driver_state.h"
#include "compiler/tgsi/translate/io_access.h"

#include <algorithm>

namespace passlens::tgsi {
namespace {

bool isCullSlot(uint32_t location)
{
    return location >= SlotCullDistance0;
}

/// The position of a component among the clip distances, or among the cull distances.
uint32_t numberOf(uint32_t location, unsigned component)
{
    return (location - (isCullSlot(location) ? SlotCullDistance0 : SlotClipDistance0)) * channelCount + component;
}

} // namespace

uint32_t Distances::placeOf(uint32_t location, unsigned component) const
{
    return numberOf(location, component) + (isCullSlot(location) ? clip : 0);
}

Distances countDistances(const Shader &shader, File file, const Shader *previous)
{
    Distances distances;
    const auto countAt = [&](uint32_t location) -> uint32_t & {
        return isCullSlot(location) ? distances.cull : distances.clip;
    };
    forEachAccess(shader, file, [&](const IoAccess &access) {
        if (const uint32_t location = access.location(); isDistanceSlot(location)) {
            const unsigned end = access.component() + unsigned(std::bit_width(access.components()));
            countAt(location) = std::max(countAt(location), numberOf(location, end));
            distances.origin = access.instruction.origin();
        }
    });
    // An array that the shader touches at all counts whole.
    for (const Variable *variable : shader.variables(modesOf(modeOf(file)))) {
        if (const uint32_t location = variable->varying.location; isDistanceSlot(location) && countAt(location) > 0)
            countAt(location) = std::max(countAt(location), uint32_t(variable->vertexType()->scalarCount()));
    }

    const uint32_t ownClip = distances.clip;
    if (previous && distances.cull > 0)
        distances.clip = countDistances(*previous, File::Output).clip;
    distances.end = std::max(ownClip, distances.clip + distances.cull);
    return distances;
}

uint32_t inputClipDistances(const Shader &shader, const Shader *previous)
{
    return (previous ? countDistances(*previous, File::Output) : countDistances(shader, File::Input)).clip;
}

} // namespace passlens::tgsi
