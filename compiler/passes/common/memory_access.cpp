#include "compiler/passes/common/memory_access.h"

#include <algorithm>

namespace passlens {
namespace {

struct MemoryOpcodes
{
    Opcode load;
    Opcode store = Opcode::Undef;
    Opcode atomic = Opcode::Undef;
    Opcode swap = Opcode::Undef;
};

MemoryOpcodes opcodesFor(Mode memory)
{
    switch (memory) {
    case Mode::Ubo: return {Opcode::LoadUbo};
    case Mode::PushConst: return {Opcode::LoadPushConstant};
    case Mode::Ssbo: return {Opcode::LoadSsbo, Opcode::StoreSsbo, Opcode::SsboAtomic, Opcode::SsboAtomicSwap};
    case Mode::Shared: return {Opcode::LoadShared, Opcode::StoreShared, Opcode::SharedAtomic, Opcode::SharedAtomicSwap};
    case Mode::Global: return {Opcode::LoadGlobal, Opcode::StoreGlobal, Opcode::GlobalAtomic, Opcode::GlobalAtomicSwap};
    default: return {Opcode::LoadScratch, Opcode::StoreScratch};
    }
}

class AccessLowering
{
public:
    AccessLowering(Builder &builder, PassContext &context, Instruction *access, const MemoryPlace &place)
        : m_b(builder), m_context(context), m_access(access), m_place(place),
          m_type(builder.shader().typeOf(access->source(0))), m_opcodes(opcodesFor(place.memory))
    {
        if (place.base && place.offset.indirect) {
            m_place.base = m_b.alu(Opcode::Iadd, {place.base, m_b.alu(Opcode::U2u64, {place.offset.indirect})});
            m_place.offset.indirect = nullptr;
        }
    }

    Instruction *lower()
    {
        switch (m_access->opcode()) {
        case Opcode::LoadDeref: return load();
        case Opcode::StoreDeref: return store();
        case Opcode::DerefAtomic: return atomic(m_opcodes.atomic, {m_access->source(1)});
        case Opcode::DerefAtomicSwap: return atomic(m_opcodes.swap, {m_access->source(1), m_access->source(2)});
        case Opcode::DerefAddress: return m_place.buffer ? m_b.vec({m_place.buffer, addressOf(0)}) : addressOf(0);
        default:
            return m_access->opcode() == Opcode::DerefBufferArrayLength && m_place.memory == Mode::Ssbo ? arrayLength()
                                                                                                        : unsupported();
        }
    }

private:
    Instruction *unsupported()
    {
        return refuse(m_context, m_access,
                      {TR_NOOP("Pass", "{0} is not possible in memory of the mode {1}"), m_access->info().name,
                       modeNames[size_t(m_access->source(0)->mode())]});
    }

    uint32_t componentStride() const { return m_type->length > 1 ? elementStride(m_type, m_place.layout) : 0; }

    /// The components of a row-major matrix's column are not next to each other.
    unsigned componentsInPiece() const
    {
        return componentStride() > 4 * m_type->wordsInScalar() ? 1 : componentsInAccess(m_type->bitSize());
    }

    Value *load()
    {
        Value *loaded = loadInPieces(m_b, m_type, componentsInPiece(), [&](unsigned first, unsigned words) {
            return emit(m_opcodes.load, words, first * componentStride());
        });
        return m_type->base == BaseType::Bool ? m_b.alu(Opcode::Ine, {loaded, m_b.constInt(0)}) : loaded;
    }

    Instruction *store()
    {
        if (m_opcodes.store == Opcode::Undef)
            return unsupported();
        Value *value = m_access->source(1);
        if (m_type->base == BaseType::Bool)
            value = m_b.alu(Opcode::B2i32, {value});
        storeInPieces(m_b, value, m_access->attribute(Attribute::WriteMask), componentsInPiece(),
                      [&](unsigned first, Value *words, uint32_t mask) {
                          Instruction *piece = emit(m_opcodes.store, 0, first * componentStride(), words);
                          m_b.shader().setAttribute(piece, Attribute::WriteMask, mask);
                      });
        m_b.shader().remove(m_access);
        return m_access;
    }

    Value *atomic(Opcode opcode, std::array<Value *, 2> operands)
    {
        if (opcode == Opcode::Undef)
            return unsupported();
        if (m_access->bitSize() == 64)
            return refuse(m_context, m_access, TR_NOOP("Pass", "64-bit atomic operations are not supported"));
        return emit(opcode, 1, 0, nullptr, operands);
    }

