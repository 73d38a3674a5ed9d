#include "compiler/compare/code_diff.h"

#include "compiler/compare/line_words.h"
#include "compiler/compare/match_operations.h"
#include "compiler/listing/common_order.h"

#include <algorithm>
#include <array>
#include <unordered_map>

namespace passlens {
namespace {

/// Lines are matched by each of these in turn, in the gaps that the one before has left.
enum Likeness : uint8_t { WithOperands, ByShape, ByOperation, LikenessCount };

struct Side
{
    explicit Side(const Listing &listing);

    LineWords words;
    std::array<std::vector<size_t>, LikenessCount> hashes;
};

Side::Side(const Listing &listing) : words(listing)
{
    std::unordered_map<uint64_t, size_t> shapeOfDefinition;
    for (int i = 0; i < words.lineCount(); ++i) {
        const std::span<const LineWord> line = words[i];
        size_t shape = line.empty() ? std::hash<std::string_view>()(listing.textOf(listing.lines[i])) : 0;
        size_t operands = 0;
        for (const LineWord &word : line) {
            shape = mixHash(shape, word.shape);
            if (word.ref && !word.isDefinition)
                operands = mixHash(operands, shapeOfDefinition[word.ref.packed()]);
        }
        for (const LineWord &word : line) {
            if (word.isDefinition)
                shapeOfDefinition[word.ref.packed()] = shape;
        }
        const auto operation = std::ranges::find_if(line, &LineWord::isOperation);
        hashes[WithOperands].push_back(mixHash(shape, operands));
        hashes[ByShape].push_back(shape);
        hashes[ByOperation].push_back(line.empty() ? 0 : (operation == line.end() ? line.front() : *operation).shape);
    }
}

/// Adds the matches from the lines `from` up to the lines `to`.
void matchLines(const Side &a, const Side &b, int likeness, Match from, Match to, std::vector<Match> &matches)
{
    if (likeness == LikenessCount || from.a == to.a || from.b == to.b)
        return;
    const Match start = from;
    for (const Match found : findCommonOrder(std::span(a.hashes[likeness]).subspan(from.a, to.a - from.a),
                                             std::span(b.hashes[likeness]).subspan(from.b, to.b - from.b))) {
        const Match match{start.a + found.a, start.b + found.b};
        matchLines(a, b, likeness + 1, from, match, matches);
        matches.push_back(match);
        from = {match.a + 1, match.b + 1};
    }
    matchLines(a, b, likeness + 1, from, to, matches);
}

/// Which of b's values and blocks each of a's is: the one that the matching line defines.
class Renaming
{
public:
    Renaming(const Side &a, const Side &b, const std::vector<Match> &matches)
    {
        for (const Match match : matches) {
            const std::span<const LineWord> first = a.words[match.a];
            const std::span<const LineWord> second = b.words[match.b];
            auto twin = second.begin();
            for (const LineWord &word : first) {
                twin = std::ranges::find_if(twin, second.end(), &LineWord::isDefinition);
                if (word.isDefinition && twin != second.end())
                    m_twins.emplace(word.ref.packed(), twin++->ref);
            }
        }
        for (int line = 0; line < a.words.lineCount(); ++line) {
            for (const LineWord &word : a.words[line]) {
                if (word.isDefinition)
                    m_twins.emplace(word.ref.packed(), Ref());
            }
        }
    }

    /// A thing that no line defines takes its twin from its first use.
    bool same(const LineWord &a, const LineWord &b)
    {
        return a.spelling == b.spelling &&
               (!a.isNumbered || m_twins.emplace(a.ref.packed(), b.ref).first->second == b.ref);
    }

private:
    std::unordered_map<uint64_t, Ref> m_twins;
};

std::vector<size_t> shapesOf(std::span<const LineWord> words)
{
    std::vector<size_t> shapes;
    for (const LineWord &word : words)
        shapes.push_back(word.shape);
    return shapes;
}

void markWords(std::span<const LineWord> a, std::span<const LineWord> b, Renaming &renaming, DiffRow &row)
{
    Match next;
    const auto markUpTo = [&](Match end) {
        for (; next.a < end.a; ++next.a)
            row.beforeMarks.push_back(a[next.a].range);
        for (; next.b < end.b; ++next.b)
            row.afterMarks.push_back(b[next.b].range);
    };
    const auto keepIfSame = [&](Match match) {
        if (!renaming.same(a[match.a], b[match.b]))
            return;
        markUpTo(match);
        next = {match.a + 1, match.b + 1};
    };
    if (a.size() == b.size()) {
        for (int i = 0; i < int(a.size()); ++i)
            keepIfSame({i, i});
    } else {
        std::ranges::for_each(findCommonOrder(shapesOf(a), shapesOf(b)), keepIfSame);
    }
    markUpTo({int(a.size()), int(b.size())});
    if (!row.beforeMarks.empty() || !row.afterMarks.empty())
        row.kind = DiffRow::Kind::Changed;
}

class DiffWriter
{
public:
    void addUnmatchedUpTo(Match end)
    {
        for (; m_next.a < end.a; ++m_diff.removed)
            m_diff.rows.push_back({.kind = DiffRow::Kind::Removed, .before = m_next.a++});
        for (; m_next.b < end.b; ++m_diff.added)
            m_diff.rows.push_back({.kind = DiffRow::Kind::Added, .after = m_next.b++});
    }

