#include "compiler/passes/common/word.h"

#include "compiler/ir/evaluate.h"
#include "compiler/passes/common/values.h"

#include <algorithm>
#include <unordered_map>

namespace passlens::words {

using enum Opcode;

struct Word::Node
{
    Opcode opcode = LoadConst;
    unsigned bitSize = 32;
    uint32_t bits = 0; ///< Of a constant.
    Src existing{};
    std::vector<Word> sources{};
};

namespace {

/// The source that an operation gives back because of a constant. Long numbers have many words that are 0.
const Word *shortCut(Opcode opcode, std::span<const Word> sources)
{
    const auto isZero = [&](size_t index) { return sources[index].constant() == 0u; };
    switch (opcode) {
    case Iadd:
    case Ior:
    case Ixor: return isZero(1) ? &sources[0] : isZero(0) ? &sources[1] : nullptr;
    case Iand:
    case Imul:
    case UmulHigh: return isZero(0) ? &sources[0] : isZero(1) ? &sources[1] : nullptr;
    case Ishl:
    case Ishr:
    case Ushr: return isZero(0) || isZero(1) ? &sources[0] : nullptr;
    case Bcsel: return sources[0].constant() ? &sources[isZero(0) ? 2 : 1] : nullptr;
    default: return nullptr;
    }
}

} // namespace

Word::Word(int64_t constant) : m_node(std::make_shared<Node>(Node{.bits = uint32_t(constant)})) {}

Word::Word(Src scalar)
{
    Node node{.bitSize = scalar.value->bitSize()};
    if (scalar.value->isConstant()) {
        node.bits = uint32_t(constantOf(scalar)[0]);
    } else {
        node.opcode = Mov;
        node.existing = scalar;
    }
    m_node = std::make_shared<Node>(std::move(node));
}

Word::Word(Opcode opcode, std::initializer_list<Word> sources)
{
    if (const Word *same = shortCut(opcode, sources)) {
        m_node = same->m_node;
        return;
    }
    const unsigned operandSize = std::data(sources)[opcode == Bcsel ? 1 : 0].m_node->bitSize;
    const unsigned fixedSize = fixedBitSize(infoOf(opcode).resultType);
    Node node{.bitSize = fixedSize ? fixedSize : operandSize};
    if (std::ranges::all_of(sources, [](const Word &source) { return source.constant().has_value(); })) {
        std::vector<Constant> constants;
        for (const Word &source : sources)
            constants.push_back({source.m_node->bits});
        node.bits = uint32_t(evaluateAlu(opcode, operandSize, 1, constants)[0]);
    } else {
        node.opcode = opcode;
        node.sources = sources;
    }
    m_node = std::make_shared<Node>(std::move(node));
}

std::optional<uint32_t> Word::constant() const
{
    return m_node->opcode == LoadConst ? std::optional(m_node->bits) : std::nullopt;
}

/// Goes depth first, which computes a word only when its first reader is next, and so keeps few of them live.
class Emitter
{
public:
    explicit Emitter(Builder &builder) : m_b(builder) {}

    Src materialise(const Word &word)
    {
        const Word::Node &node = *word.m_node;
        if (node.existing.value)
            return node.existing;
        Value *&made = word.constant() ? m_constants[uint64_t(node.bitSize) << 32 | node.bits] : m_operations[&node];
        if (!made)
            made = word.constant() ? m_b.constInt(node.bits, node.bitSize) : emitOperation(node);
        return made;
    }

private:
    Value *emitOperation(const Word::Node &node)
    {
        std::array<Src, maxFixedSources> sources;
        for (size_t i = 0; i < node.sources.size(); ++i)
            sources[i] = materialise(node.sources[i]);
        // The formulas count on how each float is rounded.
        m_b.setExact(infoOf(node.opcode).resultType == AluType::Float);
        return m_b.alu(node.opcode, std::span(sources.data(), node.sources.size()));
    }

    Builder &m_b;
    std::unordered_map<uint64_t, Value *> m_constants;
    std::unordered_map<const Word::Node *, Value *> m_operations;
};

Value *materialise(Builder &b, const Words &result)
{
    Emitter emitter(b);
    const Src low = emitter.materialise(result.front());
    const Src high = emitter.materialise(result.back());
    b.setExact(false);
    return result.size() == 1 ? b.materialise(low) : b.alu(Pack64Split, {low, high});
}

Words wordsOf(Src scalar)
{
    scalar = traceCopies(scalar);
    const Value *value = scalar.value;
    const unsigned component = scalar.swizzle[0];
    if (value->bitSize() != 64)
        return {Word(scalar)};
    if (value->opcode() == Pack64Split)
        return {Word(value->aluSource(0).channel(component)), Word(value->aluSource(1).channel(component))};
    if (value->isConstant())
        return {int64_t(value->constant()[component]), int64_t(value->constant()[component] >> 32)};
    return {Word(Unpack64SplitX, {Word(scalar)}), Word(Unpack64SplitY, {Word(scalar)})};
}

// clang-format off
Word operator+(const Word &a, const Word &b) { return {Iadd, {a, b}}; }
Word operator-(const Word &a, const Word &b) { return a + -b; }
Word operator-(const Word &a) { return {Ineg, {a}}; }
Word operator*(const Word &a, const Word &b) { return {Imul, {a, b}}; }
Word operator&(const Word &a, const Word &b) { return {Iand, {a, b}}; }
Word operator|(const Word &a, const Word &b) { return {Ior, {a, b}}; }
Word operator^(const Word &a, const Word &b) { return {Ixor, {a, b}}; }
Word operator~(const Word &a) { return {Inot, {a}}; }
Word operator<<(const Word &a, const Word &count) { return {Ishl, {a, count}}; }
Word operator>>(const Word &a, const Word &count) { return {Ushr, {a, count}}; }

Word equal(const Word &a, const Word &b) { return {Ieq, {a, b}}; }
Word differ(const Word &a, const Word &b) { return {Ine, {a, b}}; }
Word below(const Word &a, const Word &b) { return b.constant() == 0u ? never() : Word(Ult, {a, b}); }
Word less(const Word &a, const Word &b) { return {Ilt, {a, b}}; }
Word min(const Word &a, const Word &b) { return {Imin, {a, b}}; }
Word max(const Word &a, const Word &b) { return {Imax, {a, b}}; }
Word clamp(const Word &a, const Word &least, const Word &most) { return min(max(a, least), most); }

Word never() { return differ(0, 0); }
Word choose(const Word &condition, const Word &ifTrue, const Word &ifFalse) { return {Bcsel, {condition, ifTrue, ifFalse}}; }
Word oneIf(const Word &condition) { return {B2i32, {condition}}; }
Word oneIfAnyBit(const Word &a) { return {Umin, {a, 1}}; }
Word signMask(const Word &a) { return {Ishr, {a, 31}}; }
// clang-format on

} // namespace passlens::words
