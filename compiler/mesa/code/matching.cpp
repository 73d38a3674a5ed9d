#include "compiler/mesa/code/matching.h"

#include "compiler/listing/common_order.h"
#include "compiler/mesa/code/line_facts.h"

#include <algorithm>
#include <functional>
#include <map>
#include <numeric>
#include <unordered_map>
#include <unordered_set>

namespace passlens::mesa {
namespace {

struct Side
{
    explicit Side(const ParsedCode &parsed) : code(parsed), facts(parsed), partners(size_t(facts.size()), noLine) {}

    Ref::Kind kindOf(int line) const { return code.listing.lines[line].key.kind; }
    /// Lines with an owner are left to follow it.
    bool isFree(int line) const { return partners[line] == noLine && code.nesting[line].owner == noLine; }
    /// Such as a constant. There may be many alike, which only their users tell apart.
    bool isLeaf(int line) const { return facts[line].number != 0 && facts[line].operandCount == 0; }

    const ParsedCode &code;
    CodeFacts facts;
    std::vector<int> partners;
};

/// 0 keeps a line out of the round.
using Likeness = std::function<size_t(const Side &, int line)>;

struct Candidates
{
    std::vector<int> lines;
    std::vector<size_t> hashes;
};

/// Where numbers hold, a value with a new one is new, however like an old one it looks.
Candidates candidatesOf(const Side &side, const Likeness &likeness, bool numberedAreNew)
{
    Candidates candidates;
    for (int line = 0; line < side.facts.size(); ++line) {
        const bool isNew = numberedAreNew && side.facts[line].number != 0;
        if (const size_t hash = side.isFree(line) && !isNew ? likeness(side, line) : 0; hash != 0) {
            candidates.lines.push_back(line);
            candidates.hashes.push_back(hash);
        }
    }
    return candidates;
}

std::vector<std::vector<int>> usersOfEachLine(const CodeFacts &facts)
{
    std::vector<std::vector<int>> users(size_t(facts.size()));
    for (int line = 0; line < facts.size(); ++line) {
        for (const int operand : facts.operandsOf(line))
            users[operand].push_back(line);
    }
    return users;
}

/// Goes from the surest evidence to the weakest. Each round looks only at the lines that are still unmatched.
class Matcher
{
public:
    Matcher(const ParsedCode &before, const ParsedCode &after) : m_before(before), m_after(after) {}

    std::vector<int> run()
    {
        m_numbersHold = !m_after.facts.isFreshlyNumbered() && matchByNumber();
        matchUnique([](const Side &side, int line) { return side.facts[line].withAncestry; });
        if (!m_numbersHold)
            matchUnique([](const Side &side, int line) { return side.facts[line].withKin; });
        const auto unlessLeaf = [](size_t LineFacts::*hash) {
            return [hash](const Side &side, int line) { return side.isLeaf(line) ? 0 : side.facts[line].*hash; };
        };
        matchInOrder([&](const Side &side, int line) {
            return side.isLeaf(line) ? 0 : hashWithPartners(side, line, side.facts[line].shape);
        });
        matchInOrder(unlessLeaf(&LineFacts::withAncestry));
        matchInOrder(unlessLeaf(&LineFacts::withOperands));
        matchInOrder([&](const Side &side, int line) { return hashWithPartners(side, line, side.facts[line].shape); });
        matchByOperands();
        matchByContents();
        matchWithEvidence([](const Side &side, int line) { return side.facts[line].shape; });
        // Order alone may offer a line the wrong one of several with its opcode, and so keep it from the right one.
        for (const size_t nth : {0, 1})
            matchWithEvidence([&](const Side &side, int line) { return hashWithPartner(side, line, nth); });
        matchWithEvidence(unlessLeaf(&LineFacts::operation));
        // Some passes change an opcode in place.
        matchInOrder([&](const Side &side, int line) {
            return side.facts[line].number && !side.isLeaf(line) ? hashWithPartners(side, line, 1) : 0;
        });
        // That may be the evidence that their users lacked.
        matchWithEvidence(unlessLeaf(&LineFacts::operation));
        matchOwnedLines();
        return std::move(m_after.partners);
    }

private:
    void pair(int before, int after)
    {
        if (m_before.partners[before] != noLine || m_after.partners[after] != noLine ||
            m_before.kindOf(before) != m_after.kindOf(after))
            return;
        m_before.partners[before] = after;
        m_after.partners[after] = before;
        m_fresh.push_back(after);
    }

