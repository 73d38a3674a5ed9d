#include "compiler/input/hlsl/semantics.h"

#include "compiler/input/common/module_editor.h"
#include "compiler/input/common/source_text.h"
#include "compiler/input/glsl/glsl_tokens.h"

#include <algorithm>
#include <cctype>
#include <set>

namespace passlens {
namespace {

using spv::Op;

/// TEXCOORD3 is the name TEXCOORD with the index 3, and TEXCOORD is the same with 0.
using IndexedName = std::pair<std::string, uint32_t>;

IndexedName parseSemantic(std::string_view text)
{
    const size_t digits = text.find_last_not_of("0123456789") + 1;
    std::string name(text.substr(0, digits));
    for (char &c : name)
        c = char(std::toupper(uint8_t(c)));
    text.remove_prefix(digits);
    return {name, uint32_t(takeNumber(text).value_or(0))};
}

/// An input or output that is not a built-in.
struct Port
{
    uint32_t id = 0;
    IndexedName semantic{};
    std::optional<uint32_t> location{};
    SourceLocation place{};
    bool isOutput = false;
    bool isPatch = false;
    bool isVec4 = false;
};

/// In the order of their locations.
std::vector<Port> findPorts(const SpirvModule &module, const ModuleEditor &editor)
{
    std::map<uint32_t, Port> decorated;
    const std::vector<SpirvInstruction> instructions = splitInstructions(module.words);
    for (size_t i = 0; i < instructions.size(); ++i) {
        const SpirvInstruction instruction = instructions[i];
        const auto kind = spv::Decoration(instruction[2]);
        if (instruction.opcode() == Op::OpDecorateString && kind == spv::Decoration::UserSemantic)
            decorated[instruction[1]].semantic = parseSemantic(instruction.stringAt(3));
        else if (instruction.opcode() == Op::OpDecorate && kind == spv::Decoration::Location)
            decorated[instruction[1]].location = instruction[3];
        else if (instruction.opcode() == Op::OpDecorate && kind == spv::Decoration::Patch)
            decorated[instruction[1]].isPatch = true;
        else if (instruction.opcode() == Op::OpVariable)
            decorated[instruction[2]].place = module.locations[i];
    }
    std::vector<Port> ports;
    for (auto &[id, port] : decorated) {
        if (!port.location || port.semantic.first.empty())
            continue;
        const SpirvInstruction pointer = editor.typeOf(id);
        const SpirvInstruction type = editor.definition(pointer[3]);
        port.id = id;
        port.isOutput = spv::StorageClass(pointer[2]) == spv::StorageClass::Output;
        port.isVec4 = type.opcode() == Op::OpTypeVector && type[3] == 4;
        ports.push_back(port);
    }
    std::ranges::stable_sort(ports, {}, &Port::location);
    return ports;
}

/// glslang gives each part of an array or a struct the semantic of the whole, where Direct3D counts on.
void numberParts(std::vector<Port> &ports)
{
    std::map<std::tuple<bool, bool, IndexedName>, uint32_t> seen;
    for (Port &port : ports)
        port.semantic.second += seen[{port.isOutput, port.isPatch, port.semantic}]++;
}

/// The module does not tell a location that the source gave from one that glslang counted.
class GivenLocations
{
public:
    explicit GivenLocations(const GlslTokens &tokens)
    {
        for (size_t i = 0; i < tokens.size(); ++i) {
            if (tokens[i] != "location" || tokens[i - 3] != "vk" || tokens[i + 1] != "(")
                continue;
            size_t colon = tokens.partner(i + 1);
            while (colon < tokens.size() && !isOneOf(tokens[colon], "; {") &&
                   (tokens[colon] != ":" || tokens[colon - 1] == ":" || tokens[colon + 1] == ":"))
                ++colon;
            const bool isLiteral = tokens[i + 3] == ")" && !isIdentifier(tokens[i + 2]);
            if (tokens[colon] == ":")
                m_given.emplace(parseSemantic(tokens[colon + 1]), isLiteral ? tokens[i + 2] : "");
        }
    }

    /// An attribute and a varying may share a semantic, so the number must fit too, where it is plain to see.
    bool has(const Port &port) const
    {
        return m_given.contains({port.semantic, std::to_string(*port.location)}) ||
               m_given.contains({port.semantic, ""});
    }

private:
    std::set<std::pair<IndexedName, std::string>> m_given;
};

bool writesPosition(const SpirvModule &module)
{
    return std::ranges::any_of(splitInstructions(module.words), [](SpirvInstruction instruction) {
        return instruction.opcode() == Op::OpDecorate && spv::Decoration(instruction[2]) == spv::Decoration::BuiltIn &&
               spv::BuiltIn(instruction[3]) == spv::BuiltIn::Position;
    });
}

/// The system value to write for a pixel shader's semantic of Direct3D 9 that glslang took for an ordinary one.
std::string_view successorOf(const Port &port)
{
    const std::string &name = port.semantic.first;
    if (port.isOutput)
        return name == "DEPTH" ? "SV_Depth" : "";
    return name == "VPOS" ? "SV_Position" : name == "VFACE" ? "SV_IsFrontFace" : "";
}

} // namespace

std::optional<Diagnostic> applySemantics(SpirvModule &module, Stage stage, const GlslTokens &source,
                                         HlslProgram program)
{
    ModuleEditor editor(module);
    std::vector<Port> ports = findPorts(module, editor);
    numberParts(ports);
    const GivenLocations given(source);
    const bool needsPosition = stage == Stage::Vertex && !program.hasMiddleStages && !writesPosition(module);
    std::map<uint32_t, std::pair<spv::Decoration, uint32_t>> insteadOfLocation;
    for (const Port &port : ports) {
        const auto &[name, index] = port.semantic;
        const bool isVarying = stage != (port.isOutput ? Stage::Fragment : Stage::Vertex);
        if (const std::string_view successor = successorOf(port); stage == Stage::Fragment && !successor.empty()) {
            return Diagnostic(
                port.place,
                {TR_NOOP("Input", "Direct3D 9's semantic {0} is not supported here; write {1}"), name, successor});
        }
        if (needsPosition && port.isOutput && port.isVec4 && name == "POSITION" && index == 0 && !given.has(port))
            insteadOfLocation[port.id] = {spv::Decoration::BuiltIn, uint32_t(spv::BuiltIn::Position)};
        else if (!isVarying && port.isOutput && name == "COLOR" && !given.has(port))
            insteadOfLocation[port.id] = {spv::Decoration::Location, index};
        else if (isVarying && program.isAllHlsl)
            module.semantics[port.id] = {(port.isPatch ? "patch." : "") + name + std::to_string(index),
                                         given.has(port)};
    }
    module = editor.copy([&](SpirvInstruction instruction, ModuleEditor::Words &words) {
        if (instruction.opcode() != Op::OpDecorate || spv::Decoration(instruction[2]) != spv::Decoration::Location)
            return;
        if (const auto found = insteadOfLocation.find(instruction[1]); found != insteadOfLocation.end()) {
            words[2] = uint32_t(found->second.first);
            words[3] = found->second.second;
        }
    });
    return std::nullopt;
}

} // namespace passlens
