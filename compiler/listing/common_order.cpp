#include "compiler/listing/common_order.h"

#include <algorithm>
#include <unordered_map>

namespace passlens {
namespace {

constexpr int candidatesEachWay = 48;

struct Occurrences
{
    std::vector<int> inB;
    int countInA = 0;
    int seenInA = 0;
};

struct Link
{
    Match match;
    int previous = -1;
};

} // namespace

std::vector<Match> findCommonOrder(std::span<const size_t> a, std::span<const size_t> b)
{
    std::unordered_map<size_t, Occurrences> items;
    for (size_t j = 0; j < b.size(); ++j)
        items[b[j]].inB.push_back(int(j));
    for (const size_t item : a)
        ++items[item].countInA;

    std::vector<Link> links;
    std::vector<int> ends; ///< For each length, the chain of that length that ends earliest in b.
    for (size_t i = 0; i < a.size(); ++i) {
        Occurrences &item = items[a[i]];
        const int count = int(item.inB.size());
        const int like = int(int64_t(item.seenInA++) * count / item.countInA);
        // Going backwards keeps one item of a from standing twice in a chain.
        for (int k = std::min(like + candidatesEachWay, count - 1); k >= std::max(like - candidatesEachWay, 0); --k) {
            const int j = item.inB[k];
            auto place = std::ranges::lower_bound(ends, j, {}, [&](int end) { return links[end].match.b; });
            if (place == ends.end())
                place = ends.insert(place, 0);
            else if (links[*place].match.b == j)
                continue;
            *place = int(links.size());
            links.push_back({{int(i), j}, place == ends.begin() ? -1 : *(place - 1)});
        }
    }
    std::vector<Match> matches(ends.size());
    int link = ends.empty() ? -1 : ends.back();
    for (auto match = matches.rbegin(); link >= 0; link = links[link].previous)
        *match++ = links[link].match;
    return matches;
}

} // namespace passlens
