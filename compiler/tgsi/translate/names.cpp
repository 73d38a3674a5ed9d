#include "compiler/tgsi/translate/names.h"

namespace passlens::tgsi {

const char *targetName(Dim dim, bool arrayed, bool shadow)
{
    switch (dim) {
    case Dim::D1: return shadow ? (arrayed ? "SHADOW1D_ARRAY" : "SHADOW1D") : (arrayed ? "1D_ARRAY" : "1D");
    case Dim::D2: return shadow ? (arrayed ? "SHADOW2D_ARRAY" : "SHADOW2D") : (arrayed ? "2D_ARRAY" : "2D");
    case Dim::Cube: return shadow ? (arrayed ? "SHADOWCUBEARRAY" : "SHADOWCUBE") : (arrayed ? "CUBEARRAY" : "CUBE");
    case Dim::Rect: return shadow ? "SHADOWRECT" : "RECT";
    case Dim::Multisample: return arrayed ? "2D_ARRAY_MSAA" : "2D_MSAA";
    case Dim::D3: return "3D";
    case Dim::Buffer: break;
    }
    return "BUFFER";
}

const char *formatName(ImageFormat format)
{
    static constexpr const char *names[] = {
        "PIPE_FORMAT_NONE",
        "PIPE_FORMAT_R32G32B32A32_FLOAT",
        "PIPE_FORMAT_R16G16B16A16_FLOAT",
        "PIPE_FORMAT_R32_FLOAT",
        "PIPE_FORMAT_R8G8B8A8_UNORM",
        "PIPE_FORMAT_R8G8B8A8_SNORM",
        "PIPE_FORMAT_R32G32_FLOAT",
        "PIPE_FORMAT_R16G16_FLOAT",
        "PIPE_FORMAT_R11G11B10_FLOAT",
        "PIPE_FORMAT_R16_FLOAT",
        "PIPE_FORMAT_R16G16B16A16_UNORM",
        "PIPE_FORMAT_R10G10B10A2_UNORM",
        "PIPE_FORMAT_R16G16_UNORM",
        "PIPE_FORMAT_R8G8_UNORM",
        "PIPE_FORMAT_R16_UNORM",
        "PIPE_FORMAT_R8_UNORM",
        "PIPE_FORMAT_R16G16B16A16_SNORM",
        "PIPE_FORMAT_R16G16_SNORM",
        "PIPE_FORMAT_R8G8_SNORM",
        "PIPE_FORMAT_R16_SNORM",
        "PIPE_FORMAT_R8_SNORM",
        "PIPE_FORMAT_R32G32B32A32_SINT",
        "PIPE_FORMAT_R16G16B16A16_SINT",
        "PIPE_FORMAT_R8G8B8A8_SINT",
        "PIPE_FORMAT_R32_SINT",
        "PIPE_FORMAT_R32G32_SINT",
        "PIPE_FORMAT_R16G16_SINT",
        "PIPE_FORMAT_R8G8_SINT",
        "PIPE_FORMAT_R16_SINT",
        "PIPE_FORMAT_R8_SINT",
        "PIPE_FORMAT_R32G32B32A32_UINT",
        "PIPE_FORMAT_R16G16B16A16_UINT",
        "PIPE_FORMAT_R8G8B8A8_UINT",
        "PIPE_FORMAT_R32_UINT",
        "PIPE_FORMAT_R10G10B10A2_UINT",
        "PIPE_FORMAT_R32G32_UINT",
        "PIPE_FORMAT_R16G16_UINT",
        "PIPE_FORMAT_R8G8_UINT",
        "PIPE_FORMAT_R16_UINT",
        "PIPE_FORMAT_R8_UINT",
    };
    static_assert(std::size(names) == size_t(ImageFormat::R8ui) + 1);
    return names[size_t(format)];
}

} // namespace passlens::tgsi
