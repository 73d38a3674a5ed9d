#include "compiler/listing/diff.h"

#include <algorithm>
#include <memory_resource>
#include <unordered_map>

namespace passlens {
namespace {

/// For each line of `to`, the line of `from` with the same key, or -1.
std::vector<int> matchByKey(const Listing &from, const Listing &to)
{
    std::vector<int> partners(to.lines.size(), -1);
    if (from.language != to.language)
        return partners;
    // One buffer for all the nodes: a large listing would otherwise spend its time in allocating them.
    std::pmr::monotonic_buffer_resource memory;
    std::pmr::unordered_map<uint64_t, int> lineOfKey(from.lines.size(), &memory);
    for (size_t i = 0; i < from.lines.size(); ++i)
        lineOfKey.emplace(from.lines[i].key.packed(), int(i));
    for (size_t i = 0; i < to.lines.size(); ++i) {
        if (const auto found = lineOfKey.find(to.lines[i].key.packed()); found != lineOfKey.end())
            partners[i] = found->second;
    }
    return partners;
}

/// Marks the largest set of matched lines that kept their order. The other matched lines have moved.
std::vector<bool> longestOrderedRun(const std::vector<int> &partners)
{
    std::vector<int> runEnds;
    std::vector<int> previous(partners.size(), -1);
    for (int i = 0; i < int(partners.size()); ++i) {
        if (partners[i] < 0)
            continue;
        const bool extends = runEnds.empty() || partners[runEnds.back()] < partners[i];
        const auto place =
            extends ? runEnds.end()
                    : std::ranges::lower_bound(runEnds, partners[i], {}, [&](int end) { return partners[end]; });
        if (place != runEnds.begin())
            previous[i] = *(place - 1);
        if (place == runEnds.end())
            runEnds.push_back(i);
        else
            *place = i;
    }
    std::vector<bool> kept(partners.size());
    for (int i = runEnds.empty() ? -1 : runEnds.back(); i >= 0; i = previous[i])
        kept[i] = true;
    return kept;
}

struct Word
{
    std::string_view text;
    ColumnRange range;
    Ref identity{}; ///< If set, it counts and the text does not.

    bool saysTheSameAs(const Word &other) const
    {
        return identity == other.identity && (identity || text == other.text);
    }
};

/// Mesa numbers its values, blocks and variables anew whenever it likes.
bool isRenumbered(const Listing &listing)
{
    return listing.language == Language::Nir || listing.language == Language::GlslIr;
}

void collectWords(const Listing &listing, int index, std::vector<Word> &words)
{
    const bool renumbers = isRenumbered(listing);
    words.clear();
    const Line &line = listing.lines[index];
    for (const Token &token : listing.tokensOf(line)) {
        if (token.kind != TokenKind::Comment)
            words.push_back({listing.textOf(line, token), {token.column, token.length}, renumbers ? token.ref : Ref()});
    }
}

void markDifferences(std::span<const Word> before, std::span<const Word> after, DiffRow &row)
{
    while (!before.empty() && !after.empty() && before.back().saysTheSameAs(after.back())) {
        before = before.first(before.size() - 1);
        after = after.first(after.size() - 1);
    }
    // With equal counts each word has a partner. Otherwise only the words before the first difference have one.
    bool aligned = true;
    for (size_t i = 0; i < std::max(before.size(), after.size()); ++i) {
        if (aligned && i < before.size() && i < after.size() && before[i].saysTheSameAs(after[i]))
            continue;
        aligned = before.size() == after.size();
        if (i < before.size())
            row.beforeMarks.push_back(before[i].range);
        if (i < after.size())
            row.afterMarks.push_back(after[i].range);
    }
    if (!row.beforeMarks.empty() || !row.afterMarks.empty())
        row.kind = DiffRow::Kind::Changed;
}

std::vector<DiffRow> alignRows(const Listing &before, const Listing &after)
{
    const std::vector<int> partners = matchByKey(before, after);
    const std::vector<bool> kept = longestOrderedRun(partners);
    std::vector<bool> survives(before.lines.size());
    for (const int partner : partners) {
        if (partner >= 0)
            survives[partner] = true;
    }

    std::vector<DiffRow> rows;
    rows.reserve(before.lines.size() + after.lines.size() - size_t(std::ranges::count(kept, true)));
    int old = 0;
    int fresh = 0;
    const auto addUnmatched = [&](int oldEnd, int freshEnd) {
        for (; old < oldEnd; ++old)
            rows.push_back({.kind = DiffRow::Kind::Removed, .before = old, .moved = survives[old]});
        for (; fresh < freshEnd; ++fresh)
            rows.push_back({.kind = DiffRow::Kind::Added, .after = fresh, .moved = partners[fresh] >= 0});
    };
    std::vector<Word> beforeWords;
    std::vector<Word> afterWords;
    for (int i = 0; i < int(partners.size()); ++i) {
        if (!kept[i])
            continue;
        addUnmatched(partners[i], i);
        DiffRow row{.before = old++, .after = fresh++};
        if (isRenumbered(after) || before.textOf(before.lines[row.before]) != after.textOf(after.lines[row.after])) {
            collectWords(before, row.before, beforeWords);
            collectWords(after, row.after, afterWords);
            markDifferences(beforeWords, afterWords, row);
        }
        rows.push_back(std::move(row));
    }
    addUnmatched(int(before.lines.size()), int(after.lines.size()));
    return rows;
}

std::vector<Id> findChangedBlocks(const Listing &before, const Listing &after, const std::vector<DiffRow> &rows)
{
    std::unordered_map<Id, bool> differs;
    const auto touch = [&](const Listing &listing, int line) {
        if (line >= 0 && listing.lines[line].block != Line::noBlock)
            differs[listing.blocks[listing.lines[line].block].id] = true;
    };
    for (const DiffRow &row : rows) {
        if (row.kind != DiffRow::Kind::Same) {
            touch(before, row.before);
            touch(after, row.after);
        }
    }
    std::unordered_map<Id, const ListingBlock *> earlier;
    for (const ListingBlock &block : before.blocks)
        earlier[block.id] = &block;

    std::vector<Id> changed;
    for (const ListingBlock &block : after.blocks) {
        if (differs[block.id] || !earlier[block.id] || earlier[block.id]->edges != block.edges)
            changed.push_back(block.id);
    }
    std::ranges::sort(changed);
    return changed;
}

} // namespace

bool saysTheSame(const Listing &before, int beforeLine, const Listing &after, int afterLine)
{
    std::vector<Word> beforeWords;
    std::vector<Word> afterWords;
    collectWords(before, beforeLine, beforeWords);
    collectWords(after, afterLine, afterWords);
    return std::ranges::equal(beforeWords, afterWords, &Word::saysTheSameAs);
}

Diff diffListings(const Listing &before, const Listing &after)
{
    Diff diff;
    diff.rows = alignRows(before, after);
    diff.changedBlocks = findChangedBlocks(before, after, diff.rows);

    std::unordered_map<uint64_t, std::string_view> notes;
    for (const LineNote &note : after.notes)
        notes.emplace(note.key.packed(), note.text);
    for (DiffRow &row : diff.rows) {
        if (row.kind == DiffRow::Kind::Same)
            continue;
        ++(row.kind == DiffRow::Kind::Added     ? diff.added
           : row.kind == DiffRow::Kind::Removed ? diff.removed
                                                : diff.changed);
        const Ref key = row.after >= 0 ? after.lines[row.after].key : before.lines[row.before].key;
        if (const auto note = notes.find(key.packed()); note != notes.end())
            row.note = note->second;
    }
    return diff;
}

} // namespace passlens
