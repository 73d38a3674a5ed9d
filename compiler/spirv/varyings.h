#pragma once

#include "compiler/ir/shader.h"
#include "compiler/spirv/types.h"

namespace passlens::spirv {

/// Gives inputs and outputs their types, locations and interpolation.
class Varyings
{
public:
    Varyings(ModuleIndex &module, Types &types, Shader &shader);

    /// Whether it is a built-in, or a block of them.
    bool isBuiltIn(SpirvId id) const;
    /// Chooses the locations of all the shader's own inputs and outputs, which depend on each other.
    void place(std::span<const SpirvId> ids);
    /// `variable` has its name and mode already.
    void describe(SpirvId id, Variable &variable);

private:
    /// What has a location of its own: a member of a block, or else the whole variable.
    struct Part
    {
        Member member{};                    ///< Only a built-in has its location here.
        std::optional<uint64_t> location{}; ///< Of the shader's own, from 0 for those of a patch too.
        uint64_t laterSlots = 0;            ///< In an array of blocks, how much further the last block lies.
        bool isPatch = false;
        bool isSecondColour = false;

        bool isBuiltIn() const { return member.varying.location != NoSlot; }
        uint64_t slots() const { return member.type->slotCount() + laterSlots; }
    };

    struct Draft
    {
        SpirvId id = 0;
        Mode mode = Mode::ShaderIn;
        bool isBlock = false;
        bool perVertex = false;
        uint64_t blocks = 1; ///< More in an array of them, of which the parts describe the first.
        std::vector<Part> parts{};
    };

    Draft read(SpirvId id);
    void decorate(Part &part, const Decoration &decoration, Mode mode);
    std::vector<Part> readMembers(SpirvId block, Part next, Mode mode);
    bool isPerVertex(const Draft &draft) const;
    void spreadWideAttributes();
    void chooseFreeLocations();
    Varying finish(const Part &part, Mode mode);

    ModuleIndex &m_module;
    Types &m_types;
    Shader &m_shader;
    std::map<SpirvId, Draft> m_drafts;
};

} // namespace passlens::spirv
