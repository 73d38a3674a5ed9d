#include "tests/oracle/memory.h"

#include <fmt/core.h>

namespace passlens {
namespace {

constexpr Modes descriptorModes = modesOf(Mode::Uniform, Mode::Image, Mode::Ubo, Mode::Ssbo);

bool isVarying(Mode mode)
{
    return mode == Mode::ShaderIn || mode == Mode::ShaderOut;
}

uint32_t offsetOfChild(const Type *type, uint32_t index, Layout layout)
{
    return type->isStruct() ? memberOffset(type, index, layout) : index * elementStride(type, layout);
}

/// Words from a type's start to one of its parts.
uint32_t wordsToChild(const Address &address, const Type *type, uint32_t index)
{
    if (isVarying(address.mode))
        return offsetOfChild(type, index, isCompactSlot(address.word / 4) ? Layout::Packed : Layout::Padded) / 4;
    if (modesOf(address.mode) & modesOf(Mode::Ubo, Mode::Ssbo, Mode::PushConst, Mode::Global))
        return offsetOfChild(type, index, Layout::Explicit) / 4;
    return offsetOfChild(type, index, address.mode == Mode::Uniform ? Layout::Padded : Layout::Packed) / 4;
}

Address firstDescriptor(const Shader &shader, const Variable &variable)
{
    // Under OpenGL every sampler and uniform block may start at 0, and still they are different ones.
    const bool hasOwnUnit = shader.info().openGl && (modesOf(variable.mode) & modesOf(Mode::Uniform, Mode::Image) ||
                                                     (variable.mode == Mode::Ubo && variable.binding == 0));
    return {variable.mode, hasOwnUnit ? variable.id : variable.set, variable.binding};
}

} // namespace

std::string toString(const Address &address)
{
    const std::string_view mode = modeNames[size_t(address.mode)];
    if (isVarying(address.mode))
        return fmt::format("{} vertex {} location {} component {}", mode, address.element, address.word / 4,
                           address.word % 4);
    return fmt::format("{} set {} binding {}[{}] byte {}", mode, address.set, address.binding, address.element,
                       address.word * 4);
}

Pointer Pointer::into(const Address &address, const Type *type)
{
    Pointer pointer;
    pointer.address = address;
    pointer.type = type;
    return pointer;
}

Pointer Pointer::to(const Shader &shader, const Variable &variable)
{
    Pointer pointer = into({variable.mode}, variable.type);
    if (variable.mode == Mode::Uniform && variable.type->slotCount() > 0 && variable.type->handleCount() == 0) {
        pointer.address.word = variable.offset / 4;
    } else if (modesOf(variable.mode) & descriptorModes) {
        pointer.address = firstDescriptor(shader, variable);
        pointer.m_picks = Picks::Descriptor;
        pointer.m_numbersWord = variable.offset / 4;
    } else if (isVarying(variable.mode)) {
        pointer.address.word = variable.varying.location * 4 + variable.varying.component;
        pointer.m_picks = variable.perVertex              ? Picks::Vertex
                          : isVaryingBlock(variable.type) ? Picks::Block
                                                          : Picks::Memory;
    } else if (variable.mode == Mode::SystemValue) {
        pointer.address = Address::systemValue(variable.systemValue);
    } else if (variable.mode == Mode::AtomicCounter) {
        pointer.address = Address::buffer(variable.mode, variable.binding, variable.offset);
    } else if (variable.mode != Mode::PushConst) {
        pointer.address.binding = variable.id;
    }
    return pointer;
}

Address Pointer::word() const
{
    return address.mode == Mode::Uniform ? Address::pushConstant(address.word * 4) : address;
}

uint32_t Pointer::componentStride() const
{
    return type->element ? wordsToChild(address, type, 1) : 0;
}

Pointer Pointer::child(uint32_t index) const
{
    if (m_picks == Picks::Block)
        return blockChild(index);
    if (m_picks == Picks::Descriptor && (type->isArray() || address.mode == Mode::Uniform))
        return descriptorChild(index);
    Pointer result = into(address, type->child(index));
    if (m_picks == Picks::Vertex) {
        result.address.element = index;
        result.m_picks = isVaryingBlock(result.type) ? Picks::Block : Picks::Memory;
    } else {
        result.address.word += wordsToChild(address, type, index);
    }
    return result;
}

Pointer Pointer::descriptorChild(uint32_t index) const
{
    Pointer result = *this;
    result.type = type->child(index);
    if (address.mode == Mode::Uniform) {
        result.m_numbersWord += wordsToChild(address, type, index);
        if (result.type->handleCount() == 0)
            return into({.mode = Mode::Uniform, .word = result.m_numbersWord}, result.type);
    }
    if (type->isArray()) {
        result.m_run.enterArray(type);
        result.m_position = m_position * type->length + index;
    } else {
        result.m_run.enterMember(type, index);
    }
    result.address.element = result.m_run.base + result.m_position;
    return result;
}

Pointer Pointer::blockChild(uint32_t index) const
{
    Pointer result = into(address, type->child(index));
    if (type->isArray()) {
        result.m_picks = Picks::Block;
        result.m_position = m_position * type->length + index;
    } else {
        const Varying &member = type->members[index].varying;
        result.address.word = (member.location + m_position * blockStride(type)) * 4 + member.component;
    }
    return result;
}

Address descriptorAddress(const Shader &shader, Mode mode, uint32_t index, uint32_t Variable::*firstIndex)
{
    const Variable *owner = nullptr;
    for (const Variable *variable :
         shader.variables(modesOf(mode) | (mode == Mode::Ssbo ? modesOf(Mode::AtomicCounter) : 0))) {
        if (variable->*firstIndex <= index && (!owner || variable->*firstIndex > owner->*firstIndex))
            owner = variable;
    }
    if (!owner)
        return {mode, 0, index};
    Address address = firstDescriptor(shader, *owner);
    address.element = index - owner->*firstIndex;
    return address;
}

} // namespace passlens
