#include "compiler/intel/select/stage_code.h"
#include "compiler/intel/select/urb_messages.h"

namespace passlens::intel {

namespace {

using enum RegType;

/// Each channel is one invocation, and fills an entry of its own with a count, cut bits and vertices. Cut bit n says
/// that vertex n ends its strip. They gather in a register, 32 at a time.
class GeometryCode : public StageCode
{
public:
    explicit GeometryCode(Selector &selector)
        : m_s(selector), m_urb(selector.layout.urb), m_entry{general(selector.layout.outputHandles)}
    {}

    void begin() override
    {
        if (!m_urb.hasCutBits)
            return;
        m_cutBits = m_s.newRegisters(m_s.program().registersPerValue(), Ud, RegisterRole::Variable);
        m_s.emit(Op::Mov, m_cutBits, immediate(0));
    }

    bool select(const Instruction &instruction) override
    {
        switch (instruction.opcode()) {
        case Opcode::LoadInvocationId: // It is in the handle's top five bits.
            m_s.define({&instruction},
                       isInstanced() ? m_s.compute(Op::Shr, m_entry.handles, immediate(27)) : immediateInt(0));
            return true;
        case Opcode::LoadPrimitiveId: m_s.define({&instruction}, general(m_s.layout.primitiveIds)); return true;
        case Opcode::LoadPerVertexInput: load(instruction); return true;
        case Opcode::StoreOutput: store(instruction); return true;
        case Opcode::EmitVertexWithCounter: emitVertex(instruction); return true;
        case Opcode::EndPrimitiveWithCounter: endPrimitive(m_s.read(instruction, 0)); return true;
        case Opcode::SetVertexCount:
            m_count = {m_s.read(instruction, 0), m_s.provenance()};
            return instruction.block() == m_s.shader.entryPoint()->body().lastBlock();
        default: return false;
        }
    }

    void end() override
    {
        if (m_count.value)
            m_s.setProvenance(m_count.provenance);
        const Operand count = m_count.value ? m_count.value : immediate(0);
        if (m_urb.hasCutBits)
            writeCutBits(count);
        sendUrbWrite(m_s, m_entry, {}, {count});
    }

private:
    static constexpr unsigned bitsInDword = 32;

    bool isInstanced() const { return m_s.shader.info().invocations > 1; }

    Operand inputHandles(unsigned vertex) const
    {
        const unsigned first = m_s.layout.inputHandles;
        return isInstanced() ? general(first).element(vertex) : general(first + vertex);
    }

    /// A primitive has at most six vertices, so a run-time index is compared with each.
    Operand inputHandles(Operand vertex)
    {
        const unsigned count = vertexCount(m_s.shader.info().inputPrimitive);
        if (vertex.isImmediate())
            return inputHandles(vertex.number % count);
        Operand handles = inputHandles(0u);
        for (unsigned candidate = 1; candidate < count; ++candidate) {
            m_s.emit(Op::Cmp, nullRegister(), vertex, immediate(candidate)).testing(Condition::Eq);
            handles =
                m_s.emit(Op::Sel, m_s.temporary(Ud), inputHandles(candidate), handles).when(ConditionFlag).destination;
        }
        return handles;
    }

    void load(const Instruction &load)
    {
        if (!checkUrbAccess(m_s, load))
            return;
        const InterfaceAccess access(load);
        const UrbPlace vertex{inputHandles(m_s.read({access.vertex}, Ud))};
        readUrb(m_s, load, vertex.plusOffset(m_s, access), dwordsRead(m_s, load));
    }

    void checkHeldOutputs(const Instruction &next)
    {
        if (m_lastStore && m_lastStore->block() != next.block())
            m_s.refuse(
                *m_lastStore,
                Message(TR_NOOP("Intel", "the Intel back end writes outputs only in the block that emits them")));
    }

    void store(const Instruction &store)
    {
        checkHeldOutputs(store);
        holdOutput(m_s, store);
        m_lastStore = &store;
    }

    void emitVertex(const Instruction &emit)
    {
        checkHeldOutputs(emit);
        m_lastStore = nullptr;
        const Operand count = m_s.read(emit, 0);
        if (m_urb.hasCutBits && m_urb.vertices > bitsInDword)
            startNextCutBitsIfDue(count);
        const UrbPlace first{m_entry.handles, {}, m_urb.firstVertex};
        const UrbPlace place = first.plus(m_s, count, m_urb.vertexStride);
        writeUrb(m_s, place, takeVertex(m_s), Neighbours::Overwrite);
    }

    /// Before the first vertex this sets bit 31. That is the last vertex's bit, or else the first vertex clears it.
    void endPrimitive(Operand count)
    {
        if (!m_urb.hasCutBits)
            return;
        // A shift takes its count modulo 32.
        const Operand last = m_s.plus(count, ~0u);
        const Operand bit =
            last.isImmediate() ? immediate(1u << last.number % bitsInDword) : m_s.compute(Op::Shl, immediate(1), last);
        m_s.emit(Op::Or, m_cutBits, m_cutBits, bit);
    }

    /// The bits of 32 vertices are final only when the next vertex comes.
    void startNextCutBitsIfDue(Operand count)
    {
        const auto start = [&] {
            writeCutBits(count);
            m_s.emit(Op::Mov, m_cutBits, immediate(0));
        };
        if (count.isImmediate())
            return count.number % bitsInDword == 0 ? start() : void();
        const uint32_t construct = m_s.newConstruct();
        m_s.emit(Op::And, nullRegister(), count, immediate(bitsInDword - 1)).testing(Condition::Eq);
        m_s.emitBranch(Op::If, construct).when(ConditionFlag);
        start();
        m_s.emitBranch(Op::EndIf, construct);
    }

    /// Writes the dword with the bit of the last of `count` vertices. With no vertex it is the first dword.
    void writeCutBits(Operand count)
    {
        UrbPlace place{m_entry.handles, {}, firstCutSlot};
        if (m_urb.vertices <= bitsInDword)
            return sendUrbWrite(m_s, place, {}, {m_cutBits});
        if (count.isImmediate()) {
            const unsigned dword = (std::max(count.number, 1u) - 1) / bitsInDword;
            return writeUrb(m_s, place, {{dword, {m_cutBits, m_s.provenance()}}}, Neighbours::Keep);
        }
        // Offsets count slots, so the mask has to pick the dword, and the bits go along four times.
        const Operand some =
            m_s.emit(Op::Sel, m_s.temporary(Ud), count, immediate(1)).testing(Condition::Ge).destination;
        const Operand dword = m_s.compute(Op::Shr, m_s.plus(some, ~0u), immediate(5));
        if (m_urb.vertices > 4 * bitsInDword)
            place.offsets = m_s.compute(Op::Shr, dword, immediate(2));
        const Operand mask = m_s.compute(Op::Shl, immediate(1 << 16), m_s.compute(Op::And, dword, immediate(3)));
        sendUrbWrite(m_s, place, mask, Operands(4, m_cutBits));
    }

    Selector &m_s;
    const UrbLayout &m_urb;
    UrbPlace m_entry;
    Operand m_cutBits;
    Selector::Output m_count;
    const Instruction *m_lastStore = nullptr; ///< Of the vertex that is not yet emitted.
};

} // namespace

std::unique_ptr<StageCode> geometryCode(Selector &s)
{
    return std::make_unique<GeometryCode>(s);
}

} // namespace passlens::intel
