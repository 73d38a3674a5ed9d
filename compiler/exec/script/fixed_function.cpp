#include "compiler/exec/script/fixed_function.h"

#include "compiler/exec/script/arguments.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace passlens::exec::script {
namespace {

constexpr Float4 opaqueBlack{0, 0, 0, 1};
constexpr Float4 one{1, 1, 1, 1};

/// The initial values that are not zero, by a pattern in which * stands for anything. The first that fits counts.
constexpr Choice<Float4> initialValues[] = {
    {"gl_DepthRange.far", one},
    {"gl_DepthRange.diff", one},
    {"gl_NumSamples", one},
    {"gl_NormalScale", one},
    {"gl_*PlaneS", {1, 0, 0, 0}},
    {"gl_*PlaneT", {0, 1, 0, 0}},
    {"gl_Point.size", one},
    {"gl_Point.sizeMax", {255}},
    {"gl_Point.fadeThresholdSize", one},
    {"gl_Point.distanceConstantAttenuation", one},
    {"gl_*Material.ambient", {0.2f, 0.2f, 0.2f, 1}},
    {"gl_*Material.diffuse", {0.8f, 0.8f, 0.8f, 1}},
    {"gl_LightModel.ambient", {0.2f, 0.2f, 0.2f, 1}},
    {"gl_*.sceneColor", {0.04f, 0.04f, 0.04f, 1}},
    {"gl_LightSource[0].diffuse", one},
    {"gl_LightSource[0].specular", one},
    {"gl_*LightProduct[0].diffuse", {0.8f, 0.8f, 0.8f, 1}},
    {"gl_*.emission", opaqueBlack},
    {"gl_*.ambient", opaqueBlack},
    {"gl_*.diffuse", opaqueBlack},
    {"gl_*.specular", opaqueBlack},
    {"gl_*.position", {0, 0, 1, 0}},
    {"gl_*.halfVector", {0, 0, 1, 1}},
    {"gl_*.spotDirection", {0, 0, -1}},
    {"gl_*.spotCutoff", {180}},
    {"gl_*.spotCosCutoff", {-1}},
    {"gl_*.constantAttenuation", one},
    {"gl_Fog.density", one},
    {"gl_Fog.end", one},
    {"gl_Fog.scale", one},
};

Float4 initialValueOf(std::string_view name)
{
    for (const auto &[pattern, value] : initialValues) {
        const size_t star = pattern.find('*');
        if (star == pattern.npos
                ? name == pattern
                : name.starts_with(pattern.substr(0, star)) && name.ends_with(pattern.substr(star + 1)))
            return value;
    }
    return {};
}

Matrix transposed(const Matrix &matrix)
{
    Matrix result{};
    for (size_t i = 0; i < 16; ++i)
        result[i / 4][i % 4] = matrix[i % 4][i / 4];
    return result;
}

float dot(const Float4 &a, const Float4 &b)
{
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0f);
}

Float4 multiply(const Matrix &matrix, const Float4 &vector)
{
    const Matrix rows = transposed(matrix);
    return {dot(rows[0], vector), dot(rows[1], vector), dot(rows[2], vector), dot(rows[3], vector)};
}

/// A vector is the first column.
Matrix valueOf(const FixedFunction &state, std::string_view name, uint32_t element)
{
    const auto has = [&](std::string_view part) { return name.find(part) != name.npos; };
    if (has("ProjectionMatrix")) {
        const Matrix &matrix = has("Inverse") ? state.inverseProjection : state.projection;
        return has("Transpose") ? transposed(matrix) : matrix;
    }
    if (has("Matrix"))
        return identity;
    return {name == "gl_ClipPlane" ? state.clipPlanes[element % clipPlaneCount] : initialValueOf(name)};
}

} // namespace

void FixedFunction::setOrtho(float left, float right, float bottom, float top)
{
    const float width = right - left;
    const float height = top - bottom;
    projection = {
        {{2 / width}, {0, 2 / height}, {0, 0, -1}, {-(right + left) / width, -(top + bottom) / height, 0, 1}}};
    inverseProjection = {{{width / 2}, {0, height / 2}, {0, 0, -1}, {(right + left) / 2, (top + bottom) / 2, 0, 1}}};
}

