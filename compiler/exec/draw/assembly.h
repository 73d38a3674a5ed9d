#pragma once

#include "compiler/exec/draw/draw.h"

namespace passlens::exec {

/// Primitives of one kind, as indices of vertices.
struct PrimitiveList
{
    size_t count() const { return indices.size() / size; }
    std::span<const uint32_t> operator[](size_t primitive) const { return {&indices[primitive * size], size}; }

    unsigned size = 1; ///< Vertices of each, with the adjacent ones.
    std::vector<uint32_t> indices{};
};

/// What a geometry shader must take to follow this topology. Unspecified for patches.
Primitive primitiveOf(Topology topology);

/// Appends the primitives of `count` vertices from `first`, and drops vertices that are left over. Apart from adjacent
/// vertices, the provoking one comes last under OpenGL and first under Vulkan. The topology is not Patches.
void assemble(Topology topology, uint32_t first, uint32_t count, bool openGl, PrimitiveList &list);

} // namespace passlens::exec
