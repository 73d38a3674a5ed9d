#pragma once

#include "compiler/ir/layout.h"
#include "compiler/ir/shader.h"

#include <compare>
#include <map>

namespace passlens {

/// One 32-bit word that a shader can read or write. It has the same address before and after lowering.
struct Address
{
    static Address input(uint32_t location, uint32_t component, uint32_t vertex = 0)
    {
        return {.mode = Mode::ShaderIn, .element = vertex, .word = location * 4 + component};
    }
    static Address output(uint32_t location, uint32_t component, uint32_t vertex = 0)
    {
        return {.mode = Mode::ShaderOut, .element = vertex, .word = location * 4 + component};
    }
    /// `mode` is Ubo, Ssbo or AtomicCounter, and the buffer is in set 0.
    static Address buffer(Mode mode, uint32_t binding, uint32_t byte)
    {
        return {.mode = mode, .binding = binding, .word = byte / 4};
    }
    static Address global(uint64_t byte)
    {
        return {.mode = Mode::Global, .binding = uint32_t(byte >> 32), .word = uint32_t(byte) / 4};
    }
    /// Loose uniforms are here too.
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
    uint32_t element = 0; ///< In an array of descriptors, or the vertex of an input or output.
    uint32_t word = 0;
};

using Memory = std::map<Address, uint32_t>;

std::string toString(const Address &address);

/// What a deref points at.
struct Pointer
{
    static Pointer to(const Shader &shader, const Variable &variable);
    static Pointer into(const Address &address, const Type *type);
    /// A member, element, column or component.
    Pointer child(uint32_t index) const;
    /// Where the first word of a number lies.
    Address word() const;
    /// The words from one component of a vector to the next, or 0 for a scalar.
    uint32_t componentStride() const;

    Address address;
    const Type *type = nullptr;

private:
    /// What an index into the type picks, if it is not a part of one piece of memory.
    enum class Picks : uint8_t { Memory, Descriptor, Vertex, Block };

    Pointer descriptorChild(uint32_t index) const;
    Pointer blockChild(uint32_t index) const;

    Picks m_picks = Picks::Memory;
    HandleRun m_run;
    uint32_t m_position = 0;    ///< Among the descriptors of the run, or in an array of blocks.
    uint32_t m_numbersWord = 0; ///< Where the numbers of a loose uniform with samplers lie.
};

/// The first word of the descriptor at an index of a binding table. `mode` is Ubo, Ssbo, Uniform or Image. Where no
/// variable is at or before that index, it is the binding in set 0.
Address descriptorAddress(const Shader &shader, Mode mode, uint32_t index,
                          uint32_t Variable::*firstIndex = &Variable::driverLocation);

} // namespace passlens
