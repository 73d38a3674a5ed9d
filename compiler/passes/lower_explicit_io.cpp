#include "compiler/passes/common/memory_access.h"

#include <algorithm>
#include <utility>

namespace passlens {
namespace {

constexpr uint32_t maxSharedBytes = 64 << 10;
constexpr uint32_t maxScratchBytes = 256 << 10;

/// Gives each shared or local variable its place, one after another.
std::vector<uint32_t> placeVariables(Shader &shader, PassContext &context,
                                     const std::vector<const Variable *> &variables)
{
    std::vector<uint32_t> bases(shader.idLimits().variables);
    for (const Variable *variable : variables) {
        const bool isShared = variable->mode == Mode::Shared;
        uint32_t &used = isShared ? shader.editInfo().sharedSize : shader.editInfo().scratchSize;
        const uint32_t limit = isShared ? maxSharedBytes : maxScratchBytes;
        const uint64_t size = sizeOf(variable->type, Layout::Packed);
        if (used + size > limit) {
            context.refusal.emplace(
                variable->origin.source,
                Message(isShared ? TR_NOOP("Pass", "'{0}' takes shared memory past the limit of {1} KB")
                                 : TR_NOOP("Pass", "'{0}' takes scratch memory past the limit of {1} KB"),
                        variable->name, limit >> 10));
            break;
        }
        bases[variable->id] = std::exchange(used, used + uint32_t(size));
    }
    return bases;
}

MemoryPlace placeInBuffer(Builder &b, Value *deref, const Variable &variable)
{
    const std::vector<Value *> path = derefPath(deref);
    std::span<Value *const> links = path;
    return {.memory = variable.mode,
            .buffer = takeTableIndex(b, links),
            .offset = offsetAlong(b, links, Layout::Explicit),
            .access = variable.access};
}

/// A pointer that was chosen at run time may lead into any storage buffer, and into another for each invocation.
uint32_t accessOfAnyBuffer(const Shader &shader)
{
    uint32_t access = AccessNonUniform;
    for (const Variable *buffer : shader.variables(modesOf(Mode::Ssbo)))
        access |= buffer->access & (AccessCoherent | AccessVolatile);
    return access;
}

MemoryPlace placeAfterCast(Builder &b, Value *deref)
{
    const Mode mode = deref->mode();
    MemoryPlace place = placeInVariable(b, deref, mode, mode == Mode::Shared ? Layout::Packed : Layout::Explicit, 0);
    Value *address = derefRoot(deref)->source(0);
    if (mode == Mode::Global) {
        place.base = address;
        return place;
    }
    if (mode == Mode::Ssbo) {
        place.buffer = b.channel(address, 0);
        place.access = accessOfAnyBuffer(b.shader());
        address = b.channel(address, 1);
    }
    Offset &offset = place.offset;
    offset.indirect = offset.indirect ? b.alu(Opcode::Iadd, {address, offset.indirect}) : address;
    offset.alignment = 4;
    return place;
}

MemoryPlace placeOf(Builder &b, Value *deref, const std::vector<uint32_t> &bases)
{
    const Variable *variable = derefVariable(b.shader(), deref);
    if (!variable)
        return placeAfterCast(b, deref);
    switch (variable->mode) {
    case Mode::Ubo:
    case Mode::Ssbo: return placeInBuffer(b, deref, *variable);
    case Mode::PushConst: return placeInVariable(b, deref, variable->mode, Layout::Explicit, 0);
    default: return placeInVariable(b, deref, variable->mode, Layout::Packed, bases[variable->id]);
    }
}

bool run(Shader &shader, PassContext &context)
{
    const Modes packed = modesOf(Mode::Shared) | (context.profile.scratchMemory ? modesOf(Mode::FunctionTemp) : 0);
    const std::vector<const Variable *> placed = shader.variables(packed);
    const std::vector<uint32_t> bases = placeVariables(shader, context, placed);

    const Modes modes = packed | modesOf(Mode::Ubo, Mode::Ssbo, Mode::PushConst, Mode::Global);
    const bool lowered = lowerAccesses(shader, context, modes, [&](Builder &b, Instruction *access) -> Instruction * {
        Value *deref = access->source(0);
        if (deref->mode() == Mode::Global && !context.profile.globalMemory)
            return refuse(context, access,
                          {TR_NOOP("Pass", "buffer device addresses need global_memory, which the profile {0} lacks"),
                           context.profile.name});
        return lowerMemoryAccess(b, context, access, placeOf(b, deref, bases));
    });
    if (context.refusal || (!lowered && placed.empty()))
        return lowered;
    for (const Variable *constants : shader.variables(modesOf(Mode::PushConst))) {
        uint32_t &size = shader.editInfo().pushConstantSize;
        size = std::max(size, uint32_t(sizeOf(constants->type, Layout::Explicit)));
    }
    if (!placed.empty())
        removeLowered(shader, placed);
    return true;
}

} // namespace

extern const Pass lowerExplicitIo = {
    "lower_explicit_io", run, ControlFlowAnalyses,
    TR_NOOP("Pass", "Turns derefs of buffers, push constants, and shared, scratch and global memory into byte offsets, "
                    "by each one's layout. What is read and written becomes 32-bit words.")};

} // namespace passlens
