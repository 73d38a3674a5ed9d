#include "compiler/passes/common/derefs.h"
#include "compiler/passes/common/linkage.h"
#include "compiler/passes/common/values.h"
#include "compiler/passes/common/varyings.h"

#include <algorithm>
#include <map>

namespace passlens {
namespace {

/// For each word of the outputs, the scalar that it holds when the stage ends.
std::map<uint32_t, Src> findFinalOutputs(const Shader &producer)
{
    std::map<uint32_t, Src> outputs;
    const Block *last = producer.entryPoint()->body().lastBlock();
    for (const VaryingAccess &store : findVaryingAccesses(producer, Mode::ShaderOut)) {
        if (!store.isStore())
            continue;
        // An earlier store could be the last one on a path that returns.
        if (store.instruction->block() != last || !store.firstWord)
            return {};
        for (unsigned i = 0; i < store.value()->components(); ++i) {
            if (store.instruction->attribute(Attribute::WriteMask) >> i & 1)
                outputs[store.wordOf(i)] = traceCopies(Src(store.value()).channel(i));
        }
    }
    return outputs;
}

bool isPlainVector(const Variable &input)
{
    return input.type->isVector() && input.type->bitSize() == 32 && input.varying.location < SlotPosition &&
           !backColourOf(input);
}

bool areDuplicates(const Variable &a, const Variable &b, const std::map<uint32_t, Src> &outputs)
{
    if (a.type != b.type || a.varying.interpolation != b.varying.interpolation ||
        a.varying.sampling != b.varying.sampling)
        return false;
    const auto outputFor = [&](const Variable &input, unsigned component) {
        return outputs.find(input.varying.location * wordsInSlot + input.varying.component + component);
    };
    for (unsigned i = 0; i < a.type->length; ++i) {
        if (outputFor(a, i) == outputs.end() || outputFor(b, i) == outputs.end() ||
            !isSameSource(outputFor(a, i)->second, outputFor(b, i)->second))
            return false;
    }
    return true;
}

bool run(Shader &shader, PassContext &context)
{
    const Shader *producer = context.linkage ? context.linkage->previous : nullptr;
    if (shader.stage() != Stage::Fragment || !producer || producer->stage() == Stage::Geometry)
        return false;
    std::vector<const Variable *> inputs = shader.variables(modesOf(Mode::ShaderIn));
    std::erase_if(inputs, [](const Variable *input) { return !isPlainVector(*input); });
    if (inputs.size() < 2)
        return false;

    const std::map<uint32_t, Src> outputs = findFinalOutputs(*producer);
    const std::vector<VaryingAccess> loads = findVaryingAccesses(shader, Mode::ShaderIn);
    bool progress = false;
    for (auto input = inputs.begin(); input != inputs.end(); ++input) {
        const auto twin = std::find_if(inputs.begin(), input,
                                       [&](const Variable *other) { return areDuplicates(*other, **input, outputs); });
        if (twin == input || std::ranges::count(loads, *input, &VaryingAccess::variable) == 0)
            continue;
        for (const VaryingAccess &load : loads) {
            if (load.variable == *input)
                shader.setAttribute(derefRoot(load.instruction->source(0)), Attribute::Variable, (*twin)->id);
        }
        context.remarks.emplace_back(TR_NOOP("Pass", "The previous stage writes the same to '{0}' as to '{1}'."),
                                     (*input)->name, (*twin)->name);
        progress = true;
    }
    return progress;
}

} // namespace

extern const Pass linkDuplicateVaryings = {
    "link_duplicate_varyings", run, ControlFlowAnalyses,
    TR_NOOP("Pass", "Where two inputs of a fragment shader get the same values and are interpolated alike, reads only "
                    "the first.")};

} // namespace passlens
