#pragma once

#include "compiler/exec/draw/draw.h"
#include "compiler/exec/program/snapshot.h"

// The state of OpenGL's compatibility profile that shaders can see.
namespace passlens::exec::script {

/// Column by column.
using Matrix = std::array<Float4, 4>;

constexpr Matrix identity{{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}}};
constexpr uint32_t clipPlaneCount = 8;
constexpr uint32_t textureCoordinateCount = 8;

/// No command changes the model-view matrix or a texture matrix, so they are the identity.
struct FixedFunction
{
    void setOrtho(float left, float right, float bottom, float top);
    void setFrustum(float left, float right, float bottom, float top, float near, float far);

    /// Fills the uniforms that have gl_ names.
    void setUniforms(const Reflection &reflection, Resources &resources) const;
    /// What the attributes are where no array gives them.
    Varyings currentAttributes(std::span<const VaryingInfo> attributes) const;
    /// What stands in for a vertex shader.
    Float4 project(const Float4 &position) const;
    /// Makes clip distances from the planes, unless the shaders write their own.
    void addUserClipping(const Snapshot &snapshot, Program &program, Draw &draw) const;

    Matrix projection = identity;
    Matrix inverseProjection = identity;
    std::array<Float4, clipPlaneCount> clipPlanes{};
    std::map<std::string, Float4> attributes{{"gl_Color", {1, 1, 1, 1}}, {"gl_Normal", {0, 0, 1, 1}}};
};

/// The vertex attribute that a varying passes on where there is no vertex shader. Other names stay as they are.
std::string attributeBehind(std::string_view name);

} // namespace passlens::exec::script
