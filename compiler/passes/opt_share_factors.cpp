#include "compiler/passes/common/float_trees.h"
#include "compiler/passes/common/pass.h"

#include <algorithm>
#include <unordered_map>

namespace passlens {
namespace {

/// A product as a set of indices into the factors of its block.
struct Product
{
    Value *root;
    std::vector<uint32_t> factors{};
    bool negated = false;
    bool changed = false;
    size_t sharedBy = 0; ///< How many products had the last pair that it gave up in this round.
};

/// A scalar, or the product of two earlier factors.
struct Factor
{
    Src value; ///< For a pair, null until it is built.
    uint32_t left = 0;
    uint32_t right = 0;
};

/// One product that holds both of two factors.
struct Occurrence
{
    uint32_t left;
    uint32_t right;
    uint32_t product;

    friend auto operator<=>(const Occurrence &, const Occurrence &) = default;
};

/// Such a product is fused into its addition, so it costs nothing of its own.
bool isFused(const FloatTree &tree)
{
    const Use *use = tree.root->singleUse();
    return tree.leafCount == 2 && use && use->user->opcode() == Opcode::Fadd;
}

/// Again and again, multiplies once the two factors that the most products have in common.
class FactorSharer
{
public:
    FactorSharer(Shader &shader, const std::vector<FloatTree> &trees) : m_builder(shader)
    {
        for (const FloatTree &tree : trees) {
            if (!isFused(tree))
                addProduct(tree);
        }
    }

    bool run()
    {
        bool progress = false;
        for (Product &product : m_products)
            progress |= gatherConstants(product);
        for (unsigned round = 1; round < FloatTree::maxLeaves && sharePairs(); ++round)
            progress = true;
        for (const Product &product : m_products) {
            if (product.changed)
                rebuild(product);
        }
        return progress;
    }

private:
    void addProduct(const FloatTree &tree)
    {
        Product &product = m_products.emplace_back(Product{tree.root});
        product.factors.reserve(tree.leafCount);
        for (const FloatTree::Leaf &leaf : tree.leaves()) {
            const auto [entry, isNew] = m_factorOfKey.try_emplace(keyOf(leaf.scalar), uint32_t(m_factors.size()));
            if (isNew)
                m_factors.push_back({leaf.scalar});
            product.factors.push_back(entry->second);
            product.negated ^= leaf.negated;
        }
    }

    bool isConstant(uint32_t factor) const
    {
        const Value *value = m_factors[factor].value.value;
        return value && value->isConstant();
    }

    /// Constants come first: there they fold, and the last multiplication, which may be fused, needs no immediate.
    bool gatherConstants(Product &product) const
    {
        const auto isFixed = [&](uint32_t factor) { return isConstant(factor); };
        std::ranges::stable_partition(product.factors, isFixed);
        product.changed = product.factors.size() > 2 && isFixed(product.factors[1]);
        return product.changed;
    }

    std::vector<Occurrence> findOccurrences() const
    {
        std::vector<Occurrence> occurrences;
        for (uint32_t index = 0; index < m_products.size(); ++index) {
            const std::vector<uint32_t> &factors = m_products[index].factors;
            for (size_t i = 0; i < factors.size(); ++i) {
                for (size_t j = 0; j < i; ++j)
                    occurrences.push_back({std::min(factors[i], factors[j]), std::max(factors[i], factors[j]), index});
            }
        }
        std::ranges::sort(occurrences);
        occurrences.erase(std::unique(occurrences.begin(), occurrences.end()), occurrences.end());
        return occurrences;
    }

    bool sharePairs()
    {
        const std::vector<Occurrence> occurrences = findOccurrences();
        std::vector<std::span<const Occurrence>> pairs;
        for (auto first = occurrences.begin(); first != occurrences.end();) {
            const auto end = std::find_if(first, occurrences.end(), [&](const Occurrence &other) {
                return other.left != first->left || other.right != first->right;
            });
            if (end - first > 1)
                pairs.emplace_back(first, end);
            first = end;
        }
        std::ranges::stable_sort(pairs, std::greater(), &std::span<const Occurrence>::size);
        for (Product &product : m_products)
            product.sharedBy = 0;
        bool progress = false;
        for (const std::span<const Occurrence> pair : pairs)
            progress |= sharePair(pair);
        return progress;
    }

    bool sharePair(std::span<const Occurrence> pair)
    {
        const uint32_t left = pair[0].left;
        const uint32_t right = pair[0].right;
        // A product that has just gained a common factor waits for the next round, where that may pair better.
        const auto canShare = [&](const Occurrence &occurrence) {
            const Product &product = m_products[occurrence.product];
            return product.sharedBy <= pair.size() && std::ranges::count(product.factors, left) > (left == right) &&
                   std::ranges::count(product.factors, right) > 0;
        };
        if (std::ranges::count_if(pair, canShare) < 2)
            return false;
        for (const Occurrence &occurrence : pair) {
            if (!canShare(occurrence))
                continue;
            Product &product = m_products[occurrence.product];
            product.factors.erase(std::ranges::find(product.factors, left));
            product.factors.erase(std::ranges::find(product.factors, right));
            product.factors.push_back(uint32_t(m_factors.size()));
            product.changed = true;
            product.sharedBy = pair.size();
        }
        m_factors.push_back({{}, left, right});
        return true;
    }

    Src valueOf(uint32_t index)
    {
        Factor &factor = m_factors[index];
        if (!factor.value.value)
            factor.value = buildOrFold(m_builder, Opcode::Fmul, {valueOf(factor.left), valueOf(factor.right)});
        return factor.value;
    }

    void rebuild(const Product &product)
    {
        m_builder.startReplacing(product.root);
        std::vector<Src> factors;
        for (const uint32_t factor : product.factors)
            factors.push_back(valueOf(factor));
        SumBuilder sum(m_builder);
        sum.add(factors, product.negated);
        const auto asFactor = m_factorOfKey.find(keyOf(product.root));
        Value *replacement = replaceExpression(m_builder, product.root, sum.sum());
        if (asFactor != m_factorOfKey.end())
            m_factors[asFactor->second].value = replacement;
    }

    Builder m_builder;
    std::vector<Product> m_products;
    std::vector<Factor> m_factors;
    std::unordered_map<uint64_t, uint32_t> m_factorOfKey;
};

bool run(Shader &shader, PassContext &)
{
    bool progress = false;
    FloatTreeFinder finder(Opcode::Fmul);
    for (const Function *function : shader.functions()) {
        for (const Block *block : function->blocks()) {
            const std::vector<FloatTree> &trees = finder.find(block);
            if (std::ranges::any_of(trees, [](const FloatTree &tree) { return tree.leafCount > 2; }))
                progress |= FactorSharer(shader, trees).run();
        }
    }
    return progress;
}

} // namespace

extern const Pass optShareFactors = {
    "opt_share_factors", run, ControlFlowAnalyses,
    TR_NOOP("Pass", "Regroups products so that the factors that several have in common are multiplied once: "
                    "colour * a * b becomes colour * (a * b).")};

} // namespace passlens
