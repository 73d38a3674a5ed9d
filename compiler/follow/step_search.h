#pragma once

#include "compiler/follow/chronicle.h"

namespace passlens {

struct SearchQuery
{
    std::string text; ///< Capitals and the length of a run of spaces do not matter.
    bool wholeWords = true;
    int simdWidth = 0; ///< Machine code of other widths is left out. 0 leaves none out.
};

/// A step that made or removed matching lines.
struct SearchHit
{
    int step = 0;
    int added = 0;
    int removed = 0;
    int count = 0;   ///< The matching lines after it.
    int version = 0; ///< The first that it added or, if it added none, removed.
};

struct SearchResult
{
    std::vector<SearchHit> hits; ///< The first is where the text first appears.

    /// The step after which it never comes back, or -1 if it is there to the end.
    int disappearsAt() const { return hits.empty() || hits.back().count != 0 ? -1 : hits.back().step; }
};

SearchResult searchSteps(const StageResult &stage, const Chronicle &chronicle, const SearchQuery &query);

} // namespace passlens
