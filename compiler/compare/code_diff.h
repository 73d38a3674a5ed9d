#pragma once

#include "compiler/listing/diff.h"

namespace passlens {

/// Equal for two listings that differ only in comments, spacing and the numbers of their values and blocks.
size_t fingerprintOf(const Listing &listing);

/// For the listings of two compilations, whose ids mean different things. It matches lines by what they say, and takes
/// a value that was only renumbered to be the same. Listings in different languages share no line; each run of Removed
/// rows is then followed by the Added rows that come from the same source line, so that they can stand side by side.
Diff diffByContent(const Listing &a, const Listing &b);

} // namespace passlens
