#include "compiler/intel/select/stage_code.h"
#include "compiler/intel/select/urb_messages.h"

#include <algorithm>

namespace passlens::intel {

namespace {

using enum RegType;

/// A thread of either stage works on one patch, whose handle and number are in its header.
class PatchCode : public StageCode
{
public:
    explicit PatchCode(Selector &selector) : m_s(selector), m_urb(selector.layout.urb) {}

    void begin() override { m_patch = m_s.convert(Ud, general(0).element(0)); }

    bool select(const Instruction &instruction) override
    {
        if (instruction.opcode() != Opcode::LoadPrimitiveId)
            return false;
        m_s.define({&instruction}, general(0).element(1));
        return true;
    }

protected:
    /// The start of the patch, or of the access's vertex in it, plus any run-time offset.
    UrbPlace placeInPatch(const InterfaceAccess &access)
    {
        UrbPlace place{m_patch};
        if (access.vertex) {
            place.slot = m_urb.firstVertex;
            place = place.plus(m_s, m_s.read({access.vertex}, Ud), m_urb.vertexStride);
        }
        return place.plusOffset(m_s, access);
    }

    Selector &m_s;
    const UrbLayout &m_urb;
    Operand m_patch; ///< The handle, in each channel.
};

/// Each channel makes one output vertex. A patch of more than eight has several threads, its instances.
class ControlCode : public PatchCode
{
public:
    using PatchCode::PatchCode;

    void begin() override
    {
        PatchCode::begin();
        findInvocation();
        // The hardware enables all channels, whatever the patch's size.
        if (m_urb.vertices % channels != 0) {
            m_guard = m_s.newConstruct();
            m_s.emit(Op::Cmp, nullRegister(), m_invocation, immediate(m_urb.vertices)).testing(Condition::Lt);
            m_s.emitBranch(Op::If, m_guard).when(ConditionFlag);
        }
    }

    bool select(const Instruction &instruction) override
    {
        switch (instruction.opcode()) {
        case Opcode::LoadInvocationId: m_s.define({&instruction}, m_invocation); return true;
        case Opcode::Barrier: barrier(instruction); return true;
        case Opcode::LoadPerVertexInput:
        case Opcode::LoadOutput:
        case Opcode::LoadPerVertexOutput: load(instruction); return true;
        case Opcode::StoreOutput:
        case Opcode::StorePerVertexOutput: store(instruction); return true;
        default: return PatchCode::select(instruction);
        }
    }

    void end() override
    {
        if (m_guard != 0)
            m_s.emitBranch(Op::EndIf, m_guard);
        // Only a write can end the thread, and the patch's first dword has to be zero.
        writeUrb(m_s, {general(0).element(0)}, {{0, {immediate(0), m_s.provenance()}}}, Neighbours::Keep);
    }

private:
    static constexpr unsigned channels = 8;
    static constexpr unsigned maxInputVertices = 32;

    unsigned instances() const { return (m_urb.vertices + channels - 1) / channels; }

    void findInvocation()
    {
        m_invocation = m_s.channelNumber();
        m_ownInput = general(m_s.layout.inputHandles);
        if (instances() == 1)
            return;
        const unsigned bit = m_s.target().controlInstanceBit; // The first of seven in r0.2.
        const Operand first = m_s.computeScalar(
            Op::Shr, m_s.computeScalar(Op::And, general(0).element(2), immediate(0x7Fu << bit)), immediate(bit - 3));
        m_invocation = m_s.compute(Op::Add, m_invocation, first);
        for (unsigned instance = 1; instance < instances(); ++instance) {
            m_s.emit(Op::Cmp, nullRegister(), first, immediate(instance * channels)).testing(Condition::Eq);
            m_ownInput = m_s.emit(Op::Sel, m_s.temporary(Ud), general(m_s.layout.inputHandles + instance), m_ownInput)
                             .when(ConditionFlag)
                             .destination;
        }
    }

    /// For an index that is the same in all channels.
    Operand uniformInputHandle(Operand vertex)
    {
        const Operand handles = general(m_s.layout.inputHandles);
        if (vertex.isImmediate())
            return handles.element(vertex.number % maxInputVertices);
        const Operand within = m_s.computeScalar(Op::And, vertex, immediate(maxInputVertices - 1));
        return m_s.emitUnmasked(maxInputVertices, Op::Broadcast, m_s.newRegisters(1), handles, within)
            .destination.element(0);
    }

    Operand inputHandles(const Value &vertex)
    {
        if (vertex.opcode() == Opcode::LoadInvocationId)
            return m_ownInput;
        const Operand index = m_s.read({&vertex}, Ud);
        if (index.isUniform())
            return uniformInputHandle(index);
        Operand handles;
        forEachValue(m_s, index, [&](Operand chosen) { handles = m_s.convert(Ud, uniformInputHandle(chosen)); });
        return handles;
    }

    void load(const Instruction &load)
    {
        if (!checkUrbAccess(m_s, load))
            return;
        const InterfaceAccess access(load);
        const UrbPlace place = load.opcode() == Opcode::LoadPerVertexInput
                                   ? UrbPlace{inputHandles(*access.vertex)}.plusOffset(m_s, access)
                                   : placeInPatch(access);
        readUrb(m_s, load, place, dwordsRead(m_s, load));
    }

