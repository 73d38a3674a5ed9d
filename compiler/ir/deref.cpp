#include "compiler/ir/deref.h"

#include <algorithm>

namespace passlens {

Value *derefParent(const Value *deref)
{
    return deref->opcode() == Opcode::DerefStruct || deref->opcode() == Opcode::DerefArray ? deref->source(0) : nullptr;
}

Value *derefRoot(Value *deref)
{
    while (Value *parent = derefParent(deref))
        deref = parent;
    return deref;
}

const Variable *derefVariable(const Shader &shader, Value *deref)
{
    const Value *root = derefRoot(deref);
    return root->opcode() == Opcode::DerefVar ? shader.variable(root->attribute(Attribute::Variable)) : nullptr;
}

std::vector<Value *> derefPath(Value *deref)
{
    std::vector<Value *> path;
    for (; deref; deref = derefParent(deref))
        path.push_back(deref);
    std::ranges::reverse(path);
    return path;
}

bool isIndirect(const Value *deref)
{
    for (; deref; deref = derefParent(deref)) {
        if (deref->opcode() == Opcode::DerefArray && !deref->source(1)->isConstant())
            return true;
    }
    return false;
}

bool isComponentDeref(const Shader &shader, const Value *deref)
{
    return deref->opcode() == Opcode::DerefArray && shader.typeOf(deref->source(0))->isVector();
}

AddressShape addressShape(Mode mode)
{
    switch (mode) {
    case Mode::Ssbo: return {32, 2};
    case Mode::Shared: return {32, 1};
    case Mode::Global: return {64, 1};
    default: return {};
    }
}

Value *followDeref(Builder &b, Value *parent, const Value *link)
{
    return link->opcode() == Opcode::DerefStruct ? b.derefStruct(parent, link->attribute(Attribute::Member))
                                                 : b.derefArray(parent, link->source(1));
}

void removeDerefIfUnused(Shader &shader, Value *deref)
{
    for (; deref && !deref->isRemoved() && !deref->hasUses(); deref = derefParent(deref))
        shader.remove(deref);
}

} // namespace passlens
