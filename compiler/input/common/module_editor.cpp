#include "compiler/input/common/module_editor.h"

namespace passlens {

ModuleEditor::ModuleEditor(const SpirvModule &module)
    : m_module(module), m_instructions(splitInstructions(module.words))
{
    for (const SpirvInstruction instruction : m_instructions) {
        if (const uint32_t id = instruction.resultId())
            m_definitions.try_emplace(id, instruction);
    }
}

SpirvModule ModuleEditor::copy(const std::function<void(SpirvInstruction, Words &)> &edit)
{
    m_copy = m_module;
    m_copy.words.resize(spirvHeaderWords);
    m_copy.locations.clear();
    for (size_t i = 0; i < m_instructions.size(); ++i) {
        const std::span<const uint32_t> original = m_instructions[i].from(0);
        Words words(original.begin(), original.end());
        m_place = m_module.locations[i];
        edit(m_instructions[i], words);
        if (!words.empty())
            add(words);
    }
    return std::move(m_copy);
}

void ModuleEditor::add(std::span<const uint32_t> instruction)
{
    m_copy.words.insert(m_copy.words.end(), instruction.begin(), instruction.end());
    m_copy.locations.push_back(m_place);
}

uint32_t ModuleEditor::addValue(spv::Op opcode, uint32_t type, const Words &operands)
{
    const uint32_t id = newId();
    Words words{firstWord(opcode, 3 + operands.size()), type, id};
    words.insert(words.end(), operands.begin(), operands.end());
    add(words);
    return id;
}

SpirvInstruction ModuleEditor::definition(uint32_t id) const
{
    static constexpr uint32_t nothing = firstWord(spv::Op::OpNop, 1);
    const auto found = m_definitions.find(id);
    return found != m_definitions.end() ? found->second : SpirvInstruction(&nothing);
}

} // namespace passlens