    /// Where matched lines name unmatched things that look alike, those are the same too.
    void spreadToOperands()
    {
        for (size_t i = 0; i < m_fresh.size(); ++i) { // NOLINT(modernize-loop-convert): pair() appends.
            const std::span<const int> before = m_before.facts.operandsOf(m_after.partners[m_fresh[i]]);
            const std::span<const int> after = m_after.facts.operandsOf(m_fresh[i]);
            for (size_t k = 0; before.size() == after.size() && k < after.size(); ++k) {
                const auto likeness =
                    m_after.kindOf(after[k]) == Ref::Kind::Variable ? &LineFacts::operation : &LineFacts::shape;
                if (m_before.facts[before[k]].*likeness == m_after.facts[after[k]].*likeness)
                    pair(before[k], after[k]);
            }
        }
        m_fresh.clear();
    }

    /// Most passes leave the numbers alone, and then those are the truth. False if this one evidently has not.
    bool matchByNumber()
    {
        constexpr size_t agreementsForEachDoubt = 32;
        std::unordered_map<size_t, int> lineOfNumber(size_t(m_before.facts.size()));
        for (int line = 0; line < m_before.facts.size(); ++line)
            lineOfNumber.emplace(m_before.facts[line].number, line);
        std::vector<Match> agreeing;
        size_t doubts = 0;
        for (int line = 0; line < m_after.facts.size(); ++line) {
            const auto found = lineOfNumber.find(m_after.facts[line].number);
            if (m_after.facts[line].number == 0 || found == lineOfNumber.end())
                continue;
            if (mayBeEditOf(found->second, line))
                agreeing.push_back({found->second, line});
            else
                ++doubts;
        }
        if (agreeing.empty() || doubts * agreementsForEachDoubt > agreeing.size())
            return false;
        for (const Match match : agreeing)
            pair(match.a, match.b);
        spreadToOperands();
        return true;
    }

    bool mayBeEditOf(int before, int after) const
    {
        const std::span<const int> old = m_before.facts.operandsOf(before);
        const std::span<const int> now = m_after.facts.operandsOf(after);
        return m_before.facts[before].operation == m_after.facts[after].operation ||
               (!old.empty() && !now.empty() && m_before.facts[old[0]].number == m_after.facts[now[0]].number);
    }

    /// Wherever they stand, so that a line which has moved is found.
    void matchUnique(const Likeness &likeness)
    {
        constexpr int several = -2;
        std::unordered_map<size_t, Match> lines;
        for (const auto &[side, member] : {std::pair(&m_before, &Match::a), std::pair(&m_after, &Match::b)}) {
            for (int line = 0; line < side->facts.size(); ++line) {
                if (!side->isFree(line))
                    continue;
                int &only = lines.try_emplace(likeness(*side, line), Match{noLine, noLine}).first->second.*member;
                only = only == noLine ? line : several;
            }
        }
        for (int line = 0; line < m_after.facts.size(); ++line) {
            const Match match = m_after.isFree(line) ? lines[likeness(m_after, line)] : Match{noLine, noLine};
            if (match.a >= 0 && match.b == line)
                pair(match.a, line);
        }
        spreadToOperands();
    }

    /// The most matched lines that have kept their order.
    std::vector<Match> findAnchors() const
    {
        std::vector<size_t> before(m_before.partners.size());
        std::iota(before.begin(), before.end(), 0);
        return findCommonOrder(before, std::vector<size_t>(m_after.partners.begin(), m_after.partners.end()));
    }

