#pragma once

#include "compiler/ir/type.h"

namespace passlens {

/// The unit in which the parts of a variable are placed.
enum class Layout : uint8_t {
    Explicit, ///< Bytes, by the offsets and strides in the type: buffers and push constants.
    Packed,   ///< Bytes, four for each scalar and no padding: shared and scratch memory.
    Leaves,   ///< One for each vector or handle: slots of inputs and outputs, register arrays, binding tables.
};

/// The distance between the elements of an array, the columns of a matrix or (in bytes) the components of a vector.
uint32_t elementStride(const Type *type, Layout layout);
uint32_t memberOffset(const Type *type, uint32_t member, Layout layout);
/// Up to the end of the last scalar. An unsized array counts as empty.
uint64_t sizeOf(const Type *type, Layout layout);

/// How many descriptors a buffer, texture or image variable of this type has: the elements of its outer arrays.
uint32_t descriptorCount(const Type *type);

} // namespace passlens
