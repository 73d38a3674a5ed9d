#pragma once

#include "compiler/tgsi/translate/emitter.h"

namespace passlens::tgsi {

/// TGSI has two registers for the clip distances and, after them, the cull distances.
struct Distances
{
    static constexpr uint32_t room = 2 * channelCount;

    /// The place among them of a component of one of the IR's four slots.
    uint32_t placeOf(uint32_t location, unsigned component) const;

    uint32_t clip = 0;
    uint32_t cull = 0;
    uint32_t end = 0; ///< One above the last place that the stage needs.
    Origin origin{};  ///< Of the last access.
};

constexpr bool isDistanceSlot(uint32_t location)
{
    return location >= SlotClipDistance0 && location <= SlotCullDistance1;
}

/// Of a stage's inputs or outputs. The inputs lie as `previous`, if it is known, has written them.
Distances countDistances(const Shader &shader, File file, const Shader *previous = nullptr);

} // namespace passlens::tgsi
