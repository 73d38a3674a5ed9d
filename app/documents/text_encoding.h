#pragma once

#include <cstdint>
#include <string>

namespace passlens {

/// What a file's byte-order mark says. Without one, its bytes are edited as they are.
enum class TextEncoding : uint8_t { Unmarked, Utf8, Utf16LittleEndian, Utf16BigEndian };

struct DecodedText
{
    std::string text; ///< Without the mark.
    TextEncoding encoding = TextEncoding::Unmarked;
};

/// encodeText() gives exactly these bytes back. UTF-16 for which it could not counts as unmarked.
DecodedText decodeText(std::string_view bytes);
std::string encodeText(std::string text, TextEncoding encoding);

} // namespace passlens
