#pragma once

#include "compiler/input/common/spirv_instruction.h"
#include "compiler/ir/variable.h"

#include <map>

namespace passlens::exec {

/// What a module says of a resource and the IR leaves out, because only the application needs it.
struct Declaration
{
    std::string name{};
    std::string blockName{};
    std::optional<uint32_t> location{};
    std::optional<uint32_t> binding{};
    std::vector<std::string> memberNames{}; ///< Of a block without an instance name.
    std::vector<uint64_t> initialiser{};    ///< Scalar by scalar, or empty.
};

class Declarations
{
public:
    explicit Declarations(std::span<const uint32_t> module);

    Declaration of(const Variable &variable) const;
    /// The module's uniforms, blocks of them, textures and images, with those that the IR lacks because no code uses
    /// them.
    std::vector<Declaration> uniforms() const;

private:
    Declaration read(SpirvInstruction variable) const;
    std::string nameOf(uint32_t id) const;
    uint64_t scalarsIn(uint32_t type) const;
    void appendScalars(uint32_t constant, std::vector<uint64_t> &scalars) const;

    std::vector<SpirvInstruction> m_instructions;
    std::map<uint32_t, SpirvInstruction> m_definitions;
    std::map<uint32_t, std::string_view> m_names;
    std::map<uint32_t, std::vector<std::string>> m_memberNames;
    std::map<std::pair<uint32_t, spv::Decoration>, uint32_t> m_decorations;
};

} // namespace passlens::exec
