#pragma once

#include "compiler/ir/type.h"

namespace passlens {

/// The unit in which the parts of a variable are placed.
enum class Layout : uint8_t {
    Explicit, ///< Bytes, by the offsets and strides in the type: buffers and push constants.
    Packed,   ///< Bytes, without padding: shared and scratch memory, and atomic counters.
    Leaves,   ///< One for each vector or handle.
    Slots,    ///< Slots of four words: inputs, outputs and register arrays.
    Padded,   ///< Bytes, with each vector at the start of a slot: OpenGL's loose uniforms.
};

/// The distance between the elements of an array, the columns of a matrix or (in bytes) the components of a vector.
uint32_t elementStride(const Type *type, Layout layout);
uint32_t memberOffset(const Type *type, uint32_t member, Layout layout);
/// Up to the end of the last scalar. An unsized array counts as empty.
uint64_t sizeOf(const Type *type, Layout layout);

/// Whether it is an input or output block, whose members have the locations, or an array of them.
bool isVaryingBlock(const Type *type);
/// The locations from one block of an array to the next.
uint32_t blockStride(const Type *block);

/// How many descriptors a buffer, texture or image variable of this type has: the elements of its outer arrays.
uint32_t descriptorCount(const Type *type);

/// Follows a path through structs and arrays to a texture or sampler. The handles that one path of members leads to
/// lie side by side in the variable's part of the table, whichever arrays come before, between and after the members.
/// The handle is at `base` plus a number whose digits are the array indices.
struct HandleRun
{
    void enterMember(const Type *structure, uint32_t member);
    void enterArray(const Type *array) { count *= array->length; }

    uint32_t base = 0;
    uint32_t count = 1;
};

} // namespace passlens
