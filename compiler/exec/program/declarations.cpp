#include "compiler/exec/program/declarations.h"

namespace passlens::exec {

using spv::Op;

Declarations::Declarations(std::span<const uint32_t> module) : m_instructions(splitInstructions(module))
{
    for (const SpirvInstruction instruction : m_instructions) {
        if (instruction.opcode() == Op::OpFunction)
            break;
        if (instruction.opcode() == Op::OpName)
            m_names[instruction[1]] = instruction.stringAt(2);
        else if (instruction.opcode() == Op::OpMemberName)
            m_memberNames[instruction[1]].emplace_back(instruction.stringAt(3));
        else if (instruction.opcode() == Op::OpDecorate)
            m_decorations[{instruction[1], spv::Decoration(instruction[2])}] = instruction[3];
        else if (const uint32_t id = instruction.resultId())
            m_definitions.emplace(id, instruction);
    }
}

Declaration Declarations::of(const Variable &variable) const
{
    const size_t index = variable.origin.spirv - size_t(1);
    if (index >= m_instructions.size() || m_instructions[index].opcode() != Op::OpVariable)
        return {.name = variable.name};
    return read(m_instructions[index]);
}

std::vector<Declaration> Declarations::uniforms() const
{
    std::vector<Declaration> uniforms;
    for (const auto &[id, instruction] : m_definitions) {
        const auto storage = spv::StorageClass(instruction[3]);
        if (instruction.opcode() == Op::OpVariable &&
            (storage == spv::StorageClass::UniformConstant || storage == spv::StorageClass::Uniform))
            uniforms.push_back(read(instruction));
    }
    return uniforms;
}

Declaration Declarations::read(SpirvInstruction instruction) const
{
    const uint32_t id = instruction[2];
    SpirvInstruction type = m_definitions.at(m_definitions.at(instruction[1])[3]);
    while (type.opcode() == Op::OpTypeArray || type.opcode() == Op::OpTypeRuntimeArray)
        type = m_definitions.at(type[2]);

    Declaration declaration{.name = nameOf(id), .blockName = nameOf(type[1])};
    if (declaration.name.empty() && m_memberNames.contains(type[1]))
        declaration.memberNames = m_memberNames.at(type[1]);
    if (const auto found = m_decorations.find({id, spv::Decoration::Binding}); found != m_decorations.end())
        declaration.binding = found->second;
    if (const auto found = m_decorations.find({id, spv::Decoration::Location}); found != m_decorations.end())
        declaration.location = found->second;
    if (instruction[4] != 0)
        appendScalars(instruction[4], declaration.initialiser);
    return declaration;
}

std::string Declarations::nameOf(uint32_t id) const
{
    const auto found = m_names.find(id);
    return found == m_names.end() ? std::string() : std::string(found->second);
}

uint64_t Declarations::scalarsIn(uint32_t typeId) const
{
    const SpirvInstruction type = m_definitions.at(typeId);
    switch (type.opcode()) {
    case Op::OpTypeVector:
    case Op::OpTypeMatrix: return type[3] * scalarsIn(type[2]);
    case Op::OpTypeArray: return m_definitions.at(type[3])[3] * scalarsIn(type[2]);
    case Op::OpTypeStruct: {
        uint64_t count = 0;
        for (const uint32_t member : type.from(2))
            count += scalarsIn(member);
        return count;
    }
    default: return 1;
    }
}

void Declarations::appendScalars(uint32_t constantId, std::vector<uint64_t> &scalars) const
{
    const SpirvInstruction constant = m_definitions.at(constantId);
    switch (constant.opcode()) {
    case Op::OpConstantComposite:
    case Op::OpSpecConstantComposite:
        for (const uint32_t part : constant.from(3))
            appendScalars(part, scalars);
        break;
    case Op::OpConstant:
    case Op::OpSpecConstant: scalars.push_back(constant[3] | uint64_t(constant[4]) << 32); break;
    case Op::OpConstantTrue:
    case Op::OpSpecConstantTrue: scalars.push_back(1); break;
    default: scalars.resize(scalars.size() + scalarsIn(constant[1]));
    }
}

} // namespace passlens::exec
