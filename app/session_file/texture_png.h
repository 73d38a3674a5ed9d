#pragma once

#include "compiler/exec/texture/texture.h"
#include "compiler/support/result.h"

namespace passlens {

/// Of a 2D texture of eight-bit channels. The texture's first row is the picture's top one.
Result<std::string> toPng(const exec::Texture &texture);
Result<exec::Texture> fromPng(std::string_view bytes, uint32_t longestSide);

} // namespace passlens
