#include "compiler/passes/common/memory_access.h"

#include <algorithm>

namespace passlens {
namespace {

constexpr uint32_t maxUniformBytes = 64 << 10;

/// The end of the last loose uniform, or nothing if they do not fit.
std::optional<uint32_t> measureUniforms(const Shader &shader, PassContext &context)
{
    uint32_t size = 0;
    for (const Variable *variable : shader.variables(modesOf(Mode::Uniform))) {
        if (variable->type->slotCount() == 0)
            continue;
        const uint64_t end = variable->offset + sizeOf(variable->type, Layout::Padded);
        if (end > maxUniformBytes) {
            context.refusal.emplace(variable->origin.source,
                                    Message(TR_NOOP("Pass", "'{0}' takes the loose uniforms past the limit of {1} KB"),
                                            variable->name, maxUniformBytes >> 10));
            return std::nullopt;
        }
        size = std::max(size, uint32_t(end));
    }
    return size;
}

bool run(Shader &shader, PassContext &context)
{
    const uint32_t size = measureUniforms(shader, context).value_or(0);
    if (size == 0)
        return false;
    const bool grows = size > shader.info().pushConstantSize;
    if (grows)
        shader.editInfo().pushConstantSize = size;

    const auto lower = [&](Builder &b, Instruction *access) -> Instruction * {
        Value *deref = access->source(0);
        if (access->is(Category::Texture) || shader.typeOf(deref)->isOpaque())
            return nullptr;
        const uint32_t start = derefVariable(shader, deref)->offset;
        return lowerMemoryAccess(b, context, access, placeInVariable(b, deref, Mode::PushConst, Layout::Padded, start));
    };
    return lowerAccesses(shader, context, modesOf(Mode::Uniform), lower) || grows;
}

} // namespace

extern const Pass lowerUniforms = {
    "lower_uniforms", run, ControlFlowAnalyses,
    TR_NOOP("Pass", "Reads OpenGL's loose uniforms from the push constants, where each vector has 16 bytes and a "
                    "sampler none. The variables stay, since the application sets them by name.")};

} // namespace passlens
