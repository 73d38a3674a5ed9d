#include "compiler/exec/memory.h"

#include "compiler/ir/layout.h"

#include <fmt/core.h>

namespace passlens {
namespace {

constexpr Modes boundModes = modesOf(Mode::Uniform, Mode::Image, Mode::Ubo, Mode::Ssbo);

bool isVarying(Mode mode)
{
    return mode == Mode::ShaderIn || mode == Mode::ShaderOut;
}

uint32_t offsetOfChild(const Type *type, uint32_t index, Layout layout)
{
    return type->isStruct() ? memberOffset(type, index, layout) : index * elementStride(type, layout);
}

} // namespace

std::string toString(const Address &address)
{
    const std::string_view mode = modeNames[size_t(address.mode)];
    if (isVarying(address.mode))
        return fmt::format("{} location {} component {}", mode, address.word / 4, address.word % 4);
    return fmt::format("{} set {} binding {}[{}] byte {}", mode, address.set, address.binding, address.element,
                       address.word * 4);
}

Pointer Pointer::to(const Variable &variable)
{
    Pointer pointer{{variable.mode}, variable.type, (modesOf(variable.mode) & boundModes) != 0};
    if (pointer.isDescriptor)
        pointer.address = {variable.mode, variable.set, variable.binding};
    else if (isVarying(variable.mode))
        pointer.address.word = variable.varying.location * 4 + variable.varying.component;
    else if (variable.mode == Mode::SystemValue)
        pointer.address = Address::systemValue(variable.systemValue);
    else if (variable.mode != Mode::PushConst)
        pointer.address.binding = variable.id;
    return pointer;
}

Pointer Pointer::child(uint32_t index) const
{
    Pointer result{address, type->child(index), isDescriptor && type->isArray()};
    uint32_t &word = result.address.word;
    if (result.isDescriptor) {
        result.address.element += index * descriptorCount(type->element);
    } else if (modesOf(address.mode) & modesOf(Mode::Ubo, Mode::Ssbo, Mode::PushConst)) {
        word += offsetOfChild(type, index, Layout::Explicit) / 4;
    } else if (!isVarying(address.mode) || type->isVector() || isCompactSlot(word / 4)) {
        word += offsetOfChild(type, index, Layout::Packed) / 4;
    } else if (type->isStruct() && type->members[index].varying.location != NoSlot) {
        word = type->members[index].varying.location * 4 + type->members[index].varying.component;
    } else {
        word += offsetOfChild(type, index, Layout::Leaves) * 4;
    }
    return result;
}

Address descriptorAddress(const Shader &shader, Mode mode, uint32_t index, uint32_t Variable::*firstIndex)
{
    for (const Variable *variable : shader.variables(modesOf(mode))) {
        const uint32_t first = variable->*firstIndex;
        if (index >= first && index - first < descriptorCount(variable->type))
            return {mode, variable->set, variable->binding, index - first};
    }
    return {mode, 0, index};
}

} // namespace passlens
