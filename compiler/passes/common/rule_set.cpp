#include "compiler/passes/common/rule_set.h"

#include "compiler/ir/rewrite.h"
#include "compiler/passes/common/float_range.h"
#include "compiler/passes/common/rule_types.h"
#include "compiler/passes/common/values.h"

#include <algorithm>

namespace passlens {
namespace {

using Kind = PatternNode::Kind;
using Bindings = std::array<Src, Rewrite::maxVariables>;

/// Rules that undo each other would otherwise rewrite one instruction for ever.
constexpr int maxRewritesOfOneInstruction = 64;

/// Fusing a product into many additions saves one instruction, and keeps both factors live for all of them.
constexpr int maxAdditions = 8;

/// One of 32 bits for each opcode that can appear in a pattern. Those of arithmetic come before load_const.
constexpr auto filterBits = [] {
    std::array<uint32_t, size_t(Opcode::Count)> bits{};
    for (size_t opcode = 0; opcode < size_t(Opcode::LoadConst); ++opcode)
        bits[opcode] = 2u << opcode % 31;
    bits[size_t(Opcode::LoadConst)] = 1;
    return bits;
}();

int countLoneConstants(const Instruction *alu)
{
    return int(std::ranges::count_if(alu->sources(), [](const Use &source) {
        return source.value->isConstant() && source.value->components() == 1 && source.value->singleUse();
    }));
}

/// Such an addition is fused with that product, and so needs its other source as it is.
bool addsOwnProduct(const Instruction *alu)
{
    return alu->opcode() == Opcode::Fadd && std::ranges::any_of(alu->sources(), [](const Use &source) {
               return source.value->opcode() == Opcode::Fmul && source.value->singleUse();
           });
}

/// Whether only a few additions read a product, and fusing it into them saves instructions. An instruction with three
/// sources may need its constants in registers, so a constant that serves only once costs what the fusing saves.
bool isOnlyAdded(const Value *value, int loneConstants)
{
    int count = 0;
    for (const Use *use : value->uses()) {
        const Instruction *user = use->user;
        if (++count > maxAdditions || (!value->singleUse() && addsOwnProduct(user)))
            return false;
        if (user->opcode() == Opcode::Fadd ? loneConstants + countLoneConstants(user) > 1
                                           : user->opcode() != Opcode::Fneg || !isOnlyAdded(user, loneConstants))
            return false;
    }
    return true;
}

template <typename Predicate>
bool isConstantWhere(const Src &source, Predicate holds)
{
    if (!source.value->isConstant())
        return false;
    const Constant read = constantOf(source);
    return std::all_of(read.begin(), read.begin() + source.components, holds);
}

bool meets(Constraint constraint, const Src &source)
{
    switch (constraint) {
    case Constraint::None: return true;
    case Constraint::Boolean: return source.value->bitSize() == 1;
    case Constraint::PowerOfTwo:
        return isConstantWhere(source, [&](uint64_t bits) {
            return std::has_single_bit(bits) && bits <= lowBits(source.value->bitSize() - 1);
        });
    case Constraint::NotNegative: return isNotNegative(source);
    case Constraint::Once: return source.value->singleUse() != nullptr;
    case Constraint::OnlyAdded: return isOnlyAdded(source.value, countLoneConstants(source.value));
    }
    return false;
}

uint64_t filterFor(const Rewrite &rewrite)
{
    const auto sourcesOf = [&](const PatternNode &node) {
        return std::span(node.sources.data(), node.kind == Kind::Operation ? infoOf(node.opcode).sourceCount : 0);
    };
    const auto bitOf = [&](const PatternNode &node) -> uint64_t {
        if (node.kind == Kind::Variable && !node.onlyConstant)
            return 0;
        return filterBits[size_t(node.kind == Kind::Operation ? node.opcode : Opcode::LoadConst)];
    };
    uint64_t filter = 0;
    for (const unsigned source : sourcesOf(rewrite.nodes[rewrite.pattern])) {
        filter |= bitOf(rewrite.nodes[source]);
        for (const unsigned next : sourcesOf(rewrite.nodes[source]))
            filter |= bitOf(rewrite.nodes[next]) << 32;
    }
    return filter;
}

uint64_t filterOf(const Value *root)
{
    uint64_t filter = 0;
    for (const Use &source : root->sources()) {
        filter |= filterBits[size_t(source.value->opcode())];
        for (const Use &next : source.value->sources())
            filter |= uint64_t(filterBits[size_t(next.value->opcode())]) << 32;
    }
    return filter;
}

bool hasShapeOfSources(const PatternNode *nodes, const PatternNode &node, const Value *alu);

/// Whether the opcodes and literals fit, which rules out nearly all that a Matcher would, at a fraction of its cost.
inline bool hasShape(const PatternNode *nodes, const PatternNode &node, const Value *value)
{
    if (node.kind == Kind::Operation)
        return value->opcode() == node.opcode && hasShapeOfSources(nodes, node, value);
    if (node.kind == Kind::Variable)
        return !node.onlyConstant || value->isConstant();
    return value->isConstant() && (value->components() > 1 || value->constant()[0] == node.bits(value->bitSize()));
}

bool hasShapeOfSources(const PatternNode *nodes, const PatternNode &node, const Value *alu)
{
    const auto fits = [&](unsigned wanted, unsigned source) {
        return hasShape(nodes, nodes[node.sources[wanted]], alu->source(source));
    };
    if (node.constraint == Constraint::Once && !alu->singleUse())
        return false;
    if (node.swapBit && !(fits(0, 0) && fits(1, 1)) && !(fits(0, 1) && fits(1, 0)))
        return false;
    for (unsigned i = node.swapBit ? 2 : 0; i < alu->sourceCount(); ++i) {
        if (!fits(i, i))
            return false;
    }
    return true;
}

/// Each node of the pattern is matched against the components that the root reads from it, through every swizzle.
class Matcher
{
public:
    explicit Matcher(const RuleSet::Entry &rule)
        : m_rewrite(rule.rewrite), m_skipsExact((rule.flags & (Inexact | Lowering)) == Inexact),
          m_checksSizes(rule.flags & FromUser)
    {}

