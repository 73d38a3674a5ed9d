#pragma once

#include "compiler/ir/shader.h"

#include <compare>
#include <map>

namespace passlens {

/// One 32-bit word that a shader can read or write. It has the same address before and after lowering.
struct Address
{
    static Address input(uint32_t location, uint32_t component)
    {
        return {.mode = Mode::ShaderIn, .word = location * 4 + component};
    }
    static Address output(uint32_t location, uint32_t component)
    {
        return {.mode = Mode::ShaderOut, .word = location * 4 + component};
    }
    /// `mode` is Ubo or Ssbo, and the buffer is in set 0.
    static Address buffer(Mode mode, uint32_t binding, uint32_t byte)
    {
        return {.mode = mode, .binding = binding, .word = byte / 4};
    }
    static Address pushConstant(uint32_t byte) { return {.mode = Mode::PushConst, .word = byte / 4}; }
    /// The interpreter derives the global id, the local index, the lane and the instance index from the others.
    static Address systemValue(Opcode opcode, uint32_t component = 0)
    {
        return {.mode = Mode::SystemValue, .binding = uint32_t(opcode), .word = component};
    }

    Address plus(uint32_t words) const { return {mode, set, binding, element, word + words}; }
    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the 0 in the generated comparison for a pointer.
    friend auto operator<=>(const Address &, const Address &) = default;

    Mode mode = Mode::FunctionTemp;
    uint32_t set = 0;
    uint32_t binding = 0;
    uint32_t element = 0; ///< In an array of descriptors.
    uint32_t word = 0;
};

using Memory = std::map<Address, uint32_t>;

std::string toString(const Address &address);

/// What a deref points at.
struct Pointer
{
    static Pointer to(const Variable &variable);
    /// A member, element, column or component.
    Pointer child(uint32_t index) const;

    Address address;
    const Type *type = nullptr;
    bool isDescriptor = false; ///< Indexing it picks a buffer, texture or image, and not a part of one.
};

/// The first word of the descriptor at an index of a binding table. `mode` is Ubo, Ssbo, Uniform or Image. Where no
/// variable has that index, it is the binding in set 0.
Address descriptorAddress(const Shader &shader, Mode mode, uint32_t index,
                          uint32_t Variable::*firstIndex = &Variable::driverLocation);

} // namespace passlens
