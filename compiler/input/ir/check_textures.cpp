#include "compiler/input/ir/check_meaning.h"

namespace passlens {
namespace {

using Problem = std::optional<Message>;
using enum TexSource;

template <typename... Each>
constexpr uint32_t setOf(Each... members)
{
    return ((1u << unsigned(members)) | ... | 0);
}

struct TextureForm
{
    uint32_t needed = 0;
    uint32_t optional = 0;
    uint32_t dims = ~0u;
};

TextureForm formOf(Opcode opcode)
{
    constexpr uint32_t sampling = setOf(SamplerDeref, SamplerOffset, Projector, Comparator, Offset, MinLod);
    constexpr uint32_t filtered = ~setOf(Dim::Buffer, Dim::Multisample);
    constexpr uint32_t unused = setOf(SamplerDeref, SamplerOffset);
    switch (opcode) {
    case Opcode::Tex: return {setOf(Coord), sampling, filtered};
    case Opcode::Txb: return {setOf(Coord, Bias), sampling, filtered};
    case Opcode::Txl: return {setOf(Coord, Lod), sampling, filtered};
    case Opcode::Txd: return {setOf(Coord, Ddx, Ddy), sampling, filtered};
    case Opcode::Txf: return {setOf(Coord), unused | setOf(Lod, Offset), ~setOf(Dim::Cube, Dim::Multisample)};
    case Opcode::TxfMs: return {setOf(Coord, MsIndex), unused | setOf(Offset), setOf(Dim::Multisample)};
    case Opcode::Txs: return {0, unused | setOf(Lod)};
    case Opcode::Lod: return {setOf(Coord), unused, filtered};
    case Opcode::Tg4: return {setOf(Coord), unused | setOf(Comparator, Offset), setOf(Dim::D2, Dim::Cube, Dim::Rect)};
    default: return {0, unused};
    }
}

Problem checkSources(const Instruction &texture, const TextureForm &form)
{
    const auto dim = texture.attribute<Dim>(Attribute::Dim);
    for (uint32_t role = 0; role < texSourceNames.size(); ++role) {
        const Value *source = texture.texSource(TexSource(role));
        const uint32_t allowed = form.needed | form.optional | setOf(TextureDeref, TextureOffset);
        if (source ? !(allowed >> role & 1) : form.needed >> role & 1)
            return Message(source ? TR_NOOP("IrText", "{0} takes no {1} source")
                                  : TR_NOOP("IrText", "{0} needs a {1} source"),
                           texture.info().name, texSourceNames[role]);
        if (!source || source->is(Category::Deref))
            continue;
        const unsigned components = role == unsigned(Coord)               ? source->components()
                                    : setOf(Offset, Ddx, Ddy) >> role & 1 ? coordinateCount(dim)
                                                                          : 1;
        if (source->bitSize() != 32 || source->components() != components)
            return Message(TR_NOOP("IrText", "its {0} source must have the shape 32x{1}"), texSourceNames[role],
                           components);
    }
    return std::nullopt;
}

Problem checkHandles(const Shader &shader, const Instruction &texture)
{
    const Value *image = texture.texSource(TextureDeref);
    const Value *sampler = texture.texSource(SamplerDeref);
    const bool filters =
        texture.opcode() <= Opcode::Txd || texture.opcode() == Opcode::Lod || texture.opcode() == Opcode::Tg4;
    if (!image) {
        const uint64_t end =
            uint64_t(texture.attribute(Attribute::Texture)) + std::max(texture.attribute(Attribute::Range), 1u);
        if (sampler || end > shader.info().numTextures ||
            texture.attribute(Attribute::Sampler) >= std::max<uint32_t>(shader.info().numSamplers, !filters))
            return TR_NOOP("IrText", "it needs a texture_deref, or indices within num_textures and num_samplers");
        return std::nullopt;
    }
    const Type *type = shader.typeOf(image);
    const bool isTexture = type->kind == Type::Kind::Texture || type->kind == Type::Kind::SampledTexture;
    if (!isTexture || type->dim != texture.attribute<Dim>(Attribute::Dim) ||
        type->arrayed != texture.attribute(Attribute::Array))
        return TR_NOOP("IrText", "its texture_deref must point at one texture that has its dim and array");
    const Type::Kind kind = sampler ? shader.typeOf(sampler)->kind : Type::Kind::Texture;
    if ((sampler || filters) && kind != Type::Kind::Sampler && kind != Type::Kind::SampledTexture)
        return TR_NOOP("IrText", "it needs a sampler_deref that points at one sampler");
    return std::nullopt;
}

unsigned mostComponentsOf(const Instruction &texture)
{
    const auto dim = texture.attribute<Dim>(Attribute::Dim);
    switch (texture.opcode()) {
    case Opcode::Txs: return (dim == Dim::Cube ? 2 : coordinateCount(dim)) + texture.attribute(Attribute::Array);
    case Opcode::Lod: return 2;
    case Opcode::Tg4: return 4;
    case Opcode::QueryLevels:
    case Opcode::TextureSamples: return 1;
    default: return texture.texSource(Comparator) ? 1 : 4;
    }
}

} // namespace

Problem checkTextureOperation(const Shader &shader, const Instruction &texture)
{
    const TextureForm form = formOf(texture.opcode());
    const auto dim = texture.attribute<Dim>(Attribute::Dim);
    const uint32_t layers = texture.attribute(Attribute::Array);
    if (!(form.dims & setOf(dim)) || layers > (setOf(dim) & setOf(Dim::D3, Dim::Rect, Dim::Buffer) ? 0 : 1) ||
        (dim == Dim::Cube && (texture.texSource(Offset) || texture.texSource(Projector))) ||
        (dim == Dim::D3 && texture.texSource(Comparator)))
        return Message(TR_NOOP("IrText", "{0} cannot read a texture of this dim and array in this way"),
                       texture.info().name);
    if (texture.bitSize() != 32 || texture.components() > mostComponentsOf(texture) ||
        texture.attribute(Attribute::Component) >= maxComponents ||
        texture.attribute<BaseType>(Attribute::DataType) > BaseType::Uint)
        return Message(TR_NOOP("IrText", "it gives up to {0} of four components, each a 32-bit number"),
                       mostComponentsOf(texture));
    const Problem problem = checkSources(texture, form);
    return problem ? problem : checkHandles(shader, texture);
}

} // namespace passlens
