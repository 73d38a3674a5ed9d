#include "compiler/ir/rewrite.h"
#include "compiler/passes/common/float_terms.h"
#include "compiler/passes/common/pass.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <unordered_map>
#include <utility>

// One component of (A * B) * v is a sum over i of v[i] * M[i], where each entry M[i] is a sum over j of A[j] * B[j][i].
// The same terms, gathered by A[j], give A * (B * v), whose inner sums all components share. The pass looks for that
// shape in scalar code, so it does not matter how the source stored, transposed or cut down its matrices.
namespace passlens {
namespace {

/// Each sweep takes one matrix off the end of a chain.
constexpr int maxSweeps = 8;
constexpr size_t maxTermsInSum = 12;

/// A product of at most two factors. `right` is null for a term that is no product.
struct Product
{
    Src left;
    Src right;
    bool negated = false;
};

/// Appends the terms of a sum, and says whether they are few enough.
bool appendTerms(const SignedScalar &read, bool negated, std::vector<Product> &terms, size_t depth = 0)
{
    const Value *value = read.scalar.value;
    negated ^= read.negated;
    if (terms.size() == maxTermsInSum || depth == maxTermsInSum)
        return false;
    if (read.isPrivate && isRegroupable(value, Opcode::Fadd)) {
        return appendTerms(readSigned(value, 0), negated, terms, depth + 1) &&
               appendTerms(readSigned(value, 1), negated, terms, depth + 1);
    }
    if (read.isPrivate && isRegroupable(value, Opcode::Fmul)) {
        const SignedScalar left = readSigned(value, 0);
        const SignedScalar right = readSigned(value, 1);
        terms.push_back({left.scalar, right.scalar, negated != (left.negated != right.negated)});
    } else {
        terms.push_back({read.scalar, {}, negated});
    }
    return true;
}

/// Instructions, with each product fused into its addition.
int costOf(const std::vector<Product> &terms)
{
    return int(terms.size()) - std::ranges::any_of(terms, [](const Product &term) { return !term.right.value; });
}

int countUses(const Value *value, int limit)
{
    int count = 0;
    for (const Use *use : value->uses()) {
        count += isRegroupable(use->user, Opcode::Fneg) ? countUses(use->user, limit) : 1;
        if (count >= limit)
            break;
    }
    return count;
}

/// A product of two matrices pays for itself once it serves this many vectors.
constexpr int manyUses = 4;

bool mayBeEntry(const Value *value)
{
    return value && isRegroupable(value, Opcode::Fadd) && countUses(value, manyUses) < manyUses;
}

bool isPartOfSum(const Value *value)
{
    const Use *use = value->singleUse();
    return use && (isRegroupable(use->user, Opcode::Fadd) ||
                   (isRegroupable(use->user, Opcode::Fneg) && isPartOfSum(use->user)));
}

/// The part of a result that one entry of A multiplies.
struct Gathered
{
    Src factor;
    std::vector<Product> terms{};
    size_t inner = 0; ///< Its index among the distinct inner sums.
};

/// One component of a product with a vector.
struct Result
{
    Value *root = nullptr;
    int cost = 0;
    std::vector<std::pair<Value *, int>> entries{}; ///< Each entry of A * B that it reads, with its cost.
    std::vector<Gathered> parts{};
};

class ResultFinder
{
public:
    std::optional<Result> find(Value *root)
    {
        m_terms.clear();
        m_monomials.clear();
        const auto hasEntry = [](const Product &term) {
            return mayBeEntry(term.left.value) || mayBeEntry(term.right.value);
        };
        if (!appendTerms({root, false, true}, false, m_terms) || std::ranges::count_if(m_terms, hasEntry) < 2)
            return std::nullopt;
        Result result{root, costOf(m_terms)};
        for (const Product &term : m_terms) {
            const bool isRightFirst = term.right.value && isLikelierEntry(term.right.value, term.left.value);
            if (!expand(result, isRightFirst ? Product{term.right, term.left, term.negated} : term))
                m_monomials.push_back({term, {}});
        }
        if (result.entries.size() < 2)
            return std::nullopt;
        m_keys.clear();
        for (const Monomial &monomial : m_monomials) {
            m_keys.push_back(keyOf(monomial.product.left));
            if (monomial.product.right.value)
                m_keys.push_back(keyOf(monomial.product.right));
        }
        result.parts.reserve(maxComponents);
        for (const Monomial &monomial : m_monomials)
            gather(result, monomial);
        return result;
    }

private:
    /// A[j] * B[j][i] in either order, times v[i]. Ones have been folded away, so factors may be missing.
    struct Monomial
    {
        Product product;
        Src component;
    };

