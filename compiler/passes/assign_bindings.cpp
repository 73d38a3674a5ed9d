#include "compiler/ir/layout.h"
#include "compiler/passes/pass.h"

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
    {Mode::Image, &ShaderInfo::numImages},
    {Mode::Uniform, &ShaderInfo::numTextures, &Variable::driverLocation, Type::Kind::Sampler},
    {Mode::Uniform, &ShaderInfo::numSamplers, &Variable::samplerLocation, Type::Kind::Texture},
};

std::pair<uint32_t, uint32_t> bindingOf(const Variable *variable)
{
    return {variable->set, variable->binding};
}

/// Buffers at one binding are views of one descriptor. A table entry of a texture or image has one type, though, so
/// views of another type get entries of their own.
bool sharesEntries(const Variable *a, const Variable *b)
{
    const Type *type = a->type->withoutArrays();
    return bindingOf(a) == bindingOf(b) && (!type->isOpaque() || type == b->type->withoutArrays());
}

bool fillTable(Shader &shader, PassContext &context, const Table &table)
{
    std::vector<const Variable *> variables = shader.variables(modesOf(table.mode));
    std::erase_if(variables, [&](const Variable *variable) {
        return variable->type->withoutArrays()->kind == table.without ||
               variable->*table.location != Variable::unassigned;
    });
    std::ranges::stable_sort(variables, {}, bindingOf);

    const Variable *previous = nullptr;
    for (const Variable *variable : variables) {
        uint32_t &length = shader.editInfo().*table.length;
        const uint32_t first = previous && sharesEntries(previous, variable) ? previous->*table.location : length;
        const uint32_t count = descriptorCount(variable->type);
        if (count == 0 || count > maxTableLength - first) {
            context.refusal.emplace(
                variable->origin.source,
                Message(count == 0
                            ? TR_NOOP("Pass", "'{0}' is an array of descriptors without a size, which is not supported")
                            : TR_NOOP("Pass", "'{0}' takes the shader past the limit of {1} descriptors of its kind"),
                        variable->name, maxTableLength));
            break;
        }
        shader.editVariable(variable).*table.location = first;
        length = std::max(length, first + count);
        previous = variable;
    }
    return !variables.empty();
}

bool run(Shader &shader, PassContext &context)
{
    bool progress = false;
    for (const Table &table : tables)
        progress |= fillTable(shader, context, table);
    return progress;
}

} // namespace

extern const Pass assignBindings = {
    "assign_bindings", run, ControlFlowAnalyses,
    TR_NOOP("Pass", "Numbers the buffers, textures, samplers and images in the order of their sets and bindings, as a "
                    "driver does for its binding tables.")};

} // namespace passlens
