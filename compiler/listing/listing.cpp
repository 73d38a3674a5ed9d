#include "compiler/listing/listing.h"

#include <algorithm>

namespace passlens {

int Listing::findLine(Ref key) const
{
    const auto found = std::ranges::find(lines, key, &Line::key);
    return found == lines.end() ? -1 : int(found - lines.begin());
}

std::vector<Reference> findReferences(const Listing &listing, Ref ref)
{
    std::vector<Reference> references;
    if (!ref)
        return references;
    for (size_t i = 0; i < listing.lines.size(); ++i) {
        for (const Token &token : listing.tokensOf(listing.lines[i])) {
            if (token.ref == ref)
                references.push_back({int(i), token});
        }
    }
    return references;
}

} // namespace passlens
