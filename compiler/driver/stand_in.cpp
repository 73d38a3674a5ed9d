#include "compiler/driver/stand_in.h"

#include <fmt/core.h>

#include <algorithm>

namespace passlens::driver {
namespace {

using spv::Op;
using Kind = spv::Decoration;

/// Far more than any stage can pass on.
constexpr size_t maxComponents = 1024;

/// Declares the counterparts of one shader's inputs or outputs, and lists their scalars.
class Mirror
{
public:
    struct Scalar
    {
        std::string place;
        std::string type;
    };

    /// `vertex` picks the element of what the stand-in has for each vertex. It is empty if the stand-in has no such.
    Mirror(const ShaderInterface &shader, spv::StorageClass storage, std::string vertex)
        : m_shader(shader), m_index(shader.index()), m_isOutput(storage == spv::StorageClass::Input),
          m_vertex(std::move(vertex))
    {
        for (const SpirvId variable : shader.varyings(storage)) {
            addVariable(variable);
            if (scalars.size() > maxComponents && !error)
                error = shader.errorAt(variable, TR_NOOP("Mesa", "this is more than one stage can pass to another"));
        }
    }

    std::string declarations;
    std::vector<Scalar> scalars;
    std::optional<Diagnostic> error;

private:
    std::string prefix() const { return m_isOutput ? "out" : "in"; }

    void addVariable(SpirvId variable)
    {
        SpirvId type = m_shader.typeOfVariable(variable);
        const SpirvId element = m_shader.withoutArrays(type);
        const bool isPatch = m_index.find(variable, Kind::Patch) ||
                             std::ranges::count(m_index.decorationsOf(element), Kind::Patch, &spirv::Decoration::kind);
        if (!isPatch && m_shader.stage() != Stage::Vertex && m_shader.stage() != Stage::Fragment)
            type = m_index.definition(type)[2];
        const bool isArrayed = !isPatch && !m_vertex.empty();
        const std::string name = fmt::format("{}_{}", prefix(), variable);
        const std::string base = m_index.find(element, Kind::Block)
                                     ? fmt::format("Block_{} {{ {}}}", name, membersOf(element, true))
                                     : spell(element);
        declarations +=
            fmt::format("{}{}{} {} {}{}{};\n", qualifiersOf(variable, spirv::Decoration::whole),
                        isPatch ? "patch " : "", prefix(), base, name, isArrayed ? "[]" : "", dimensionsOf(type));
        addScalars(isArrayed ? fmt::format("{}[{}]", name, m_vertex) : name, type);
    }

    std::string qualifiersOf(SpirvId id, uint32_t member) const
    {
        // Mesa packs together only what is interpolated alike.
        const std::map<Kind, std::string_view> interpolations = {{Kind::Flat, "flat "},
                                                                 {Kind::NoPerspective, "noperspective "},
                                                                 {Kind::Centroid, "centroid "},
                                                                 {Kind::Sample, "sample "}};
        std::string layout;
        std::string interpolation;
        for (const spirv::Decoration &each : m_index.decorationsOf(id)) {
            if (each.member != member)
                continue;
            if (each.kind == Kind::Location || each.kind == Kind::Component)
                layout += fmt::format("{}{} = {}", layout.empty() ? "" : ", ",
                                      each.kind == Kind::Location ? "location" : "component", each.value);
            if (m_shader.stage() == Stage::Fragment && interpolations.contains(each.kind))
                interpolation += interpolations.at(each.kind);
        }
        return (layout.empty() ? "" : "layout(" + layout + ") ") + interpolation;
    }

    std::string membersOf(SpirvId structure, bool isBlock)
    {
        std::string text;
        for (uint32_t member = 0; const SpirvId type : m_index.definition(structure).from(2)) {
            text += fmt::format("{}{} m{}{}; ", isBlock ? qualifiersOf(structure, member) : "",
                                spell(m_shader.withoutArrays(type)), member, dimensionsOf(type));
            ++member;
        }
        return text;
    }

    std::string dimensionsOf(SpirvId type) const
    {
        std::string text;
        for (; type != m_shader.withoutArrays(type); type = m_index.definition(type)[2])
            text += fmt::format("[{}]", m_shader.lengthOf(m_index.definition(type)));
        return text;
    }

