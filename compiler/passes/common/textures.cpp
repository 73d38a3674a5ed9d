#include "compiler/passes/common/textures.h"

namespace passlens {

Value *TextureEditor::take(TexSource role)
{
    const Use *use = m_texture->findSource(uint32_t(role));
    if (!use)
        return nullptr;
    Value *value = use->value;
    m_b.shader().removeSource(m_texture, use->index());
    m_changed = true;
    return value;
}

void TextureEditor::put(TexSource role, Value *value)
{
    if (Use *use = m_texture->findSource(uint32_t(role)))
        m_b.shader().setSource(*use, value);
    else
        m_b.shader().addSource(m_texture, value, uint32_t(role));
    m_changed = true;
}

void TextureEditor::become(Opcode opcode)
{
    m_b.shader().edit(m_texture).opcode = opcode;
    m_changed = true;
}

void TextureEditor::fixOffset(TexSource role, uint32_t offset)
{
    const Attribute base = role == TexSource::TextureOffset ? Attribute::Texture : Attribute::Sampler;
    take(role);
    m_b.shader().setAttribute(m_texture, base, m_texture->attribute(base) + offset);
    if (role == TexSource::TextureOffset)
        m_b.shader().setAttribute(m_texture, Attribute::Range, 1);
}

void TextureEditor::applyToCoordinate(Opcode opcode, Value *operand)
{
    const Src coordinate = source(TexSource::Coord);
    const Src combined = m_b.alu(opcode, {position(), operand});
    std::array<Src, maxComponents> scalars;
    for (unsigned i = 0; i < coordinate.components; ++i)
        scalars[i] = (i < combined.components ? combined : coordinate).channel(i);
    put(TexSource::Coord, coordinate.components == combined.components
                              ? combined.value
                              : m_b.vec({scalars.data(), coordinate.components}));
}

void TextureEditor::project()
{
    Value *projector = take(TexSource::Projector);
    if (!projector)
        return;
    Value *scale = m_b.alu(Opcode::Frcp, {projector});
    applyToCoordinate(Opcode::Fmul, scale);
    if (Value *comparator = source(TexSource::Comparator))
        put(TexSource::Comparator, m_b.alu(Opcode::Fmul, {comparator, scale}));
}

} // namespace passlens
