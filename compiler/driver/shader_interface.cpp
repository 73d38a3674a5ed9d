#include "compiler/driver/shader_interface.h"

#include "compiler/spirv/literals.h"

#include <algorithm>

namespace passlens::driver {
namespace {

using spv::Op;

constexpr uint32_t unsizedArrayLength = 16;

Specialisations merged(Specialisations users, const Specialisations &files)
{
    users.insert(files.begin(), files.end());
    return users;
}

bool isArray(SpirvInstruction type)
{
    return type.opcode() == Op::OpTypeArray || type.opcode() == Op::OpTypeRuntimeArray;
}

/// Their literals could be taken for ids, and none takes a resource's variable.
bool hasLiterals(Op opcode)
{
    return opcode == Op::OpLine || opcode == Op::OpExtInst || opcode == Op::OpSwitch || opcode == Op::OpVectorShuffle ||
           opcode == Op::OpCompositeExtract || opcode == Op::OpCompositeInsert;
}

} // namespace

ShaderInterface::ShaderInterface(const SpirvModule &module, EntryPoint entryPoint,
                                 const Specialisations &specialisations)
    : m_module(module), m_entryPoint(std::move(entryPoint)), m_given(merged(specialisations, module.specialisations)),
      m_index(module), m_constants(m_index, m_given)
{
    findUses();
}

void ShaderInterface::findUses()
{
    for (std::vector<SpirvId> functions{m_entryPoint.function}; !functions.empty();) {
        uint32_t at = m_index.indexOf(functions.back());
        functions.pop_back();
        for (; m_index.at(at).opcode() != Op::OpFunctionEnd; ++at) {
            const SpirvInstruction instruction = m_index.at(at);
            if (instruction.opcode() == Op::OpFunctionCall && !m_used.contains(instruction[3]))
                functions.push_back(instruction[3]);
            for (const uint32_t word :
                 hasLiterals(instruction.opcode()) ? std::span<const uint32_t>() : instruction.from(1)) {
                if (instruction.opcode() == Op::OpFunctionCall || m_index.definition(word).opcode() == Op::OpVariable)
                    m_used.insert(word);
            }
        }
    }
}

JobShader ShaderInterface::describe()
{
    JobShader shader{stage(), m_entryPoint.name, m_module.words};
    for (uint32_t i = 0; i < m_index.firstFunction(); ++i) {
        const SpirvId constant = m_index.at(i).resultId();
        const spirv::Decoration *id = m_index.find(constant, spv::Decoration::SpecId);
        if (!id || !m_given.contains(id->value) || !m_constants.find(constant) ||
            std::ranges::count(shader.specialisations, id->value, &Specialisation::id) != 0)
            continue;
        const SpirvInstruction type = m_index.typeOf(constant);
        if (!spirv::baseTypeOf(type)) {
            m_index.setCurrent(i);
            m_index.refuse({TR_NOOP("Mesa", "specialisation constant {0} has {1} bits, and cannot be set here"),
                            id->value, type[2]});
        }
        const uint32_t bytes = type.opcode() == Op::OpTypeBool ? 4 : type[2] / 8;
        shader.specialisations.push_back({id->value, bytes, m_constants.find(constant)->bits[0]});
    }
    return shader;
}

std::vector<SpirvId> ShaderInterface::varyings(spv::StorageClass storage) const
{
    const auto isBuiltIn = [&](SpirvId id) {
        return std::ranges::count(m_index.decorationsOf(id), spv::Decoration::BuiltIn, &spirv::Decoration::kind) != 0;
    };
    std::set<SpirvId> found;
    for (uint32_t i = 0; i < m_index.firstFunction(); ++i) {
        const SpirvInstruction entry = m_index.at(i);
        if (entry.opcode() != Op::OpEntryPoint || entry[2] != m_entryPoint.function)
            continue;
        for (const SpirvId variable : entry.from(3 + entry.stringAt(3).size() / 4 + 1)) {
            if (spv::StorageClass(m_index.definition(variable)[3]) == storage && !isBuiltIn(variable) &&
                !isBuiltIn(withoutArrays(typeOfVariable(variable))))
                found.insert(variable);
        }
    }
    return {found.begin(), found.end()};
}

std::vector<SpirvId> ShaderInterface::resources() const
{
    std::vector<SpirvId> found;
    for (uint32_t i = 0; i < m_index.firstFunction(); ++i) {
        const SpirvInstruction variable = m_index.at(i);
        const auto storage = spv::StorageClass(variable[3]);
        if (variable.opcode() == Op::OpVariable &&
            (storage == spv::StorageClass::UniformConstant || storage == spv::StorageClass::Uniform ||
             storage == spv::StorageClass::StorageBuffer))
            found.push_back(variable[2]);
    }
    return found;
}

std::optional<uint32_t> ShaderInterface::mode(spv::ExecutionMode mode) const
{
    for (uint32_t i = 0; i < m_index.firstFunction(); ++i) {
        const SpirvInstruction instruction = m_index.at(i);
        if (instruction.opcode() == Op::OpExecutionMode && instruction[1] == m_entryPoint.function &&
            spv::ExecutionMode(instruction[2]) == mode)
            return instruction[3];
    }
    return std::nullopt;
}

SpirvId ShaderInterface::withoutArrays(SpirvId type) const
{
    while (isArray(m_index.definition(type)))
        type = m_index.definition(type)[2];
    return type;
}

uint32_t ShaderInterface::lengthOf(SpirvInstruction array) const
{
    return array.opcode() == Op::OpTypeArray ? m_constants.scalar(array[3]) : unsizedArrayLength;
}

uint32_t ShaderInterface::elementsOf(SpirvId type) const
{
    uint64_t count = 1;
    for (SpirvInstruction array = m_index.definition(type); isArray(array); array = m_index.definition(array[2]))
        count = std::min<uint64_t>(count * lengthOf(array), UINT32_MAX);
    return uint32_t(count);
}

uint32_t ShaderInterface::decoration(SpirvId id, spv::Decoration kind) const
{
    const spirv::Decoration *found = m_index.find(id, kind);
    return found ? found->value : 0;
}

Diagnostic ShaderInterface::errorAt(SpirvId variable, Message message) const
{
    Diagnostic error(m_module.locations[m_index.indexOf(variable)], std::move(message));
    error.path = m_module.sourcePaths[error.location.file];
    return error;
}

std::optional<Diagnostic> ShaderInterface::refusal() const
{
    std::optional<Diagnostic> error = m_index.refusal();
    if (error)
        error->path = m_module.sourcePaths[error->location.file];
    return error;
}

} // namespace passlens::driver
