#pragma once

#include "compiler/exec/texture/texture.h"
#include "compiler/support/result.h"

// Between bytes and the text that a TOML string can hold.
namespace passlens {

/// In lines, each with its line feed.
std::string toBase64(std::string_view bytes);
/// Space and line ends are ignored.
std::optional<std::string> fromBase64(std::string_view text);

/// Of a 2D texture of eight-bit channels. The texture's first row is the picture's top one.
Result<std::string> toPng(const exec::Texture &texture);
Result<exec::Texture> fromPng(std::string_view bytes, uint32_t longestSide);

} // namespace passlens