    /// As GL_EXT_shader_explicit_arithmetic_types does, which has one pattern for all sizes.
    std::string spell(SpirvId id)
    {
        const SpirvInstruction type = m_index.definition(id);
        const auto shortName = [&](SpirvId scalar) {
            return fmt::format("{}{}", spell(scalar)[0], m_index.definition(scalar)[2]);
        };
        switch (type.opcode()) {
        case Op::OpTypeFloat: return fmt::format("float{}_t", type[2]);
        case Op::OpTypeInt: return fmt::format("{}int{}_t", type[3] != 0 ? "" : "u", type[2]);
        case Op::OpTypeVector: return fmt::format("{}vec{}", shortName(type[2]), type[3]);
        case Op::OpTypeMatrix: {
            const SpirvInstruction column = m_index.definition(type[2]);
            return fmt::format("{}mat{}x{}", shortName(column[2]), type[3], column[3]);
        }
        case Op::OpTypeStruct: {
            const std::string name = fmt::format("Struct_{}_{}", prefix(), id);
            if (m_structs.insert(id).second) {
                const std::string members = membersOf(id, false);
                declarations += fmt::format("struct {} {{ {}}};\n", name, members);
            }
            return name;
        }
        default: return "bool";
        }
    }

    void addScalars(const std::string &place, SpirvId id)
    {
        const SpirvInstruction type = m_index.definition(id);
        if (type.opcode() == Op::OpTypeStruct) {
            for (size_t member = 0; member < type.from(2).size() && scalars.size() <= maxComponents; ++member)
                addScalars(fmt::format("{}.m{}", place, member), type[2 + member]);
        } else if (type.opcode() == Op::OpTypeArray || type.opcode() == Op::OpTypeVector ||
                   type.opcode() == Op::OpTypeMatrix) {
            const size_t length = type.opcode() == Op::OpTypeArray ? m_shader.lengthOf(type) : type[3];
            for (size_t i = 0; i < std::min(length, maxComponents + 1) && scalars.size() <= maxComponents; ++i)
                addScalars(fmt::format("{}[{}]", place, i), type[2]);
        } else {
            scalars.push_back({place, spell(id)});
        }
    }

    const ShaderInterface &m_shader;
    const spirv::ModuleIndex &m_index;
    bool m_isOutput; ///< In the stand-in.
    std::string m_vertex;
    std::set<SpirvId> m_structs;
};

/// A control shader may name the domain, and the evaluation shader must then agree.
std::string evaluationLayout(const ShaderInterface &control)
{
    using enum spv::ExecutionMode;
    return fmt::format("layout({}, {}, {}) in;\n",
                       control.mode(Quads)      ? "quads"
                       : control.mode(Isolines) ? "isolines"
                                                : "triangles",
                       control.mode(SpacingFractionalEven)  ? "fractional_even_spacing"
                       : control.mode(SpacingFractionalOdd) ? "fractional_odd_spacing"
                                                            : "equal_spacing",
                       control.mode(VertexOrderCw) ? "cw" : "ccw");
}

} // namespace

Result<std::string> writeStandIn(Stage stage, const ShaderInterface *previous, const ShaderInterface *next,
                                 uint32_t patchVertices)
{
    const bool isControl = stage == Stage::TessControl;
    std::string head = "#version 450\n#extension GL_EXT_shader_explicit_arithmetic_types : enable\n";
    std::string body = "int seed = gl_VertexIndex;\n";
    if (isControl) {
        head += fmt::format("layout(vertices = {}) out;\n", patchVertices);
        body = "int seed = gl_PrimitiveID;\n";
    } else if (stage == Stage::TessEval) {
        head += evaluationLayout(*previous);
        body = "int seed = floatBitsToInt(gl_TessCoord.x);\n";
    }
    if (previous) {
        const Mirror inputs(*previous, spv::StorageClass::Output, "0");
        if (inputs.error)
            return *inputs.error;
        head += inputs.declarations;
        for (const Mirror::Scalar &scalar : inputs.scalars)
            body += fmt::format("seed += int({});\n", scalar.place);
    }
    if (next) {
        const Mirror outputs(*next, spv::StorageClass::Input, isControl ? "gl_InvocationID" : "");
        if (outputs.error)
            return *outputs.error;
        head += outputs.declarations;
        for (int number = 0; const Mirror::Scalar &scalar : outputs.scalars)
            body += fmt::format("{} = {}(seed + {});\n", scalar.place, scalar.type, ++number);
    }
    return fmt::format("{}void main()\n{{\n{}{}gl_Position = vec4(seed);\n}}\n", head, body,
                       isControl ? "gl_out[gl_InvocationID]." : "");
}

} // namespace passlens::driver
