#pragma once

#include <array>
#include <cstdint>
#include <string_view>

// TGSI as Gallium defines it. Nothing here comes from the back end, so that the two cannot share a mistake.
namespace passlens::exec::gallium {

/// One channel of one register, for all lanes, as its distance in words from the start of the registers.
using Row = uint32_t;

/// Kernels take their lanes in blocks of this many, which the compiler can turn into vector instructions.
constexpr unsigned blockLanes = 8;

/// Computes `count` lanes. A 64-bit source takes two of the rows, and such a result has its upper word in `high`.
using Kernel = void (*)(const uint32_t *registers, const Row *sources, uint32_t *low, uint32_t *high, unsigned count);

/// What an opcode takes an operand's bits for. Modifiers treat those of type Any as floats.
enum class Number : uint8_t { Any, Float, Int, Uint, Boolean, Double, Int64, Uint64 };

constexpr bool isWide(Number type)
{
    return type >= Number::Double;
}

enum class Action : uint8_t {
    // These have a kernel.
    PerChannel,
    Replicate,    ///< The first `places` of each source give one value for all channels.
    PerHalf,      ///< An operand has 64 bits, so a register holds two values.
    UnpackHalves, ///< The kernel's two words go to xy and to zw.

    ReadFirst,
    InterpolateAtCentre,
    InterpolateAtOffset,

    Sample,
    SampleProjected,
    SampleBiased,
    SampleLevel,
    SampleGradients,
    Gather,
    QueryLod,
    Fetch,
    QuerySize,
    QuerySamples,

    Load,
    QueryResource,
    Atomic,
    Store,

    // These have no destination.
    MemoryBarrier,
    Barrier,
    Kill,
    KillIf,
    Demote,
    Emit,
    EndPrimitive,
    If,
    Else,
    EndIf,
    BeginLoop,
    EndLoop,
    Break,
    Continue,
    End,
};

struct OpcodeInfo
{
    bool hasDestination() const { return action <= Action::Store; }
    bool usesSampler() const { return action >= Action::Sample && action <= Action::QuerySamples; }
    bool usesMemory() const { return action >= Action::Load && action <= Action::Store; }

    std::string_view name;
    Action action = Action::PerChannel;
    uint8_t sourceCount = 0; ///< Without the sampler, buffer or image.
    std::array<Number, 4> sources{};
    Number result = Number::Any;
    uint8_t stages = 0xff; ///< A bit for each stage that may use it.
    uint8_t places = 1;
    Kernel kernel = nullptr;
    uint32_t (*combine)(uint32_t old, uint32_t first, uint32_t second) = nullptr; ///< Of an atomic operation.
};

/// Null if there is no such opcode.
const OpcodeInfo *findOpcode(std::string_view name);

Kernel copyKernel();
Kernel saturateKernel();
Kernel modifierKernel(Number type, bool absolute, bool negate);

} // namespace passlens::exec::gallium
