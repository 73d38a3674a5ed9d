#pragma once

#include <cstdint>
#include <set>

namespace passlens {

/// In the order of their notes in a block.
enum class OverlayKind : uint8_t { Live, Dominators, Frontier, Loops, Divergence };

using OverlayKinds = std::set<OverlayKind>;

} // namespace passlens
