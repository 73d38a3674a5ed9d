#include "compiler/passes/common/derefs.h"
#include "compiler/passes/common/linkage.h"
#include "compiler/passes/common/values.h"
#include "compiler/passes/common/varyings.h"

#include <set>

namespace passlens {
namespace {

std::optional<uint64_t> constantComponent(Value *value, unsigned component)
{
    const Src scalar = traceCopies(Src(value).channel(component));
    return scalar.value->isConstant() ? std::optional(constantOf(scalar)[0]) : std::nullopt;
}

/// For each word that starts a number, the constant that every store gives it. Where no store runs the output is
/// undefined, and so may be that constant too.
std::vector<std::optional<uint64_t>> findConstantOutputs(const Shader &producer)
{
    std::vector<std::optional<uint64_t>> constants(varyingWordCount);
    VaryingWords varies;
    for (const VaryingAccess &store : findVaryingAccesses(producer, Mode::ShaderOut)) {
        if (!store.isStore())
            continue;
        if (!store.firstWord) {
            varies |= wordSetOf(*store.variable);
            continue;
        }
        for (unsigned i = 0; i < store.value()->components(); ++i) {
            if (!(store.instruction->attribute(Attribute::WriteMask) >> i & 1))
                continue;
            const std::optional<uint64_t> stored = constantComponent(store.value(), i);
            std::optional<uint64_t> &known = constants[store.wordOf(i)];
            if (!stored || (known && known != stored))
                varies.set(store.wordOf(i));
            known = stored;
        }
    }
    for (uint32_t word = 0; word < varyingWordCount; ++word) {
        if (varies[word])
            constants[word].reset();
    }
    return constants;
}

bool propagate(Shader &shader, const VaryingAccess &access, const std::vector<std::optional<uint64_t>> &constants)
{
    Instruction *load = access.instruction;
    Constant bits{};
    uint32_t known = 0;
    for (unsigned i = 0; i < load->components(); ++i) {
        bits[i] = constants[access.wordOf(i)].value_or(0);
        known |= uint32_t(constants[access.wordOf(i)].has_value()) << i;
    }
    if (known != 0)
        replaceComponents(shader, load, known, bits);
    return known != 0;
}

bool run(Shader &shader, PassContext &context)
{
    if (!context.linkage || !context.linkage->previous)
        return false;
    const std::vector<std::optional<uint64_t>> constants = findConstantOutputs(*context.linkage->previous);
    std::set<Id> changed;
    for (const VaryingAccess &load : findVaryingAccesses(shader, Mode::ShaderIn)) {
        // The fixed-function stages may clamp or replace a built-in.
        const bool isBuiltIn = isBuiltInSlot(load.variable->varying.location) || backColourOf(*load.variable);
        if (!load.firstWord || isBuiltIn || !propagate(shader, load, constants))
            continue;
        if (changed.insert(load.variable->id).second)
            context.remarks.emplace_back(TR_NOOP("Pass", "The previous stage writes constants to '{0}'."),
                                         load.variable->name);
    }
    if (!changed.empty())
        removeLowered(shader);
    return !changed.empty();
}

} // namespace

extern const Pass linkConstantVaryings = {
    "link_constant_varyings", run, ControlFlowAnalyses,
    TR_NOOP("Pass", "Replaces each component of an input by a constant, if the previous stage never writes anything "
                    "else to it.")};

} // namespace passlens
