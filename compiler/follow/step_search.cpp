#include "compiler/follow/step_search.h"

#include "compiler/support/lines.h"

#include <algorithm>
#include <cctype>
#include <map>

namespace passlens {
namespace {

std::string normalised(std::string_view text)
{
    std::string words = simplified(text);
    std::ranges::transform(words, words.begin(), [](unsigned char letter) { return char(std::tolower(letter)); });
    return words;
}

bool isInWord(unsigned char character)
{
    return std::isalnum(character) || character == '_' || character >= 0x80;
}

bool contains(std::string_view text, std::string_view wanted, bool wholeWords)
{
    const auto splitsWord = [&](size_t at) {
        return at > 0 && at < text.size() && isInWord(text[at - 1]) && isInWord(text[at]);
    };
    for (size_t at = text.find(wanted); at != text.npos; at = text.find(wanted, at + 1)) {
        if (!wholeWords || (!splitsWord(at) && !splitsWord(at + wanted.size())))
            return true;
    }
    return false;
}

std::vector<bool> matchingVersions(const Listing &wordings, const SearchQuery &query)
{
    const std::string wanted = normalised(query.text);
    std::vector<bool> matches(wordings.lines.size());
    for (size_t version = 0; version < matches.size() && !wanted.empty(); ++version)
        matches[version] = contains(normalised(wordings.textOf(wordings.lines[version])), wanted, query.wholeWords);
    return matches;
}

} // namespace

SearchResult searchSteps(const StageResult &stage, const Chronicle &chronicle, const SearchQuery &query)
{
    const int stepCount = int(stage.steps.size());
    const auto isLeftOut = [&](int step) {
        const int width = stage.steps[step].simdWidth;
        return width != 0 && query.simdWidth != 0 && width != query.simdWidth;
    };
    const std::vector<bool> matches = matchingVersions(chronicle.wordings(), query);
    std::map<int, SearchHit> byStep;
    for (int index = 0; index < int(matches.size()); ++index) {
        const LineVersion &version = chronicle.versions()[index];
        if (!matches[index] || isLeftOut(version.from))
            continue;
        if (version.previous < 0 || !matches[version.previous] || version.start == LineVersion::Start::Added) {
            if (SearchHit &hit = byStep[version.from]; hit.added++ == 0)
                hit.version = index;
        }
        if (version.next >= 0 && matches[version.next] && !version.isRemoved)
            continue;
        int end = version.until;
        while (end < stepCount && isLeftOut(end))
            ++end;
        if (end == stepCount)
            continue;
        if (SearchHit &hit = byStep[end]; hit.removed++ == 0 && hit.added == 0)
            hit.version = index;
    }

    SearchResult result;
    int count = 0;
    for (auto [step, hit] : byStep) {
        hit.step = step;
        hit.count = count += hit.added - hit.removed;
        result.hits.push_back(hit);
    }
    return result;
}

} // namespace passlens
