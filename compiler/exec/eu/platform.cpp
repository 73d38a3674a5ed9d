#include "compiler/exec/eu/platform.h"

// Each generation is its neighbour on the way to Gen9, with what differs.
namespace passlens::exec::eu {

namespace {

constexpr Platform gen8()
{
    Platform platform{.name = "gen8"};
    platform.splitSends = false;
    platform.splitsEvenly = true;
    platform.workgroupBarrierBits = 0x0F000000;
    platform.levelZeroMessages = false;
    platform.wideSampleFetch = false;
    platform.fetchLevelIsThird = false;
    platform.shortSamplerReplies = false;
    platform.readsOneDword = true;
    platform.typedHeader = true;
    platform.fencesCommit = false;
    return platform;
}

constexpr Platform gen75()
{
    Platform platform = gen8();
    platform.name = "gen7.5";
    platform.halfFloats = false;
    platform.wideIntegers = false;
    platform.wideImmediates = false;
    platform.dwordMultiply = false;
    platform.multipliesByLowWord = true;
    platform.mathImmediates = false;
    platform.logicInverts = false;
    platform.elseHasUip = false;
    platform.sourcesFollowDestination = true;
    platform.pausesAfterPower = false;
    platform.switchesAfterCompare = true;
    platform.scalarVertexStages = false;
    platform.sampleNumbersInPixels = false;
    platform.selectsSharedMemory = true;
    platform.globalAddresses = false;
    platform.scratchSizeIsLogarithm = false;
    return platform;
}

constexpr Platform gen7()
{
    Platform platform = gen75();
    platform.name = "gen7";
    platform.selectsSharedMemory = false;
    platform.gradientsWithCompare = false;
    platform.highSamplers = false;
    platform.secondDataCache = false;
    platform.incoherentSurface = false;
    platform.killsNeedHeader = true;
    return platform;
}

constexpr Platform gen11()
{
    Platform platform{.name = "gen11"};
    platform.doubles = false;
    platform.wideIntegers = false;
    platform.dwordMultiply = false;
    platform.planeAndBlend = false;
    platform.ternaryInAlign1 = true;
    platform.byteSecondSource = false;
    platform.pausesAfterPower = false;
    platform.workgroupBarrierBits = 0x7F000000;
    platform.patchBarrierShift = 24;
    platform.patchBarrierBits = 0x7F;
    platform.patchInstanceShift = 16;
    platform.patchThreadsShift = 8;
    platform.samplerPointerHasFlags = true;
    platform.sharedMemoryFence = true;
    platform.targetInDescriptor = true;
    platform.spawnerKeepsUrb = false;
    return platform;
}

constexpr Platform gen12()
{
    Platform platform = gen11();
    platform.name = "gen12";
    platform.modifiesMixedFactors = false;
    platform.power = false;
    platform.ternaryRowsOfTwo = false;
    platform.sendsNameUnit = true;
    platform.softwareScoreboard = true;
    platform.fusedThreads = true;
    platform.drainsBeforeEnd = true;
    platform.facingInPixels = true;
    return platform;
}

constexpr Platform platforms[] = {gen7(), gen75(), gen8(), {}, gen11(), gen12()};

} // namespace

std::optional<Platform> Platform::find(std::string_view name)
{
    for (const Platform &platform : platforms) {
        if (platform.name == name)
            return platform;
    }
    return std::nullopt;
}

} // namespace passlens::exec::eu
