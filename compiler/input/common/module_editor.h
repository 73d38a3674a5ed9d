#pragma once

#include "compiler/input/common/spirv_instruction.h"
#include "compiler/input/common/spirv_module.h"

#include <unordered_map>

namespace passlens {

constexpr uint32_t firstWord(spv::Op opcode, size_t words)
{
    return uint32_t(words) << spv::WordCountShift | uint32_t(opcode);
}

/// Copies a module's words and locations, with changes. The module need not be valid.
class ModuleEditor
{
public:
    using Words = std::vector<uint32_t>;

    explicit ModuleEditor(const SpirvModule &module);

    /// `edit` may change the words of each instruction, clear them to drop it, and add() others before it.
    SpirvModule copy(const std::function<void(SpirvInstruction, Words &)> &edit);
    void add(std::span<const uint32_t> instruction);
    uint32_t newId() { return m_copy.words[spirvBoundWord]++; }
    /// Adds an instruction with a result type, and returns its new id.
    uint32_t addValue(spv::Op opcode, uint32_t type, const Words &operands = {});

    // Each is an OpNop if there is none.
    SpirvInstruction definition(uint32_t id) const;
    SpirvInstruction typeOf(uint32_t value) const { return definition(definition(value).resultTypeId()); }

private:
    const SpirvModule &m_module;
    std::vector<SpirvInstruction> m_instructions;
    std::unordered_map<uint32_t, SpirvInstruction> m_definitions;
    SpirvModule m_copy;
    SourceLocation m_place;
};

} // namespace passlens
