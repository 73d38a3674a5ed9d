#include "compiler/ir/rewrite.h"
#include "compiler/passes/common/derefs.h"

#include <algorithm>

namespace passlens {
namespace {

constexpr uint32_t maxTableLength = 4096;

struct Table
{
    Mode mode;
    uint32_t ShaderInfo::*length;
    uint32_t Variable::*location = &Variable::driverLocation;
    std::optional<Type::Kind> without{}; ///< Variables of this kind have the mode, but are not in the table.
};

constexpr Table tables[] = {
    {Mode::Ubo, &ShaderInfo::numUbos},
    {Mode::Ssbo, &ShaderInfo::numSsbos},
    {Mode::AtomicCounter, &ShaderInfo::numSsbos},
    {Mode::Image, &ShaderInfo::numImages},
    {Mode::Uniform, &ShaderInfo::numTextures, &Variable::driverLocation, Type::Kind::Sampler},
    {Mode::Uniform, &ShaderInfo::numSamplers, &Variable::samplerLocation, Type::Kind::Texture},
};

/// Gives an array of descriptors the profile's length, or more where a constant index needs it.
void giveLength(Shader &shader, PassContext &context, const Variable *variable)
{
    auto length = uint32_t(context.profile.runtimeArrayDescriptors);
    std::vector<Instruction *> roots;
    forEachInstruction(shader, [&](Instruction *deref) {
        if (deref->opcode() == Opcode::DerefVar && deref->attribute(Attribute::Variable) == variable->id)
            roots.push_back(deref);
    });
    for (const Instruction *root : roots) {
        for (const Use *use : root->uses()) {
            if (use->user->opcode() == Opcode::DerefArray)
                length =
                    std::max(length, std::min(use->user->source(1)->constantUint().value_or(0), maxTableLength) + 1);
        }
    }
    const Type *sized = shader.types().array(variable->type->element, length, variable->type->stride);
    shader.editVariable(variable).type = sized;
    for (Instruction *root : roots)
        shader.setAttribute(root, Attribute::Type, sized->index);
    context.remarks.emplace_back(TR_NOOP("Pass", "'{0}' has no size, so it gets {1} entries (runtime_array_descriptors "
                                                 "is {2}). A larger index reaches the last."),
                                 variable->name, length, context.profile.runtimeArrayDescriptors);
}

uint64_t entriesOf(const Variable &variable)
{
    if (variable.mode == Mode::AtomicCounter)
        return 1;
    return variable.mode == Mode::Uniform ? variable.type->handleCount() : descriptorCount(variable.type);
}

std::pair<uint32_t, uint32_t> bindingOf(const Variable *variable)
{
    return {variable->set, variable->binding};
}

/// Buffers at one binding are views of one descriptor. A table entry of a texture or image has one type, though, so
/// views of another type get entries of their own. OpenGL can rebind each variable but a counter.
bool sharesEntries(const Shader &shader, const Variable *a, const Variable *b)
{
    if (bindingOf(a) != bindingOf(b) || (shader.info().openGl && a->mode != Mode::AtomicCounter))
        return false;
    const Type *type = a->type->withoutArrays();
    return type->handleCount() == 0 || a->type == b->type || (type->isOpaque() && type == b->type->withoutArrays());
}

bool fillTable(Shader &shader, PassContext &context, const Table &table)
{
    std::vector<const Variable *> variables = shader.variables(modesOf(table.mode));
    std::erase_if(variables, [&](const Variable *variable) {
        const Type *element = variable->type->withoutArrays();
        return element->kind == table.without || (table.mode == Mode::Uniform && element->handleCount() == 0) ||
               variable->*table.location != Variable::unassigned;
    });
    std::ranges::stable_sort(variables, {}, bindingOf);

    const Variable *previous = nullptr;
    for (const Variable *variable : variables) {
        if (variable->type->isArray() && variable->type->length == 0 && table.mode != Mode::AtomicCounter)
            giveLength(shader, context, variable);
        uint32_t &length = shader.editInfo().*table.length;
        const uint32_t first =
            previous && sharesEntries(shader, previous, variable) ? previous->*table.location : length;
        const uint64_t end = first + entriesOf(*variable);
        if (end > maxTableLength) {
            context.refusal.emplace(
                variable->origin.source,
                Message(TR_NOOP("Pass", "'{0}' takes the shader past the limit of {1} descriptors of its kind"),
                        variable->name, maxTableLength));
            break;
        }
        shader.editVariable(variable).*table.location = first;
        length = std::max(length, uint32_t(end));
        previous = variable;
    }
    return !variables.empty();
}

bool run(Shader &shader, PassContext &context)
{
    bool progress = false;
    for (const Table &table : tables)
        progress |= !context.refusal && fillTable(shader, context, table);
    return progress;
}

} // namespace

extern const Pass assignBindings = {
    "assign_bindings", run, ControlFlowAnalyses,
    TR_NOOP("Pass", "Numbers the buffers, textures, samplers and images in the order of their sets and bindings, as a "
                    "driver does for its binding tables. Buffers of atomic counters follow the storage buffers.")};

} // namespace passlens