    /// Whether the next thing in the block that concerns the outputs is a store whose dwords count from the same place.
    static bool nextStoreCanJoin(const Instruction &store)
    {
        const InterfaceAccess access(store);
        for (const Instruction *next = store.next(); next; next = next->next()) {
            if (next->opcode() == store.opcode()) {
                const InterfaceAccess other(*next);
                return other.vertex == access.vertex && other.offset == access.offset &&
                       (!access.offset || next->attribute(Attribute::Range) == store.attribute(Attribute::Range));
            }
            using enum Opcode;
            for (const Opcode opcode : {StoreOutput, StorePerVertexOutput, LoadOutput, LoadPerVertexOutput, Barrier}) {
                if (next->opcode() == opcode)
                    return false;
            }
        }
        return false;
    }

    /// The levels come one float at a time, so consecutive stores share their messages.
    void store(const Instruction &store)
    {
        constexpr size_t mostHeld = 8;
        if (!checkUrbAccess(m_s, store))
            return;
        const InterfaceAccess access(store);
        for (unsigned index = 0; index < maxComponents; ++index) {
            if (const Operand value = m_s.find({store.source(0), index}); value && access.mask >> index & 1)
                m_held[m_urb.outputDword(access.location, access.component + index)] = {value, m_s.provenance()};
        }
        if (m_held.size() < mostHeld && nextStoreCanJoin(store))
            return;
        UrbPlace place = placeInPatch(access);
        if (access.offset) {
            // Nothing else checks the bounds, and beyond them lie other vertices and other patches.
            m_s.emit(Op::Cmp, nullRegister(), m_s.read({access.offset}, Ud),
                     immediate(store.attribute(Attribute::Range)))
                .testing(Condition::Lt);
            place.predicate = Predicate::Channel;
        }
        writeUrb(m_s, place, m_held, Neighbours::Keep);
        m_held.clear();
    }

    /// The URB serves messages in order, so the outputs need no fence.
    void barrier(const Instruction &barrier)
    {
        emitFences(m_s, barrier.attribute(Attribute::MemoryModes) & ~modesOf(Mode::ShaderOut));
        if (barrier.attribute<Scope>(Attribute::ExecutionScope) != Scope::None && instances() > 1)
            m_s.sendForThread({.kind = SendKind::Barrier, .function = uint8_t(instances())});
    }

    Operand m_invocation;
    Operand m_ownInput; ///< The handle of the input vertex that has the invocation's number.
    uint32_t m_guard = 0;
    UrbWords m_held;
};

/// Each channel makes one vertex, at its own coordinate in the patch.
class EvaluationCode : public PatchCode
{
public:
    using PatchCode::PatchCode;

    bool select(const Instruction &instruction) override
    {
        switch (instruction.opcode()) {
        case Opcode::LoadTessCoord:
            for (unsigned axis = 0; axis < 3; ++axis) {
                const bool exists = axis < 2 || m_urb.patch.domain == Primitive::Triangles;
                m_s.define({&instruction, axis}, exists ? general(m_s.layout.tessCoords + axis, F) : immediateFloat(0));
            }
            return true;
        case Opcode::LoadInput:
        case Opcode::LoadPerVertexInput: load(instruction); return true;
        case Opcode::StoreOutput: holdFinalOutput(m_s, instruction); return true;
        default: return PatchCode::select(instruction);
        }
    }

    void end() override
    {
        writeFinalVertex(m_s);
        if (m_s.target().evaluationEndsOnAllChannels)
            writeOnAllChannels();
    }

private:
    /// The hardware may hang unless the last write has four dwords and eight valid handles. This one changes nothing:
    /// it puts zero into the first dword of one vertex.
    void writeOnAllChannels()
    {
        const Operand handle = m_s.firstEnabledChannel(general(m_s.layout.outputHandles));
        sendUrbWrite(m_s, {handle}, immediate(1 << 16), Operands(4, immediate(0)));
        m_s.program().code.back().noMask = true;
    }

    void load(const Instruction &load)
    {
        if (!checkUrbAccess(m_s, load))
            return;
        const UrbPlace place = placeInPatch(InterfaceAccess(load));
        const std::vector<unsigned> dwords = dwordsRead(m_s, load);
        if (place.offsets || 4 * uint64_t(place.slot) + std::ranges::max(dwords) >= m_s.layout.pushedPatchDwords)
            return readUrb(m_s, load, place, dwords);
        for (unsigned index = 0; index < dwords.size(); ++index)
            m_s.define({&load, index}, general(m_s.layout.pushedPatch).element(4 * place.slot + dwords[index]));
    }
};

} // namespace

std::unique_ptr<StageCode> controlCode(Selector &s)
{
    return std::make_unique<ControlCode>(s);
}

std::unique_ptr<StageCode> evaluationCode(Selector &s)
{
    return std::make_unique<EvaluationCode>(s);
}

} // namespace passlens::intel
