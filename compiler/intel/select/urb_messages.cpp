#include "compiler/intel/select/urb_messages.h"

#include <algorithm>
#include <utility>

namespace passlens::intel {

namespace {

constexpr unsigned dwordsInMessage = 8;

/// The handles are the first payload, so that they stay where they are.
Request requestFor(SendKind kind, const UrbPlace &place)
{
    // Only a constant index that is out of bounds can overflow the descriptor's eleven bits.
    Request request{.kind = kind, .addresses = {place.handles}, .parameter = place.slot & 0x7FF};
    if (place.offsets) {
        request.function = UrbOffsets;
        request.data.push_back(place.offsets);
    }
    return request;
}

} // namespace

UrbPlace UrbPlace::plus(Selector &s, Operand index, unsigned scale) const
{
    if (index.isImmediate())
        return {handles, offsets, slot + index.number * scale, predicate};
    const Operand slots = scale == 1 ? index : s.compute(Op::Mul, index, immediate(scale, RegType::Uw));
    return {handles, offsets ? s.compute(Op::Add, offsets, slots) : slots, slot, predicate};
}

UrbPlace UrbPlace::plusOffset(Selector &s, const InterfaceAccess &access) const
{
    return access.offset ? plus(s, s.read({access.offset}, RegType::Ud), 1) : *this;
}

bool checkUrbAccess(Selector &s, const Instruction &instruction)
{
    const InterfaceAccess access(instruction);
    const bool exists = access.vertex ? access.location <= SlotViewport : isPatchSlot(access.location);
    if (exists && !(access.offset && isBuiltInSlot(access.location)))
        return true;
    s.refuse(instruction, Message(TR_NOOP("Intel", "the URB has no place for this '{0}' at location {1}"),
                                  instruction.info().name, slotName(access.location)));
    return false;
}

std::vector<unsigned> dwordsRead(const Selector &s, const Instruction &load)
{
    const InterfaceAccess access(load);
    const bool isInput = load.opcode() == Opcode::LoadInput || load.opcode() == Opcode::LoadPerVertexInput;
    std::vector<unsigned> dwords(std::min(Selector::componentsRead(load), maxComponents - access.component));
    for (unsigned index = 0; index < dwords.size(); ++index) {
        dwords[index] = isInput ? s.layout.urb.inputDword(access.location, access.component + index)
                                : s.layout.urb.outputDword(access.location, access.component + index);
    }
    return dwords;
}

void readUrb(Selector &s, const Instruction &load, UrbPlace place, const std::vector<unsigned> &dwords)
{
    const unsigned first = std::ranges::min(dwords) / 4 * 4;
    place.slot += first / 4;
    Request request = requestFor(SendKind::UrbRead, place);
    request.replyValues = std::ranges::max(dwords) - first + 1;
    const Operand reply = s.send(request).destination;
    for (unsigned index = 0; index < dwords.size(); ++index)
        s.define({&load, index}, s.component(reply, dwords[index] - first));
}

void sendUrbWrite(Selector &s, UrbPlace place, Operand mask, const Operands &data)
{
    Request request = requestFor(SendKind::UrbWrite, place);
    if (mask) {
        request.function |= UrbMask;
        request.data.push_back(mask);
    }
    request.data.insert(request.data.end(), data.begin(), data.end());
    s.send(request).predicate = place.predicate;
}

/// A message carries one or two slots. Those without a value are skipped.
void writeUrb(Selector &s, UrbPlace place, const UrbWords &words, Neighbours neighbours)
{
    for (auto word = words.begin(); word != words.end();) {
        const unsigned first = word->first / 4 * 4;
        s.setProvenance(word->second.provenance);
        Operands data;
        uint32_t mask = 0;
        for (; word != words.end() && word->first < first + dwordsInMessage; ++word) {
            data.resize(word->first - first);
            data.push_back(word->second.value);
            mask |= 1u << (word->first - first);
        }
        const bool masked = neighbours == Neighbours::Keep && mask != 0xF && mask != 0xFF;
        if (!masked)
            data.resize((data.size() + 3) / 4 * 4);
        sendUrbWrite(s, place.plus(s, immediate(first / 4), 1), masked ? immediate(mask << 16) : Operand{}, data);
    }
}

UrbWords takeVertex(Selector &s)
{
    UrbWords words;
    // The hardware reads all of the vertex's header if it reads any.
    const SlotMasks &masks = s.layout.outputMasks;
    for (unsigned dword = 0; dword < 4 && (masks[SlotLayer] || masks[SlotViewport] || masks[SlotPointSize]); ++dword)
        words[dword] = {immediate(0), s.provenance()};
    for (uint32_t location = 0; !isPatchSlot(location); ++location) {
        for (unsigned component = 0; component < maxComponents && masks[location] != 0; ++component) {
            if (Selector::Output &output = s.outputs[location][component]; output.value)
                words[s.layout.urb.outputDword(location, component)] = std::exchange(output, {});
        }
    }
    return words;
}

void writeFinalVertex(Selector &s)
{
    UrbWords words = takeVertex(s);
    if (words.empty())
        words[4] = {{}, s.provenance()}; // Only a write can end the thread.
    writeUrb(s, {general(s.layout.outputHandles)}, words, Neighbours::Overwrite);
}

} // namespace passlens::intel
