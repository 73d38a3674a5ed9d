#include "compiler/support/near_name.h"

#include <algorithm>
#include <cctype>
#include <numeric>
#include <vector>

namespace passlens {
namespace {

/// How many letters must be added, dropped, changed or exchanged with a neighbour. Case does not count.
size_t editDistance(std::string_view typed, std::string_view name)
{
    const auto same = [&](size_t i, size_t j) {
        return std::tolower(static_cast<unsigned char>(typed[i - 1])) == name[j - 1];
    };
    std::vector<size_t> row(name.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<size_t> above = row;
    std::vector<size_t> twoAbove = row;
    for (size_t i = 1; i <= typed.size(); ++i) {
        twoAbove.swap(above);
        above.swap(row);
        row[0] = i;
        for (size_t j = 1; j <= name.size(); ++j) {
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (same(i, j) ? 0 : 1)});
            if (i > 1 && j > 1 && same(i, j - 1) && same(i - 1, j))
                row[j] = std::min(row[j], twoAbove[j - 2] + 1);
        }
    }
    return row.back();
}

} // namespace

std::optional<std::string_view> findNearName(std::string_view typed, std::span<const std::string_view> names)
{
    std::optional<std::string_view> nearest;
    size_t least = typed.size() / 3 + 1;
    for (const std::string_view name : names) {
        if (const size_t distance = editDistance(typed, name); distance < least) {
            least = distance;
            nearest = name;
        }
    }
    if (nearest || typed.size() < 3)
        return nearest;
    // A name with a part left off, or with a prefix such as Mesa's nir_.
    const auto overlaps = std::ranges::find_if(names, [&](std::string_view name) {
        return name.find(typed) != name.npos || (name.size() > 4 && typed.ends_with(name));
    });
    return overlaps == names.end() ? std::nullopt : std::optional(*overlaps);
}

} // namespace passlens