    /// As a text diff would, in each gap between the lines that are matched already.
    std::vector<Match> proposeInOrder(const Likeness &likeness) const
    {
        Candidates before = candidatesOf(m_before, likeness, false);
        Candidates after = candidatesOf(m_after, likeness, m_numbersHold);
        const std::unordered_set<size_t> offered(before.hashes.begin(), before.hashes.end());
        if (std::ranges::none_of(after.hashes, [&](size_t hash) { return offered.contains(hash); }))
            return {};
        const std::vector<Match> anchors = findAnchors();
        for (const auto &[candidates, member] : {std::pair(&before, &Match::a), std::pair(&after, &Match::b)}) {
            for (size_t i = 0; i < candidates->lines.size(); ++i) {
                const auto gap = std::ranges::lower_bound(anchors, candidates->lines[i], {}, member) - anchors.begin();
                candidates->hashes[i] = mixHash(candidates->hashes[i], size_t(gap));
            }
        }
        std::vector<Match> matches = findCommonOrder(before.hashes, after.hashes);
        for (Match &match : matches)
            match = {before.lines[match.a], after.lines[match.b]};
        return matches;
    }

    void matchInOrder(const Likeness &likeness)
    {
        for (const Match match : proposeInOrder(likeness))
            pair(match.a, match.b);
        spreadToOperands();
    }

    /// For a likeness so weak that unrelated instructions have it.
    void matchWithEvidence(const Likeness &likeness)
    {
        constexpr int sweeps = 6;
        std::vector<Match> proposed = proposeInOrder(likeness);
        if (!proposed.empty() && m_usersAfter.empty())
            m_usersAfter = usersOfEachLine(m_after.facts);
        // Each match is evidence for its users and its operands, so the sweeps go down and up by turns.
        for (int sweep = 0; sweep < sweeps; ++sweep) {
            for (const Match match : proposed) {
                if (m_after.isFree(match.b) && hasEvidence(match))
                    pair(match.a, match.b);
            }
            std::ranges::reverse(proposed);
        }
        spreadToOperands();
    }

    bool hasEvidence(Match match) const
    {
        // A declaration has its name to go by, and a break or a barrier only its place.
        return m_after.kindOf(match.b) != Ref::Kind::Instruction ||
               m_before.facts[match.a].operandCount + m_after.facts[match.b].operandCount == 0 ||
               shareAnOperand(match) || shareAUser(match);
    }

    /// Equal constants count as one, and two components of a vector as two.
    bool shareAnOperand(Match match) const
    {
        constexpr size_t mostCompared = 32;
        const std::span<const int> old = m_before.facts.operandsOf(match.a);
        const std::span<const int> now = m_after.facts.operandsOf(match.b);
        for (size_t i = 0; i < std::min(old.size(), mostCompared); ++i) {
            for (size_t k = 0; k < std::min(now.size(), mostCompared); ++k) {
                const bool isSame =
                    m_before.partners[old[i]] == now[k] || hasMovedInto(old[i], now[k]) ||
                    (m_before.isLeaf(old[i]) && m_before.facts[old[i]].shape == m_after.facts[now[k]].shape);
                if (isSame && (m_before.facts.componentsOf(match.a, i) & m_after.facts.componentsOf(match.b, k)) != 0)
                    return true;
            }
        }
        return false;
    }

    /// On leaving SSA, an instruction that defined a value names a register first, and its users name that.
    bool hasMovedInto(int value, int holder) const
    {
        const int writer = m_before.partners[value];
        return writer != noLine && m_before.facts[value].number != 0 && m_after.facts[writer].number == 0 &&
               m_after.facts[writer].operandCount > 0 && m_after.facts.operandsOf(writer).front() == holder;
    }

    bool shareAUser(Match match) const
    {
        return std::ranges::any_of(m_usersAfter[match.b], [&](int user) {
            const int earlier = m_after.partners[user];
            return earlier != noLine && std::ranges::count(m_before.facts.operandsOf(earlier), match.a) > 0;
        });
    }

