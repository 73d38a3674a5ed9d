#pragma once

#include "compiler/listing/listing.h"

namespace passlens {

/// Bytes within a line.
struct ColumnRange
{
    uint32_t column = 0;
    uint32_t length = 0;

    friend bool operator==(ColumnRange, ColumnRange) = default;
};

struct DiffRow
{
    enum class Kind : uint8_t { Same, Removed, Added, Changed };

    Kind kind = Kind::Same;
    int before = -1;                        ///< Index of the line in the earlier listing, or -1.
    int after = -1;                         ///< Index of the line in the later listing, or -1.
    bool moved = false;                     ///< Removed or Added, but the line stands elsewhere on the other side.
    std::vector<ColumnRange> beforeMarks{}; ///< Changed: the operands that differ.
    std::vector<ColumnRange> afterMarks{};
    std::string note{}; ///< The later listing's note on this line.
};

struct Diff
{
    std::vector<DiffRow> rows; ///< Every line of both sides, in order.
    std::vector<Id>
        changedBlocks; ///< Blocks of the later listing that are new, or whose lines or edges differ. Sorted.
    int added = 0;
    int removed = 0;
    int changed = 0;

    bool empty() const { return added + removed + changed == 0; }
};

/// Matches lines by key, and ignores spacing and comments. Listings in different languages share no line.
Diff diffListings(const Listing &before, const Listing &after);
/// Whether a diff would find nothing changed between two lines, given by their indices.
bool saysTheSame(const Listing &before, int beforeLine, const Listing &after, int afterLine);

} // namespace passlens
