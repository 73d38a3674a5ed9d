#include "compiler/ir/rewrite.h"
#include "compiler/passes/common/derefs.h"

namespace passlens {
namespace {

Value *declare(Builder &b, const Variable &variable)
{
    // split_struct_vars has left arrays and matrices, whose vectors all have one type.
    const Type *vector = variable.type;
    while (!vector->isVector())
        vector = vector->child(0);
    b.setOrigin(variable.origin);
    b.shader().setReason(variable.name);
    Value *declaration =
        b.load(Opcode::DeclReg, vector->bitSize(), vector->length, {},
               {{Attribute::NumArrayElems, variable.type->isVector() ? 0 : variable.type->leafCount()}});
    b.shader().setReason({});
    return declaration;
}

Instruction *lowerAccess(Builder &b, const Instruction *access, Value *reg)
{
    Value *deref = access->source(0);
    const bool picksComponent = isComponentDeref(b.shader(), deref);
    const std::vector<Value *> path = derefPath(vectorDeref(b.shader(), deref));
    const Offset offset = offsetAlong(b, std::span(path).subspan(1), Layout::Leaves);
    const AttributeValue base(Attribute::Base, offset.constant);

    if (access->hasValue()) {
        Value *value = offset.indirect ? b.load(Opcode::LoadRegIndirect, reg->bitSize(), reg->components(),
                                                {reg, offset.indirect}, {base})
                                       : b.load(Opcode::LoadReg, reg->bitSize(), reg->components(), {reg}, {base});
        return picksComponent ? b.extractComponent(value, deref->source(1)) : value;
    }
    Value *value = access->source(1);
    AttributeValue mask(Attribute::WriteMask, access->attribute(Attribute::WriteMask));
    if (picksComponent) {
        // lower_indirect_derefs has made the component constant.
        value = b.materialise(Src(value, {}, reg->components()));
        mask.word <<= std::min(deref->source(1)->constantUint().value_or(0), reg->components() - 1);
    }
    return offset.indirect ? b.intrinsic(Opcode::StoreRegIndirect, {value, reg, offset.indirect}, {base, mask})
                           : b.intrinsic(Opcode::StoreReg, {value, reg}, {base, mask});
}

bool run(Shader &shader, PassContext &)
{
    const std::vector<const Variable *> locals = shader.variables(modesOf(Mode::FunctionTemp));
    if (locals.empty())
        return false;

    std::vector<Value *> registers(shader.idLimits().variables);
    Builder declarations(shader, Cursor::atStart(shader.entryPoint()->entryBlock()));
    for (const Variable *local : locals)
        registers[local->id] = declare(declarations, *local);
    rewriteInstructions(shader, [&](Builder &b, Instruction *access) -> Instruction * {
        Value *deref = accessedDeref(access, modesOf(Mode::FunctionTemp));
        return deref ? lowerAccess(b, access, registers[derefVariable(shader, deref)->id]) : nullptr;
    });
    removeLowered(shader, locals);
    return true;
}

} // namespace

extern const Pass lowerLocalsToRegs = {
    "lower_locals_to_regs", run, ControlFlowAnalyses,
    TR_NOOP("Pass", "Turns the local arrays that still have a variable index into arrays of registers.")};

} // namespace passlens
