#include "compiler/ir/rewrite.h"
#include "compiler/passes/common/derefs.h"
#include "compiler/passes/common/values.h"

#include <algorithm>

namespace passlens {
namespace {

constexpr Modes readOnly = modesOf(Mode::ShaderIn, Mode::Ubo, Mode::PushConst);

/// A local array of vectors in which each element only ever gets that of one read-only array. A read gives that element
/// or is undefined, so it does not matter where the stores stand.
struct Copy
{
    bool isPlain = true;
    std::vector<Value *> source{}; ///< The chain that the first store's value was loaded from.
    uint32_t possibleLinks = 0;    ///< A bit for each link of it whose index has been the element's in every store.
    std::vector<Instruction *> stores{};
    std::vector<Instruction *> loads{};
};

bool isSameLink(const Value *a, const Value *b)
{
    return a->opcode() == b->opcode() && a->data().words == b->data().words;
}

/// The links of a chain that could stand for the element's index, given that all others are as in the first chain.
uint32_t linksForElement(const Shader &shader, const Copy &copy, std::span<Value *const> path, const Value *element)
{
    const Type *local = shader.typeOf(element->source(0));
    if (path.size() != copy.source.size() || path.size() > 32 || !std::ranges::equal(path, copy.source, isSameLink))
        return 0;
    uint32_t matching = 0;
    uint32_t differing = 0;
    for (size_t i = 0; i < path.size(); ++i) {
        if (path[i]->opcode() != Opcode::DerefArray)
            continue;
        const Type *array = shader.typeOf(path[i]->source(0));
        // Another buffer is not just another address.
        const bool picksDescriptor = path[i]->mode() == Mode::Ubo &&
                                     shader.typeOf(path[i])->withoutArrays() == shader.typeOf(path[0])->withoutArrays();
        if (isSameSource(path[i]->source(1), element->source(1)) && !array->isVector() && !picksDescriptor &&
            array->length >= local->length)
            matching |= 1u << i;
        if (!isSameSource(path[i]->source(1), copy.source[i]->source(1)))
            differing |= 1u << i;
    }
    return differing == 0 ? matching : std::has_single_bit(differing) ? matching & differing : 0;
}

void addStore(const Shader &shader, Copy &copy, Instruction *store)
{
    const Value *value = store->source(1);
    Value *from = value->opcode() == Opcode::LoadDeref ? accessedDeref(value, readOnly) : nullptr;
    copy.isPlain = from && !hasEffect(value) && !isIndirect(from) && !isIndirect(store->source(0)) &&
                   derefVariable(shader, from) &&
                   store->attribute(Attribute::WriteMask) == lowBits(value->components());
    if (!copy.isPlain)
        return;
    const std::vector<Value *> path = derefPath(from);
    if (copy.stores.empty()) {
        copy.source = path;
        copy.possibleLinks = ~uint32_t(0);
    }
    copy.possibleLinks &= linksForElement(shader, copy, path, store->source(0));
    copy.stores.push_back(store);
}

void readSourceInstead(Shader &shader, const Copy &copy, Instruction *load)
{
    Builder b(shader);
    b.startReplacing(load);
    Value *deref = b.derefVar(derefVariable(shader, copy.source[0]));
    for (size_t i = 1; i < copy.source.size(); ++i) {
        const Value *link = copy.source[i];
        if (i == size_t(std::countr_zero(copy.possibleLinks)))
            deref = b.derefArray(deref, load->source(0)->source(1));
        else if (link->opcode() == Opcode::DerefArray)
            deref = b.derefArray(deref, b.constInt(*link->source(1)->constantUint()));
        else
            deref = followDeref(b, deref, link);
    }
    shader.replace(load, b.loadDeref(deref));
}

bool run(Shader &shader, PassContext &)
{
    const std::vector<const Variable *> locals = shader.variables(modesOf(Mode::FunctionTemp));
    if (locals.empty())
        return false;
    const std::vector<bool> escapes = findOtherUses(shader, {Opcode::LoadDeref, Opcode::StoreDeref});
    std::vector<Copy> copies(shader.idLimits().variables);
    forEachInstruction(shader, [&](Instruction *access) {
        Value *deref = accessedDeref(access, modesOf(Mode::FunctionTemp));
        const Variable *variable = deref ? derefVariable(shader, deref) : nullptr;
        if (!variable)
            return;
        Copy &copy = copies[variable->id];
        copy.isPlain &= !escapes[variable->id] && deref->opcode() == Opcode::DerefArray &&
                        deref->source(0)->opcode() == Opcode::DerefVar && !variable->type->isVector();
        if (copy.isPlain && access->opcode() == Opcode::StoreDeref)
            addStore(shader, copy, access);
        else
            copy.loads.push_back(access);
    });

    std::vector<const Variable *> removed;
    for (const Variable *local : locals) {
        const Copy &copy = copies[local->id];
        if (!copy.isPlain || copy.possibleLinks == 0)
            continue;
        for (Instruction *load : copy.loads)
            readSourceInstead(shader, copy, load);
        for (Instruction *store : copy.stores)
            shader.remove(store);
        removed.push_back(local);
    }
    if (!removed.empty())
        removeLowered(shader, removed);
    return !removed.empty();
}

} // namespace

extern const Pass optArrayCopies = {
    "opt_array_copies", run, ControlFlowAnalyses,
    TR_NOOP("Pass", "Where a local array is only a copy of an input or a uniform, indexes the original instead.")};

} // namespace passlens
