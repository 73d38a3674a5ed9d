#pragma once

#include "compiler/exec/program/reflection.h"

namespace passlens::exec {

/// The format that keeps every bit of four such numbers.
inline ImageFormat widestFormatOf(BaseType base)
{
    return base == BaseType::Float ? ImageFormat::Rgba32f
           : base == BaseType::Int ? ImageFormat::Rgba32i
                                   : ImageFormat::Rgba32ui;
}

/// The one that the shader names, or else `floatFormat`, or the widest for integers.
inline ImageFormat formatOf(const TextureInfo &info, ImageFormat floatFormat)
{
    if (info.format != ImageFormat::Unknown)
        return info.format;
    return info.base == BaseType::Float ? floatFormat : widestFormatOf(info.base);
}

} // namespace passlens::exec
