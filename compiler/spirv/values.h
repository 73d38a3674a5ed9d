#pragma once

#include "compiler/ir/builder.h"
#include "compiler/spirv/variables.h"

namespace passlens::spirv {

/// The vectors of a matrix, array or struct, depth first. A scalar or vector is its own one leaf.
using Leaves = std::vector<Value *>;

/// What each SPIR-V id has become in the IR. The IR has no composite values, so a matrix is its columns, and an array
/// or struct is either its leaves or a pointer to memory that holds it for as long as it is needed.
class Values
{
public:
    Values(ModuleIndex &module, const Constants &constants, Types &types, Variables &variables, Builder &builder);

    /// A scalar or vector, or the address of a pointer.
    Value *vector(SpirvId id);
    /// An integer as the 32 bits that the IR indexes with.
    Value *index(SpirvId id);
    Leaves leaves(SpirvId id);
    Value *pointer(SpirvId id);
    /// What lies at an address, as a pointer with the type of `model`.
    Value *pointerAt(Value *address, SpirvId model);
    /// The pointer to the variable that a texture, sampler or image was loaded from.
    Value *handle(SpirvId id);
    /// The same for the sampler of a sampled image.
    Value *sampler(SpirvId id);

    /// A scalar, a vector, a pointer, or the address that stands for a pointer.
    void define(SpirvId id, Value *value) { entry(id) = {value}; }
    void defineLeaves(SpirvId id, Leaves leaves);
    void defineSampledImage(SpirvId id, Value *texture, Value *sampler) { entry(id) = {texture, sampler}; }
    /// The part of a value that a path of members and elements leads to; with an empty path, a copy.
    void defineAsPart(SpirvId id, SpirvId whole, std::span<const uint32_t> path);

    /// Defines the id as what the pointer points at now.
    void load(SpirvId id, Value *pointer, uint32_t access = 0);
    /// The same for memory that nothing will write while the id is in use.
    void loadUnchanging(SpirvId id, Value *pointer);
    void store(Value *pointer, SpirvId id, uint32_t access = 0);
    void copy(Value *target, uint32_t targetAccess, Value *source, uint32_t sourceAccess);
    /// Call it before moving the builder back within a block.
    void forgetConstants();
    /// Drops what the instruction at an index has become, and gives its value or pointer and its sampler, or nulls.
    std::array<Value *, 2> release(uint32_t index);

private:
    struct Entry
    {
        Value *value = nullptr; ///< For an array, a struct or a handle, the pointer to it.
        Value *sampler = nullptr;
        Leaves leaves{};
        bool changes = false; ///< The memory that holds it is only safe until the next write.
    };

    Entry &entry(SpirvId id) { return m_entries[m_module.indexOf(id)]; }
    Value *addressOf(SpirvId pointer);
    void appendConstant(const ConstantTree *tree, const Type *type, Leaves &leaves);
    void appendLoads(Value *pointer, uint32_t access, Leaves &leaves);
    void storeLeaves(Value *pointer, uint32_t access, std::span<Value *const> &leaves);
    bool isUsedBeforeNextWrite(SpirvId id);

    ModuleIndex &m_module;
    const Constants &m_constants;
    Types &m_types;
    Variables &m_variables;
    Builder &m_builder;
    std::vector<Entry> m_entries;
    std::vector<uint32_t> m_lastUse; ///< For each instruction; found when it is first needed.
    uint64_t m_leavesHeld = 0;
};

/// Where a path leads within a type's leaves. It ends at a vector at the latest, and leaves `path` with the rest.
struct LeafRange
{
    LeafRange(const Type *whole, std::span<const uint32_t> &path);

    const Type *type;
    size_t first = 0;
    bool exists = true; ///< An index can be past the end of an array whose length was specialised.
};

} // namespace passlens::spirv
