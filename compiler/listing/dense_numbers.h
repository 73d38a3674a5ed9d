#pragma once

#include "compiler/listing/listing.h"

#include <unordered_map>

namespace passlens {

/// Numbers from 0 without gaps, to show in place of the ids of the IR's values and blocks.
class DenseNumbers
{
public:
    /// In the order of the text. What only `base` has comes after the rest, so that the two sides of a diff agree.
    explicit DenseNumbers(const Listing &listing, const Listing &base = {});

    /// Only the text changes: every line, token and Ref stays. A language other than the IR is left as it is.
    Listing renumber(const Listing &listing) const;
    /// For a sentence that quotes values by their ids. One without a number becomes such as %id57.
    std::string renumber(std::string_view sentence) const;

private:
    using Numbers = std::unordered_map<Id, Id>;

    void add(const Listing &listing);
    std::string tokenText(const Listing &listing, const Line &line, const Token &token) const;

    Numbers m_values;
    Numbers m_blocks;
};

} // namespace passlens
