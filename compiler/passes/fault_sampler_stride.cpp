#include "compiler/ir/bindings.h"
#include "compiler/ir/deref.h"
#include "compiler/ir/rewrite.h"
#include "compiler/passes/common/derefs.h"
#include "compiler/passes/common/pass.h"
#include "compiler/passes/common/textures.h"

#include <algorithm>

namespace passlens {
namespace {

/// The fault: the right stride is 1.
constexpr uint32_t stride = 2;

/// It wraps round, so that the access stays within its array and only its result is wrong.
uint32_t strayed(uint32_t index, uint32_t length)
{
    return index * stride % length;
}

/// Null if the index stays as it is.
Value *strayed(Builder &b, Value *index, uint32_t length)
{
    if (length < 2)
        return nullptr;
    if (const std::optional<uint32_t> known = index->constantUint())
        return strayed(*known, length) == *known ? nullptr : b.constInt(strayed(*known, length));
    return b.alu(Opcode::Umod, {b.alu(Opcode::Imul, {index, b.constInt(stride)}), b.constInt(length)});
}

/// Builds a new chain, since loads of the struct's other members may share the old one.
Value *strayedChain(Builder &b, Value *deref)
{
    Value *parent = derefParent(deref);
    if (!parent)
        return deref;
    Value *newParent = strayedChain(b, parent);
    if (deref->opcode() == Opcode::DerefArray) {
        const uint32_t length = b.shader().typeOf(parent)->length;
        if (Value *index = strayed(b, deref->source(1), length))
            return b.derefArray(newParent, index);
    }
    return newParent == parent ? deref : followDeref(b, newParent, deref);
}

bool breakChains(Builder &b, Instruction *user)
{
    Shader &shader = b.shader();
    bool changed = false;
    for (Use &source : user->sources()) {
        if (!hasMode(source.value, modesOf(Mode::Uniform)) || shader.typeOf(source.value)->handleCount() == 0)
            continue;
        if (Value *chain = strayedChain(b, source.value); chain != source.value) {
            shader.setSource(source, chain);
            changed = true;
        }
    }
    return changed;
}

/// For a texture instruction that lower_samplers has been through.
bool breakTableIndex(Builder &b, Instruction *texture, std::span<const Binding> table)
{
    TextureEditor editor(b, texture);
    if (Value *offset = editor.source(TexSource::TextureOffset)) {
        Value *wrong = strayed(b, offset, texture->attribute(Attribute::Range));
        for (const TexSource role : {TexSource::TextureOffset, TexSource::SamplerOffset}) {
            if (wrong && editor.source(role) == offset)
                editor.put(role, wrong);
        }
        return editor.hasChanged();
    }
    const uint32_t index = texture->attribute(Attribute::Texture);
    const auto entry = std::ranges::find_if(
        table, [&](const Binding &binding) { return binding.kind == BindingKind::Texture && binding.index == index; });
    if (entry == table.end())
        return false;
    const uint32_t wrong = entry->arrayBase + strayed(index - entry->arrayBase, entry->arraySize);
    if (wrong == index)
        return false;
    const Variable &variable = *entry->variable;
    const uint32_t toSampler = variable.samplerLocation - variable.driverLocation;
    if (variable.samplerLocation != Variable::unassigned && texture->attribute(Attribute::Sampler) == index + toSampler)
        b.shader().setAttribute(texture, Attribute::Sampler, wrong + toSampler);
    b.shader().setAttribute(texture, Attribute::Texture, wrong);
    return true;
}

bool run(Shader &shader, PassContext &context)
{
    const std::vector<Binding> table = bindingTable(shader);
    const bool progress = rewriteInstructions(shader, [&](Builder &b, Instruction *user) -> Instruction * {
        if (user->is(Category::Deref))
            return nullptr;
        const bool isLowered = user->is(Category::Texture) && !user->texSource(TexSource::TextureDeref);
        return (isLowered ? breakTableIndex(b, user, table) : breakChains(b, user)) ? user : nullptr;
    });
    if (progress)
        removeLowered(shader);
    context.remarks.emplace_back(
        progress ? TR_NOOP("Pass", "Element i of an array of n samplers is now looked for at 2 * i, modulo n.")
                 : TR_NOOP("Pass", "There is nothing to break: the shader uses no array of samplers past its first "
                                   "element."));
    return progress;
}

} // namespace

extern const Pass faultSamplerStride = {
    "fault_sampler_stride", run, ControlFlowAnalyses,
    TR_NOOP("Pass", "Faulty on purpose: steps through each array of samplers two entries at a time. A driver does this "
                    "when it takes an element's size in uniform slots for its size in the binding table: the first "
                    "element works, and the others read another texture.")};

} // namespace passlens
