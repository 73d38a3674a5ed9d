#pragma once

#include "compiler/exec/texture/sampling.h"

namespace passlens::exec {

/// Shaders reach memory only in whole words.
using Buffer = std::vector<uint32_t>;

/// One stage's resources, in the order of the tables that bindingTable() lists. No entry is null.
struct Bindings
{
    const Buffer *pushConstants = nullptr; ///< Or OpenGL's loose uniforms.
    std::vector<const Buffer *> uniformBuffers{};
    std::vector<Buffer *> storageBuffers{};
    std::vector<const Texture *> textures{};
    std::vector<const Sampler *> samplers{};
    std::vector<Texture *> images{};
    Buffer *global = nullptr; ///< A buffer device address counts bytes from its start.
};

struct DrawConstants
{
    uint32_t firstVertex = 0;
    uint32_t baseVertex = 0; ///< The pipeline sets it. Without indices it is the first vertex, but 0 under OpenGL.
    uint32_t baseInstance = 0;
    uint32_t instance = 0; ///< From 0.
    uint32_t drawId = 0;
    uint32_t viewIndex = 0;
    uint32_t framebufferHeight = 1;
};

} // namespace passlens::exec