    /// Of its opcode and its nth operand. 0 if that is unmatched.
    size_t hashWithPartner(const Side &side, int line, size_t nth) const
    {
        const std::span<const int> operands = side.facts.operandsOf(line);
        if (nth >= operands.size() || side.partners[operands[nth]] == noLine)
            return 0;
        return mixHash(side.facts[line].operation,
                       size_t(&side == &m_before ? operands[nth] : side.partners[operands[nth]]));
    }

    /// Equal on both sides for the same operands. 0 if one of them is unmatched.
    size_t hashWithPartners(const Side &side, int line, size_t hash) const
    {
        for (const int operand : side.facts.operandsOf(line)) {
            if (side.partners[operand] == noLine)
                return 0;
            hash = mixHash(hash + 1, size_t(&side == &m_before ? operand : side.partners[operand]));
        }
        return hash;
    }

    /// An instruction that does the same to the same operands is the same, wherever it stands.
    void matchByOperands()
    {
        const auto hashOf = [](const Side &side, int line, auto lineBefore) {
            size_t hash = side.facts[line].shape;
            for (const int operand : side.facts.operandsOf(line))
                hash = mixHash(hash, size_t(lineBefore(operand)));
            return hash;
        };
        // A break or a barrier has only its place to go by.
        const auto qualifies = [](const Side &side, int line) {
            return side.isFree(line) && (side.facts[line].number != 0 || side.facts[line].operandCount > 0);
        };
        std::unordered_map<size_t, std::vector<int>> candidates;
        for (int line = m_before.facts.size() - 1; line >= 0; --line) {
            if (qualifies(m_before, line))
                candidates[hashOf(m_before, line, std::identity())].push_back(line);
        }
        for (int line = 0; line < m_after.facts.size(); ++line) {
            if (!qualifies(m_after, line))
                continue;
            const auto found = candidates.find(hashOf(m_after, line, [&](int used) { return m_after.partners[used]; }));
            if (found != candidates.end() && !found->second.empty()) {
                pair(found->second.back(), line);
                found->second.pop_back();
            }
        }
        m_fresh.clear();
    }

    /// An if or a loop is the one that held most of what it holds.
    void matchByContents()
    {
        std::map<int, std::map<int, int>> votes;
        for (int line = m_after.facts.size() - 1; line >= 0; --line) {
            if (const auto cast = votes.find(line); cast != votes.end())
                pair(std::ranges::max_element(cast->second, {}, [](const auto &vote) { return vote.second; })->first,
                     line);
            const int partner = m_after.partners[line];
            const int parent = m_after.code.nesting[line].parent;
            const int earlier = partner == noLine ? noLine : m_before.code.nesting[partner].parent;
            if (parent != noLine && earlier != noLine && m_after.isFree(parent) && m_before.isFree(earlier))
                ++votes[parent][earlier];
        }
        spreadToOperands();
    }

    void matchOwnedLines()
    {
        std::map<std::pair<int, Nesting::Part>, int> parts;
        for (int line = 0; line < m_before.facts.size(); ++line) {
            if (const Nesting &nesting = m_before.code.nesting[line]; nesting.owner != noLine)
                parts[{nesting.owner, nesting.part}] = line;
        }
        for (int line = 0; line < m_after.facts.size(); ++line) {
            const Nesting &nesting = m_after.code.nesting[line];
            if (nesting.owner == noLine)
                continue;
            if (const auto found = parts.find({m_after.partners[nesting.owner], nesting.part}); found != parts.end())
                pair(found->second, line);
        }
    }

    Side m_before;
    Side m_after;
    bool m_numbersHold = false;
    std::vector<std::vector<int>> m_usersAfter; ///< Made when it is first needed.
    std::vector<int> m_fresh;                   ///< Lines of the later dump whose operands have not been looked at.
};

} // namespace

std::vector<int> matchLines(const ParsedCode &before, const ParsedCode &after)
{
    return Matcher(before, after).run();
}

} // namespace passlens::mesa
