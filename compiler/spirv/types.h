#pragma once

#include "compiler/ir/type.h"
#include "compiler/spirv/constants.h"

namespace passlens::spirv {

/// Translates types as they are first needed, so that a refusal points at the code that needs one.
class Types
{
public:
    Types(ModuleIndex &module, const Constants &constants, TypeTable &table);

    /// For values, and for variables whose layout the compiler chooses. A pointer is its address.
    const Type *plain(SpirvId id) { return translate(id, {}); }
    const Type *ofValue(SpirvId value) { return plain(m_module.definition(value)[1]); }
    /// What a pointer type points at: with offsets and strides if it is in a buffer.
    const Type *pointee(SpirvId pointerType);
    Mode modeOf(SpirvId pointerType);
    /// The arrays that a type has around its innermost element, around another element.
    const Type *arraysAround(SpirvId id, const Type *element);
    /// The members of a struct as plain() would make them.
    std::vector<Member> plainMembers(SpirvId id) { return translateMembers(id, {}); }
    /// Refuses a type that is too large to be a value or to lie outside a buffer.
    bool checkSize(const Type *type);

private:
    /// SPIR-V puts a matrix's layout on the member that holds it.
    struct Layout
    {
        bool isExplicit = false;
        bool rowMajor = false;
        uint32_t matrixStride = 0;
    };

    const Type *translate(SpirvId id, Layout layout);
    const Type *make(SpirvId id, Layout layout);
    const Type *makeScalar(SpirvInstruction instruction);
    const Type *makeMatrix(SpirvInstruction instruction, Layout layout);
    const Type *makeAddress(SpirvInstruction pointer);
    const Type *makeArray(SpirvInstruction instruction, Layout layout);
    uint32_t lengthOf(SpirvInstruction array);
    bool checkDepth(SpirvId id);
    const Type *makeImage(SpirvInstruction instruction, bool withSampler);
    std::vector<Member> translateMembers(SpirvId id, Layout layout);
    const Type *standIn() { return m_table.vector(BaseType::Uint); }

    ModuleIndex &m_module;
    const Constants &m_constants;
    TypeTable &m_table;
    std::vector<const Type *> m_plain;
    std::vector<const Type *> m_laidOutStructs;
    std::vector<uint8_t> m_heights; ///< How deep the types within each type go.
};

/// Whether there is a texture, sampler or image anywhere in it.
bool holdsHandles(const Type *type);
/// The mode of a variable that holds textures, samplers, images or loose uniforms.
Mode opaqueMode(const Type *type);

} // namespace passlens::spirv
