#pragma once

#include "compiler/input/common/spirv_instruction.h"
#include "compiler/input/common/spirv_module.h"

#include <set>

namespace passlens::spirv {

using spv::Op;
/// A result id of SPIR-V.
using SpirvId = uint32_t;

constexpr Text transformFeedbackRefusal = TR_NOOP("SpirvToIr", "transform feedback ({0}) is not supported");
constexpr Text streamRefusal =
    TR_NOOP("SpirvToIr", "vertex stream {0} is not supported, nor is any but stream 0 (GeometryStreams)");

inline bool isArray(SpirvInstruction type)
{
    return type.opcode() == Op::OpTypeArray || type.opcode() == Op::OpTypeRuntimeArray;
}

/// Whether an operand has any bit of one of SPIR-V's masks.
template <typename Mask>
bool hasAny(uint32_t bits, Mask mask)
{
    return (bits & uint32_t(mask)) != 0;
}

struct Decoration
{
    static constexpr uint32_t whole = ~uint32_t(0);

    spv::Decoration kind{};
    uint32_t value = 0;      ///< Its first operand.
    uint32_t member = whole; ///< Of a struct.
    uint32_t index = 0;      ///< Of the instruction that gives it.
};

/// Finds what a module says about an id. It also knows which instruction is being translated, and keeps the first
/// refusal. After a refusal every part of the translator goes on with stand-ins of the right shape, until the
/// instruction ends.
class ModuleIndex
{
public:
    explicit ModuleIndex(const SpirvModule &module);

    uint32_t size() const { return uint32_t(m_instructions.size()); }
    SpirvInstruction at(uint32_t index) const { return m_instructions[index]; }
    /// The index of the instruction that defines an id. Tables use it as their key, since ids may be sparse.
    uint32_t indexOf(SpirvId id) const { return id < m_indexOfId.size() ? m_indexOfId[id] : 0; }
    SpirvInstruction definition(SpirvId id) const { return at(indexOf(id)); }
    /// The instruction that defines the type of a value.
    SpirvInstruction typeOf(SpirvId value) const { return definition(definition(value)[1]); }
    bool isPointer(SpirvId value) const { return typeOf(value).opcode() == Op::OpTypePointer; }
    /// The type within any arrays.
    SpirvId withoutArrays(SpirvId type) const;
    /// The index of an entry point's OpEntryPoint.
    uint32_t indexOf(const EntryPoint &entryPoint) const;
    /// The global variables that it lists.
    std::span<const SpirvId> interfaceOf(const EntryPoint &entryPoint) const;
    /// Types, constants and global variables come before this index.
    uint32_t firstFunction() const { return m_firstFunction; }
    Origin originAt(uint32_t index) const { return {m_module.locations[index], index + 1}; }

    /// From OpName or else from the assembly's text, without the signature that glslang adds to a function.
    std::string_view nameOf(SpirvId id, std::string_view fallback = {}) const;
    std::vector<std::string> memberNames(SpirvId structure) const;
    /// Those of its members too.
    std::span<const Decoration> decorationsOf(SpirvId id) const;
    const Decoration *find(SpirvId id, spv::Decoration kind) const;
    std::optional<spv::BuiltIn> builtInOf(SpirvId id) const;
    // Anywhere in the module.
    bool uses(spv::Decoration kind) const { return m_decorationKinds.contains(kind); }
    bool uses(spv::BuiltIn builtIn) const { return m_builtIns.contains(builtIn); }
    bool uses(spv::Capability capability) const { return m_capabilities.contains(capability); }
    bool uses(Op opcode) const { return m_opcodes[size_t(opcode)]; }
    /// Refuses any decoration of the id that would change the code in a way that we do not implement.
    void checkDecorations(SpirvId id);

    uint32_t current() const { return m_current; }
    void setCurrent(uint32_t index) { m_current = index; }
    /// At the current instruction.
    void refuse(Message why);
    /// Refuses with the name that assembly has for one word of an instruction: 0 is the opcode, 1 the next.
    void refuseByName(Text pattern, uint32_t index, size_t word);
    const std::optional<Diagnostic> &refusal() const { return m_refusal; }
    bool refused() const { return m_refusal.has_value(); }

private:
    struct Annotations
    {
        std::string_view name;
        std::vector<Decoration> decorations;
        std::vector<SpirvInstruction> memberNames;
    };

    void annotate(uint32_t index);
    Annotations &annotationsOf(SpirvId id);

    const SpirvModule &m_module;
    std::vector<SpirvInstruction> m_instructions;
    std::vector<uint32_t> m_indexOfId;
    std::vector<uint32_t> m_annotationsAt;     ///< For each instruction, an index into m_annotations.
    std::vector<Annotations> m_annotations{1}; ///< The first is empty.
    std::set<spv::Decoration> m_decorationKinds;
    std::set<spv::BuiltIn> m_builtIns;
    std::set<spv::Capability> m_capabilities;
    std::vector<bool> m_opcodes;
    uint32_t m_firstFunction = 0;
    uint32_t m_current = 0;
    std::optional<Diagnostic> m_refusal;
};

} // namespace passlens::spirv