void FixedFunction::setFrustum(float left, float right, float bottom, float top, float near, float far)
{
    const float x = 2 * near / (right - left);
    const float y = 2 * near / (top - bottom);
    const float a = (right + left) / (right - left);
    const float b = (top + bottom) / (top - bottom);
    const float c = (far + near) / (near - far);
    const float d = 2 * far * near / (near - far);
    projection = {{{x}, {0, y}, {a, b, c, -1}, {0, 0, d}}};
    inverseProjection = {{{1 / x}, {0, 1 / y}, {0, 0, 0, 1 / d}, {a / x, b / y, -1, c / d}}};
}

void FixedFunction::setUniforms(const Reflection &reflection, Resources &resources) const
{
    for (const NumberInfo &number : reflection.numbers) {
        for (uint32_t element = 0; number.name.starts_with("gl_") && element < number.elements; ++element) {
            const Matrix value = valueOf(*this, number.name, element);
            for (uint32_t column = 0; column < number.columns; ++column) {
                for (uint32_t row = 0; row < number.rows; ++row)
                    resources.setNumber(number, element, column, row, fromDouble(number.base, value[column][row]));
            }
        }
    }
}

Varyings FixedFunction::currentAttributes(std::span<const VaryingInfo> declared) const
{
    Varyings vertex;
    for (const VaryingInfo &attribute : declared) {
        const auto current = attributes.find(attributeBehind(attribute.name));
        const Float4 &value = current == attributes.end() ? opaqueBlack : current->second;
        const uint32_t width = bitSizeOf(attribute.base) == 64 ? 2 : 1;
        for (uint32_t i = 0; i < attribute.components * width; ++i) {
            const uint64_t bits = fromDouble(attribute.base, value[(attribute.firstWord % 4 + i) / width % 4]);
            vertex.write(attribute.firstWord + i, uint32_t(bits >> 32 * (i % width)));
        }
    }
    return vertex;
}

Float4 FixedFunction::project(const Float4 &position) const
{
    return multiply(projection, position);
}

void FixedFunction::addUserClipping(const Snapshot &snapshot, Program &program, Draw &draw) const
{
    if (draw.clipPlanes == 0)
        return;
    // gl_PerVertex declares a distance even if the shader writes none, so only the vertices can tell.
    const uint32_t declared = std::exchange(program.clipDistances, clipPlaneCount);
    const auto clip = [this, declared](Varyings &vertex, const Float4 &place) {
        constexpr uint32_t first = SlotClipDistance0 * 4;
        bool hasOwn = false;
        for (uint32_t i = 0; i < declared; ++i)
            hasOwn |= vertex.written[first + i];
        for (uint32_t i = hasOwn ? declared : 0; i < clipPlaneCount; ++i)
            vertex.write(first + i, hasOwn ? 0 : std::bit_cast<uint32_t>(dot(clipPlanes[i], place)));
    };
    for (const Stage last : {Stage::Geometry, Stage::TessEval, Stage::Vertex}) {
        if (!snapshot.shader(last))
            continue;
        const std::vector<VaryingInfo> outputs = listVaryings(*snapshot.shader(last), Mode::ShaderOut);
        const auto found = std::ranges::find(outputs, "gl_ClipVertex", &VaryingInfo::name);
        // Without gl_ClipVertex, drivers take the position as it is.
        const uint32_t slot = found == outputs.end() ? uint32_t(SlotPosition) : found->firstWord / 4;
        draw.onVertex = [=](const Invocation &invocation, uint32_t, Varyings &vertex) {
            if (invocation.stage == last)
                clip(vertex, std::bit_cast<Float4>(vertex.locations[slot]));
        };
        return;
    }
    for (Varyings &vertex : draw.vertices)
        clip(vertex, multiply(inverseProjection, std::bit_cast<Float4>(vertex.locations[SlotPosition])));
}

std::string attributeBehind(std::string_view name)
{
    constexpr std::string_view coordinates = "gl_TexCoord[";
    if (name.starts_with(coordinates))
        return std::string("gl_MultiTexCoord") + name[coordinates.size()];
    return std::string(name == "gl_FrontColor" ? "gl_Color" : name);
}

} // namespace passlens::exec::script
