#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace passlens::exec::eu {

/// What one generation of execution units and shared units does. The defaults are Gen9's.
struct Platform
{
    /// By the name of its encoding: gen7, gen7.5, gen8, gen9, gen11 or gen12.
    static std::optional<Platform> find(std::string_view name);

    std::string_view name = "gen9";

    // Types and instructions.
    bool halfFloats = true; ///< Otherwise f32to16 and f16to32 convert them in words.
    bool doubles = true;
    bool wideIntegers = true;
    bool wideImmediates = true;
    bool dwordMultiply = true;        ///< Otherwise the second factor is a word.
    bool multipliesByLowWord = false; ///< A product of dwords may go to the accumulator, and is that for mach.
    bool modifiesMixedFactors = true; ///< The dword that is multiplied by a word may be negated.
    bool planeAndBlend = true;        ///< pln and lrp.
    bool power = true;
    bool mathImmediates = true;
    bool logicInverts = true;     ///< A source modifier of a logic instruction means `not`.
    bool ternaryInAlign1 = false; ///< Three-source instructions take regions and 16-bit immediates.
    bool ternaryRowsOfTwo = true; ///< Their vertical stride may be 2.
    bool byteSecondSource = true;
    bool elseHasUip = true;
    bool splitSends = true;
    bool sendsNameUnit = false;

    // Regions.
    bool splitsEvenly = false;             ///< Each half of the channels has its own register or half of one.
    bool sourcesFollowDestination = false; ///< When the destination steps to its second register, so do the sources.

    // Hazards.
    bool pausesAfterPower = true;      ///< The next instruction must not write two registers.
    bool switchesAfterCompare = false; ///< A cmp without a destination must give up the unit.
    bool softwareScoreboard = false;
    bool fusedThreads = false;    ///< A thread may follow its partner through a block for which it has no channel.
    bool drainsBeforeEnd = false; ///< The last message waits for all arithmetic, and finds the accumulator cleared.

    // Thread payloads.
    bool scalarVertexStages = true;
    bool facingInPixels = false;       ///< In r1.1, and not in r0.0.
    bool sampleNumbersInPixels = true; ///< Otherwise a thread's quads are successive samples of the same pixels.
    bool selectsSharedMemory = false;  ///< The thread must copy the number of its shared memory to sr0.1.
    uint32_t workgroupBarrierBits = 0x8F000000; ///< Of r0.2.
    uint8_t patchBarrierShift = 13;             ///< Of the barrier's number in r0.2.
    uint32_t patchBarrierBits = 0xF;            ///< Of that number.
    uint8_t patchInstanceShift = 17;            ///< In r0.2.
    uint8_t patchThreadsShift = 9;              ///< In the message to the barrier.

    // The sampler.
    bool levelZeroMessages = true;
    bool gradientsWithCompare = true;
    bool wideSampleFetch = true;         ///< ld2dms_w.
    bool fetchLevelIsThird = true;       ///< Otherwise ld takes u, level, v, r.
    bool shortSamplerReplies = true;     ///< Otherwise there are always four values.
    bool highSamplers = true;            ///< The header can move the table of samplers.
    bool samplerPointerHasFlags = false; ///< Bits 4:0 of the header's dword 3 mean something else than in r0.3.

    // The other shared units.
    bool secondDataCache = true; ///< Otherwise untyped messages go to the first, and typed ones to the render cache.
    bool globalAddresses = true;
    bool readsOneDword = false;         ///< So a packed image has a texel for each dword of the real one.
    bool typedHeader = false;           ///< Typed messages need one, with a mask of pixels.
    bool incoherentSurface = true;      ///< 253 is stateless, as 255 is.
    bool scratchSizeIsLogarithm = true; ///< Otherwise a scratch block's size is one less than its registers.
    bool fencesCommit = true;           ///< Every fence must ask for a reply.
    bool sharedMemoryFence = false;
    bool targetInDescriptor = false; ///< Its index is in the extended descriptor, and a write has no header.
    bool killsNeedHeader = false;
    bool spawnerKeepsUrb = true; ///< The end of a compute thread says that its URB entry is not to be freed.
};

} // namespace passlens::exec::eu
