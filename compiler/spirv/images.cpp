#include "compiler/spirv/feature_rules.h"
#include "compiler/spirv/translation.h"

#include <algorithm>

namespace passlens::spirv {
namespace {

constexpr Text storageLevelRefusal = TR_NOOP("SpirvToIr", "a level or an offset in a storage image is not supported");

/// The optional operands that end an image instruction. Each is 0 if it is absent.
struct ImageOperands
{
    ImageOperands(ModuleIndex &module, SpirvInstruction instruction)
    {
        using enum spv::ImageOperandsMask;
        const size_t maskWord = imageOperandsWord(instruction.opcode());
        const auto has = [&](spv::ImageOperandsMask bits) { return hasAny(instruction[maskWord], bits); };
        size_t next = maskWord + 1;
        const auto take = [&](spv::ImageOperandsMask bits) { return has(bits) ? instruction[next++] : 0; };
        bias = take(Bias);
        lod = take(Lod);
        ddx = take(Grad);
        ddy = take(Grad);
        offset = take(ConstOffset | Offset);
        offsets = take(ConstOffsets);
        sample = take(Sample);
        minLod = take(MinLod);
        if (has(MakeTexelAvailable | MakeTexelVisible | NonPrivateTexel))
            access |= AccessCoherent;
        if (has(VolatileTexel))
            access |= AccessVolatile;
        if (has(SignExtend | ZeroExtend))
            texels = has(SignExtend) ? BaseType::Int : BaseType::Uint;
        if (has(Offsets))
            module.refuse({TR_NOOP("SpirvToIr", "the image operand {0} is not supported"), "Offsets"});
    }

    SpirvId bias, lod, ddx, ddy, offset, offsets, sample, minLod;
    uint32_t access = 0;
    std::optional<BaseType> texels; ///< Their signedness, which overrides that of the image's type.
};

/// SPIR-V lets a coordinate have more components than it needs.
Value *firstComponents(Builder &b, Src vector, unsigned count)
{
    return b.materialise(vector.channels(0, std::min<unsigned>(count, vector.components)));
}

Value *checkNarrow(Translation &t, Value *operand)
{
    if (operand->bitSize() == 64)
        t.module.refuse(TR_NOOP("SpirvToIr", "a 64-bit operand of an image instruction is not supported"));
    return operand;
}

/// Collects the sources of a texture instruction.
class TextureAccess
{
public:
    TextureAccess(Translation &t, SpirvId image, std::optional<BaseType> texels = {})
        : m_t(t), m_image(image), m_texels(texels)
    {
        add(TexSource::TextureDeref, t.values.handle(image));
        m_type = t.b.shader().typeOf(m_sources[0].value);
    }

    unsigned coordinateLength() const { return coordinateCount(m_type->dim) + m_type->arrayed; }
    Dim dim() const { return m_type->dim; }

    void add(TexSource role, Value *value) { m_sources.emplace_back(role, checkNarrow(m_t, value)); }
    void addIfGiven(TexSource role, SpirvId id)
    {
        if (id != 0)
            add(role, m_t.values.vector(id));
    }
    void addSampler() { add(TexSource::SamplerDeref, m_t.values.sampler(m_image)); }
    void addCoordinate(Value *coordinate, unsigned length)
    {
        add(TexSource::Coord, firstComponents(m_t.b, coordinate, length));
    }
    void addLevel(SpirvId lod) { add(TexSource::Lod, lod != 0 ? m_t.values.vector(lod) : m_t.b.constInt(0)); }

    Value *build(Opcode opcode, unsigned components, uint32_t gathered = 0) const
    {
        const bool readsTexels = opcode <= Opcode::TxfMs || opcode == Opcode::Tg4;
        const BaseType dataType = readsTexels ? texelType() : opcode == Opcode::Lod ? BaseType::Float : BaseType::Int;
        return m_t.b.texture(opcode, components, m_sources,
                             {{Attribute::Dim, m_type->dim},
                              {Attribute::Array, m_type->arrayed},
                              {Attribute::DataType, dataType},
                              {Attribute::Component, gathered}});
    }

private:
    BaseType texelType() const { return isFloating(m_type->base) ? m_type->base : m_texels.value_or(m_type->base); }

