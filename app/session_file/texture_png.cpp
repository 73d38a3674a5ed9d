#include "app/session_file/texture_png.h"

#include <png.h>

#include <algorithm>
#include <bit>
#include <cmath>

namespace passlens {
namespace {

struct PngImage : png_image
{
    PngImage() : png_image{} { version = PNG_IMAGE_VERSION; }
    ~PngImage() { png_image_free(this); }
};

} // namespace

Result<std::string> toPng(const exec::Texture &texture)
{
    const exec::Texture::Level &level = texture.levels.front();
    std::vector<uint8_t> channels;
    channels.reserve(4 * level.texels.size());
    for (const exec::Words4 &texel : level.texels) {
        for (const uint32_t word : texel)
            channels.push_back(uint8_t(std::lrint(std::bit_cast<float>(word) * 255)));
    }
    PngImage image;
    image.width = level.size[0];
    image.height = level.size[1];
    image.format = PNG_FORMAT_RGBA;
    image.flags = PNG_IMAGE_FLAG_FAST;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::string bytes(size, '\0');
    if (!png_image_write_to_memory(&image, bytes.data(), &size, 0, channels.data(), 0, nullptr))
        return Diagnostic({}, {TR_NOOP("Session", "a picture cannot be written as PNG: {0}"), image.message});
    bytes.resize(size);
    return bytes;
}

Result<exec::Texture> fromPng(std::string_view bytes, uint32_t longestSide)
{
    constexpr Text unreadable = TR_NOOP("Session", "this is not a PNG picture: {0}");
    PngImage image;
    if (!png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()))
        return Diagnostic({}, {unreadable, image.message});
    if (std::max(image.width, image.height) > longestSide)
        return Diagnostic({}, {TR_NOOP("Session", "a picture may have at most {0} pixels on a side"), longestSide});
    image.format = PNG_FORMAT_RGBA;
    image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB; // Or else libpng would brighten 16-bit channels, taking them for linear.
    std::vector<uint8_t> channels(PNG_IMAGE_SIZE(image));
    if (!png_image_finish_read(&image, nullptr, channels.data(), 0, nullptr))
        return Diagnostic({}, {unreadable, image.message});
    exec::Texture texture = exec::Texture::make(Dim::D2, false, ImageFormat::Rgba8, {image.width, image.height, 1});
    auto channel = channels.begin();
    for (exec::Words4 &texel : texture.levels.front().texels) {
        for (uint32_t &word : texel)
            word = std::bit_cast<uint32_t>(float(*channel++) / 255);
    }
    return texture;
}

} // namespace passlens