    bool match(Value *root)
    {
        do {
            m_bound = 0;
            m_sawExact = false;
            m_choiceCount = 0;
            if (matchNode(m_rewrite.nodes[m_rewrite.pattern], root) && (!m_checksSizes || sizesFit(root)))
                return true;
        } while (backtrack());
        return false;
    }

    const Bindings &bindings() const { return m_bindings; }
    bool sawExact() const { return m_sawExact; }

private:
    /// Swaps the sources of the last commutative operation that the attempt reached and had not swapped yet.
    bool backtrack()
    {
        while (m_choiceCount > 0) {
            const unsigned swapBit = m_choices[--m_choiceCount];
            m_swaps ^= swapBit;
            if (m_swaps & swapBit)
                return true;
        }
        return false;
    }

    bool sizesFit(const Value *root) const
    {
        VariableSizes sizes{};
        for (unsigned i = 0; i < m_rewrite.variableCount; ++i)
            sizes[i] = m_bindings[i].value->bitSize();
        return replacementFits(m_rewrite, sizes, root->bitSize());
    }

    bool matchNode(const PatternNode &node, const Src &source)
    {
        if (node.bitSize != 0 && node.bitSize != source.value->bitSize())
            return false;
        if (node.kind == Kind::Operation)
            return source.value->opcode() == node.opcode && matchSources(node, source) &&
                   meets(node.constraint, source);
        if (node.kind == Kind::Variable)
            return (!node.onlyConstant || source.value->isConstant()) && bind(node.variable, source) &&
                   meets(node.constraint, source);
        const unsigned bitSize = source.value->bitSize();
        const bool fitsBoolean = node.kind != Kind::Float && (node.number == 0 || node.number == -1);
        return (bitSize == 1 ? fitsBoolean : node.kind != Kind::Boolean) &&
               isConstantWhere(source, [&](uint64_t bits) { return bits == node.bits(bitSize); });
    }

