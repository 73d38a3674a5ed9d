#include "compiler/passes/common/linkage.h"
#include "compiler/passes/common/pass.h"
#include "compiler/passes/common/varyings.h"

#include <algorithm>

namespace passlens {
namespace {

/// What either side of an interface has in one slot.
struct SlotUse
{
    bool isUsed() const { return end > 0; }

    uint32_t first = wordsInSlot;
    uint32_t end = 0;
    /// It keeps its components and stays behind its neighbour: it is part of an array, or holds 64-bit numbers.
    bool isRigid = false;
    /// A slot has one interpolation, which the fragment stage chooses.
    Interpolation interpolation = Interpolation::Flat;
    Sampling sampling = Sampling::Pixel;
};

/// Where each slot between two stages goes. Both stages work it out, from the same variables.
class Packing
{
public:
    Packing(std::span<const Variable> outputs, std::span<const Variable> inputs, Stage consumer)
    {
        for (const Variable &output : outputs)
            note(output, false);
        for (const Variable &input : inputs)
            note(input, consumer == Stage::Fragment);
        vertexSlots = pack(0, SlotPosition);
        patchSlots = pack(SlotPatch0, SlotCount);
    }

    Varying moved(Varying varying) const
    {
        if (varying.location < SlotCount && m_uses[varying.location].isUsed()) {
            const uint32_t word = m_newFirstWord[varying.location] + varying.component - m_uses[varying.location].first;
            varying.location = word / wordsInSlot;
            varying.component = word % wordsInSlot;
        }
        return varying;
    }

    uint32_t vertexSlots = 0;
    uint32_t patchSlots = 0;

private:
    void note(const Variable &variable, bool isFragmentInput)
    {
        if (isBuiltInSlot(variable.varying.location))
            return;
        const Type *type = variable.vertexType();
        for (const VaryingScalar &scalar : wordsOf(variable)) {
            SlotUse &use = m_uses[scalar.word / wordsInSlot];
            use.first = std::min(use.first, scalar.word % wordsInSlot);
            use.end = std::max(use.end, scalar.word % wordsInSlot + 1);
            use.isRigid |= !type->isVector() || type->bitSize() == 64;
            if (isFragmentInput && scalar.base == BaseType::Float &&
                variable.varying.interpolation != Interpolation::Flat) {
                use.interpolation = variable.varying.interpolation;
                use.sampling = variable.varying.sampling;
            }
        }
    }

    /// Puts each slot's components into the first new slot with room for them, and says how many that takes.
    uint32_t pack(uint32_t begin, uint32_t end)
    {
        std::vector<SlotUse> packed;
        for (uint32_t slot = begin; slot < end; ++slot) {
            const SlotUse &use = m_uses[slot];
            if (!use.isUsed())
                continue;
            const uint32_t width = use.end - use.first;
            auto target = std::ranges::find_if(packed, [&](const SlotUse &other) {
                return !use.isRigid && !other.isRigid && other.end + width <= wordsInSlot &&
                       other.interpolation == use.interpolation && other.sampling == use.sampling;
            });
            if (target == packed.end()) {
                target = packed.insert(target, use);
                target->end = use.isRigid ? use.first : 0;
            }
            m_newFirstWord[slot] = (begin + uint32_t(target - packed.begin())) * wordsInSlot + target->end;
            target->end += width;
        }
        return uint32_t(packed.size());
    }

    std::array<SlotUse, SlotCount> m_uses{};
    std::array<uint32_t, SlotCount> m_newFirstWord{};
};

bool apply(Shader &shader, PassContext &context, Mode mode, const Packing &packing)
{
    bool progress = false;
    for (const Variable *variable : shader.variables(modesOf(mode))) {
        const Varying moved = packing.moved(variable->varying);
        if (moved == variable->varying)
            continue;
        context.remarks.emplace_back(mode == Mode::ShaderIn
                                         ? TR_NOOP("Pass", "The input '{0}' moves from {1} to {2}.")
                                         : TR_NOOP("Pass", "The output '{0}' moves from {1} to {2}."),
                                     variable->name, placeText(variable->varying), placeText(moved));
        shader.editVariable(variable).varying = moved;
        progress = true;
    }
    const bool isPatch = shader.stage() == (mode == Mode::ShaderOut ? Stage::TessControl : Stage::TessEval);
    if (isPatch &&
        (shader.info().tessVertexSlots != packing.vertexSlots || shader.info().tessPatchSlots != packing.patchSlots)) {
        shader.editInfo().tessVertexSlots = packing.vertexSlots;
        shader.editInfo().tessPatchSlots = packing.patchSlots;
        progress = true;
    }
    return progress;
}

bool run(Shader &shader, PassContext &context)
{
    const Linkage *linkage = context.linkage;
    bool progress = false;
    // A previous stage that has failed since has made its half of the moves, and the steps up to there can still run.
    if (linkage && (linkage->previous || !linkage->previousOutputs.empty())) {
        const Packing inputs(linkage->previousOutputs, copyVariables(shader, Mode::ShaderIn), shader.stage());
        progress |= apply(shader, context, Mode::ShaderIn, inputs);
    }
    if (linkage && linkage->next) {
        const Packing outputs(copyVariables(shader, Mode::ShaderOut), linkage->nextInputs, linkage->next->stage());
        progress |= apply(shader, context, Mode::ShaderOut, outputs);
    }
    return progress;
}

} // namespace

extern const Pass compactVaryings = {
    "compact_varyings", run, ControlFlowAnalyses,
    TR_NOOP("Pass", "Closes the gaps between the locations that two stages share, and packs short vectors that are "
                    "interpolated alike into one slot. Both stages make the same moves.")};

} // namespace passlens
