#include "compiler/intel/machine/target.h"

#include "compiler/profile/profile.h"

namespace passlens::intel {

namespace {

// Each generation is told by how it differs from its neighbour on the way to Gen9.

constexpr Generation gen8()
{
    Generation row{.name = "gen8"};
    row.halfToOddWord = false;
    row.shortSamplerReplies = false;
    row.fetchLevelAfterV = false;
    row.wideSampleFetch = false;
    row.typedHeader = true;
    row.wideGlobalMessages = false;
    row.typedReads = TypedReads::Dwords;
    row.blockFill = BlockFill::Logarithm;
    row.barrierIdMask = 0x0F000000;
    return row;
}

constexpr Generation gen75()
{
    Generation row = gen8();
    row.name = "gen7.5";
    row.elseHasUip = false;
    row.logicInverts = false;
    row.mathTakesModifiers = false; // The hardware does, but iga64 will not encode them.
    row.mathTakesImmediates = false;
    row.wideImmediates = false;
    row.doubles = Doubles::FixedHalves;
    row.halfType = false;
    row.switchesAfterNullCompare = true;
    row.wideFieldInserts = false;
    row.wideFromOneRegister = false;
    row.pausesAfterPower = false;
    row.scalarVertexStages = false;
    row.sampleIdsInPayload = false;
    row.copiesSharedIndex = true;
    row.scratchSurface = 255;
    row.blockFill = BlockFill::CountLessOne;
    row.maxThreadsInWorkgroup = 64;
    return row;
}

constexpr Generation gen7()
{
    Generation row = gen75();
    row.name = "gen7";
    row.doubles = Doubles::InFloats;
    row.wideTernaries = false;
    row.wideComparisons = false;
    row.machOnHighHalf = false;
    row.copiesSharedIndex = false;
    row.comparesWithGradients = false;
    row.secondDataPort = false;
    row.killNeedsHeader = true;
    row.maxSamplers = 16;
    row.maxComputeScratchBytes = 12 << 10;
    return row;
}

constexpr Generation gen11()
{
    Generation row{.name = "gen11"};
    row.pausesAfterPower = false;
    row.controlInstanceBit = 16;
    row.alignsSamplerPointer = true;
    row.typedReads = TypedReads::Normalised;
    row.targetIndex = TargetIndex::InAddressRegister;
    row.sharedMemoryFence = true;
    row.barrierIdMask = 0x7F000000;
    row.controlBarrierLikeCompute = true;
    row.keepsUrbAtEnd = false;
    row.evaluationEndsOnAllChannels = true;
    return row;
}

constexpr Generation gen12()
{
    Generation row = gen11();
    row.name = "gen12";
    row.clearsAccumulator = true;
    row.softwareScoreboard = true;
    row.fusedThreads = true;
    row.unitInMnemonic = true;
    row.backFaceWord = 18;
    row.targetIndex = TargetIndex::InDescriptor;
    row.evaluationEndsOnAllChannels = false;
    row.maxThreadsInWorkgroup = 64;
    return row;
}

} // namespace

Target targetOf(const Profile &profile)
{
    static constexpr Generation rows[] = {gen7(), gen75(), gen8(), Generation(), gen11(), gen12()};
    static_assert(std::size(rows) == size_t(Encoding::Gen12) + 1);
    Target target{rows[size_t(profile.encoding)]};
    target.pln = profile.pln;
    target.lrp = profile.flrp;
    target.pow = profile.fpow;
    target.dwordMultiply = profile.dwordMultiply;
    target.splitSends = profile.splitSends;
    target.levelZeroSampling = profile.levelZeroSampling;
    target.ternaryImmediates = profile.ternaryImmediates;
    target.float64 = profile.nativeFloat64;
    target.int64 = profile.nativeInt64;
    return target;
}

} // namespace passlens::intel