    bool matchSources(const PatternNode &node, const Src &source)
    {
        const Value *alu = source.value;
        if (alu->exact() && m_skipsExact)
            return false;
        m_sawExact |= alu->exact();
        if (node.swapBit)
            m_choices[m_choiceCount++] = node.swapBit;
        for (unsigned i = 0; i < alu->sourceCount(); ++i) {
            const PatternNode &wanted = m_rewrite.nodes[node.sources[i]];
            const Use &use = alu->use(m_swaps & node.swapBit && i < 2 ? 1 - i : i);
            if (!matchNode(wanted,
                           Src(use.value, use.swizzle, maxComponents).swizzled(source.swizzle, source.components)))
                return false;
        }
        return true;
    }

    bool bind(unsigned variable, const Src &source)
    {
        if (m_bound >> variable & 1)
            return isSameSource(m_bindings[variable], source);
        m_bound |= 1u << variable;
        m_bindings[variable] = source;
        return true;
    }

    const Rewrite &m_rewrite;
    bool m_skipsExact;
    bool m_checksSizes;
    unsigned m_swaps = 0;
    std::array<uint8_t, 8> m_choices{}; ///< The swap bits in the order in which the attempt reached them.
    unsigned m_choiceCount = 0;
    unsigned m_bound = 0;
    bool m_sawExact = false;
    Bindings m_bindings;
};

/// Builds a replacement. Parts of it that are constant are computed here, and never appear as instructions.
class ReplacementBuilder
{
public:
    ReplacementBuilder(Builder &builder, const Rewrite &rewrite, const Bindings &bindings)
        : m_builder(builder), m_rewrite(rewrite), m_bindings(bindings), m_built(rewrite.nodes.size())
    {
        m_made.reserve(rewrite.nodes.size());
    }

    Value *build(const Value *root)
    {
        Src result = buildNode(m_rewrite.replacement, root->bitSize());
        if (result.components < root->components())
            result = result.swizzled({0, 0, 0, 0}, root->components());
        if (!result.isWhole() && result.value->isConstant())
            return made(m_builder.constant(root->bitSize(), root->components(), constantOf(result)));
        return result.isWhole() ? result.value : made(m_builder.materialise(result));
    }

    /// In the order of the text.
    const std::vector<Value *> &instructions() const { return m_made; }

private:
    bool isLiteral(unsigned index) const { return m_rewrite.nodes[index].isLiteral(); }

    /// `bitSize` is what a literal has if nothing beside it decides.
    Src buildNode(unsigned index, unsigned bitSize)
    {
        const PatternNode &node = m_rewrite.nodes[index];
        if (node.kind == Kind::Variable)
            return narrowed(m_bindings[node.variable]);
        if (isLiteral(index))
            return made(m_builder.constant(bitSize, 1, {node.bits(bitSize)}));
        if (!m_built[index].value)
            m_built[index] = buildOperation(node, fixedBitSize(infoOf(node.opcode).resultType) ? 32 : bitSize);
        return m_built[index];
    }

    /// A source that repeats one component is a scalar, so what is computed from it alone is computed once.
    static Src narrowed(const Src &source)
    {
        const bool isSplat = std::count(source.swizzle.begin(), source.swizzle.begin() + source.components,
                                        source.swizzle[0]) == source.components;
        return isSplat ? source.channel(0) : source;
    }

    Src buildOperation(const PatternNode &node, unsigned bitSize)
    {
        const OpcodeInfo &info = infoOf(node.opcode);
        std::array<Src, 4> sources;
        for (const bool literals : {false, true}) {
            for (unsigned i = 0; i < info.sourceCount; ++i) {
                if (isLiteral(node.sources[i]) != literals)
                    continue;
                const unsigned fixed = info.sourceTypes[i] == AluType::Bool ? 1 : fixedBitSize(info.sourceTypes[i]);
                sources[i] = buildNode(node.sources[i], fixed ? fixed : bitSize);
                if (!fixed)
                    bitSize = sources[i].value->bitSize();
            }
        }
        Value *alu = made(m_builder.alu(node.opcode, std::span(sources.data(), info.sourceCount)));
        return isFoldable(alu) ? made(fold(m_builder, alu)) : alu;
    }

