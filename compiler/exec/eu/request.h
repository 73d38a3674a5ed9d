#pragma once

#include "compiler/exec/eu/heading.h"

namespace passlens::exec::eu {

constexpr unsigned incoherentSurface = 253; ///< Stateless, as the last is.
constexpr unsigned sharedSurface = 254;
constexpr unsigned statelessSurface = 255;

/// One type of message to the sampler.
struct SamplerFunction
{
    enum class Action : uint8_t { Sample, Gather, GatherAtOffsets, Fetch, FetchSample, Lod, Size, Samples };
    /// Where the level of detail comes from.
    enum class Level : uint8_t { Zero, Given, Neighbours, Biased, Gradients };

    uint8_t number = 0;
    Action action = Action::Sample;
    Level level = Level::Zero;
    bool compares = false;
    uint8_t maxArguments = 0;
    bool Platform::*needs = nullptr;
};

// clang-format off
enum class Atomic : uint8_t {
    And = 1, Or, Xor, Exchange, Increment, Decrement, Add, Subtract, SubtractFrom, SignedMax, SignedMin, Max, Min,
    CompareExchange,
};
// clang-format on

/// What a send's descriptors ask of a shared unit.
struct Request
{
    enum class Kind : uint8_t {
        Sampler,
        UrbRead,
        UrbWrite,
        TargetWrite,
        Interpolate,
        Untyped,
        Global, ///< Untyped, with 64-bit addresses.
        Typed,
        Scattered,
        Block,
        Fence,
        Barrier,
        EndThread,
    };
    enum class Access : uint8_t { Read, Write, Atomic };
    enum class Place : uint8_t { SharedOffset, Sample, Centroid, ChannelOffsets };

    Descriptor descriptor{};
    Kind kind = Kind::Fence;
    uint8_t width = 0;         ///< Its channels. 0 if the message is the whole thread's.
    uint8_t firstArgument = 0; ///< The register after the header. Registers count on through both payloads.
    uint8_t arguments = 0;     ///< Values such as coordinates, each with a dword for every channel.
    uint8_t firstData = 0;     ///< The register of the first value to store.
    uint8_t dataValues = 0;
    uint8_t surface = 0;
    bool replyOverlapsPayload = false;

    Access access = Access::Read;
    uint8_t components = 0; ///< A mask.
    Atomic atomic = Atomic::Add;
    SamplerFunction function{};
    uint8_t sampler = 0;
    uint8_t blockRegisters = 0;
    bool offsetInDescriptor = false; ///< Of a block of scratch memory.
    uint16_t slot = 0;
    bool hasSlotOffsets = false;
    bool hasDwordMasks = false;
    bool dualSource = false;
    bool linear = false;
    Place place = Place::Sample;
};

/// Refuses a message that is unknown, has the wrong lengths, or goes to a unit that the stage lacks.
Result<Request> decodeRequest(const Inst &send, Descriptor descriptor, const Heading &heading);

} // namespace passlens::exec::eu
