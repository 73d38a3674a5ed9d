#include "compiler/spirv/non_uniform.h"

#include "compiler/ir/deref.h"
#include "compiler/spirv/types.h"

namespace passlens::spirv {
namespace {

constexpr Modes descriptorModes = modesOf(Mode::Uniform, Mode::Image, Mode::Ubo, Mode::Ssbo);

void mark(Shader &shader, const Variable *variable)
{
    const bool hasDescriptors = variable->mode != Mode::Uniform || holdsHandles(variable->type);
    const bool hasSeveral = variable->type->isArray() || variable->type->handleCount() > 1;
    if ((modesOf(variable->mode) & descriptorModes) && hasDescriptors && hasSeveral)
        shader.editVariable(variable).access |= AccessNonUniform;
}

/// Whether the index of a deref_array chooses among descriptors, and not within a buffer.
bool picksDescriptor(const Shader &shader, Value *deref)
{
    if (holdsHandles(shader.typeOf(deref)))
        return true;
    const Value *link = deref;
    while (link->opcode() == Opcode::DerefArray)
        link = link->source(0);
    return link->opcode() != Opcode::DerefStruct && deref->mode() != Mode::Uniform;
}

/// Whether the value goes where its uses cannot be followed.
bool escapes(const Instruction *user)
{
    return user->opcode() == Opcode::Call ||
           (user->opcode() == Opcode::StoreDeref &&
            (modesOf(user->source(0)->mode()) & modesOf(Mode::FunctionTemp, Mode::ShaderTemp)));
}

} // namespace

void markNonUniformArrays(Shader &shader, std::vector<Value *> decorated)
{
    if (decorated.empty())
        return;
    Modes untraced = 0;
    std::vector<bool> seen(shader.idLimits().instructions);
    while (!decorated.empty()) {
        Value *value = decorated.back();
        decorated.pop_back();
        if (seen[value->id()])
            continue;
        seen[value->id()] = true;
        if (value->is(Category::Deref)) {
            // A cast needs no mark, since the buffer of an address may always differ between invocations.
            if (const Variable *variable = derefVariable(shader, value))
                mark(shader, variable);
            else if (derefRoot(value)->opcode() == Opcode::DerefParam)
                untraced |= modesOf(value->mode());
            continue;
        }
        for (const Use *use : value->uses()) {
            Instruction *user = use->user;
            if (user->is(Category::Alu) || user->isPhi() ||
                (user->opcode() == Opcode::DerefArray && picksDescriptor(shader, user)))
                decorated.push_back(user);
            else if (escapes(user))
                untraced = descriptorModes;
        }
    }
    for (const Variable *variable : shader.variables(untraced))
        mark(shader, variable);
}

} // namespace passlens::spirv
