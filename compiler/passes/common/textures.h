#pragma once

#include "compiler/ir/builder.h"

namespace passlens {

/// Edits the sources of one texture instruction in place, so that it keeps its id. New code goes to the builder.
class TextureEditor
{
public:
    TextureEditor(Builder &builder, Instruction *texture) : m_b(builder), m_texture(texture) {}

    bool hasChanged() const { return m_changed; }
    Opcode opcode() const { return m_texture->opcode(); }
    Dim dim() const { return m_texture->attribute<Dim>(Attribute::Dim); }
    /// Null if there is no such source.
    Value *source(TexSource role) const { return m_texture->texSource(role); }
    /// The coordinate without its layer.
    Src position() const { return Src(source(TexSource::Coord)).channels(0, coordinateCount(dim())); }

    /// Removes a source and gives its value, or null.
    Value *take(TexSource role);
    /// Adds a source, or changes it.
    void put(TexSource role, Value *value);
    void become(Opcode opcode);
    /// Replaces the texture_offset or sampler_offset by a constant, in the `texture` or `sampler` attribute.
    void fixOffset(TexSource role, uint32_t offset);

    /// Combines the coordinate with a value, but leaves its layer alone.
    void applyToCoordinate(Opcode opcode, Value *operand);
    /// Divides the coordinate and the comparator by the projector, if there is one.
    void project();

private:
    Builder &m_b;
    Instruction *m_texture;
    bool m_changed = false;
};

} // namespace passlens
