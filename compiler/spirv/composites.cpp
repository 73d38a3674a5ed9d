#include "compiler/spirv/translation.h"

#include <algorithm>

namespace passlens::spirv {
namespace {

void construct(Translation &t, SpirvInstruction instruction)
{
    Leaves leaves;
    for (const SpirvId part : instruction.from(3)) {
        const Leaves more = t.values.leaves(part);
        leaves.insert(leaves.end(), more.begin(), more.end());
    }
    if (!t.types.plain(instruction[1])->isVector())
        return t.values.defineLeaves(instruction[2], std::move(leaves));
    std::vector<Src> scalars;
    for (const Src leaf : leaves) {
        for (unsigned i = 0; i < leaf.components; ++i)
            scalars.push_back(leaf.channel(i));
    }
    t.values.define(instruction[2], t.b.vec(scalars));
}

void insert(Translation &t, SpirvInstruction instruction)
{
    Leaves leaves = t.values.leaves(instruction[4]);
    const Leaves part = t.values.leaves(instruction[3]);
    if (t.module.refused())
        return;
    std::span<const uint32_t> path = instruction.from(5);
    const LeafRange range(t.types.plain(instruction[1]), path);
    if (range.exists && path.empty()) {
        std::copy(part.begin(), part.end(), leaves.begin() + ptrdiff_t(range.first));
    } else if (range.exists) {
        const Src vector = leaves[range.first];
        std::array<Src, maxComponents> scalars;
        for (unsigned i = 0; i < vector.components; ++i)
            scalars[i] = i == path[0] ? Src(part[0]) : vector.channel(i);
        leaves[range.first] = t.b.vec({scalars.data(), vector.components});
    }
    t.values.defineLeaves(instruction[2], std::move(leaves));
}

Value *shuffle(Translation &t, SpirvInstruction instruction)
{
    const Src first = t.values.vector(instruction[3]);
    const Src second = t.values.vector(instruction[4]);
    const std::span<const uint32_t> picks = instruction.from(5);
    std::array<Src, maxComponents> scalars;
    Swizzle swizzle = identitySwizzle;
    bool fromOneValue = true;
    for (size_t i = 0; i < picks.size(); ++i) {
        const uint32_t pick = picks[i] == ~uint32_t(0) ? 0 : picks[i]; // Any value will do for an undefined one.
        scalars[i] = pick < first.components ? first.channel(pick) : second.channel(pick - first.components);
        swizzle[i] = scalars[i].swizzle[0];
        fromOneValue &= scalars[i].value == scalars[0].value;
    }
    return fromOneValue ? t.b.materialise({scalars[0].value, swizzle, unsigned(picks.size())})
                        : t.b.vec({scalars.data(), picks.size()});
}

void select(Translation &t, SpirvInstruction instruction)
{
    Value *condition = t.values.vector(instruction[3]);
    Leaves chosen = t.values.leaves(instruction[4]);
    const Leaves other = t.values.leaves(instruction[5]);
    if (t.module.refused())
        return;
    for (size_t i = 0; i < chosen.size(); ++i)
        chosen[i] = t.b.alu(Opcode::Bcsel, {condition, chosen[i], other[i]});
    t.values.defineLeaves(instruction[2], std::move(chosen));
}

} // namespace

bool translateComposite(Translation &t, SpirvInstruction instruction)
{
    const SpirvId result = instruction[2];
    switch (instruction.opcode()) {
    case Op::OpUndef: break; // Values makes what nothing has defined at each use.
    case Op::OpCompositeConstruct: construct(t, instruction); break;
    case Op::OpCompositeExtract: t.values.defineAsPart(result, instruction[3], instruction.from(4)); break;
    case Op::OpCompositeInsert: insert(t, instruction); break;
    case Op::OpVectorShuffle: t.values.define(result, shuffle(t, instruction)); break;
    case Op::OpSelect: select(t, instruction); break;
    case Op::OpCopyObject:
    case Op::OpCopyLogical:
        if (t.module.isPointer(result))
            t.values.define(result, t.values.pointer(instruction[3]));
        else
            t.values.defineAsPart(result, instruction[3], {});
        break;
    case Op::OpVectorExtractDynamic: {
        Value *vector = t.values.vector(instruction[3]);
        t.values.define(result, t.b.extractComponent(vector, t.values.index(instruction[4])));
        break;
    }
    case Op::OpVectorInsertDynamic: {
        Value *vector = t.values.vector(instruction[3]);
        Value *scalar = t.values.vector(instruction[4]);
        t.values.define(result, t.b.insertComponent(vector, scalar, t.values.index(instruction[5])));
        break;
    }
    default: return false;
    }
    return true;
}

} // namespace passlens::spirv
