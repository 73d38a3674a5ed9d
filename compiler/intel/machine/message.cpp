#include "compiler/intel/machine/message.h"

#include "compiler/intel/machine/operand.h"

#include <algorithm>
#include <bit>

namespace passlens::intel {

namespace {

struct KindInfo
{
    std::string_view name;
    Unit unit;
    uint8_t type; ///< Bits 18:14 of a data port's descriptor.
    bool sideEffects;
};

const KindInfo &infoOf(SendKind kind)
{
    static constexpr KindInfo table[] = {
#define ROW(text, unit, type, sideEffects, help) {text, unit, type, sideEffects},
#include "compiler/intel/machine/message_table.inc"
#undef ROW
    };
    static_assert(std::size(table) == size_t(SendKind::EndThread) + 1);
    return table[size_t(kind)];
}

/// With the unit and the type that this target has for it.
KindInfo routeOf(const SendInfo &send, const Target &target)
{
    KindInfo info = infoOf(send.kind);
    if (send.kind == SendKind::Fence && send.function & FenceRenderCache)
        info.unit = RenderCache;
    if (info.unit != DataCache1 || target.secondDataPort)
        return info;
    // Both caches number a read, a write and an atomic as the second port numbers the typed ones.
    switch (send.kind) {
    case SendKind::UntypedRead: info.type = infoOf(SendKind::TypedRead).type; break;
    case SendKind::UntypedWrite: info.type = infoOf(SendKind::TypedWrite).type; break;
    case SendKind::UntypedAtomic: info.type = infoOf(SendKind::TypedAtomic).type; break;
    default: break;
    }
    info.unit = send.kind <= SendKind::UntypedAtomic ? DataCache : RenderCache;
    return info;
}

std::string_view samplerName(SamplerFunction function)
{
    switch (function) {
#define ROW(name, text, help)                                                                                          \
    case name:                                                                                                         \
        return text;
#include "compiler/intel/machine/sampler_table.inc"
#undef ROW
    }
    return {};
}

uint32_t channelsOff(unsigned channels)
{
    return (0xFu << channels & 0xF) << 8;
}

uint32_t blockSize(unsigned registers)
{
    return uint32_t(2 + std::countr_zero(registers)) << 8;
}

uint32_t blockFillControl(const SendInfo &send, const Target &target)
{
    const unsigned count = send.replyLength;
    const auto size = target.blockFill == BlockFill::Logarithm ? uint32_t(std::countr_zero(count)) : count - 1;
    return size << 12 | send.parameter / registerBytes;
}

uint32_t targetControl(const SendInfo &send, bool wide)
{
    const uint32_t form = send.function & TargetDualSource ? 2 : wide ? 0 : 4;
    return uint32_t(send.endsThread) << 12 | form << 8;
}

/// The bits below 19 that are neither a data port's message type nor the binding.
uint32_t controlOf(const SendInfo &send, bool wide, const Target &target)
{
    const uint32_t function = send.function;
    const uint32_t atomic = uint32_t(send.replyLength != 0) << 13 | function << 8;
    switch (send.kind) {
    case SendKind::Sample: return (wide ? 2u : 1u) << 17 | function << 12;
    case SendKind::UrbWrite: return function << 15 | send.parameter << 4 | 7;
    case SendKind::UrbRead: return function << 15 | send.parameter << 4 | 8;
    case SendKind::TargetWrite: return targetControl(send, wide);
    case SendKind::Interpolate: return uint32_t(wide) << 16 | function << 12;
    case SendKind::GlobalRead:
    case SendKind::GlobalWrite:
    case SendKind::UntypedRead:
    case SendKind::UntypedWrite: return (wide ? 1u : 2u) << 12 | channelsOff(function);
    case SendKind::UntypedAtomic: return uint32_t(!wide) << 12 | atomic;
    case SendKind::TypedRead:
    case SendKind::TypedWrite:
        return (send.highHalf ? 2u : uint32_t(target.secondDataPort)) << 12 | channelsOff(function);
    case SendKind::GlobalAtomic: return atomic;
    case SendKind::TypedAtomic: return uint32_t(send.highHalf) << 12 | atomic;
    case SendKind::ConstantRead:
    case SendKind::Fill: return blockSize(send.replyLength);
    case SendKind::BlockFill: return blockFillControl(send, target);
    case SendKind::Spill: return blockSize(function);
    case SendKind::ScratchRead:
    case SendKind::ScratchWrite: return (wide ? 3u : 2u) << 8;
    case SendKind::Fence: return 1u << 13;
    case SendKind::Barrier: return 4;
    case SendKind::EndThread: return uint32_t(target.keepsUrbAtEnd) << 4;
    }
    return 0;
}

/// Some messages always say that they have a header, though the URB's is only the channels' handles.
bool hasHeader(const SendInfo &send)
{
    return send.optionalHeader || infoOf(send.kind).unit == Urb ||
           (send.kind >= SendKind::ConstantRead && send.kind <= SendKind::Fence);
}

std::string describeSurface(const SendInfo &send)
{
    const unsigned surface = send.binding & 0xFF;
    return send.indirect ? " indexed" : surface == sharedSurface ? " shared" : " surface " + std::to_string(surface);
}

} // namespace

uint32_t descriptorOf(const SendInfo &send, unsigned executionSize, const Target &target)
{
    return uint32_t(send.lengths[0]) << 25 | uint32_t(send.replyLength) << 20 | uint32_t(hasHeader(send)) << 19 |
           uint32_t(routeOf(send, target).type) << 14 | controlOf(send, executionSize > 8, target) | send.binding;
}

uint32_t extendedDescriptorOf(const SendInfo &send, const Target &target)
{
    uint32_t bits = uint32_t(send.lengths[1]) << 6;
    if (!target.unitInMnemonic)
        bits |= unitOf(send, target);
    if (send.kind == SendKind::TargetWrite && target.targetIndex != TargetIndex::InHeader)
        bits |= uint32_t(send.binding) << 12 | (send.function & TargetIsNull ? 1u << 20 : 0);
    return bits;
}

Unit unitOf(const SendInfo &send, const Target &target)
{
    return routeOf(send, target).unit;
}

std::string_view unitNameOf(const SendInfo &send, const Target &target)
{
    switch (unitOf(send, target)) {
    case SamplerUnit: return "smpl";
    case Gateway: return "gtwy";
    case RenderCache: return "rc";
    case Urb: return "urb";
    case ThreadSpawner: return "ts";
    case ConstantCache: return "dcro";
    case DataCache: return "dc0";
    case PixelInterpolator: return "pixi";
    case DataCache1: return "dc1";
    }
    return {};
}

bool hasSideEffects(SendKind kind)
{
    return infoOf(kind).sideEffects;
}

std::string_view nameOf(const SendInfo &send)
{
    return send.kind == SendKind::Sample ? samplerName(SamplerFunction(send.function)) : infoOf(send.kind).name;
}

std::string describe(const SendInfo &send)
{
    std::string text(nameOf(send));
    std::ranges::replace(text, '_', send.kind == SendKind::Sample ? '_' : ' ');
    switch (send.kind) {
    case SendKind::UrbWrite:
    case SendKind::UrbRead:
        return (send.kind == SendKind::UrbRead ? "read URB slot " : "URB slot ") + std::to_string(send.parameter) +
               (send.function & UrbOffsets ? " + offset" : "") + (send.function & UrbMask ? ", masked" : "");
    case SendKind::TargetWrite: return "target " + std::to_string(send.binding);
    case SendKind::Fill:
    case SendKind::BlockFill:
    case SendKind::Spill: return text + " at " + std::to_string(send.parameter);
    case SendKind::Fence:
        return text + (send.function & FenceRenderCache ? " images" : send.binding == sharedSurface ? " shared" : "");
    case SendKind::Interpolate:
    case SendKind::GlobalRead:
    case SendKind::GlobalWrite:
    case SendKind::GlobalAtomic:
    case SendKind::ScratchRead:
    case SendKind::ScratchWrite:
    case SendKind::Barrier:
    case SendKind::EndThread: return text;
    default: return text + describeSurface(send);
    }
}

} // namespace passlens::intel
