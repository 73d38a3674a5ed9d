#pragma once

namespace passlens {

class Shader;

/// The stages that a shader is linked with. Either may be null.
struct Neighbours
{
    const Shader *previous = nullptr;
    const Shader *next = nullptr;
};

} // namespace passlens
