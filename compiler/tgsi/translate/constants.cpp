#include "compiler/tgsi/translate/constants.h"

#include "compiler/ir/layout.h"
#include "compiler/tgsi/driver_state.h"
#include "compiler/tgsi/translate/system_values.h"

#include <algorithm>

namespace passlens::tgsi {
namespace {

constexpr uint32_t wordBytes = 4;
constexpr uint32_t slotBytes = 16;
constexpr int slotShift = 4;
constexpr uint32_t maxBufferBytes = 65536;
constexpr uint32_t maxBuffers = 32;
constexpr uint32_t firstUniformBuffer = 1;

Operand bufferOf(uint32_t number)
{
    return {.file = File::Constant, .dimension = uint16_t(number)};
}

} // namespace

std::optional<uint32_t> drawConstantOffset(const Shader &shader, Opcode load)
{
    const auto *found = std::ranges::find(drawConstantLoads, load);
    if (found == std::end(drawConstantLoads))
        return std::nullopt;
    const uint32_t first = (shader.info().pushConstantSize + slotBytes - 1) / slotBytes * slotBytes;
    return first + uint32_t(found - drawConstantLoads) * wordBytes;
}

Constants::Constants(Emitter &emitter) : m_emitter(emitter), m_buffers(maxBuffers)
{
    const Shader &shader = emitter.shader();
    forEachInstruction(shader, [&](const Instruction &instruction) {
        m_indexesBuffers |= instruction.opcode() == Opcode::LoadUbo && !Scalar{instruction.source(0)}.constant();
    });
    reach(bufferOf(0), shader.info().pushConstantSize);
    for (const Variable *variable : shader.variables(modesOf(Mode::Ubo))) {
        if (variable->driverLocation == Variable::unassigned)
            continue;
        emitter.setOrigin(variable->origin, 0);
        for (uint32_t i = 0; i < std::min(descriptorCount(variable->type), maxBuffers); ++i) {
            const uint32_t number = std::min(firstUniformBuffer + variable->driverLocation + i, maxBuffers);
            reach(bufferOf(number), sizeOf(variable->type->withoutArrays(), Layout::Explicit));
            if (number < maxBuffers)
                m_buffers[number].origin = variable->origin;
        }
    }
}

bool Constants::translate(const Instruction &instruction)
{
    if (instruction.opcode() == Opcode::LoadUbo) {
        loadUniform(instruction);
    } else if (instruction.opcode() == Opcode::LoadPushConstant) {
        load(instruction, bufferOf(0), instruction.source(0));
    } else if (instruction.info().systemValue && !hasSystemValue(instruction.opcode(), m_emitter.profile())) {
        return loadDrawConstant(instruction);
    } else {
        return false;
    }
    return true;
}

bool Constants::loadDrawConstant(const Instruction &instruction)
{
    const std::optional<uint32_t> offset = drawConstantOffset(m_emitter.shader(), instruction.opcode());
    if (!offset)
        return false;
    Operand place = bufferOf(0);
    place.index = *offset / slotBytes;
    const uint32_t channel = *offset % slotBytes / wordBytes;
    reach(place, *offset + wordBytes);
    m_emitter.bind(instruction, place.channel(channel));
    m_emitter.remark(Message(TR_NOOP("Tgsi", "The driver must put the value of {0} in CONST[0][{1}].{2}."),
                             instruction.info().name, place.index, std::string_view("xyzw").substr(channel, 1)));
    return true;
}

void Constants::loadUniform(const Instruction &instruction)
{
    const Scalar index{instruction.source(0)};
    // A consumer that has made one array of the buffers numbers it rightly only through an address.
    const bool indirect = m_emitter.profile().typedRegisters ? m_indexesBuffers : !index.constant();
    Operand buffer = bufferOf(firstUniformBuffer + (indirect ? 0 : std::min(*index.constant(), maxBuffers)));
    if (indirect)
        buffer.dimensionAddress = m_emitter.loadAddress(DimensionAddress, index);
    load(instruction, buffer, instruction.source(1));
}

void Constants::load(const Instruction &instruction, Operand buffer, const Value *offset)
{
    const Sum sum = splitConstant({offset}, maxBufferBytes);
    const Mask components = firstChannels(instruction.components());
    Channels channels;
    if (sum.variable && instruction.attribute(Attribute::AlignMul) < slotBytes) {
        reach(buffer, slotBytes);
        forEachChannel(components, [&](unsigned component) {
            const Operand start = m_emitter.read(offset);
            const Operand bytes =
                component ? m_emitter.compute(Op::Uadd, 1, {start, m_emitter.immediate(component * wordBytes)}) : start;
            channels[component] = selectWord(buffer, bytes.channel(0));
        });
        return m_emitter.bind(instruction, m_emitter.gathered(channels));
    }

    uint64_t start = sum.constant;
    if (sum.variable) {
        buffer.address = loadSlotAddress(*sum.variable);
        // The address drops what the variable part has beyond whole slots, which the alignment gives.
        start += (instruction.attribute(Attribute::AlignOffset) - sum.constant) % slotBytes;
    }
    reach(buffer, start + instruction.components() * wordBytes);
    forEachChannel(components, [&](unsigned component) {
        const auto word = uint32_t(start / wordBytes + component);
        buffer.index = word / channelCount;
        channels[component] = buffer.channel(word % channelCount);
    });
    if (buffer.isIndirect())
        m_emitter.gather(m_emitter.define(instruction), channels);
    else
        m_emitter.bind(instruction, m_emitter.gathered(channels));
}

/// An index picks only a slot, so two bits of the offset must choose among its channels.
Operand Constants::selectWord(Operand buffer, const Operand &offset)
{
    buffer.address = m_emitter.loadAddress(RegisterAddress,
                                           m_emitter.compute(Op::Ushr, 1, {offset, m_emitter.immediate(slotShift)}));
    constexpr uint32_t choosers[] = {2 * wordBytes, wordBytes};
    const Operand bits = m_emitter.compute(Op::And, 0b11, {offset, m_emitter.immediate(choosers)});
    const Operand half = m_emitter.compute(Op::Ucmp, 0b11, {bits.channel(0), buffer.channels(2, 2), buffer});
    return m_emitter.compute(Op::Ucmp, 1, {bits.channel(1), half.channel(1), half.channel(0)});
}

/// Divides by the size of a slot, in the multiplication that made the offset if there is one.
Address Constants::loadSlotAddress(Scalar bytes)
{
    const Opcode opcode = bytes.value->opcode();
    if (opcode == Opcode::Ishl || opcode == Opcode::Imul) {
        const std::optional<uint32_t> constant = bytes.source(1).constant();
        if (constant && (opcode == Opcode::Ishl || std::has_single_bit(*constant))) {
            const int shift = opcode == Opcode::Ishl ? int(*constant % 32) : std::countr_zero(*constant);
            return m_emitter.loadAddress(RegisterAddress, bytes.source(0), slotShift - shift);
        }
    }
    return m_emitter.loadAddress(RegisterAddress, bytes, slotShift);
}

void Constants::reach(const Operand &buffer, uint64_t bytes)
{
    if (buffer.dimension >= maxBuffers)
        return m_emitter.refuse(Message(TR_NOOP("Tgsi", "TGSI has room for {0} uniform buffers"), maxBuffers - 1));
    if (bytes > maxBufferBytes)
        return m_emitter.refuse(
            Message(TR_NOOP("Tgsi", "a TGSI constant buffer holds at most {0} bytes"), maxBufferBytes));
    uint32_t &slots = m_buffers[buffer.dimension].slots;
    slots = std::max(slots, uint32_t(bytes + slotBytes - 1) / slotBytes);
}

void Constants::declare()
{
    // Buffers that a variable chooses among are to the consumer one array, of one size.
    if (m_indexesBuffers) {
        const auto uniforms = std::span(m_buffers).subspan(firstUniformBuffer);
        const uint32_t largest = std::ranges::max(uniforms, {}, &Buffer::slots).slots;
        for (uint32_t i = 0; i < std::min<size_t>(m_emitter.shader().info().numUbos, uniforms.size()); ++i)
            uniforms[i].slots = largest;
    }
    for (uint16_t number = 0; number < maxBuffers; ++number) {
        if (const Buffer &buffer = m_buffers[number]; buffer.slots > 0) {
            m_emitter.interface().declarations.push_back(
                {.file = File::Constant, .count = buffer.slots, .dimension = number, .origin = buffer.origin});
        }
    }
}

} // namespace passlens::tgsi
