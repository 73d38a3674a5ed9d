#include "compiler/ir/rewrite.h"
#include "compiler/passes/common/derefs.h"

#include <algorithm>
#include <utility>

namespace passlens {
namespace {

constexpr uint32_t maxSharedBytes = 64 << 10;
constexpr uint32_t maxScratchBytes = 256 << 10;

struct MemoryOpcodes
{
    Opcode load;
    Opcode store = Opcode::Undef;
    Opcode atomic = Opcode::Undef;
    Opcode swap = Opcode::Undef;
};

MemoryOpcodes opcodesFor(Mode mode)
{
    switch (mode) {
    case Mode::Ubo: return {Opcode::LoadUbo};
    case Mode::PushConst: return {Opcode::LoadPushConstant};
    case Mode::Ssbo: return {Opcode::LoadSsbo, Opcode::StoreSsbo, Opcode::SsboAtomic, Opcode::SsboAtomicSwap};
    case Mode::Shared: return {Opcode::LoadShared, Opcode::StoreShared, Opcode::SharedAtomic, Opcode::SharedAtomicSwap};
    default: return {Opcode::LoadScratch, Opcode::StoreScratch};
    }
}

/// Lowers one load, store, atomic operation or length query.
class AccessLowering
{
public:
    AccessLowering(Builder &builder, Instruction *access, const std::vector<uint32_t> &bases)
        : m_b(builder), m_access(access), m_variable(*derefVariable(builder.shader(), access->source(0))),
          m_type(builder.shader().typeOf(access->source(0))), m_opcodes(opcodesFor(m_variable.mode))
    {
        const std::vector<Value *> path = derefPath(access->source(0));
        std::span<Value *const> links = path;
        if (m_variable.mode == Mode::Ubo || m_variable.mode == Mode::Ssbo) {
            Offset index = takeDescriptorIndex(m_b, links);
            index.constant += m_variable.driverLocation;
            m_index = index.total(m_b);
        } else {
            links = links.subspan(1);
        }
        const bool isPacked = m_variable.mode == Mode::Shared || m_variable.mode == Mode::FunctionTemp;
        m_offset = offsetAlong(m_b, links, isPacked ? Layout::Packed : Layout::Explicit);
        m_offset.constant += bases[m_variable.id];
    }

    Instruction *lower()
    {
        switch (m_access->opcode()) {
        case Opcode::LoadDeref: return load();
        case Opcode::StoreDeref: return store();
        case Opcode::DerefAtomic: return emit(m_opcodes.atomic, 1, nullptr, 0, {m_access->source(1)});
        case Opcode::DerefAtomicSwap:
            return emit(m_opcodes.swap, 1, nullptr, 0, {m_access->source(1), m_access->source(2)});
        default: return arrayLength();
        }
    }

private:
    /// The components of a row-major matrix's column are not next to each other.
    bool isScattered() const { return m_type->length > 1 && m_type->stride > 4; }

    Value *load()
    {
        if (isScattered()) {
            std::array<Src, maxComponents> scalars;
            for (unsigned i = 0; i < m_type->length; ++i)
                scalars[i] = emit(m_opcodes.load, 1, nullptr, i * m_type->stride);
            return m_b.vec({scalars.data(), m_type->length});
        }
        Value *loaded = emit(m_opcodes.load, m_type->length, nullptr);
        return m_type->base == BaseType::Bool ? m_b.alu(Opcode::Ine, {loaded, m_b.constInt(0)}) : loaded;
    }

    Instruction *store()
    {
        Value *value = m_access->source(1);
        if (m_type->base == BaseType::Bool)
            value = m_b.alu(Opcode::B2i32, {value});
        if (!isScattered())
            return emit(m_opcodes.store, 0, value);
        for (unsigned i = 0; i < m_type->length; ++i) {
            if (m_access->attribute(Attribute::WriteMask) >> i & 1)
                emit(m_opcodes.store, 0, m_b.channel(value, i), i * m_type->stride);
        }
        m_b.shader().remove(m_access);
        return m_access;
    }

    Value *arrayLength()
    {
        Value *size = m_b.intrinsic(Opcode::GetSsboSize, {m_index});
        Value *bytes = m_b.alu(Opcode::Imax, {m_b.alu(Opcode::Isub, {size, m_offset.total(m_b)}), m_b.constInt(0)});
        return m_b.alu(Opcode::Udiv, {bytes, m_b.constInt(m_type->stride)});
    }

    /// Every memory intrinsic has its sources in one order: value, buffer index, offset, atomic operands.
    Instruction *emit(Opcode opcode, unsigned components, Value *stored, uint32_t extraOffset = 0,
                      std::array<Value *, 2> operands = {})
    {
        Offset offset = m_offset;
        offset.constant += extraOffset;
        std::array sources{stored, m_index, offset.total(m_b), operands[0], operands[1]};
        const auto count = unsigned(std::remove(sources.begin(), sources.end(), nullptr) - sources.begin());
        Instruction *lowered = m_b.make(opcode, components ? 32 : 0, components, count);
        for (unsigned i = 0; i < count; ++i)
            m_b.shader().setSource(lowered->use(i), sources[i]);

        const auto inherited = [&](Attribute which) {
            return m_access->info().has(which) ? m_access->attribute(which) : 0;
        };
        for (const AttributeValue &value :
             Builder::Attributes{{Attribute::Access, m_variable.access | inherited(Attribute::Access)},
                                 {Attribute::AtomicOp, inherited(Attribute::AtomicOp)},
                                 {Attribute::WriteMask, isScattered() ? 1 : inherited(Attribute::WriteMask)},
                                 {Attribute::AlignMul, offset.alignment},
                                 {Attribute::AlignOffset, offset.constant % offset.alignment}}) {
            if (lowered->info().has(value.attribute))
                m_b.shader().setAttribute(lowered, value.attribute, value.word);
        }
        return lowered;
    }

    Builder &m_b;
    Instruction *m_access;
    const Variable &m_variable;
    const Type *m_type;
    MemoryOpcodes m_opcodes;
    Value *m_index = nullptr;
    Offset m_offset;
};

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

bool run(Shader &shader, PassContext &context)
{
    const Modes packed = modesOf(Mode::Shared) | (context.profile.scratchMemory ? modesOf(Mode::FunctionTemp) : 0);
    const std::vector<const Variable *> placed = shader.variables(packed);
    const std::vector<uint32_t> bases = placeVariables(shader, context, placed);
    if (context.refusal)
        return false;

    const bool lowered = rewriteInstructions(shader, [&](Builder &b, Instruction *access) -> Instruction * {
        const bool isMemory = accessedDeref(access, packed | modesOf(Mode::Ubo, Mode::Ssbo, Mode::PushConst));
        return isMemory ? AccessLowering(b, access, bases).lower() : nullptr;
    });
    if (!lowered && placed.empty())
        return false;
    for (const Variable *constants : shader.variables(modesOf(Mode::PushConst))) {
        uint32_t &size = shader.editInfo().pushConstantSize;
        size = std::max(size, uint32_t(sizeOf(constants->type, Layout::Explicit)));
    }
    removeLowered(shader, placed);
    return true;
}

} // namespace

extern const Pass lowerExplicitIo = {
    "lower_explicit_io", run, ControlFlowAnalyses,
    TR_NOOP(
        "Pass",
        "Turns derefs of buffers, push constants, shared and scratch memory into byte offsets, by each one's layout.")};

} // namespace passlens
