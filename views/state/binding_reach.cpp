#include "views/state/binding_reach.h"

#include "compiler/ir/deref.h"

#include <algorithm>

namespace passlens {
namespace {

/// An entry's name spells its path, so the two are compared link by link, until either ends.
bool derefReaches(const Shader &shader, Value *deref, const Binding &entry)
{
    const Variable *variable = derefVariable(shader, deref);
    if (!variable || variable->id != entry.variable->id)
        return false;
    std::string_view rest = std::string_view(entry.name).substr(entry.variable->name.size());
    const std::vector<Value *> path = derefPath(deref);
    for (size_t i = 1; i < path.size() && !rest.empty(); ++i) {
        const std::string_view part = rest.substr(0, rest.find_first_of(".[", 1));
        rest.remove_prefix(part.size());
        if (path[i]->opcode() == Opcode::DerefStruct) {
            if (part.substr(1) != shader.typeOf(path[i - 1])->members[path[i]->attribute(Attribute::Member)].name)
                return false;
        } else if (const std::optional<uint32_t> index = path[i]->source(1)->constantUint()) {
            if (part.substr(1, part.size() - 2) != std::to_string(*index))
                return false;
        }
    }
    return true;
}

bool usesSampler(Opcode opcode)
{
    using enum Opcode;
    return opcode == Tex || opcode == Txb || opcode == Txl || opcode == Txd || opcode == Lod || opcode == Tg4;
}

bool textureReaches(const Shader &shader, const Instruction &texture, const Binding &entry)
{
    const bool sampler = entry.kind == BindingKind::Sampler;
    if (sampler ? !usesSampler(texture.opcode()) : entry.kind != BindingKind::Texture)
        return false;
    if (Value *deref = texture.texSource(sampler ? TexSource::SamplerDeref : TexSource::TextureDeref))
        return derefReaches(shader, deref, entry);
    const uint32_t base = texture.attribute(sampler ? Attribute::Sampler : Attribute::Texture);
    if (!texture.texSource(sampler ? TexSource::SamplerOffset : TexSource::TextureOffset))
        return entry.index == base;
    // The range is that of the textures. It bounds a sampler only where the two are one.
    const bool ranged = !sampler || entry.type->kind == Type::Kind::SampledTexture;
    return entry.index >= base &&
           (ranged ? entry.index - base < texture.attribute(Attribute::Range) : entry.arrayBase <= base);
}

std::optional<BindingKind> tableIndexedBy(Opcode opcode)
{
    using enum Opcode;
    switch (opcode) {
    case LoadUbo: return BindingKind::Ubo;
    case LoadSsbo:
    case StoreSsbo:
    case SsboAtomic:
    case SsboAtomicSwap:
    case GetSsboSize: return BindingKind::Ssbo;
    case ImageLoad:
    case ImageStore:
    case ImageAtomic:
    case ImageAtomicSwap:
    case ImageSize:
    case ImageSamples: return BindingKind::Image;
    default: return std::nullopt;
    }
}

bool indexReaches(const Value &index, const Binding &entry)
{
    if (index.isConstant())
        return index.constantUint() == entry.index;
    // A run-time index is a base plus an offset. Where no base is in sight, it may pick from any array.
    for (unsigned i = 0; index.opcode() == Opcode::Iadd && i < 2; ++i) {
        if (const std::optional<uint32_t> base = index.source(i)->constantUint())
            return *base - entry.arrayBase < entry.arraySize;
    }
    return entry.arraySize > 1;
}

} // namespace

bool canReach(const Shader &shader, Instruction &instruction, const Binding &entry)
{
    if (instruction.is(Category::Deref))
        return derefReaches(shader, &instruction, entry);
    if (instruction.is(Category::Texture))
        return textureReaches(shader, instruction, entry);
    if (const std::optional<BindingKind> table = tableIndexedBy(instruction.opcode()))
        return table == entry.kind &&
               indexReaches(*instruction.source(instruction.opcode() == Opcode::StoreSsbo), entry);
    return std::ranges::any_of(instruction.sources(), [&](const Use &use) {
        return use.value->is(Category::Deref) && derefReaches(shader, use.value, entry);
    });
}

} // namespace passlens
