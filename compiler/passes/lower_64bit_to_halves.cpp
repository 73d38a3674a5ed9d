#include "compiler/ir/rewrite.h"
#include "compiler/passes/common/pass.h"
#include "compiler/passes/common/scalarise.h"
#include "compiler/passes/common/values.h"
#include "compiler/passes/common/word.h"

// Whatever gives 64 bits becomes a pack of two halves, and whatever reads them unpacks. Then the two cancel.
namespace passlens {
namespace {

using enum Opcode;

bool isWide(const Instruction *instruction)
{
    return instruction->bitSize() == 64;
}

bool isUnpack(const Instruction *instruction)
{
    return instruction->opcode() == Unpack64SplitX || instruction->opcode() == Unpack64SplitY;
}

Value *halfOf(Builder &b, Src scalar, unsigned half)
{
    return words::materialise(b, {words::wordsOf(scalar)[half]});
}

Value *bothHalves(Builder &b, Value *scalar)
{
    return b.vec({halfOf(b, scalar, 0), halfOf(b, scalar, 1)});
}

Value *splitPhi(Builder &b, const Value *phi)
{
    std::array<Src, 2> halves;
    for (const unsigned half : {0u, 1u}) {
        std::vector<TaggedSource> sources;
        for (const Use &source : phi->sources()) {
            Block *predecessor = b.shader().block(source.tag);
            b.setCursor(Cursor::beforeJump(predecessor));
            sources.emplace_back(predecessor, halfOf(b, source.value, half));
        }
        halves[half] = b.phi(phi->block(), 32, 1, sources);
    }
    b.setCursor(Cursor::afterPhis(phi->block()));
    return b.alu(Pack64Split, halves);
}

Value *splitSelection(Builder &b, const Value *select)
{
    const auto selectHalf = [&](unsigned half) {
        return b.alu(select->opcode(), {select->aluSource(0), halfOf(b, select->aluSource(1), half),
                                        halfOf(b, select->aluSource(2), half)});
    };
    return b.alu(Pack64Split, {selectHalf(0), selectHalf(1)});
}

Instruction *splitSource(Builder &b, Instruction *access, unsigned index)
{
    if (!isWide(access->source(index)))
        return nullptr;
    b.shader().setSource(access->use(index), bothHalves(b, access->source(index)));
    return access;
}

/// Only convert_from_ssa makes 64-bit registers, and they are not arrays.
Instruction *splitRegister(Builder &b, Instruction *declaration)
{
    Value *pair = b.load(DeclReg, 32, 2);
    for (const Use *use : declaration->uses()) {
        Instruction *access = use->user;
        b.startReplacing(access);
        if (access->hasValue()) {
            const Src loaded = b.load(LoadReg, 32, 2, {pair});
            b.shader().replace(access, b.alu(Pack64Split, {loaded.channel(0), loaded.channel(1)}));
        } else {
            b.intrinsic(StoreReg, {bothHalves(b, access->source(0)), pair}, {{Attribute::WriteMask, 3}});
            b.shader().remove(access);
        }
    }
    return pair;
}

Instruction *split(Builder &b, Instruction *instruction)
{
    const bool isWideScalar = isWide(instruction) && instruction->components() == 1;
    switch (instruction->opcode()) {
    case Phi: return isWideScalar ? splitPhi(b, instruction) : nullptr;
    case Bcsel:
    case B32csel: return isWideScalar ? splitSelection(b, instruction) : nullptr;
    case Undef: return isWideScalar ? b.alu(Pack64Split, {b.undef(32, 1), b.undef(32, 1)}) : nullptr;
    case DeclReg:
        return isWideScalar && instruction->attribute(Attribute::NumArrayElems) == 0 ? splitRegister(b, instruction)
                                                                                     : nullptr;
    case LoadGlobal:
    case GlobalAtomic:
    case GlobalAtomicSwap: return splitSource(b, instruction, 0);
    case StoreGlobal: return splitSource(b, instruction, 1);
    default: return nullptr;
    }
}

/// Unlike rewriteInstructions, it lets a rewrite remove instructions further on.
bool splitAll(Shader &shader)
{
    std::vector<Instruction *> instructions;
    forEachInstruction(shader, [&](Instruction *instruction) { instructions.push_back(instruction); });
    bool progress = false;
    Builder b(shader);
    for (Instruction *instruction : instructions) {
        if (instruction->isRemoved())
            continue;
        b.startReplacing(instruction);
        Instruction *replacement = split(b, instruction);
        progress |= replacement != nullptr;
        if (replacement && replacement != instruction)
            shader.replace(instruction, replacement);
    }
    return progress;
}

Value *cancelUnpack(Builder &b, Instruction *unpack)
{
    if (!isUnpack(unpack))
        return nullptr;
    const Src whole = traceCopies(unpack->aluSource(0));
    if (whole.value->opcode() != Pack64Split && !whole.value->isConstant())
        return nullptr;
    return halfOf(b, whole, unpack->opcode() == Unpack64SplitY ? 1 : 0);
}

bool run(Shader &shader, PassContext &)
{
    bool progress = scalariseAlu(shader, [](const Instruction *alu) { return isWide(alu) || isUnpack(alu); });
    progress |= scalarisePhis(shader, isWide);
    progress |= scalariseConstants(shader, isWide);
    progress |= splitAll(shader);
    progress |= rewriteInstructions(shader, cancelUnpack);
    forEachInstruction(shader, [&](Instruction *instruction) {
        if (isWide(instruction))
            removeIfUnused(shader, instruction);
        progress |= instruction->isRemoved();
    });
    return progress;
}

} // namespace

extern const Pass lower64bitToHalves = {
    "lower_64bit_to_halves", run, ControlFlowAnalyses,
    TR_NOOP("Pass", "Splits each 64-bit value that is only moved, selected or used as an address into two 32-bit "
                    "halves, for a target that has no 64-bit type at all.")};

} // namespace passlens
