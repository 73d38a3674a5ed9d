#include "compiler/input/file_kind.h"

#include "compiler/input/readers.h"
#include "compiler/input/source_text.h"

#include <algorithm>

namespace passlens {
namespace {

struct StageSpelling
{
    Stage stage;
    std::string_view pragma;
    std::initializer_list<std::string_view> suffixes; ///< Besides stageSuffix().
};

const StageSpelling stageSpellings[] = {
    {Stage::Vertex, "vertex", {"vs", "vsh", "glslv", "vertex"}},
    {Stage::TessControl, "tesscontrol", {"tcs"}},
    {Stage::TessEval, "tesseval", {"tes"}},
    {Stage::Geometry, "geometry", {"gs", "gsh"}},
    {Stage::Fragment, "fragment", {"fs", "fsh", "glslf", "fragment"}},
    {Stage::Compute, "compute", {"cs", "csh", "compute"}},
};

bool isOneOf(std::string_view word, std::initializer_list<std::string_view> choices)
{
    return std::find(choices.begin(), choices.end(), word) != choices.end();
}

/// In lower case. A last .glsl says nothing that is needed, so the suffix before it counts.
std::string suffixOf(std::string_view path)
{
    std::string name(path.substr(path.rfind('/') + 1));
    for (char &c : name)
        c = c >= 'A' && c <= 'Z' ? char(c - 'A' + 'a') : c;
    if (name.ends_with(".glsl"))
        name.erase(name.rfind('.'));
    const size_t dot = name.rfind('.');
    return dot == name.npos ? "" : name.substr(dot + 1);
}

std::optional<Stage> stageOfPragma(std::string_view text)
{
    if (text.find("shader_stage") == text.npos)
        return std::nullopt;
    GlslScanner scanner(text);
    for (std::string_view name = scanner.nextDirective(); !name.empty(); name = scanner.nextDirective()) {
        if (name != "pragma" || scanner.next() != "shader_stage" || scanner.next() != "(")
            continue;
        const std::string_view argument = scanner.next();
        for (const StageSpelling &spelling : stageSpellings) {
            if (argument == spelling.pragma)
                return spelling.stage;
        }
    }
    return std::nullopt;
}

} // namespace

InputKind inputKind(const SourceFile &file)
{
    const std::string suffix = suffixOf(file.path);
    if (hasSpirvMagic(file.bytes) || (suffix == "spv" && file.bytes.find('\0') != file.bytes.npos))
        return InputKind::SpirvBinary;
    std::string_view text = withoutByteOrderMark(file.bytes);
    text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
    const bool isAssembly = text.starts_with(';') || text.starts_with("OpCapability");
    return isAssembly || isOneOf(suffix, {"spvasm", "spv"}) ? InputKind::SpirvAssembly : InputKind::Glsl;
}

std::optional<Stage> declaredStage(const SourceFile &file)
{
    if (const std::optional<Stage> stage = stageOfPragma(file.bytes))
        return stage;
    const std::string suffix = suffixOf(file.path);
    for (const StageSpelling &spelling : stageSpellings) {
        if (isOneOf(suffix, spelling.suffixes))
            return spelling.stage;
    }
    return findStage(suffix);
}

std::optional<Message> refusalByName(const SourceFile &file)
{
    const std::string suffix = suffixOf(file.path);
    if (isOneOf(suffix, {"rgen", "rint", "rahit", "rchit", "rmiss", "rcall"}))
        return TR_NOOP("Input", "ray tracing shaders are not supported");
    if (isOneOf(suffix, {"mesh", "task"}))
        return TR_NOOP("Input", "mesh and task shaders are not supported");
    if (isOneOf(suffix, {"hlsl", "fx"}))
        return TR_NOOP("Input", "HLSL source is not supported; open the SPIR-V that DXC makes of it");
    if (suffix == "slang")
        return TR_NOOP("Input", "Slang source is not supported; open the SPIR-V that slangc makes of it");
    if (suffix == "shader_test")
        return TR_NOOP("Input", ".shader_test files are not supported; open each stage as Vulkan GLSL");
    return std::nullopt;
}

} // namespace passlens
