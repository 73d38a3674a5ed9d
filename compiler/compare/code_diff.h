#pragma once

#include "compiler/listing/diff.h"

namespace passlens {

/// Equal for two listings that differ only in comments, spacing and the numbers of their values and blocks.
size_t fingerprintOf(const Listing &listing);

/// For the listings of two compilations, whose ids mean different things. It matches lines by what they say, and takes
/// a value that was only renumbered to be the same. Listings in different languages share no line; each run of Removed
/// rows is then followed by the Added rows that come from the same source line, so that they can stand side by side.
/// Mesa's code has no source lines, so there lines with the same operation share a Changed row.
Diff diffByContent(const Listing &a, const Listing &b);
/// Puts added lines opposite the removed ones just before them, rather than each opposite a gap.
void closeGaps(Diff &diff);

} // namespace passlens
