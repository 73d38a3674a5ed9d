#pragma once

#include <cstdint>
#include <string_view>

namespace passlens {

struct Profile;

namespace intel {

/// How an instruction names the render target that it writes, apart from the surface.
enum class TargetIndex : uint8_t {
    InHeader,
    InAddressRegister, ///< In bits of the extended descriptor for which the instruction has no room.
    InDescriptor,
};

/// What a typed read can do with an image's format.
enum class TypedReads : uint8_t {
    Dwords,        ///< It gives at most one dword, as it is.
    WholeChannels, ///< It converts integers and floats of 8, 16 or 32 bits.
    Normalised,    ///< It converts normalised channels of those sizes too.
};

/// How a scratch block read, whose descriptor has the offset, counts registers.
enum class BlockFill : uint8_t { Unused, CountLessOne, Logarithm };

enum class Doubles : uint8_t {
    Plain,
    FixedHalves, ///< An instruction that writes two registers gives the first one four channels only for a 64-bit
                 ///< source.
    InFloats,    ///< Sizes and regions count floats, which iga64's syntax cannot say.
};

/// What is fixed by a profile's `encoding`. The values here are Gen9's.
struct Generation
{
    std::string_view name = "gen9";

    // Instructions
    bool elseHasUip = true;
    bool logicInverts = true; ///< On and, or and xor, the negation modifier inverts the bits.
    bool mathTakesModifiers = true;
    bool mathTakesImmediates = true;
    bool wideImmediates = true;
    Doubles doubles = Doubles::Plain;
    bool halfType = true; ///< Otherwise f32to16 and f16to32 convert words.
    bool halfToOddWord = true;
    bool switchesAfterNullCompare = false;
    bool wideTernaries = true;       ///< A three-source instruction can have 16 channels.
    bool wideComparisons = true;     ///< So can a cmp that writes registers.
    bool wideFieldInserts = true;    ///< So can bfi1 and bfi2.
    bool wideFromOneRegister = true; ///< Two registers can be written from any source that has only one.
    bool machOnHighHalf = true;      ///< Otherwise channels 8 to 15 would reach an accumulator that does not exist.
    bool pausesAfterPower = true;
    bool clearsAccumulator = false; ///< A thread that has used it must end with zeros there.
    bool softwareScoreboard = false;
    bool fusedThreads = false;   ///< Two threads share a stream of instructions, so each runs the other's branches too.
    bool unitInMnemonic = false; ///< There is one send, which always names two payloads.

    // The thread payload
    bool scalarVertexStages = true;
    uint8_t backFaceWord = 0;       ///< Counted from r0; its top bit is set for a back face.
    bool sampleIdsInPayload = true; ///< Otherwise r0.0 has the first pair of samples.
    uint8_t controlInstanceBit = 17;
    bool copiesSharedIndex = false; ///< A thread must tell sr0 which part of shared memory is its own.

    // Messages
    bool shortSamplerReplies = true; ///< Otherwise the sampler always gives four values.
    bool fetchLevelAfterV = true;
    bool wideSampleFetch = true; ///< ld2dms_w
    bool comparesWithGradients = true;
    bool alignsSamplerPointer = false; ///< The low bits of r0.3 mean something else to the sampler.
    bool secondDataPort = true;        ///< Otherwise the data cache serves buffers, and the render cache images.
    bool typedHeader = false;
    bool wideGlobalMessages = true; ///< A read or write with 64-bit addresses can have 16 channels.
    TypedReads typedReads = TypedReads::WholeChannels;
    TargetIndex targetIndex = TargetIndex::InHeader;
    bool killNeedsHeader = false;
    uint8_t scratchSurface = 253;
    BlockFill blockFill = BlockFill::Unused;
    bool sharedMemoryFence = false; ///< Shared memory is not behind the data cache.
    uint32_t barrierIdMask = 0x8F000000;
    bool controlBarrierLikeCompute = false; ///< A control thread has its barrier's number in the same bits.
    bool keepsUrbAtEnd = true;              ///< The message that ends a compute thread has to say so.
    bool evaluationEndsOnAllChannels = false;

    // Limits
    unsigned maxThreadsInWorkgroup = 56;
    unsigned maxSamplers = 256;
    unsigned maxComputeScratchBytes = 2 << 20;
};

/// All that the back end asks of a profile. The values here are those of `gen9`.
struct Target : Generation
{
    bool pln = true;
    bool lrp = true;
    bool pow = true;
    bool dwordMultiply = true;
    bool splitSends = true;
    bool levelZeroSampling = true;
    bool ternaryImmediates = false;
    bool float64 = true;
    bool int64 = true;
};

Target targetOf(const Profile &profile);

} // namespace intel
} // namespace passlens
