#include "compiler/input/file_kind.h"

#include "compiler/input/common/source_text.h"
#include "compiler/input/common/stage_words.h"
#include "compiler/input/glsl/glsl_version.h"
#include "compiler/input/input.h"
#include "compiler/input/ir/ir_sections.h"
#include "compiler/input/opengl/shadertoy.h"
#include "compiler/input/readers.h"
#include "compiler/input/shader_test.h"

namespace passlens {
namespace {

/// In lower case.
struct Suffixes
{
    std::string last;
    std::string ofStage; ///< The one before a last that only names the language: x.frag.glsl, x_ps.hlsl.
};

Suffixes suffixesOf(std::string_view path)
{
    const std::string name = lowerCase(path.substr(path.rfind('/') + 1));
    const size_t dot = name.rfind('.');
    if (dot == name.npos)
        return {};
    const std::string last = name.substr(dot + 1);
    if (!isOneOf(last, "glsl essl hlsl fx"))
        return {last, last};
    const std::string stem = name.substr(0, dot);
    return {last, stem.substr(stem.find_last_of("._-") + 1)};
}

std::string_view stagePragma(std::string_view text)
{
    GlslScanner scanner(text.find("shader_stage") == text.npos ? "" : text);
    for (std::string_view name = scanner.nextDirective(); !name.empty(); name = scanner.nextDirective()) {
        if (name == "pragma" && scanner.next() == "shader_stage" && scanner.next() == "(")
            return scanner.next();
    }
    return {};
}

/// HLSL is often saved as .vert or .frag, but has a system value or a thread count that no GLSL has.
bool looksLikeHlsl(std::string_view text)
{
    if (findVersionDirective(text))
        return false;
    GlslScanner scanner(text);
    std::string_view previous;
    for (std::string_view token = scanner.next(); !token.empty(); previous = std::exchange(token, scanner.next())) {
        if ((previous == ":" && lowerCase(token).starts_with("sv_")) || (previous == "[" && token == "numthreads"))
            return true;
    }
    return false;
}

} // namespace

InputKind inputKind(const SourceFile &file)
{
    if (file.isExcerpt)
        return InputKind::MesaLog;
    const std::string suffix = suffixesOf(file.path).last;
    if (hasSpirvMagic(file.bytes) || (suffix == "spv" && file.bytes.find('\0') != file.bytes.npos))
        return InputKind::SpirvBinary;
    const std::string_view text = trimmed(withoutByteOrderMark(file.bytes));
    if (suffix == "shader_test" || hasShaderTestHeader(text))
        return InputKind::ShaderTest;
    if (suffix == "ir" || hasIrHeader(text))
        return InputKind::IrText;
    if (text.starts_with(';') || text.starts_with("OpCapability") || isOneOf(suffix, "spvasm spv"))
        return InputKind::SpirvAssembly;
    return isOneOf(suffix, "hlsl fx") || looksLikeHlsl(text) ? InputKind::Hlsl : InputKind::Glsl;
}

std::optional<Stage> declaredStage(const SourceFile &file)
{
    if (file.isExcerpt)
        return std::nullopt;
    if (const std::optional<Stage> stage = stageOfPragma(stagePragma(file.bytes)))
        return stage;
    return findMainImage(file.bytes) != 0 ? Stage::Fragment : stageOfSuffix(suffixesOf(file.path).ofStage);
}

bool needsStage(const SourceFile &file)
{
    const InputKind kind = inputKind(file);
    return (kind == InputKind::Glsl || kind == InputKind::Hlsl) && !declaredStage(file) && !refusalOf(file);
}

std::optional<Message> refusalOf(const SourceFile &file)
{
    const Suffixes suffixes = suffixesOf(file.path);
    const std::string_view pragma = stagePragma(file.bytes);
    if (suffixes.last == "slang")
        return TR_NOOP("Input", "Slang source is not supported; open the SPIR-V that slangc makes of it");
    if (isOneOf(suffixes.last, "wgsl metal cl"))
        return TR_NOOP("Input", "WGSL, Metal and OpenCL source is not supported; PassLens reads GLSL, HLSL and SPIR-V");
    if (trimmed(withoutByteOrderMark(file.bytes)).starts_with("!!ARB"))
        return TR_NOOP("Input", "ARB assembly programs are not supported");
    if (isOneOf(suffixes.ofStage, "rgen rint rahit rchit rmiss rcall") ||
        isOneOf(pragma, "raygen intersect anyhit closest miss callable"))
        return rayTracingRefusal;
    // mesh.glsl and draw_mesh.glsl are more likely to draw a mesh.
    const std::string name = lowerCase(file.path);
    const bool isSuffix =
        suffixes.ofStage == suffixes.last || name.ends_with('.' + suffixes.ofStage + '.' + suffixes.last);
    if ((isSuffix && isOneOf(suffixes.ofStage, "mesh task")) || isOneOf(pragma, "mesh task"))
        return meshRefusal;
    return std::nullopt;
}

} // namespace passlens
