#include "compiler/follow/chronicle.h"

#include "compiler/listing/diff.h"
#include "compiler/listing/widths.h"

#include <algorithm>
#include <limits>

namespace passlens {
namespace {

using Start = LineVersion::Start;

constexpr int stillStanding = std::numeric_limits<int>::max();

/// An instruction of machine IR keeps its id in the assembly.
bool continues(const Step &before, const Step &after)
{
    const bool isAssembled = before.language == Language::MachineIr && after.language == Language::Eu;
    return before.simdWidth == after.simdWidth && (before.language == after.language || isAssembled);
}

bool isSpelledAlike(const Listing &a, const Line &lineOfA, const Listing &b, const Line &lineOfB)
{
    return std::ranges::equal(a.tokensOf(lineOfA), b.tokensOf(lineOfB), [&](const Token &x, const Token &y) {
        return a.textOf(lineOfA, x) == b.textOf(lineOfB, y);
    });
}

} // namespace

Chronicle::Chronicle(const StageResult &stage, const std::stop_token &stop)
{
    Listing before;
    int stepOfBefore = -1;
    for (int step = 0; step < int(stage.steps.size()) && !stop.stop_requested(); ++step) {
        if (!stage.steps[step].changed || !stage.steps[step].makeListing)
            continue;
        Listing after = stage.listing(step);
        if (stepOfBefore >= 0 && continues(stage.steps[stepOfBefore], stage.steps[step])) {
            before.language = after.language;
            addChanges(before, after, step);
        } else {
            endEra(step);
            m_eras.push_back({step});
            for (int line = 0; line < int(after.lines.size()); ++line)
                add(after, line, step, Start::Listed);
        }
        before = std::move(after);
        stepOfBefore = step;
    }
    endEra(int(stage.steps.size()));
}

void Chronicle::addChanges(const Listing &before, const Listing &after, int step)
{
    const auto &latest = m_eras.back().latest;
    const Diff diff = diffListings(before, after);
    std::unordered_map<uint64_t, int> movedFrom;
    for (const DiffRow &row : diff.rows) {
        if (row.moved && row.before >= 0)
            movedFrom.emplace(before.lines[row.before].key.packed(), row.before);
    }
    for (const DiffRow &row : diff.rows) {
        if (row.kind == DiffRow::Kind::Same) {
            if (!isSpelledAlike(before, before.lines[row.before], after, after.lines[row.after]))
                add(after, row.after, step, Start::Respelled);
        } else if (row.kind == DiffRow::Kind::Changed) {
            add(after, row.after, step, Start::Changed);
        } else if (row.kind == DiffRow::Kind::Added && row.moved) {
            const int earlier = movedFrom.at(after.lines[row.after].key.packed());
            add(after, row.after, step, saysTheSame(before, earlier, after, row.after) ? Start::Moved : Start::Changed);
        } else if (row.kind == DiffRow::Kind::Added) {
            add(after, row.after, step, Start::Added);
        } else if (row.kind == DiffRow::Kind::Removed && !row.moved) {
            LineVersion &last = m_versions[latest.at(before.lines[row.before].key.packed())];
            last.until = step;
            last.isRemoved = true;
        }
    }
}

void Chronicle::add(const Listing &listing, int index, int step, Start start)
{
    const int version = int(m_versions.size());
    LineVersion &added =
        m_versions.emplace_back(LineVersion{.from = step, .until = stillStanding, .touchedBy = step, .start = start});
    const Line &line = listing.lines[index];
    if (const auto [latest, isNew] = m_eras.back().latest.try_emplace(line.key.packed(), version); !isNew) {
        added.previous = std::exchange(latest->second, version);
        LineVersion &previous = m_versions[added.previous];
        previous.next = version;
        if (start == Start::Respelled)
            added.touchedBy = previous.touchedBy;
        previous.until = std::min(previous.until, step);
    }

    Line &copy = m_wordings.lines.emplace_back(line);
    copy.block = Line::noBlock;
    copy.offset = uint32_t(m_wordings.text.size());
    copy.firstToken = uint32_t(m_wordings.tokens.size());
    m_wordings.text.append(listing.textOf(line)) += '\n';
    std::ranges::copy(listing.tokensOf(line), std::back_inserter(m_wordings.tokens));
}

void Chronicle::endEra(int step)
{
    if (m_eras.empty())
        return;
    for (const auto &[key, version] : m_eras.back().latest)
        m_versions[version].until = std::min(m_versions[version].until, step);
}

int Chronicle::find(int step, Ref key) const
{
    const auto nextEra = std::ranges::upper_bound(m_eras, step, {}, &Era::firstStep);
    if (nextEra == m_eras.begin())
        return -1;
    const auto &latest = std::prev(nextEra)->latest;
    const auto found = latest.find(key.packed());
    int version = found == latest.end() ? -1 : found->second;
    while (version >= 0 && !m_versions[version].standsAt(step))
        version = m_versions[version].previous;
    return version;
}

int widthToFollow(const StageResult &stage, const Assembly *chosen)
{
    const std::vector<int> widths = attemptedWidths(stage.steps);
    return chosen ? chosen->simdWidth : widths.empty() ? 0 : widths.front();
}

int Chronicle::firstOf(int version) const
{
    while (m_versions[version].previous >= 0)
        version = m_versions[version].previous;
    return version;
}

} // namespace passlens