    void addMatched(DiffRow row)
    {
        addUnmatchedUpTo({row.before, row.after});
        m_next = {row.before + 1, row.after + 1};
        m_diff.changed += row.kind == DiffRow::Kind::Changed;
        m_diff.rows.push_back(std::move(row));
    }

    Diff finish(const Listing &a, const Listing &b)
    {
        addUnmatchedUpTo({int(a.lines.size()), int(b.lines.size())});
        return std::move(m_diff);
    }

private:
    Diff m_diff;
    Match m_next;
};

/// Runs of instructions that come from one line of the source.
struct SourceRuns
{
    explicit SourceRuns(const Listing &listing)
    {
        for (int i = 0; i < int(listing.lines.size()); ++i) {
            const SourceLocation source = listing.lines[i].origin.source;
            const size_t place = size_t(source.file) << 32 | source.line;
            if (listing.lines[i].kind == LineKind::Instruction && source.line &&
                (places.empty() || places.back() != place)) {
                places.push_back(place);
                starts.push_back(i);
            }
        }
    }

    std::vector<size_t> places;
    std::vector<int> starts;
};

Diff alignBySource(const Listing &a, const Listing &b)
{
    const SourceRuns first(a);
    const SourceRuns second(b);
    DiffWriter writer;
    for (const Match match : findCommonOrder(first.places, second.places))
        writer.addUnmatchedUpTo({first.starts[match.a], second.starts[match.b]});
    return writer.finish(a, b);
}

Diff alignByOperation(const Listing &a, const Listing &b)
{
    DiffWriter writer;
    for (const Match match : matchOperations(a, b))
        writer.addMatched({.kind = DiffRow::Kind::Changed, .before = match.a, .after = match.b});
    return writer.finish(a, b);
}

} // namespace

size_t fingerprintOf(const Listing &listing)
{
    const LineWords words(listing);
    std::unordered_map<uint64_t, size_t> ordinals;
    size_t hash = size_t(listing.language);
    for (int line = 0; line < words.lineCount(); ++line) {
        // The IR names its API, which would make every step of two APIs differ.
        if (listing.language == Language::Ir && listing.textOf(listing.lines[line]).starts_with("opengl:"))
            continue;
        for (const LineWord &word : words[line]) {
            hash = mixHash(hash, word.spelling);
            if (word.isNumbered)
                hash = mixHash(hash, ordinals.emplace(word.ref.packed(), ordinals.size()).first->second);
        }
    }
    return hash;
}

Diff diffByContent(const Listing &a, const Listing &b)
{
    if (a.language != b.language)
        return isPrintedByMesa(std::max(a.language, b.language)) ? alignByOperation(a, b) : alignBySource(a, b);
    const Side first(a);
    const Side second(b);
    std::vector<Match> matches;
    matchLines(first, second, WithOperands, {}, {int(a.lines.size()), int(b.lines.size())}, matches);
    Renaming renaming(first, second, matches);
    DiffWriter writer;
    for (const Match match : matches) {
        DiffRow row{.before = match.a, .after = match.b};
        markWords(first.words[match.a], second.words[match.b], renaming, row);
        writer.addMatched(std::move(row));
    }
    return writer.finish(a, b);
}

void closeGaps(Diff &diff)
{
    std::vector<DiffRow> rows;
    size_t waiting = 0; // The first removed line that faces nothing yet.
    DiffRow::Kind last = DiffRow::Kind::Same;
    for (DiffRow &row : diff.rows) {
        const DiffRow::Kind previous = std::exchange(last, row.kind);
        if (row.kind == DiffRow::Kind::Added && waiting < rows.size()) {
            rows[waiting].kind = DiffRow::Kind::Changed;
            rows[waiting++].after = row.after;
            continue;
        }
        if (last != DiffRow::Kind::Removed)
            waiting = rows.size() + 1;
        else if (previous != DiffRow::Kind::Removed)
            waiting = rows.size();
        rows.push_back(std::move(row));
    }
    diff.rows = std::move(rows);
}

} // namespace passlens