    /// Every result reads the vector, and few read any one entry.
    static bool isLikelierEntry(const Value *a, const Value *b)
    {
        if (!isRegroupable(a, Opcode::Fadd) || !isRegroupable(b, Opcode::Fadd))
            return isRegroupable(a, Opcode::Fadd);
        return countUses(a, manyUses) < countUses(b, manyUses);
    }

    /// Multiplies out a term whose left factor is an entry. One that was computed outside a loop stays there.
    bool expand(Result &result, const Product &term)
    {
        Value *entry = term.left.value;
        m_entryTerms.clear();
        if (!mayBeEntry(entry) || entry->block()->enclosingLoop() != result.root->block()->enclosingLoop() ||
            !appendTerms({entry, false, true}, term.negated, m_entryTerms) ||
            std::ranges::none_of(m_entryTerms, [](const Product &part) { return part.right.value; }))
            return false;
        result.entries.emplace_back(entry, costOf(m_entryTerms));
        for (const Product &part : m_entryTerms)
            m_monomials.push_back({part, term.right});
        return true;
    }

    /// An entry of A comes once for each component of the vector, and one of B only once.
    void gather(Result &result, const Monomial &monomial) const
    {
        const auto occurrences = [&](const Src &factor) { return std::ranges::count(m_keys, keyOf(factor)); };
        Src outer = monomial.product.left;
        Src inner = monomial.product.right;
        if (inner.value && occurrences(inner) > occurrences(outer))
            std::swap(outer, inner);
        auto part =
            std::ranges::find(result.parts, keyOf(outer), [](const Gathered &other) { return keyOf(other.factor); });
        if (part == result.parts.end()) {
            part = result.parts.insert(part, {outer});
            part->terms.reserve(maxComponents);
        }
        part->terms.push_back(inner.value ? Product{inner, monomial.component, monomial.product.negated}
                                          : Product{monomial.component, {}, monomial.product.negated});
    }

    std::vector<Product> m_terms;
    std::vector<Product> m_entryTerms;
    std::vector<Monomial> m_monomials;
    std::vector<uint64_t> m_keys; ///< Of the factors of the monomials' products.
};

/// Regroups the results whose entries or inner sums are shared all together or not at all.
class Sweep
{
public:
    explicit Sweep(Shader &shader) : m_shader(shader), m_builder(shader) {}

    bool run()
    {
        findResults();
        m_leaders.resize(m_results.size());
        std::iota(m_leaders.begin(), m_leaders.end(), 0);
        for (size_t i = 0; i < m_results.size(); ++i)
            registerParts(i);
        std::vector<std::vector<const Result *>> families(m_results.size());
        for (size_t i = 0; i < m_results.size(); ++i)
            families[leaderOf(i)].push_back(&m_results[i]);

        bool progress = false;
        for (size_t i = families.size(); i-- > 0;) {
            if (savingOf(families[i]) <= 0 || !std::ranges::all_of(families[i], isIntact))
                continue;
            for (const Result *result : families[i])
                regroup(*result);
            progress = true;
        }
        return progress;
    }

private:
    struct Entry
    {
        size_t firstReader;
        int reads = 0;
    };

    struct InnerSum
    {
        size_t firstReader;
        Src built{};
    };

    void findResults()
    {
        ResultFinder finder;
        forEachInstruction(m_shader, [&](Value *value) {
            if (!isRegroupable(value, Opcode::Fadd) || isPartOfSum(value))
                return;
            if (std::optional<Result> result = finder.find(value))
                m_results.push_back(std::move(*result));
        });
    }

    size_t leaderOf(size_t result)
    {
        while (m_leaders[result] != result)
            result = m_leaders[result] = m_leaders[m_leaders[result]];
        return result;
    }

