#include "compiler/exec/draw/program.h"

#include <algorithm>

namespace passlens::exec {

void Link::apply(Varyings &vertex) const
{
    for (const uint32_t word : clampedWords) {
        const auto value = std::bit_cast<float>(vertex.word(word));
        vertex.locations[word / 4][word % 4] = std::bit_cast<uint32_t>(value > 0 ? std::min(value, 1.0f) : 0.0f);
    }
    if (moves.empty())
        return;
    const auto before = vertex.locations;
    for (const Move &move : moves)
        vertex.locations[move.to / 4][move.to % 4] = move.from ? before[*move.from / 4][*move.from % 4] : 0;
}

} // namespace passlens::exec
