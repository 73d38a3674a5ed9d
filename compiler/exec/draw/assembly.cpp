#include "compiler/exec/draw/assembly.h"

namespace passlens::exec {

Primitive primitiveOf(Topology topology)
{
    switch (topology) {
    case Topology::Points: return Primitive::Points;
    case Topology::Lines:
    case Topology::LineStrip:
    case Topology::LineLoop: return Primitive::Lines;
    case Topology::Triangles:
    case Topology::TriangleStrip:
    case Topology::TriangleFan: return Primitive::Triangles;
    case Topology::LinesAdjacency:
    case Topology::LineStripAdjacency: return Primitive::LinesAdjacency;
    case Topology::TrianglesAdjacency:
    case Topology::TriangleStripAdjacency: return Primitive::TrianglesAdjacency;
    case Topology::Patches: break;
    }
    return Primitive::Unspecified;
}

void assemble(Topology topology, uint32_t first, uint32_t count, bool openGl, PrimitiveList &list)
{
    list.size = vertexCount(primitiveOf(topology));
    const auto add = [&](std::initializer_list<uint32_t> vertices) {
        for (const uint32_t vertex : vertices)
            list.indices.push_back(first + vertex);
    };
    const auto addRuns = [&](uint32_t stride) {
        for (uint32_t start = 0; start + list.size <= count; start += stride) {
            for (uint32_t i = 0; i < list.size; ++i)
                add({start + i});
        }
    };

    switch (topology) {
    case Topology::LineStrip:
    case Topology::LineStripAdjacency: addRuns(1); break;
    case Topology::LineLoop:
        addRuns(1);
        if (count >= 2)
            add({count - 1, 0});
        break;
    case Topology::TriangleStrip:
        // Every other triangle is turned over, so that all have one winding.
        for (uint32_t i = 0; i + 3 <= count; ++i) {
            if (i % 2 == 0)
                add({i, i + 1, i + 2});
            else if (openGl)
                add({i + 1, i, i + 2});
            else
                add({i, i + 2, i + 1});
        }
        break;
    case Topology::TriangleFan:
        for (uint32_t i = 1; i + 2 <= count; ++i) {
            if (openGl)
                add({0, i, i + 1});
            else
                add({i, i + 1, 0});
        }
        break;
    case Topology::TriangleStripAdjacency:
        for (uint32_t i = 0; i + 6 <= count; i += 2) {
            const uint32_t behind = i == 0 ? 1 : i - 2;
            const uint32_t ahead = i + 8 <= count ? i + 6 : i + 5;
            const uint32_t beside = i + 3;
            if (i % 4 == 0)
                add({i, behind, i + 2, ahead, i + 4, beside});
            else if (openGl)
                add({i + 2, behind, i, beside, i + 4, ahead});
            else
                add({i, beside, i + 4, ahead, i + 2, behind});
        }
        break;
    default: addRuns(list.size); break;
    }
}

} // namespace passlens::exec