    void registerParts(size_t index)
    {
        Result &result = m_results[index];
        const auto join = [&](size_t other) { m_leaders[leaderOf(other)] = leaderOf(index); };
        for (const auto &[value, cost] : result.entries) {
            Entry &entry = m_entries.try_emplace(value->id(), Entry{index}).first->second;
            ++entry.reads;
            join(entry.firstReader);
        }
        for (Gathered &part : result.parts) {
            // A term that is no product starts the sum, so that all the products are fused.
            const auto plain =
                std::ranges::find(part.terms, nullptr, [](const Product &term) { return term.right.value; });
            if (plain != part.terms.end())
                std::rotate(part.terms.begin(), plain, plain + 1);
            m_signature.assign(1, result.root->block()->id());
            for (const Product &term : part.terms) {
                for (const Src &factor : {term.left, term.right})
                    m_signature.push_back(factor.value ? keyOf(factor) : ~uint64_t(0));
                m_signature.push_back(term.negated);
            }
            part.inner = m_innerSumOf.try_emplace(m_signature, m_innerSums.size()).first->second;
            if (part.inner == m_innerSums.size())
                m_innerSums.push_back({index});
            else if (costOf(part.terms) > 0)
                join(m_innerSums[part.inner].firstReader);
        }
    }

    int savingOf(const std::vector<const Result *> &family)
    {
        int saving = 0;
        for (const Result *result : family) {
            const auto index = size_t(result - m_results.data());
            saving += result->cost - int(result->parts.size());
            for (const auto &[value, cost] : result->entries) {
                Entry &entry = m_entries.at(value->id());
                // An entry that something else reads is computed anyway.
                if (entry.firstReader == index && std::exchange(entry.reads, 0) == countUses(value, manyUses))
                    saving += cost;
            }
            for (const Gathered &part : result->parts)
                saving -= m_innerSums[part.inner].firstReader == index ? costOf(part.terms) : 0;
        }
        return saving;
    }

    /// Regrouping another family may have replaced part of it. The next sweep then finds it afresh.
    static bool isIntact(const Result *result)
    {
        const auto isGone = [](const Src &source) { return source.value && source.value->isRemoved(); };
        const auto lostFactor = [&](const Product &term) { return isGone(term.left) || isGone(term.right); };
        return !result->root->isRemoved() &&
               std::ranges::none_of(result->entries, [](const auto &entry) { return entry.first->isRemoved(); }) &&
               std::ranges::none_of(result->parts, [&](const Gathered &part) {
                   return isGone(part.factor) || std::ranges::any_of(part.terms, lostFactor);
               });
    }

    Src buildInnerSum(const std::vector<Product> &terms)
    {
        SumBuilder sum(m_builder);
        for (const Product &term : terms) {
            const Src factors[] = {term.left, term.right};
            sum.add(std::span(factors, !term.left.value ? 0 : !term.right.value ? 1 : 2), term.negated);
        }
        return sum.sum();
    }

    void regroup(const Result &result)
    {
        // One member of a family may be a factor of another.
        if (!isIntact(&result))
            return;
        m_builder.startReplacing(result.root);
        for (const Gathered &part : result.parts) {
            Src &built = m_innerSums[part.inner].built;
            if (!isOne(part) && (!built.value || built.value->isRemoved() || costOf(part.terms) == 0))
                built = buildInnerSum(part.terms);
        }
        // The products with A stand for the product of the matrices, and keep its line.
        m_builder.deriveFrom(result.entries.front().first);
        SumBuilder sum(m_builder);
        for (const bool ones : {true, false}) {
            for (const Gathered &part : result.parts) {
                const Src factors[] = {part.factor, m_innerSums[part.inner].built};
                if (isOne(part) == ones)
                    sum.add(std::span(factors, ones ? 1 : 2), ones && part.terms[0].negated);
            }
        }
        replaceExpression(m_builder, result.root, sum.sum());
    }

    static bool isOne(const Gathered &part) { return part.terms.size() == 1 && !part.terms[0].left.value; }

    Shader &m_shader;
    Builder m_builder;
    std::vector<Result> m_results;
    std::vector<size_t> m_leaders; ///< Disjoint sets of the results.
    std::unordered_map<Id, Entry> m_entries;
    std::vector<InnerSum> m_innerSums;
    std::vector<uint64_t> m_signature;
    std::map<std::vector<uint64_t>, size_t> m_innerSumOf;
};

bool run(Shader &shader, PassContext &)
{
    int sweeps = 0;
    while (sweeps < maxSweeps && Sweep(shader).run())
        ++sweeps;
    return sweeps > 0;
}

} // namespace

extern const Pass optMatrixChains = {
    "opt_matrix_chains", run, ControlFlowAnalyses,
    TR_NOOP("Pass", "Turns (A * B) * v into A * (B * v), which takes 32 multiplications rather than 80. It rounds "
                    "differently, so precise and invariant results stay as they are.")};

} // namespace passlens
