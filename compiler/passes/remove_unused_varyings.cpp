#include "compiler/passes/common/derefs.h"
#include "compiler/passes/common/linkage.h"
#include "compiler/passes/common/varyings.h"

#include <algorithm>

namespace passlens {
namespace {

/// The tessellator reads the levels, and the clipper and the rasteriser the other built-ins.
bool feedsFixedFunction(const Variable &output, const Shader &next)
{
    const uint32_t location = output.varying.location;
    if (next.stage() != Stage::Fragment)
        return isBuiltInSlot(location) && isPatchSlot(location);
    return isBuiltInSlot(location) || output.linkName == "gl_ClipVertex" ||
           std::ranges::any_of(next.variables(modesOf(Mode::ShaderIn)),
                               [&](const Variable *input) { return backColourOf(*input) == output.linkName; });
}

bool narrowStore(Shader &shader, const VaryingAccess &store, const VaryingWords &read)
{
    Value *value = store.value();
    const uint32_t mask = store.instruction->attribute(Attribute::WriteMask);
    uint32_t needed = 0;
    for (unsigned i = 0; i < value->components(); ++i)
        needed |= mask & uint32_t(read[store.wordOf(i)]) << i;
    if (needed == mask)
        return false;
    if (needed == 0) {
        shader.remove(store.instruction);
        return true;
    }
    // The mask alone would leave the other components' arithmetic in use.
    Builder b(shader);
    b.startReplacing(store.instruction);
    Value *nothing = b.undef(value->bitSize(), 1);
    std::vector<Src> components;
    for (unsigned i = 0; i < value->components(); ++i)
        components.push_back(needed >> i & 1 ? Src(value).channel(i) : Src(nothing));
    shader.setSource(store.instruction->use(1), b.vec(components));
    shader.setAttribute(store.instruction, Attribute::WriteMask, needed);
    return true;
}

bool removeUnreadOutputs(Shader &shader, PassContext &context, const Shader &next)
{
    const VaryingWords read = findWordsRead(next, Mode::ShaderIn) | findWordsRead(shader, Mode::ShaderOut);
    // An input that is declared needs its output declared, even if the code that loads it is about to go.
    VaryingWords declared = read;
    for (const Variable *input : next.variables(modesOf(Mode::ShaderIn)))
        declared |= wordSetOf(*input);
    std::vector<const Variable *> unread = shader.variables(modesOf(Mode::ShaderOut));
    std::erase_if(unread, [&](const Variable *output) {
        return feedsFixedFunction(*output, next) || (wordSetOf(*output) & declared).any();
    });

    bool progress = !unread.empty();
    for (const VaryingAccess &access : findVaryingAccesses(shader, Mode::ShaderOut)) {
        if (std::ranges::count(unread, access.variable) != 0) {
            // A load of such an output has no component in use.
            Builder b(shader);
            b.startReplacing(access.instruction);
            if (!access.isStore())
                shader.replaceUses(access.instruction,
                                   b.undef(access.value()->bitSize(), access.value()->components()));
            shader.remove(access.instruction);
        } else if (access.isStore() && access.firstWord && !isBuiltInSlot(access.variable->varying.location) &&
                   !feedsFixedFunction(*access.variable, next)) {
            progress |= narrowStore(shader, access, read);
        }
    }
    for (const Variable *output : unread)
        context.remarks.emplace_back(TR_NOOP("Pass", "The next stage does not read '{0}'."), output->name);
    if (progress)
        removeLowered(shader, unread);
    return progress;
}

bool removeUnreadInputs(Shader &shader, PassContext &context)
{
    const std::vector<bool> isUsed = findOtherUses(shader, {});
    std::vector<const Variable *> unread = shader.variables(modesOf(Mode::ShaderIn));
    std::erase_if(unread, [&](const Variable *input) { return isUsed[input->id]; });
    for (const Variable *input : unread)
        context.remarks.emplace_back(TR_NOOP("Pass", "This stage does not read '{0}'."), input->name);
    if (!unread.empty())
        removeLowered(shader, unread);
    return !unread.empty();
}

bool run(Shader &shader, PassContext &context)
{
    const Linkage *linkage = context.linkage;
    const bool removedOutputs = linkage && linkage->next && removeUnreadOutputs(shader, context, *linkage->next);
    const bool removedInputs = linkage && linkage->previous && removeUnreadInputs(shader, context);
    return removedOutputs || removedInputs;
}

} // namespace

extern const Pass removeUnusedVaryings = {
    "remove_unused_varyings", run, ControlFlowAnalyses,
    TR_NOOP("Pass", "Removes the outputs, and the components of outputs, that the next stage does not read, and the "
                    "inputs that this one does not. The stages take their turns from last to first.")};

} // namespace passlens
