#include "compiler/passes/common/values.h"

#include "compiler/ir/evaluate.h"

#include <algorithm>

namespace passlens {
namespace {

bool haveSameAluSources(const Instruction *a, const Instruction *b, bool swapped)
{
    for (unsigned i = 0; i < a->sourceCount(); ++i) {
        if (!isSameSource(a->aluSource(i), b->aluSource(swapped && i < 2 ? 1 - i : i)))
            return false;
    }
    return true;
}

bool isSameWholeValue(Value *a, Value *b)
{
    return a == b || (a && b && a->components() == b->components() && isSameSource(a, b));
}

uint64_t mix(uint64_t hash, uint64_t word)
{
    hash = (hash ^ word) * 0x9e3779b97f4a7c15;
    return hash ^ hash >> 32;
}

uint64_t hashSource(const Use &use, unsigned components)
{
    const Value *value = use.value;
    uint64_t hash = value->isConstant() ? 0 : value->id();
    for (unsigned i = 0; i < components; ++i)
        hash = hash * 31 + (value->isConstant()
                                ? value->data().words[2 * use.swizzle[i]] ^ value->data().words[2 * use.swizzle[i] + 1]
                                : use.swizzle[i]);
    return mix(hash, uint64_t(use.tag) << 32);
}

/// What a source reads, traced through the mov or vec that it reads from. The value is null if there are several.
Src traceThrough(const Src &read)
{
    const Value *copy = read.value;
    if (copy->opcode() == Opcode::Mov)
        return copy->aluSource(0).swizzled(read.swizzle, read.components);
    Src traced(copy->source(read.swizzle[0]), identitySwizzle, read.components);
    for (unsigned i = 0; i < read.components; ++i) {
        const Use &component = copy->use(read.swizzle[i]);
        if (component.value != traced.value)
            return {};
        traced.swizzle[i] = component.swizzle[0];
    }
    return traced;
}

} // namespace

bool hasEffect(const Instruction *instruction)
{
    const OpcodeInfo &info = instruction->info();
    return !info.removable ||
           (info.has(Attribute::Access) && instruction->attribute(Attribute::Access) & AccessVolatile);
}

bool isSameSource(const Src &a, const Src &b)
{
    if (a.value->isConstant() && b.value->isConstant())
        return a.value->bitSize() == b.value->bitSize() && constantOf(a) == constantOf(b);
    return a.value == b.value && std::equal(a.swizzle.begin(), a.swizzle.begin() + a.components, b.swizzle.begin());
}

bool isSameComputation(const Instruction *a, const Instruction *b)
{
    if (a->opcode() != b->opcode() || a->bitSize() != b->bitSize() || a->components() != b->components() ||
        a->sourceCount() != b->sourceCount() || a->data().words != b->data().words)
        return false;
    if (a->is(Category::Alu))
        return haveSameAluSources(a, b, false) || (a->info().commutative && haveSameAluSources(a, b, true));

    const bool isTagged = a->isPhi() || a->is(Category::Texture);
    return std::ranges::all_of(a->sources(), [&](const Use &source) {
        const Use *other = isTagged ? b->findSource(source.tag) : &b->use(source.index());
        return other && isSameWholeValue(source.value, other->value);
    });
}

uint32_t hashComputation(const Instruction *instruction)
{
    const bool isAlu = instruction->is(Category::Alu);
    uint64_t hash = uint64_t(instruction->opcode()) << 8 | instruction->components();
    if (!isAlu) {
        for (const uint32_t word : instruction->data().words)
            hash = hash * 0x1000193 + word;
    }
    // A sum does not depend on the order of the sources.
    const unsigned components = isAlu ? instruction->aluSourceComponents() : 1;
    for (const Use &source : instruction->sources())
        hash += hashSource(source, components);
    return uint32_t(mix(hash, 0));
}

bool isFoldable(const Instruction *instruction)
{
    return instruction->is(Category::Alu) &&
           std::ranges::all_of(instruction->sources(), [](const Use &source) { return source.value->isConstant(); });
}

Value *fold(Builder &b, const Instruction *alu)
{
    std::array<Constant, 4> sources{};
    for (unsigned i = 0; i < alu->sourceCount(); ++i)
        sources[i] = alu->source(i)->constant();
    return b.constant(alu->bitSize(), alu->components(), evaluateAlu(*alu, sources));
}

void foldOnwards(Shader &shader, std::vector<Instruction *> work)
{
    Builder b(shader);
    for (size_t i = 0; i < work.size(); ++i) {
        Instruction *alu = work[i];
        if (alu->isRemoved() || !isFoldable(alu))
            continue;
        appendUsers(alu, work);
        b.startReplacing(alu);
        shader.setReason("fold_constants");
        shader.replace(alu, fold(b, alu));
    }
    shader.setReason({});
}

void appendUsers(const Value *value, std::vector<Instruction *> &users)
{
    for (const Use *use : value->uses())
        users.push_back(use->user);
}

Constant constantOf(const Src &source)
{
    const Constant whole = source.value->constant();
    Constant read{};
    for (unsigned i = 0; i < source.components; ++i)
        read[i] = whole[source.swizzle[i]];
    return read;
}

Src traceCopies(Src scalar)
{
    while (scalar.value->opcode() == Opcode::Mov || isVectorOpcode(scalar.value->opcode()))
        scalar = traceThrough(scalar);
    return scalar;
}

bool propagateCopy(Shader &shader, Value *copy)
{
    const Src all = traceThrough(copy);
    const bool isPlainCopy = all.value && all.isWhole();
    bool progress = false;
    for (Use *use : copy->uses()) {
        if (isPlainCopy) {
            shader.setSource(*use, all.value);
        } else {
            const Src traced = use->user->is(Category::Alu) ? traceThrough(use->user->aluSource(use->index())) : Src();
            if (!traced.value)
                continue;
            shader.setAluSource(*use, traced);
        }
        progress = true;
    }
    if (!progress || copy->hasUses())
        return progress;
    if (all.value)
        shader.replace(copy, all.value);
    else
        shader.remove(copy);
    return true;
}

void removeIfUnused(Shader &shader, Value *value)
{
    if (value->isRemoved() || value->hasUses())
        return;
    std::vector<Value *> work{value};
    while (!work.empty()) {
        Value *next = work.back();
        work.pop_back();
        if (next->isRemoved() || next->hasUses() || !(next->is(Category::Alu) || next->isConstant()))
            continue;
        for (const Use &source : next->sources())
            work.push_back(source.value);
        shader.remove(next);
    }
}

} // namespace passlens
