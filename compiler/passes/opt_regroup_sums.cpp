#include "compiler/passes/common/float_trees.h"
#include "compiler/passes/common/pass.h"

#include <algorithm>

namespace passlens {
namespace {

/// A product of scalars, and of a sum if `inner` is not empty.
struct Term
{
    std::vector<Src> factors;
    bool negated = false;
    std::vector<Term> inner{};

    size_t size() const { return factors.size() + !inner.empty(); }
    auto find(uint64_t key) const { return std::ranges::find(factors, key, keyOf); }
};

/// The instructions that taking a factor out of all the terms that have it saves, where products are fused with their
/// additions. A term of two factors costs one instruction with or without it, unless it can then start the inner sum.
int savingOf(const std::vector<Term> &terms, uint64_t key)
{
    int saving = -1;
    bool startsSum = false;
    for (const Term &term : terms) {
        if (term.size() < 2 || term.find(key) == term.factors.end())
            continue;
        saving += term.size() > 2;
        startsSum |= term.size() == 2;
    }
    return saving + startsSum;
}

bool takeOutCommonFactors(std::vector<Term> &terms)
{
    Src best;
    int bestSaving = 0;
    for (const Term &term : terms) {
        for (const Src &factor : term.factors) {
            if (const int saving = term.size() > 2 ? savingOf(terms, keyOf(factor)) : 0; saving > bestSaving) {
                best = factor;
                bestSaving = saving;
            }
        }
    }
    if (!best.value)
        return false;
    Term outer{{best}};
    std::vector<Term> others;
    for (Term &term : terms) {
        const auto factor = term.find(keyOf(best));
        const bool hasFactor = term.size() > 1 && factor != term.factors.end();
        if (hasFactor)
            term.factors.erase(factor);
        (hasFactor ? outer.inner : others).push_back(std::move(term));
    }
    takeOutCommonFactors(outer.inner);
    terms = std::move(others);
    terms.push_back(std::move(outer));
    takeOutCommonFactors(terms);
    return true;
}

/// What is no product goes first, where it gives the first product something to be fused with.
Src buildSum(Builder &b, std::vector<Term> &terms)
{
    std::ranges::stable_partition(terms, [](const Term &term) { return term.size() == 1; });
    SumBuilder sum(b);
    for (Term &term : terms) {
        std::ranges::stable_partition(term.factors, [](const Src &factor) { return factor.value->isConstant(); });
        if (!term.inner.empty())
            term.factors.push_back(buildSum(b, term.inner));
        sum.add(term.factors, term.negated);
    }
    return sum.sum();
}

class Regrouper
{
public:
    explicit Regrouper(Shader &shader) : m_builder(shader), m_replacements(shader.idLimits().instructions) {}

    bool regroupIn(const Block *block)
    {
        const std::vector<FloatTree> &sums = m_sums.find(block);
        if (sums.empty())
            return false;
        m_products.find(block);
        bool progress = false;
        for (const FloatTree &sum : sums)
            progress |= regroup(sum);
        return progress;
    }

private:
    const FloatTree *productAt(const FloatTree::Leaf &leaf) const
    {
        return leaf.isPrivate ? m_products.treeAt(leaf.scalar.value) : nullptr;
    }

    /// An addition of two products fuses with only one. A sum of nothing but products cannot avoid one such.
    bool wastesProduct(const FloatTree &sum) const
    {
        const std::span<const FloatTree::Leaf> leaves = sum.leaves();
        int wasted = 0;
        for (size_t i = 1; i < leaves.size(); ++i)
            wasted += leaves[i - 1].reader == leaves[i].reader && productAt(leaves[i - 1]) && productAt(leaves[i]);
        return wasted > std::ranges::all_of(leaves, [&](const FloatTree::Leaf &leaf) { return productAt(leaf); });
    }

    bool hasLongProduct(const FloatTree &sum) const
    {
        return std::ranges::any_of(sum.leaves(), [&](const FloatTree::Leaf &leaf) {
            return productAt(leaf) && productAt(leaf)->leafCount > 2;
        });
    }

    /// A leaf may be the root of a sum that has been regrouped since the trees were found.
    Src current(const Src &scalar) const
    {
        return scalar.value->isRemoved() ? Src(m_replacements[scalar.value->id()]) : scalar;
    }

    Term termOf(const FloatTree::Leaf &leaf) const
    {
        const FloatTree *product = productAt(leaf);
        if (!product)
            return {{current(leaf.scalar)}, leaf.negated};
        Term term{{}, leaf.negated};
        for (const FloatTree::Leaf &factor : product->leaves()) {
            term.factors.push_back(current(factor.scalar));
            term.negated ^= factor.negated;
        }
        return term;
    }

    bool regroup(const FloatTree &sum)
    {
        const bool fusesMore = wastesProduct(sum);
        if (!fusesMore && !hasLongProduct(sum))
            return false;
        std::vector<Term> terms;
        for (const FloatTree::Leaf &leaf : sum.leaves())
            terms.push_back(termOf(leaf));
        const bool hasCommonFactor = takeOutCommonFactors(terms);
        if (!fusesMore && !hasCommonFactor)
            return false;
        m_builder.shader().setReason(hasCommonFactor ? "common_factor" : "fuse_every_product");
        m_builder.startReplacing(sum.root);
        m_replacements[sum.root->id()] = replaceExpression(m_builder, sum.root, buildSum(m_builder, terms));
        return true;
    }

    Builder m_builder;
    FloatTreeFinder m_sums{Opcode::Fadd};
    FloatTreeFinder m_products{Opcode::Fmul};
    std::vector<Value *> m_replacements; ///< By id.
};

bool run(Shader &shader, PassContext &)
{
    bool progress = false;
    Regrouper regrouper(shader);
    for (const Function *function : shader.functions()) {
        for (const Block *block : function->blocks())
            progress |= regrouper.regroupIn(block);
    }
    return progress;
}

} // namespace

extern const Pass optRegroupSums = {
    "opt_regroup_sums", run, ControlFlowAnalyses,
    TR_NOOP("Pass",
            "Takes common factors out of sums, and orders their terms so that each product can be fused with an "
            "addition.")};

} // namespace passlens
