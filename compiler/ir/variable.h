#pragma once

#include "compiler/ir/opcode.h"
#include "compiler/ir/type.h"
#include "compiler/support/origin.h"

namespace passlens {

struct Variable
{
    static constexpr uint32_t unassigned = ~uint32_t(0);

    std::string name; ///< Unique in its shader.
    const Type *type = nullptr;
    Mode mode = Mode::FunctionTemp;
    Id function = 0;        ///< FunctionTemp: the function that owns it.
    Varying varying{};      ///< ShaderIn, ShaderOut. For a block it is in the members instead.
    bool perVertex = false; ///< ShaderIn, ShaderOut: its outer array picks a vertex, and takes no slots.
    /// ShaderIn, ShaderOut: what links it where no location does. That of a block is the block's name, and that of
    /// its member BLOCK.MEMBER. Empty for a built-in.
    std::string linkName{};
    Opcode systemValue = Opcode::Undef; ///< SystemValue: the intrinsic that reads it.
    uint32_t set = 0;
    uint32_t binding = 0;
    /// Bytes. Uniform: where its numbers start among the loose uniforms. AtomicCounter: its place in its buffer.
    uint32_t offset = 0;
    uint32_t access = 0; ///< AccessFlags.
    /// Its first index among the shader's uniform buffers, storage buffers, textures or images. An array takes one
    /// index for each element.
    uint32_t driverLocation = unassigned;
    uint32_t samplerLocation = unassigned; ///< The same among the samplers.
    Origin origin{};
    Id id = 0; ///< Shader::addVariable sets it.

    /// What one vertex has of an input or output.
    const Type *vertexType() const { return perVertex ? type->element : type; }
};

} // namespace passlens
