#include "compiler/support/base64.h"

#include <nettle/base64.h>

namespace passlens {

std::string toBase64(std::string_view bytes)
{
    std::string text(BASE64_ENCODE_RAW_LENGTH(bytes.size()), '\0');
    base64_encode_raw(text.data(), bytes.size(), reinterpret_cast<const uint8_t *>(bytes.data()));
    return text;
}

std::optional<std::string> fromBase64(std::string_view text)
{
    base64_decode_ctx decoder;
    base64_decode_init(&decoder);
    std::string bytes(BASE64_DECODE_LENGTH(text.size()), '\0');
    size_t size = bytes.size();
    if (!base64_decode_update(&decoder, &size, reinterpret_cast<uint8_t *>(bytes.data()), text.size(), text.data()) ||
        !base64_decode_final(&decoder))
        return std::nullopt;
    bytes.resize(size);
    return bytes;
}

} // namespace passlens