    Translation &m_t;
    SpirvId m_image;
    std::optional<BaseType> m_texels;
    const Type *m_type = nullptr;
    std::vector<TaggedSource> m_sources;
};

Value *sample(Translation &t, SpirvInstruction instruction, bool projects, bool compares)
{
    const ImageOperands operands(t.module, instruction);
    TextureAccess access(t, instruction[3], operands.texels);
    access.addSampler();
    Value *coordinate = t.values.vector(instruction[4]);
    access.addCoordinate(coordinate, access.coordinateLength());
    if (projects)
        access.add(TexSource::Projector, t.b.channel(coordinate, coordinateCount(access.dim())));
    access.addIfGiven(TexSource::Comparator, compares ? instruction[5] : 0);
    access.addIfGiven(TexSource::Bias, operands.bias);
    access.addIfGiven(TexSource::Lod, operands.lod);
    access.addIfGiven(TexSource::Ddx, operands.ddx);
    access.addIfGiven(TexSource::Ddy, operands.ddy);
    access.addIfGiven(TexSource::Offset, operands.offset);
    access.addIfGiven(TexSource::MinLod, operands.minLod);
    const Opcode opcode = operands.lod    ? Opcode::Txl
                          : operands.ddx  ? Opcode::Txd
                          : operands.bias ? Opcode::Txb
                                          : Opcode::Tex;
    return access.build(opcode, compares ? 1 : 4);
}

Value *gather(Translation &t, SpirvInstruction instruction, bool compares)
{
    const ImageOperands operands(t.module, instruction);
    if (operands.bias != 0 || operands.lod != 0)
        t.module.refuse(
            TR_NOOP("SpirvToIr", "a gather with a bias or a level (ImageGatherBiasLodAMD) is not supported"));
    TextureAccess access(t, instruction[3], operands.texels);
    access.addSampler();
    access.addCoordinate(t.values.vector(instruction[4]), access.coordinateLength());
    access.addIfGiven(TexSource::Comparator, compares ? instruction[5] : 0);
    access.addIfGiven(TexSource::Offset, operands.offset);
    const uint32_t component = compares ? 0 : t.constants.scalar(instruction[5]) % maxComponents;
    if (operands.offsets == 0)
        return access.build(Opcode::Tg4, 4, component);

    // Each offset has a gather of its own, whose last texel is the one at the offset itself.
    std::vector<Src> texels;
    for (Value *offset : t.values.leaves(operands.offsets)) {
        TextureAccess one = access;
        one.add(TexSource::Offset, offset);
        texels.push_back(Src(one.build(Opcode::Tg4, 4, component)).channel(3));
    }
    return texels.size() == 4 ? t.b.vec(texels) : t.b.undef(32, 4);
}

Value *fetch(Translation &t, SpirvInstruction instruction, Value *coordinate)
{
    const ImageOperands operands(t.module, instruction);
    TextureAccess access(t, instruction[3], operands.texels);
    access.addCoordinate(coordinate, access.coordinateLength());
    access.addIfGiven(TexSource::Offset, operands.offset);
    if (access.dim() != Dim::Multisample) {
        access.addLevel(operands.lod);
        return access.build(Opcode::Txf, 4);
    }
    access.add(TexSource::MsIndex, operands.sample != 0 ? t.values.vector(operands.sample) : t.b.constInt(0));
    return access.build(Opcode::TxfMs, 4);
}

bool isStorageImage(Translation &t, SpirvId image)
{
    return t.types.ofValue(image)->kind == Type::Kind::Image;
}

void checkStorageOperands(Translation &t, const ImageOperands &operands)
{
    if (operands.lod != 0 || operands.offset != 0)
        t.module.refuse(storageLevelRefusal);
}

Value *read(Translation &t, SpirvInstruction instruction)
{
    if (!isStorageImage(t, instruction[3])) {
        // An input attachment is read at the fragment's own pixel.
        Value *pixel = t.b.alu(Opcode::F2i32, {Src(t.b.intrinsic(Opcode::LoadFragCoord)).channels(0, 2)});
        return fetch(t, instruction, pixel);
    }
    const ImageOperands operands(t.module, instruction);
    checkStorageOperands(t, operands);
    const auto [image, coordinate, sample] =
        texelAddress(t, t.values.handle(instruction[3]), instruction[4], operands.sample);
    return t.b.intrinsic(Opcode::ImageDerefLoad, {image, coordinate, sample},
                         {{Attribute::Access, operands.access | t.variables.accessOf(image)}});
}

void write(Translation &t, SpirvInstruction instruction)
{
    const ImageOperands operands(t.module, instruction);
    checkStorageOperands(t, operands);
    const auto [image, coordinate, sample] =
        texelAddress(t, t.values.handle(instruction[1]), instruction[2], operands.sample);
    // The format has no more components than the texel, so it does not matter what fills the rest.
    const Src texel = t.values.vector(instruction[3]);
    Swizzle padded{};
    std::copy_n(identitySwizzle.begin(), texel.components, padded.begin());
    t.b.intrinsic(Opcode::ImageDerefStore, {image, coordinate, sample, t.b.materialise(texel.swizzled(padded, 4))},
                  {{Attribute::Access, operands.access | t.variables.accessOf(image)}});
}

Value *query(Translation &t, SpirvInstruction instruction)
{
    const Op opcode = instruction.opcode();
    const unsigned components = t.types.plain(instruction[1])->length;
    if (isStorageImage(t, instruction[3])) {
        if (opcode != Op::OpImageQuerySize && opcode != Op::OpImageQuerySamples)
            t.module.refuse(storageLevelRefusal);
        return t.b.load(opcode == Op::OpImageQuerySamples ? Opcode::ImageDerefSamples : Opcode::ImageDerefSize, 32,
                        components, {t.values.handle(instruction[3])});
    }
    TextureAccess access(t, instruction[3]);
    switch (opcode) {
    case Op::OpImageQueryLevels: return access.build(Opcode::QueryLevels, 1);
    case Op::OpImageQuerySamples: return access.build(Opcode::TextureSamples, 1);
    case Op::OpImageQueryLod:
        access.addSampler();
        access.addCoordinate(t.values.vector(instruction[4]), coordinateCount(access.dim()));
        return access.build(Opcode::Lod, 2);
    default: access.addLevel(instruction[4]); return access.build(Opcode::Txs, components);
    }
}

/// The instruction that gives the same texel as a sparse one, without its residency code. Any other is itself.
Op withoutResidency(Op opcode)
{
    switch (opcode) {
    case Op::OpImageSparseSampleImplicitLod: return Op::OpImageSampleImplicitLod;
    case Op::OpImageSparseSampleExplicitLod: return Op::OpImageSampleExplicitLod;
    case Op::OpImageSparseSampleDrefImplicitLod: return Op::OpImageSampleDrefImplicitLod;
    case Op::OpImageSparseSampleDrefExplicitLod: return Op::OpImageSampleDrefExplicitLod;
    case Op::OpImageSparseFetch: return Op::OpImageFetch;
    case Op::OpImageSparseGather: return Op::OpImageGather;
    case Op::OpImageSparseDrefGather: return Op::OpImageDrefGather;
    case Op::OpImageSparseRead: return Op::OpImageRead;
    default: return opcode;
    }
}

/// Null if the instruction is of another kind.
Value *translateTexelsOrQuery(Translation &t, SpirvInstruction instruction)
{
    switch (withoutResidency(instruction.opcode())) {
    case Op::OpImageSampleImplicitLod:
    case Op::OpImageSampleExplicitLod: return sample(t, instruction, false, false);
    case Op::OpImageSampleDrefImplicitLod:
    case Op::OpImageSampleDrefExplicitLod: return sample(t, instruction, false, true);
    case Op::OpImageSampleProjImplicitLod:
    case Op::OpImageSampleProjExplicitLod: return sample(t, instruction, true, false);
    case Op::OpImageSampleProjDrefImplicitLod:
    case Op::OpImageSampleProjDrefExplicitLod: return sample(t, instruction, true, true);
    case Op::OpImageGather: return gather(t, instruction, false);
    case Op::OpImageDrefGather: return gather(t, instruction, true);
    case Op::OpImageFetch: return fetch(t, instruction, t.values.vector(instruction[4]));
    case Op::OpImageRead: {
        const Type *type = t.types.plain(instruction[1]);
        return firstComponents(t.b, read(t, instruction), (type->isStruct() ? type->child(1) : type)->length);
    }
    case Op::OpImageQuerySize:
    case Op::OpImageQuerySizeLod:
    case Op::OpImageQueryLod:
    case Op::OpImageQueryLevels:
    case Op::OpImageQuerySamples: return query(t, instruction);
    default: return nullptr;
    }
}

} // namespace

std::array<Value *, 3> texelAddress(Translation &t, Value *image, SpirvId coordinate, SpirvId sample)
{
    const Type *type = t.b.shader().typeOf(image);
    const unsigned length = type->dim == Dim::Cube ? 3 : coordinateCount(type->dim) + type->arrayed;
    return {image, firstComponents(t.b, checkNarrow(t, t.values.vector(coordinate)), length),
            sample != 0 ? t.values.index(sample) : t.b.constInt(0)};
}

bool translateImage(Translation &t, SpirvInstruction instruction)
{
    switch (instruction.opcode()) {
    case Op::OpSampledImage: {
        Value *texture = t.values.handle(instruction[3]);
        t.values.defineSampledImage(instruction[2], texture, t.values.handle(instruction[4]));
        return true;
    }
    case Op::OpImage: t.values.define(instruction[2], t.values.handle(instruction[3])); return true;
    case Op::OpImageWrite: write(t, instruction); return true;
    default: break;
    }
    Value *result = translateTexelsOrQuery(t, instruction);
    if (!result)
        return false;
    // Only OpImageSparseTexelsResident can tell what a residency code means, and that is refused.
    if (withoutResidency(instruction.opcode()) != instruction.opcode())
        t.values.defineLeaves(instruction[2], {t.b.constInt(0), result});
    else
        t.values.define(instruction[2], result);
    return true;
}

} // namespace passlens::spirv