    Value *made(Value *value) { return m_made.emplace_back(value); }

    Builder &m_builder;
    const Rewrite &m_rewrite;
    const Bindings &m_bindings;
    std::vector<Src> m_built;
    std::vector<Value *> m_made;
};

/// Applies a rule if it matches, and pushes what that made onto `work`, the first on top.
bool tryRule(Shader &shader, const RuleSet::Entry &rule, Value *root, std::vector<Value *> &work)
{
    Matcher matcher(rule);
    // Constants are opt_constant_folding's business, but the back ends count on a lowering even without that pass.
    if (!matcher.match(root) || (isFoldable(root) && !(rule.flags & Lowering)))
        return false;
    shader.setReason(rule.name);
    Builder b(shader);
    b.startReplacing(root);
    b.setExact(matcher.sawExact() || rule.flags & MakesExact);
    ReplacementBuilder builder(b, rule.rewrite, matcher.bindings());
    Value *replacement = isFoldable(root) ? fold(b, root) : builder.build(root);
    std::vector<Instruction *> users;
    if (replacement->isConstant())
        appendUsers(root, users);
    shader.replace(root, replacement);
    for (const Use &source : root->sources())
        removeIfUnused(shader, source.value);

    const std::vector<Value *> &made = builder.instructions();
    if (!made.empty() && made.back() == replacement && replacement->opcode() == Opcode::Mov &&
        !replacement->isRemoved())
        propagateCopy(shader, replacement);
    for (Value *value : made)
        removeIfUnused(shader, value);
    foldOnwards(shader, std::move(users));
    work.insert(work.end(), made.rbegin(), made.rend());
    return true;
}

/// Gives the rule that matched, or null.
const RuleSet::Entry *tryRules(Shader &shader, const Profile &profile, std::span<const RuleSet::Entry> rules,
                               Value *root, std::vector<Value *> &work)
{
    const uint64_t absent = ~filterOf(root);
    for (const RuleSet::Entry &rule : rules) {
        if (rule.filter & absent)
            continue;
        const PatternNode *nodes = rule.rewrite.nodes.data();
        if (hasShapeOfSources(nodes, nodes[rule.rewrite.pattern], root) && rule.requirement.isMetBy(profile) &&
            tryRule(shader, rule, root, work))
            return &rule;
    }
    return nullptr;
}

} // namespace

RuleSet::RuleSet(std::span<const Rule> rules)
{
    for (const Rule &rule : rules) {
        Result<Rewrite> rewrite = parseRewrite(rule.text);
        assert(rewrite);
        if (rewrite)
            add(rule, std::move(*rewrite));
    }
}

void RuleSet::add(const Rule &rule, Rewrite rewrite)
{
    const PatternNode root = rewrite.nodes[rewrite.pattern];
    const uint64_t filter = filterFor(rewrite);
    m_byOpcode[size_t(root.opcode)].push_back(
        {std::string(rule.name), rule.flags, rule.requirement, std::move(rewrite), filter});
}

bool RuleSet::apply(Shader &shader, const Profile &profile, const Watcher &watcher) const
{
    bool progress = false;
    std::vector<Value *> work;
    // The list is made first, because a rewrite may fold instructions further on.
    work.reserve(size_t(shader.instructionCount()));
    forEachInstruction(shader, [&](Instruction *instruction) {
        if (!m_byOpcode[size_t(instruction->opcode())].empty())
            work.push_back(instruction);
    });
    std::ranges::reverse(work);
    while (!work.empty()) {
        const size_t later = work.size() - 1;
        for (int rewrites = 0; work.size() > later && (watcher || rewrites < maxRewritesOfOneInstruction);) {
            Value *root = work.back();
            work.pop_back();
            const Entry *applied =
                root->isRemoved() ? nullptr : tryRules(shader, profile, m_byOpcode[size_t(root->opcode())], root, work);
            if (!applied)
                continue;
            progress = true;
            ++rewrites;
            if (watcher && !watcher(*applied, *root, rewrites))
                return true;
        }
        work.resize(later);
    }
    return progress;
}

} // namespace passlens
