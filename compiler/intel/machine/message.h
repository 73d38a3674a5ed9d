#pragma once

#include "compiler/intel/machine/target.h"

#include <cstdint>
#include <string>

namespace passlens::intel {

enum Unit : uint8_t {
    SamplerUnit = 2,
    Gateway = 3,
    RenderCache = 5,
    Urb = 6,
    ThreadSpawner = 7,
    ConstantCache = 9,
    DataCache = 10,
    PixelInterpolator = 11,
    DataCache1 = 12,
};

/// What a send asks of a shared unit. The comments say what SendInfo::function and SendInfo::parameter hold.
enum class SendKind : uint8_t {
    Sample,       ///< A SamplerFunction; dword 2 of the header.
    UrbWrite,     ///< UrbFlags; the first slot.
    UrbRead,      ///< The same.
    TargetWrite,  ///< TargetFlags.
    Interpolate,  ///< InterpolateFlags.
    UntypedRead,  ///< The number of dwords.
    UntypedWrite, ///< The number of dwords.
    UntypedAtomic,
    TypedRead,
    TypedWrite,
    TypedAtomic, ///< An AtomicFunction, as for UntypedAtomic.
    GlobalRead,  ///< These three are the untyped messages with 64-bit addresses.
    GlobalWrite,
    GlobalAtomic,
    ConstantRead, ///< Nothing; the offset in bytes.
    ScratchRead,
    ScratchWrite,
    Fill,      ///< Nothing; the offset in bytes.
    BlockFill, ///< The same, but the offset is in the descriptor and the header is r0.
    Spill,     ///< The number of registers; the offset in bytes.
    Fence,     ///< FenceFlags.
    Barrier,   ///< In the control stage, the number of threads to wait for.
    EndThread,
};

enum SamplerFunction : uint8_t {
    Sample = 0,
    SampleBias = 1,
    SampleLod = 2,
    SampleCompare = 3,
    SampleGradients = 4,
    SampleBiasCompare = 5,
    SampleLodCompare = 6,
    Fetch = 7,
    Gather = 8,
    QueryLod = 9,
    QuerySize = 10,
    QuerySamples = 11,
    GatherCompare = 16,
    GatherOffsets = 17,
    GatherOffsetsCompare = 18,
    SampleGradientsCompare = 20,
    SampleLodZero = 24,
    SampleLodZeroCompare = 25,
    FetchLodZero = 26,
    FetchSampleWide = 28,
    FetchSample = 30,
};

enum AtomicFunction : uint8_t {
    AtomicAnd = 1,
    AtomicOr = 2,
    AtomicXor = 3,
    AtomicExchange = 4,
    AtomicAdd = 7,
    AtomicImax = 10,
    AtomicImin = 11,
    AtomicUmax = 12,
    AtomicUmin = 13,
    AtomicCompareExchange = 14,
};

/// What follows the handles: a slot to add for each channel, then a mask of the dwords to write.
enum UrbFlag : uint8_t { UrbMask = 1, UrbOffsets = 4 };
enum TargetFlag : uint8_t { TargetDualSource = 1, TargetNeedsHeader = 2, TargetIsNull = 4 };
enum FenceFlag : uint8_t { FenceRenderCache = 1 };
enum InterpolateFlag : uint8_t { InterpolateAtSample = 1, InterpolateAtOffsets = 3, InterpolateLinear = 4 };

constexpr unsigned maxTargets = 8;
constexpr unsigned maxSurfaces = 240;
constexpr unsigned maxSamplers = 256;
/// It has no state, so a message's address is the whole address.
constexpr unsigned globalSurface = 253;
constexpr unsigned sharedSurface = 254;
/// A descriptor has room for this many samplers; the header selects the group.
constexpr unsigned samplersInGroup = 16;

struct SendInfo
{
    SendKind kind = SendKind::Sample;
    uint8_t function = 0;
    uint8_t replyLength = 0; ///< In registers.
    bool endsThread = false;
    uint32_t parameter = 0;
    bool highHalf = false; ///< It is for the second eight of 16 channels, which a typed message must say.

    // Of an abstract message: its values in Program::arguments. The addresses come first, then the data.
    uint32_t firstArgument = 0;
    uint8_t addressCount = 0;
    uint8_t dataCount = 0;

    // Of a real send.
    uint8_t lengths[2] = {};     ///< The registers of each payload.
    bool optionalHeader = false; ///< A sampler message, a typed one or a target write has one.
    bool indirect = false;       ///< The surface or sampler is known only at run time.
    uint16_t binding = 0;        ///< The constant part of surface | sampler << 8.

    friend bool operator==(const SendInfo &, const SendInfo &) = default;
};

uint32_t descriptorOf(const SendInfo &send, unsigned executionSize, const Target &target);
uint32_t extendedDescriptorOf(const SendInfo &send, const Target &target);
Unit unitOf(const SendInfo &send, const Target &target);
/// As in send.smpl.
std::string_view unitNameOf(const SendInfo &send, const Target &target);
bool hasSideEffects(SendKind kind);

/// One word for an abstract message, such as sample_l.
std::string_view nameOf(const SendInfo &send);
/// A few words for the comment on a real send.
std::string describe(const SendInfo &send);

} // namespace passlens::intel
