#include "compiler/ir/rewrite.h"
#include "compiler/passes/common/derefs.h"

namespace passlens {
namespace {

struct SlotAccess
{
    Value *offset;
    uint32_t location;
    uint32_t component;
    uint32_t range;
};

SlotAccess locate(Builder &b, const Variable &variable, Value *deref)
{
    // lower_indirect_derefs has made constant every index that picks a component.
    const bool isCompact = isCompactSlot(variable.varying.location) && deref->opcode() == Opcode::DerefArray;
    Value *vector = isCompact ? deref->source(0) : vectorDeref(b.shader(), deref);
    const uint32_t length = b.shader().typeOf(vector)->length;
    const uint32_t picked = vector == deref ? 0 : std::min(deref->source(1)->constantUint().value_or(0), length - 1);
    const uint32_t component = variable.varying.component + picked;

    const std::vector<Value *> path = derefPath(vector);
    const Offset offset = offsetAlong(b, std::span(path).subspan(1), Layout::Leaves);
    const auto slots = uint32_t(variable.type->leafCount());
    if (offset.indirect)
        return {offset.total(b), variable.varying.location, component, slots};
    return {b.constInt(0), variable.varying.location + offset.constant + component / 4, component % 4, 1};
}

Value *barycentricWeights(Builder &b, const Instruction *load, const Varying &varying)
{
    constexpr Opcode bySampling[] = {Opcode::LoadBarycentricPixel, Opcode::LoadBarycentricCentroid,
                                     Opcode::LoadBarycentricSample};
    const AttributeValue mode(Attribute::InterpMode, varying.interpolation);
    switch (load->opcode()) {
    case Opcode::InterpDerefAtCentroid: return b.intrinsic(Opcode::LoadBarycentricCentroid, {}, {mode});
    case Opcode::InterpDerefAtSample: return b.intrinsic(Opcode::LoadBarycentricAtSample, {load->source(1)}, {mode});
    case Opcode::InterpDerefAtOffset: return b.intrinsic(Opcode::LoadBarycentricAtOffset, {load->source(1)}, {mode});
    default: return b.intrinsic(bySampling[size_t(varying.sampling)], {}, {mode});
    }
}

Instruction *lowerAccess(Builder &b, Instruction *access, Value *deref)
{
    const Shader &shader = b.shader();
    const Variable &variable = *derefVariable(shader, deref);
    const SlotAccess slot = locate(b, variable, deref);
    const AttributeValue location(Attribute::Location, slot.location);
    const AttributeValue component(Attribute::Component, slot.component);
    const AttributeValue range(Attribute::Range, slot.range);
    if (!access->hasValue()) {
        return b.intrinsic(
            Opcode::StoreOutput, {access->source(1), slot.offset},
            {location, component, range, {Attribute::WriteMask, access->attribute(Attribute::WriteMask)}});
    }
    if (shader.stage() != Stage::Fragment || variable.varying.interpolation == Interpolation::Flat ||
        shader.typeOf(deref)->base != BaseType::Float)
        return b.load(Opcode::LoadInput, 32, access->components(), {slot.offset}, {location, component, range});
    return b.load(Opcode::LoadInterpolatedInput, 32, access->components(),
                  {barycentricWeights(b, access, variable.varying), slot.offset}, {location, component, range});
}

bool run(Shader &shader, PassContext &)
{
    const bool progress = rewriteInstructions(shader, [&](Builder &b, Instruction *access) -> Instruction * {
        Value *deref =
            accessedDeref(access, modesOf(access->opcode() == Opcode::StoreDeref ? Mode::ShaderOut : Mode::ShaderIn));
        return deref ? lowerAccess(b, access, deref) : nullptr;
    });
    if (progress)
        removeLowered(shader);
    return progress;
}

} // namespace

extern const Pass lowerIo = {
    "lower_io", run, ControlFlowAnalyses,
    TR_NOOP("Pass",
            "Turns derefs of inputs and outputs into loads and stores by location, and makes interpolation explicit.")};

} // namespace passlens
