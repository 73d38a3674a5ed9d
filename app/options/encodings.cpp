#include "app/options/encodings.h"

#include <png.h>

#include <algorithm>
#include <bit>
#include <cmath>

namespace passlens {
namespace {

constexpr std::string_view base64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr size_t bytesPerLine = 75;

struct PngImage : png_image
{
    PngImage() : png_image{} { version = PNG_IMAGE_VERSION; }
    ~PngImage() { png_image_free(this); }
};

} // namespace

std::string toBase64(std::string_view bytes)
{
    std::string text;
    for (size_t at = 0; at < bytes.size(); at += 3) {
        const std::string_view group = bytes.substr(at, 3);
        uint32_t bits = 0;
        for (size_t i = 0; i < group.size(); ++i)
            bits |= uint32_t(uint8_t(group[i])) << (16 - 8 * i);
        for (size_t i = 0; i < 4; ++i)
            text += i <= group.size() ? base64Digits[bits >> (18 - 6 * i) & 63] : '=';
        if ((at + 3) % bytesPerLine == 0 || at + 3 >= bytes.size())
            text += '\n';
    }
    return text;
}

std::optional<std::string> fromBase64(std::string_view text)
{
    constexpr std::string_view space = " \t\r\n";
    const size_t padding = std::min(text.find('='), text.size());
    if (text.find_first_not_of("= \t\r\n", padding) != text.npos)
        return std::nullopt;
    std::string bytes;
    uint32_t bits = 0;
    int count = 0;
    for (const char c : text.substr(0, padding)) {
        const size_t digit = base64Digits.find(c);
        if (digit == base64Digits.npos && space.find(c) == space.npos)
            return std::nullopt;
        if (digit == base64Digits.npos)
            continue;
        bits = bits << 6 | uint32_t(digit);
        if ((count += 6) >= 8)
            bytes += char(bits >> (count -= 8));
    }
    return count == 6 ? std::nullopt : std::optional(std::move(bytes));
}

std::string latin1ToUtf8(std::string_view bytes)
{
    std::string text;
    for (const unsigned char c : bytes) {
        if (c >= 0x80)
            text += char(0xc0 | c >> 6);
        text += char(c >= 0x80 ? 0x80 | (c & 0x3f) : c);
    }
    return text;
}

std::optional<std::string> utf8ToLatin1(std::string_view text)
{
    std::string bytes;
    for (size_t i = 0; i < text.size(); ++i) {
        const auto lead = uint8_t(text[i]);
        if (lead > 0xc3)
            return std::nullopt;
        bytes += char(lead < 0x80 ? lead : lead << 6 | (text[++i] & 0x3f));
    }
    return bytes;
}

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
