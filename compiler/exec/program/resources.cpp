#include "compiler/exec/program/reflection.h"
#include "compiler/exec/program/texture_formats.h"

#include <bit>

namespace passlens::exec {
namespace {

Texture blankTexture(const TextureInfo &info)
{
    const uint32_t faces = info.dim == Dim::Cube ? 6 : 1;
    Texture texture = Texture::make(info.dim, info.arrayed, formatOf(info, ImageFormat::Rgba8), {1, 1, faces});
    for (uint32_t face = 0; face < faces; ++face)
        texture.store({0, 0, int32_t(face)},
                      {0, 0, 0, info.base == BaseType::Float ? std::bit_cast<uint32_t>(1.0f) : 1});
    return texture;
}

} // namespace

Resources Resources::blank(const Reflection &reflection)
{
    Resources resources;
    for (const BufferInfo &info : reflection.buffers) {
        resources.buffers.push_back(std::make_shared<Buffer>(info.initialWords));
        resources.buffers.back()->resize((info.bytes + 3) / 4);
    }
    for (const TextureInfo &info : reflection.textures)
        resources.textures.push_back(std::make_shared<Texture>(blankTexture(info)));
    resources.samplers.resize(resources.textures.size());
    resources.global = std::make_shared<Buffer>();
    return resources;
}

Resources Resources::copy(const Reflection &reflection) const
{
    Resources copied = *this;
    for (std::shared_ptr<Buffer> &buffer : copied.buffers)
        buffer = std::make_shared<Buffer>(*buffer);
    for (size_t i = 0; i < textures.size(); ++i) {
        if (reflection.textures[i].kind == Type::Kind::Image)
            copied.textures[i] = std::make_shared<Texture>(*textures[i]);
    }
    copied.global = std::make_shared<Buffer>(*global);
    return copied;
}

void Resources::setNumber(const NumberInfo &number, uint32_t element, uint32_t column, uint32_t row, uint64_t bits)
{
    for (const NumberInfo::Place &place : number.places) {
        Buffer &buffer = *buffers[place.buffer];
        const size_t word = place.byteOf(element, column, row) / 4;
        if (word < buffer.size())
            buffer[word] = uint32_t(bits);
        if (bitSizeOf(number.base) == 64 && word + 1 < buffer.size())
            buffer[word + 1] = uint32_t(bits >> 32);
    }
}

uint64_t Resources::number(const NumberInfo &number, uint32_t element, uint32_t column, uint32_t row) const
{
    const NumberInfo::Place &place = number.places.front();
    const Buffer &buffer = *buffers[place.buffer];
    const auto wordAt = [&](size_t word) { return uint64_t(word < buffer.size() ? buffer[word] : 0); };
    const size_t word = place.byteOf(element, column, row) / 4;
    return wordAt(word) | (bitSizeOf(number.base) == 64 ? wordAt(word + 1) << 32 : 0);
}

void Resources::setScalar(const NumberInfo &info, uint32_t scalar, uint64_t bits)
{
    const uint32_t column = scalar / info.rows;
    setNumber(info, column / info.columns, column % info.columns, scalar % info.rows, bits);
}

uint64_t Resources::scalar(const NumberInfo &info, uint32_t scalar) const
{
    const uint32_t column = scalar / info.rows;
    return number(info, column / info.columns, column % info.columns, scalar % info.rows);
}

} // namespace passlens::exec
