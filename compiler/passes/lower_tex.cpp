#include "compiler/ir/rewrite.h"
#include "compiler/passes/common/derefs.h"

namespace passlens {
namespace {

/// Edits one texture instruction in place, so that it keeps its id.
class TextureLowering
{
public:
    TextureLowering(Builder &builder, Instruction *texture)
        : m_b(builder), m_shader(builder.shader()), m_texture(texture)
    {}

    bool lower(PassContext &context)
    {
        lowerDeref(TexSource::TextureDeref, Attribute::Texture, TexSource::TextureOffset, &Variable::driverLocation);
        lowerDeref(TexSource::SamplerDeref, Attribute::Sampler, TexSource::SamplerOffset, &Variable::samplerLocation);
        const Opcode opcode = m_texture->opcode();
        if (!context.profile.textureProjection)
            project();
        if (opcode == Opcode::Txf || opcode == Opcode::TxfMs)
            addOffsetToCoordinate();
        if (opcode == Opcode::Txd && dim() == Dim::Cube && !context.profile.cubeGradients)
            lowerCubeGradients();
        // Only fragment shaders have neighbours to find a level of detail from. Elsewhere it is 0.
        if ((opcode == Opcode::Tex || opcode == Opcode::Txb) && m_shader.stage() != Stage::Fragment) {
            Value *bias = take(TexSource::Bias);
            makeExplicitLod(bias ? bias : m_b.constFloat(0));
        }
        if ((opcode == Opcode::Txf || opcode == Opcode::Txs) && !m_texture->texSource(TexSource::Lod))
            put(TexSource::Lod, m_b.constInt(0));

        if (const Value *offset = m_texture->texSource(TexSource::Offset);
            offset && !offset->isConstant() && opcode != Opcode::Tg4)
            context.refusal.emplace(m_texture->origin().source,
                                    TR_NOOP("Pass", "only a gather can have a texel offset that is not constant"));
        return m_changed;
    }

private:
    Dim dim() const { return m_texture->attribute<Dim>(Attribute::Dim); }

    Value *take(TexSource role)
    {
        const Use *use = m_texture->findSource(uint32_t(role));
        Value *value = use ? use->value : nullptr;
        if (use)
            m_shader.removeSource(m_texture, use->index());
        m_changed |= use != nullptr;
        return value;
    }

    void put(TexSource role, Value *value)
    {
        if (Use *use = m_texture->findSource(uint32_t(role)))
            m_shader.setSource(*use, value);
        else
            m_shader.addSource(m_texture, value, uint32_t(role));
        m_changed = true;
    }

    void lowerDeref(TexSource role, Attribute base, TexSource offsetRole, uint32_t Variable::*location)
    {
        Value *deref = take(role);
        if (!deref)
            return;
        const Variable &variable = *derefVariable(m_shader, deref);
        const std::vector<Value *> path = derefPath(deref);
        std::span<Value *const> links = path;
        const Offset index = takeDescriptorIndex(m_b, links);
        const uint32_t count = descriptorCount(variable.type);
        m_shader.setAttribute(m_texture, base, variable.*location + (index.indirect ? 0 : index.constant));
        m_shader.setAttribute(m_texture, Attribute::Range,
                              std::max(m_texture->attribute(Attribute::Range), index.indirect ? count : 1));
        if (index.indirect)
            put(offsetRole, index.total(m_b));
    }

    /// Combines the coordinate with a value, but leaves its layer alone.
    void applyToCoordinate(Opcode opcode, Value *operand)
    {
        const Src coordinate = m_texture->texSource(TexSource::Coord);
        const unsigned count = coordinateCount(dim());
        const Src combined = m_b.alu(opcode, {coordinate.channels(0, count), operand});
        std::array<Src, maxComponents> scalars;
        for (unsigned i = 0; i < coordinate.components; ++i)
            scalars[i] = (i < count ? combined : coordinate).channel(i);
        put(TexSource::Coord,
            coordinate.components == count ? combined.value : m_b.vec({scalars.data(), coordinate.components}));
    }

    void project()
    {
        Value *projector = take(TexSource::Projector);
        if (!projector)
            return;
        Value *scale = m_b.alu(Opcode::Frcp, {projector});
        applyToCoordinate(Opcode::Fmul, scale);
        if (Value *comparator = m_texture->texSource(TexSource::Comparator))
            put(TexSource::Comparator, m_b.alu(Opcode::Fmul, {comparator, scale}));
    }

    void addOffsetToCoordinate()
    {
        if (Value *offset = take(TexSource::Offset))
            applyToCoordinate(Opcode::Iadd, offset);
    }

    void makeExplicitLod(Value *lod)
    {
        m_shader.edit(m_texture).opcode = Opcode::Txl;
        put(TexSource::Lod, lod);
    }

    Value *faceSize()
    {
        std::vector<TaggedSource> sources{{TexSource::Lod, m_b.constInt(0)}};
        if (Value *offset = m_texture->texSource(TexSource::TextureOffset))
            sources.emplace_back(TexSource::TextureOffset, offset);
        const auto same = [&](Attribute which) { return AttributeValue(which, m_texture->attribute(which)); };
        const Src size = m_b.texture(Opcode::Txs, 2 + m_texture->attribute(Attribute::Array), sources,
                                     {same(Attribute::Dim),
                                      same(Attribute::Array),
                                      same(Attribute::Texture),
                                      same(Attribute::Range),
                                      {Attribute::DataType, BaseType::Int}});
        return m_b.alu(Opcode::I2f32, {size.channel(0)});
    }

    // With the major axis turned to z, a face's coordinate is xy / z, from -1 to 1. The quotient rule gives its
    // gradients, and the longer one in texels gives the level.
    void lowerCubeGradients()
    {
        const Src direction = Src(m_texture->texSource(TexSource::Coord)).channels(0, 3);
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
        const auto squaredStep = [&](TexSource role) {
            const Src gradient = turned(take(role));
            Value *change =
                m_b.alu(Opcode::Fsub, {gradient.channels(0, 2), m_b.alu(Opcode::Fmul, {onFace, gradient.channel(2)})});
            return m_b.dot(change, change);
        };
        Value *longer = m_b.alu(Opcode::Fmax, {squaredStep(TexSource::Ddx), squaredStep(TexSource::Ddy)});
        Value *texels = m_b.alu(Opcode::Fmul, {m_b.alu(Opcode::Fmul, {faceSize(), m_b.constFloat(0.5f)}), inverse});
        Value *squared = m_b.alu(Opcode::Fmul, {longer, m_b.alu(Opcode::Fmul, {texels, texels})});
        makeExplicitLod(m_b.alu(Opcode::Fmul, {m_b.alu(Opcode::Flog2, {squared}), m_b.constFloat(0.5f)}));
    }

    Builder &m_b;
    Shader &m_shader;
    Instruction *m_texture;
    bool m_changed = false;
};

bool run(Shader &shader, PassContext &context)
{
    const bool progress = rewriteInstructions(shader, [&](Builder &b, Instruction *texture) -> Instruction * {
        return texture->is(Category::Texture) && TextureLowering(b, texture).lower(context) ? texture : nullptr;
    });
    if (progress)
        removeLowered(shader);
    return progress;
}

} // namespace

extern const Pass lowerTex = {
    "lower_tex", run, ControlFlowAnalyses,
    TR_NOOP("Pass", "Replaces the derefs of textures and samplers by indices, and computes in the shader what the "
                    "target's sampler cannot: projection, offsets of fetches, and levels of detail.")};

} // namespace passlens
