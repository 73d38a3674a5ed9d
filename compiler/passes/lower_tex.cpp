#include "compiler/ir/rewrite.h"
#include "compiler/passes/common/pass.h"
#include "compiler/passes/common/textures.h"

namespace passlens {
namespace {

class TextureLowering : private TextureEditor
{
public:
    TextureLowering(Builder &builder, Instruction *texture)
        : TextureEditor(builder, texture), m_b(builder), m_texture(texture)
    {}

    bool lower(const Profile &profile)
    {
        Value *minLod = take(TexSource::MinLod);
        if (!profile.textureProjection || minLod)
            project();
        if (opcode() == Opcode::Txf || opcode() == Opcode::TxfMs) {
            if (Value *offset = take(TexSource::Offset))
                applyToCoordinate(Opcode::Iadd, offset);
        }
        if (Value *lod = explicitLod(profile, minLod != nullptr)) {
            become(Opcode::Txl);
            put(TexSource::Lod, minLod ? m_b.alu(Opcode::Fmax, {lod, minLod}) : lod);
        }
        if ((opcode() == Opcode::Txf || opcode() == Opcode::Txs) && !source(TexSource::Lod))
            put(TexSource::Lod, m_b.constInt(0));
        return hasChanged();
    }

private:
    /// The level of detail if the shader has to compute it, which takes away the sources that it stands for.
    Value *explicitLod(const Profile &profile, bool isClamped)
    {
        switch (opcode()) {
        case Opcode::Tex:
        case Opcode::Txb:
            // Only fragment shaders have neighbours to find a level of detail from. Elsewhere it is 0.
            if (m_b.shader().stage() != Stage::Fragment)
                return source(TexSource::Bias) ? take(TexSource::Bias) : m_b.constFloat(0);
            return isClamped ? queriedLod() : nullptr;
        case Opcode::Txd:
            if (dim() == Dim::Cube && (isClamped || !profile.cubeGradients))
                return lodOfSquaredStep(squaredStepOnCube());
            return isClamped ? lodOfSquaredStep(squaredStep()) : nullptr;
        case Opcode::Txl: return isClamped ? source(TexSource::Lod) : nullptr;
        default: return nullptr;
        }
    }

    /// Asks about the same texture, and for a level of detail about the same sampler.
    Src query(Opcode what, unsigned components, TaggedSource argument)
    {
        const bool usesSampler = what == Opcode::Lod;
        std::vector<TaggedSource> sources{argument};
        for (const TexSource role :
             {TexSource::TextureDeref, TexSource::SamplerDeref, TexSource::TextureOffset, TexSource::SamplerOffset}) {
            const bool isSampler = role == TexSource::SamplerDeref || role == TexSource::SamplerOffset;
            if (source(role) && (usesSampler || !isSampler))
                sources.emplace_back(role, source(role));
        }
        const auto same = [&](Attribute which) { return AttributeValue(which, m_texture->attribute(which)); };
        return m_b.texture(what, components, sources,
                           {same(Attribute::Dim),
                            same(Attribute::Array),
                            same(Attribute::Texture),
                            same(Attribute::Range),
                            same(Attribute::Access),
                            {Attribute::Sampler, usesSampler ? m_texture->attribute(Attribute::Sampler) : 0},
                            {Attribute::DataType, usesSampler ? BaseType::Float : BaseType::Int}});
    }

    Value *queriedLod()
    {
        const Src lod = query(Opcode::Lod, 2, {TexSource::Coord, m_b.materialise(position())}).channel(1);
        Value *bias = take(TexSource::Bias);
        return bias ? m_b.alu(Opcode::Fadd, {lod, bias}) : m_b.materialise(lod);
    }

    /// The first axes of the first level, in texels.
    Value *size(unsigned axes)
    {
        const unsigned components =
            (dim() == Dim::Cube ? 2 : coordinateCount(dim())) + m_texture->attribute(Attribute::Array);
        const Src whole = query(Opcode::Txs, components, {TexSource::Lod, m_b.constInt(0)});
        return m_b.alu(Opcode::I2f32, {whole.channels(0, axes)});
    }

    Value *lodOfSquaredStep(Value *squared)
    {
        return m_b.alu(Opcode::Fmul, {m_b.alu(Opcode::Flog2, {squared}), m_b.constFloat(0.5f)});
    }

    /// The square of the longer gradient, in texels.
    Value *squaredStep()
    {
        Value *texels = dim() == Dim::Rect ? m_b.constFloat(1) : size(coordinateCount(dim()));
        const auto squared = [&](TexSource role) {
            Value *step = m_b.alu(Opcode::Fmul, {take(role), texels});
            return m_b.dot(step, step);
        };
        return m_b.alu(Opcode::Fmax, {squared(TexSource::Ddx), squared(TexSource::Ddy)});
    }

    // With the major axis turned to z, a face's coordinate is xy / z, from -1 to 1. The quotient rule gives its
    // gradients.
    Value *squaredStepOnCube()
    {
        const Src direction = position();
        const Src length = m_b.alu(Opcode::Fabs, {direction});
        Value *zIsMajor =
            m_b.alu(Opcode::Fge, {length.channel(2), m_b.alu(Opcode::Fmax, {length.channel(0), length.channel(1)})});
        Value *yIsMajor = m_b.alu(Opcode::Fge, {length.channel(1), length.channel(0)});
        const auto turned = [&](Src vector) -> Src {
            Value *other =
                m_b.alu(Opcode::Bcsel, {yIsMajor, vector.swizzled({0, 2, 1}, 3), vector.swizzled({1, 2, 0}, 3)});
            return m_b.alu(Opcode::Bcsel, {zIsMajor, vector, other});
        };
        const Src major = turned(direction);
        Value *inverse = m_b.alu(Opcode::Frcp, {major.channel(2)});
        Value *onFace = m_b.alu(Opcode::Fmul, {major.channels(0, 2), inverse});
        const auto squared = [&](TexSource role) {
            const Src gradient = turned(take(role));
            Value *change =
                m_b.alu(Opcode::Fsub, {gradient.channels(0, 2), m_b.alu(Opcode::Fmul, {onFace, gradient.channel(2)})});
            return m_b.dot(change, change);
        };
        Value *longer = m_b.alu(Opcode::Fmax, {squared(TexSource::Ddx), squared(TexSource::Ddy)});
        Value *texels = m_b.alu(Opcode::Fmul, {m_b.alu(Opcode::Fmul, {size(1), m_b.constFloat(0.5f)}), inverse});
        return m_b.alu(Opcode::Fmul, {longer, m_b.alu(Opcode::Fmul, {texels, texels})});
    }

    Builder &m_b;
    Instruction *m_texture;
};

bool run(Shader &shader, PassContext &context)
{
    return rewriteInstructions(shader, [&](Builder &b, Instruction *texture) -> Instruction * {
        return texture->is(Category::Texture) && TextureLowering(b, texture).lower(context.profile) ? texture : nullptr;
    });
}

} // namespace

extern const Pass lowerTex = {
    "lower_tex", run, ControlFlowAnalyses,
    TR_NOOP("Pass",
            "Computes in the shader what the target's sampler cannot: projection, offsets of fetches, and levels "
            "of detail with their lower limit.")};

} // namespace passlens
