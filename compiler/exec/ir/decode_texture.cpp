#include "compiler/exec/ir/decoder.h"
#include "compiler/exec/ir/handlers.h"
#include "compiler/exec/ir/noise.h"

namespace passlens::exec::ir {
namespace {

Sum handleAt(const Pointer &pointer, uint32_t first)
{
    return {first + pointer.run.base + pointer.position.constant, pointer.position.row};
}

} // namespace

TexelAccess::Vector Decoder::vectorOf(const Value *value)
{
    TexelAccess::Vector vector = TexelAccess::absent;
    if (value && value->hasValue() && !value->is(Category::Deref))
        std::copy_n(decoded(value).rows.begin(), value->components(), vector.begin());
    return vector;
}

Rows Decoder::decodeTexture(const Instruction &texture)
{
    const Opcode opcode = texture.opcode();
    TexelAccess access{.opcode = opcode,
                       .axes = coordinateCount(texture.attribute<Dim>(Attribute::Dim)),
                       .channel = texture.attribute(Attribute::Component)};
    for (size_t role = 0; role < access.sources.size(); ++role)
        access.sources[role] = vectorOf(texture.texSource(TexSource(role)));
    if (texture.attribute<Dim>(Attribute::Dim) == Dim::Cube && access.has(TexSource::Coord)) {
        // A back end may scale the direction, and so round it.
        for (Row &row : std::span(access.sources[size_t(TexSource::Coord)]).first(access.axes)) {
            row = emit(copy, newRows(1), {row}).result;
            emitNoise(disturbFloat, row);
        }
    }
    access.texture = {texture.attribute(Attribute::Texture), access.source(TexSource::TextureOffset)[0]};
    access.sampler = {texture.attribute(Attribute::Sampler), access.source(TexSource::SamplerOffset)[0]};
    if (const Value *deref = texture.texSource(TexSource::TextureDeref)) {
        const Pointer &pointer = decoded(deref).pointer;
        access.texture = handleAt(pointer, pointer.descriptors.first);
        access.outside = pointer.address.outside;
    }
    if (const Value *deref = texture.texSource(TexSource::SamplerDeref)) {
        const Pointer &pointer = decoded(deref).pointer;
        access.sampler = handleAt(pointer, pointer.descriptors.firstSampler);
    }
    const Rows rows = newValue(texture);
    std::copy_n(rows.begin(), texture.components(), access.result.begin());
    emit(textureHandler(opcode), noRow, {}, uint32_t(m_code.texelAccesses.size()));
    m_code.texelAccesses.push_back(access);

    const bool isImplicit = opcode == Opcode::Tex || opcode == Opcode::Txb || opcode == Opcode::Lod;
    for (unsigned i = 0; i < texture.components(); ++i) {
        if (isImplicit && m_shader.stage() == Stage::Fragment)
            emitNoise(spoilBrokenQuads, rows[i]);
        if (opcode <= Opcode::Txd && texture.attribute<BaseType>(Attribute::DataType) == BaseType::Float)
            emitNoise(disturbFloat, rows[i]);
    }
    return rows;
}

Rows Decoder::decodeImage(const Instruction &in, Opcode lowered)
{
    TexelAccess access{.opcode = lowered};
    access.sources.fill(TexelAccess::absent);
    if (in.source(0)->is(Category::Deref)) {
        const Pointer &pointer = decoded(in.source(0)).pointer;
        access.texture = handleAt(pointer, pointer.descriptors.first);
        access.outside = pointer.address.outside;
    } else {
        access.texture = sumOf(in, 0);
    }
    if (in.sourceCount() > 2) {
        access.sources[size_t(TexSource::Coord)] = vectorOf(in.source(1));
        access.sources[size_t(TexSource::MsIndex)] = vectorOf(in.source(2));
    }
    if (in.sourceCount() > 3)
        access.value = vectorOf(in.source(3));
    if (in.sourceCount() > 4)
        access.value[1] = scalarOf(in, 4);
    if (in.info().has(Attribute::AtomicOp))
        access.combination = in.attribute<AtomicOp>(Attribute::AtomicOp);
    const Rows rows = newValue(in);
    std::copy_n(rows.begin(), in.components(), access.result.begin());
    emit(accessImage, noRow, {}, uint32_t(m_code.texelAccesses.size()));
    m_code.texelAccesses.push_back(access);
    return rows;
}

} // namespace passlens::exec::ir
