#include "compiler/exec/preview/patterns.h"

#include "compiler/exec/program/texture_formats.h"

#include <algorithm>
#include <bit>
#include <random>

namespace passlens::exec {
namespace {

constexpr uint32_t arrayLayers = 4;
constexpr uint32_t slices = 8;
/// A picture is scaled down to this where it has to fill several layers.
constexpr uint32_t maxLayerSide = 512;

std::array<uint32_t, 3> extentOf(const TextureInfo &info, std::array<uint32_t, 2> size)
{
    const uint32_t layers = info.arrayed ? arrayLayers : 1;
    const uint32_t width = std::min(size[0], maxLayerSide);
    switch (info.dim) {
    case Dim::D1:
    case Dim::Buffer: return {size[0], layers, 1};
    case Dim::D3: return {width, std::min(size[1], maxLayerSide), slices};
    case Dim::Cube: return {width, width, 6 * layers};
    default: break;
    }
    if (info.arrayed || info.dim == Dim::Multisample)
        return {width, std::min(size[1], maxLayerSide), layers};
    return {size[0], size[1], 1};
}

Painter painterOf(const TextureChoice &choice)
{
    if (choice.picture) {
        return [&picture = *choice.picture](float u, float v, uint32_t) {
            const std::array<uint32_t, 3> &size = picture.levels.front().size;
            return std::bit_cast<Float4>(picture.load({int32_t(u * float(size[0])), int32_t(v * float(size[1])), 0}));
        };
    }
    switch (choice.pattern) {
    case TexturePattern::Checkerboard:
        return [](float u, float v, uint32_t layer) {
            const float shade = (uint32_t(u * 8) + uint32_t(v * 8) + layer) % 2 ? 1 : 0.35f;
            return Float4{shade * (0.3f + 0.7f * u), shade * (0.4f + 0.5f * v), shade * (1 - 0.6f * u), 1};
        };
    case TexturePattern::Gradient: return [](float u, float v, uint32_t) { return Float4{u, v, 1 - u * v, 1}; };
    case TexturePattern::Noise:
        return [random = std::minstd_rand()](float, float, uint32_t) mutable {
            const auto next = [&] { return float(random() >> 8 & 255) / 255; };
            return Float4{next(), next(), next(), next()};
        };
    case TexturePattern::White: return [](float, float, uint32_t) { return Float4{1, 1, 1, 1}; };
    case TexturePattern::Black: break;
    }
    return [](float, float, uint32_t) { return Float4{0, 0, 0, 1}; };
}

} // namespace

Texture paintTexture(const TextureInfo &info, std::array<uint32_t, 2> size, ImageFormat floatFormat,
                     const Painter &paint)
{
    const std::array<uint32_t, 3> extent =
        info.kind == Type::Kind::Sampler ? std::array<uint32_t, 3>{1, 1, 1} : extentOf(info, size);
    const bool hasLevels = info.kind != Type::Kind::Image && info.dim <= Dim::Cube;
    Texture texture = Texture::make(info.dim, info.arrayed, formatOf(info, floatFormat), extent, hasLevels ? 16 : 1,
                                    info.dim == Dim::Multisample ? 4 : 1);
    const auto centreOf = [&](uint32_t at, size_t axis) { return (float(at) + 0.5f) / float(extent[axis]); };
    auto texel = texture.levels.front().texels.begin();
    for (uint32_t z = 0; z < extent[2]; ++z) {
        for (uint32_t y = 0; y < extent[1]; ++y) {
            for (uint32_t i = 0; i < extent[0] * texture.samples; ++i) {
                const Float4 colour = paint(centreOf(i / texture.samples, 0), centreOf(y, 1), z);
                auto words = std::bit_cast<Words4>(colour);
                for (size_t channel = 0; info.base != BaseType::Float && channel < words.size(); ++channel)
                    words[channel] = uint32_t(int32_t(colour[channel] * 255));
                *texel++ = roundTexel(texture.format, words);
            }
        }
    }
    texture.generateLevels();
    return texture;
}

Texture makeTexture(const TextureInfo &info, const TextureChoice &choice, std::array<uint32_t, 2> size)
{
    if (choice.picture)
        size = {choice.picture->levels.front().size[0], choice.picture->levels.front().size[1]};
    return paintTexture(info, size, ImageFormat::Rgba32f, painterOf(choice));
}

Sampler makeSampler(const TextureInfo &info, Filter filter, Wrap wrap)
{
    if (info.base != BaseType::Float)
        filter = Filter::Nearest;
    if (info.dim == Dim::Rect)
        wrap = Wrap::ClampToEdge;
    return {filter, filter, filter, {wrap, wrap, wrap}};
}

} // namespace passlens::exec