    Value *arrayLength()
    {
        Value *size = m_b.intrinsic(Opcode::GetSsboSize, {m_place.buffer},
                                    {{Attribute::Access, m_place.access & AccessNonUniform}});
        Value *bytes = m_b.alu(Opcode::Imax, {m_b.alu(Opcode::Isub, {size, addressOf(0)}), m_b.constInt(0)});
        return m_b.alu(Opcode::Udiv, {bytes, m_b.constInt(m_type->stride)});
    }

    /// The offset, or in global memory the address, of one byte of what is accessed.
    Value *addressOf(uint32_t byte)
    {
        Offset offset = m_place.offset;
        offset.constant += byte;
        if (!m_place.base)
            return offset.total(m_b);
        return offset.constant ? m_b.alu(Opcode::Iadd, {m_place.base, m_b.constInt(offset.constant, 64)})
                               : m_place.base;
    }

    /// Every memory intrinsic has its sources in one order: value, buffer index, offset, atomic operands.
    Instruction *emit(Opcode opcode, unsigned words, uint32_t byte, Value *stored = nullptr,
                      std::array<Value *, 2> operands = {})
    {
        std::array sources{stored, m_place.buffer, addressOf(byte), operands[0], operands[1]};
        const auto count = unsigned(std::remove(sources.begin(), sources.end(), nullptr) - sources.begin());
        Instruction *lowered = m_b.make(opcode, words ? 32 : 0, words, count);
        for (unsigned i = 0; i < count; ++i)
            m_b.shader().setSource(lowered->use(i), sources[i]);

        const auto inherited = [&](Attribute which) {
            return m_access->info().has(which) ? m_access->attribute(which) : 0;
        };
        const Offset &offset = m_place.offset;
        for (const AttributeValue &value : Builder::Attributes{
                 {Attribute::Access, accessWithIndex(m_place.access | inherited(Attribute::Access), m_place.buffer)},
                 {Attribute::AtomicOp, inherited(Attribute::AtomicOp)},
                 {Attribute::AlignMul, offset.alignment},
                 {Attribute::AlignOffset, (offset.constant + byte) % offset.alignment}}) {
            if (lowered->info().has(value.attribute))
                m_b.shader().setAttribute(lowered, value.attribute, value.word);
        }
        return lowered;
    }

    Builder &m_b;
    PassContext &m_context;
    Instruction *m_access;
    MemoryPlace m_place;
    const Type *m_type;
    MemoryOpcodes m_opcodes;
};

} // namespace

Value *loadInPieces(Builder &b, const Type *type, unsigned step,
                    const std::function<Value *(unsigned firstComponent, unsigned words)> &load)
{
    const unsigned width = type->wordsInScalar();
    if (width == 1 && step >= type->length)
        return load(0, type->length);
    std::array<Src, 2 * maxComponents> words;
    for (unsigned first = 0; first < type->length; first += step) {
        const unsigned count = std::min(step, type->length - first) * width;
        const Src piece = load(first, count);
        for (unsigned i = 0; i < count; ++i)
            words[first * width + i] = piece.channel(i);
    }
    return b.fromWords({words.data(), size_t(type->wordCount())}, type->bitSize());
}

void storeInPieces(Builder &b, Src value, uint32_t mask, unsigned step,
                   const std::function<void(unsigned firstComponent, Value *words, uint32_t mask)> &store)
{
    for (unsigned first = 0; first < value.components; first += step) {
        const Src piece = value.channels(first, std::min(step, value.components - first));
        const auto written = uint32_t(mask >> first & lowBits(piece.components));
        if (written == 0)
            continue;
        if (value.value->bitSize() != 64) {
            store(first, b.materialise(piece), written);
            continue;
        }
        const unsigned count = 2u * piece.components;
        std::array<Src, maxComponents> words;
        uint32_t wordMask = 0;
        for (unsigned i = 0; i < count; ++i) {
            const uint32_t isWritten = written >> i / 2 & 1;
            words[i] = isWritten ? b.wordOf(piece, i) : Src(b.undef(32, 1));
            wordMask |= isWritten << i;
        }
        store(first, b.vec({words.data(), count}), wordMask);
    }
}

MemoryPlace placeInVariable(Builder &b, Value *deref, Mode memory, Layout layout, uint32_t start)
{
    const std::vector<Value *> path = derefPath(deref);
    MemoryPlace place{.memory = memory, .layout = layout, .offset = offsetAlong(b, std::span(path).subspan(1), layout)};
    place.offset.constant += start;
    return place;
}

Instruction *lowerMemoryAccess(Builder &b, PassContext &context, Instruction *access, const MemoryPlace &place)
{
    return AccessLowering(b, context, access, place).lower();
}

} // namespace passlens
