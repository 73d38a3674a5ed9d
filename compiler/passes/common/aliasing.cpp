#include "compiler/passes/common/aliasing.h"

#include "compiler/passes/common/values.h"

namespace passlens {
namespace {

using Kind = Footprint::Kind;

constexpr Modes deviceMemory = modesOf(Mode::Ssbo, Mode::Global);

std::optional<std::pair<Kind, Mode>> classify(Opcode opcode)
{
    switch (opcode) {
    case Opcode::LoadUbo: return {{Kind::Load, Mode::Ubo}};
    case Opcode::LoadPushConstant: return {{Kind::Load, Mode::PushConst}};
    case Opcode::LoadSsbo: return {{Kind::Load, Mode::Ssbo}};
    case Opcode::StoreSsbo: return {{Kind::Store, Mode::Ssbo}};
    case Opcode::SsboAtomic:
    case Opcode::SsboAtomicSwap: return {{Kind::Atomic, Mode::Ssbo}};
    case Opcode::LoadShared: return {{Kind::Load, Mode::Shared}};
    case Opcode::StoreShared: return {{Kind::Store, Mode::Shared}};
    case Opcode::SharedAtomic:
    case Opcode::SharedAtomicSwap: return {{Kind::Atomic, Mode::Shared}};
    case Opcode::LoadGlobal: return {{Kind::Load, Mode::Global}};
    case Opcode::StoreGlobal: return {{Kind::Store, Mode::Global}};
    case Opcode::GlobalAtomic:
    case Opcode::GlobalAtomicSwap: return {{Kind::Atomic, Mode::Global}};
    case Opcode::LoadScratch: return {{Kind::Load, Mode::FunctionTemp}};
    case Opcode::StoreScratch: return {{Kind::Store, Mode::FunctionTemp}};
    default: return std::nullopt;
    }
}

/// opt_algebraic has gathered the constants of an address into its last addition.
void splitAddress(Footprint &footprint, Value *address)
{
    footprint.base = address->components() == 1 ? traceCopies(address) : Src(address);
    const Src sum = footprint.base;
    if (sum.components != 1)
        return;
    if (sum.value->isConstant()) {
        footprint.offset = constantOf(sum)[0];
        footprint.base = {};
        return;
    }
    for (unsigned i = 0; i < 2 && sum.value->opcode() == Opcode::Iadd; ++i) {
        if (sum.value->source(i)->isConstant()) {
            footprint.offset = constantOf(sum.value->aluSource(i).channel(sum.swizzle[0]))[0];
            footprint.base = traceCopies(sum.value->aluSource(1 - i).channel(sum.swizzle[0]));
            return;
        }
    }
}

bool isSameOrAbsent(const Src &a, const Src &b)
{
    return a.value && b.value ? a.components == b.components && isSameSource(a, b) : a.value == b.value;
}

bool areInSeparateMemory(const Footprint &a, const Footprint &b)
{
    if (a.memory != b.memory)
        return (modesOf(a.memory, b.memory) & ~deviceMemory) != 0;
    return a.buffer && a.buffer->isConstant() && b.buffer->isConstant() && !isSameSource(a.buffer, b.buffer) &&
           (a.flags & b.flags & AccessRestrict) != 0;
}

} // namespace

std::optional<Footprint> footprintOf(Instruction *instruction)
{
    const std::optional<std::pair<Kind, Mode>> known = classify(instruction->opcode());
    if (!known)
        return std::nullopt;
    Footprint footprint{instruction, known->first, known->second};
    if (footprint.value()->bitSize() != 32)
        return std::nullopt;
    const bool isStore = footprint.kind == Kind::Store;
    footprint.addressSource = isStore ? 1 : 0;
    if (footprint.memory == Mode::Ubo || footprint.memory == Mode::Ssbo)
        footprint.buffer = instruction->source(footprint.addressSource++);
    footprint.flags = instruction->info().has(Attribute::Access) ? instruction->attribute(Attribute::Access) : 0;
    footprint.mask =
        isStore ? instruction->attribute(Attribute::WriteMask) : uint32_t(lowBits(instruction->components()));
    splitAddress(footprint, instruction->source(footprint.addressSource));
    return footprint;
}

std::optional<int64_t> wordsBetween(const Footprint &from, const Footprint &to)
{
    if (from.memory != to.memory || !isSameOrAbsent(from.base, to.base) ||
        (from.buffer && !isSameSource(from.buffer, to.buffer)))
        return std::nullopt;
    const uint64_t difference = to.offset - from.offset;
    const int64_t bytes = from.memory == Mode::Global ? int64_t(difference) : int32_t(difference);
    return bytes % 4 == 0 ? std::optional(bytes / 4) : std::nullopt;
}

uint32_t overlap(const Footprint &of, const Footprint &other)
{
    const std::optional<int64_t> words = wordsBetween(of, other);
    if (!words)
        return areInSeparateMemory(of, other) ? 0 : of.mask;
    if (std::abs(*words) >= int64_t(maxComponents))
        return 0;
    return of.mask & (*words >= 0 ? other.mask << *words : other.mask >> -*words);
}

Modes memoryChangedBy(const Instruction *instruction)
{
    if (instruction->info().removable || instruction->is(Category::Jump))
        return 0;
    switch (instruction->opcode()) {
    case Opcode::StoreOutput:
    case Opcode::StorePerVertexOutput:
    case Opcode::Terminate:
    case Opcode::TerminateIf: return 0;
    case Opcode::Barrier: return deviceMemory | modesOf(Mode::Shared);
    // A texel buffer may be a storage buffer too.
    default: return instruction->info().has(Attribute::Format) ? deviceMemory : ~Modes(0);
    }
}

} // namespace passlens
