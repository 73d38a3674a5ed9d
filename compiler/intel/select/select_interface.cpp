#include "compiler/intel/select/selector.h"

#include <algorithm>

namespace passlens::intel {

namespace {

void storeOutput(Selector &s, const Instruction &store)
{
    const uint32_t slot = slotOf(s, store);
    if (store.block() != s.shader.entryPoint()->body().lastBlock())
        return s.refuse(store, Message(TR_NOOP("Intel", "the Intel back end writes outputs only at the shader's end")));
    if (s.layout.stage == Stage::Fragment && slot >= maxTargets && slot < SlotFragDepth) {
        return s.refuse(store,
                        Message(TR_NOOP("Intel", "an output is at location {0}, and there are only {1} render targets"),
                                slot, maxTargets));
    }
    const unsigned first = store.attribute(Attribute::Component);
    for (unsigned index = 0; index < store.source(0)->components() && first + index < maxComponents; ++index) {
        if (store.attribute(Attribute::WriteMask) >> index & 1)
            s.outputs[slot][first + index] = {s.find({store.source(0), index}), s.provenance()};
    }
}

/// Each component of an attribute has a register of its own.
Operand attribute(const Selector &s, unsigned firstRegister, unsigned component)
{
    return general(firstRegister + component * s.program().registersPerValue());
}

bool selectVertex(Selector &s, const Instruction &load)
{
    const unsigned systemValues = s.layout.systemValues;
    switch (load.opcode()) {
    case Opcode::LoadInput: {
        const unsigned input = s.layout.inputs[slotOf(s, load)];
        for (unsigned index = 0; index < load.components(); ++index)
            s.define({&load, index}, attribute(s, input, load.attribute(Attribute::Component) + index));
        return true;
    }
    case Opcode::LoadVertexId: // The hardware counts from zero.
        s.define({&load}, s.compute(Op::Add, attribute(s, systemValues, 2), attribute(s, systemValues, 0)));
        return true;
    case Opcode::LoadBaseInstance: s.define({&load}, attribute(s, systemValues, 1)); return true;
    case Opcode::LoadInstanceId: s.define({&load}, attribute(s, systemValues, 3)); return true;
    default: return false;
    }
}

bool selectCompute(Selector &s, const Instruction &load)
{
    constexpr unsigned workgroupIdDwords[] = {1, 6, 7};
    const Operand constants = general(s.layout.systemValues);
    switch (load.opcode()) {
    case Opcode::LoadWorkgroupId:
        for (unsigned axis = 0; axis < 3; ++axis)
            s.define({&load, axis}, general(0).element(workgroupIdDwords[axis]));
        return true;
    case Opcode::LoadNumWorkgroups:
        for (unsigned axis = 0; axis < 3; ++axis)
            s.define({&load, axis}, constants.element(axis));
        return true;
    case Opcode::LoadSubgroupId: s.define({&load}, constants.element(3)); return true;
    case Opcode::LoadSubgroupSize: s.define({&load}, immediate(s.program().width)); return true;
    case Opcode::LoadSubgroupInvocation: s.define({&load}, s.channelNumber()); return true;
    default: return false;
    }
}

/// The vertex as a list of dwords.
std::vector<Selector::Output> layOutVertex(const Selector &s)
{
    std::vector<Selector::Output> dwords(4 * s.layout.urbSlots);
    // The hardware reads all of the vertex's header if it reads any.
    if (s.layout.outputMasks[SlotLayer] || s.layout.outputMasks[SlotViewport] || s.layout.outputMasks[SlotPointSize])
        std::fill_n(dwords.begin(), 4, Selector::Output{immediate(0), s.provenance()});
    for (uint32_t slot = 0; slot < SlotCount; ++slot) {
        for (unsigned component = 0; component < maxComponents; ++component) {
            if (s.outputs[slot][component].value)
                dwords[4 * s.layout.urbSlotOf[slot] + dwordInSlot(slot, component)] = s.outputs[slot][component];
        }
    }
    return dwords;
}

} // namespace

uint32_t slotOf(Selector &s, const Instruction &access)
{
    const std::optional<uint32_t> offset = access.source(access.sourceCount() - 1)->constantUint();
    const uint32_t slot = access.attribute(Attribute::Location) + offset.value_or(0);
    if (offset && slot < SlotCount)
        return slot;
    s.refuse(access,
             Message(TR_NOOP("Intel", "the Intel back end needs a constant location for each input and output")));
    return 0;
}

bool selectInterface(Selector &s, const Instruction &instruction)
{
    if (s.layout.stage == Stage::Compute)
        return selectCompute(s, instruction);
    if (instruction.opcode() != Opcode::StoreOutput)
        return s.layout.stage == Stage::Vertex && selectVertex(s, instruction);
    storeOutput(s, instruction);
    return true;
}

/// A message carries one or two slots. Those that the shader does not write are skipped.
void emitUrbWrites(Selector &s)
{
    const std::vector<Selector::Output> dwords = layOutVertex(s);
    const auto firstWritten = [&](unsigned slot) -> const Selector::Output * {
        for (unsigned dword = 4 * slot; dword < std::min<size_t>(4 * slot + 4, dwords.size()); ++dword) {
            if (dwords[dword].value)
                return &dwords[dword];
        }
        return nullptr;
    };
    const auto write = [&](unsigned slot, unsigned count) {
        Request request{.kind = SendKind::UrbWrite, .addresses = {general(1)}, .parameter = slot};
        for (unsigned dword = 4 * slot; dword < 4 * (slot + count); ++dword)
            request.data.push_back(dwords[dword].value);
        s.send(request);
    };

    const size_t start = s.program().code.size();
    for (unsigned slot = 0; slot < s.layout.urbSlots; ++slot) {
        if (const Selector::Output *output = firstWritten(slot)) {
            const unsigned count = firstWritten(slot + 1) ? 2 : 1;
            s.setProvenance(output->provenance);
            write(slot, count);
            slot += count - 1;
        }
    }
    if (s.program().code.size() == start)
        write(1, 1); // Only a write can end the thread.
}

} // namespace passlens::intel
