#include "compiler/input/find_sources.h"

#include "compiler/input/common/source_text.h"
#include "compiler/input/file_kind.h"
#include "compiler/input/input.h"
#include "compiler/input/ir/ir_sections.h"
#include "compiler/input/opengl/shadertoy.h"
#include "compiler/input/readers.h"
#include "compiler/input/shader_test.h"

#include <algorithm>

namespace passlens {
namespace {

/// It is one line, so that it can stand where the section's header does.
constexpr std::string_view passthroughShader =
    "layout(location = 0) in vec4 piglit_vertex; void main() { gl_Position = piglit_vertex; }\n";

std::optional<Diagnostic> checkText(std::string_view bytes)
{
    if (trimmed(withoutByteOrderMark(bytes)).empty())
        return Diagnostic({}, TR_NOOP("Input", "the file is empty"));
    if (bytes.find('\0') != bytes.npos)
        return Diagnostic({}, TR_NOOP("Input", "the file is neither SPIR-V nor UTF-8 text; save UTF-16 as UTF-8"));
    return std::nullopt;
}

uint32_t countLines(std::string_view text)
{
    return uint32_t(std::count(text.begin(), text.end(), '\n'));
}

/// piglit takes # for a comment in assembly too.
std::string withAssemblyComments(std::string text)
{
    for (size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '#' && (i == 0 || text[i - 1] == '\n'))
            text[i] = ';';
    }
    return text;
}

void addSection(ShaderSource &source, const ShaderTest::Shader &shader, const ShaderTest &test)
{
    using enum ShaderTest::Form;
    const bool isPassthrough = shader.form == Passthrough;
    const uint32_t first = shader.lines.firstLine - (isPassthrough ? 1 : 0);
    std::string &text = source.file.bytes;
    text.append(first - (source.sections.empty() ? 1 : source.sections.back().endLine), '\n');
    const std::string own = isPassthrough          ? std::string(passthroughShader)
                            : shader.form == Spirv ? withAssemblyComments(shader.lines.text)
                                                   : shader.lines.text;
    text += own;
    source.sections.push_back({first, first + countLines(own), isPassthrough ? GlslVersion{460} : test.version});
}

Result<std::vector<ShaderSource>> findInShaderTest(const SourceFile &file)
{
    const Result<ShaderTest> test = parseShaderTest(file.bytes);
    if (!test)
        return test.error();
    std::map<Stage, bool> usesSpirv;
    for (const ShaderTest::Shader &shader : test->shaders) {
        const bool isSpirv = shader.form == ShaderTest::Form::Spirv;
        bool &uses = usesSpirv.try_emplace(shader.stage, isSpirv).first->second;
        uses = test->prefersSpirv ? uses || isSpirv : uses && isSpirv;
    }

    std::vector<ShaderSource> sources;
    for (const auto &[stage, isSpirv] : usesSpirv) {
        ShaderSource source{{file.path, ""}, isSpirv ? InputKind::SpirvAssembly : InputKind::Glsl, stage, {}};
        source.isForOpenGl = true;
        for (const ShaderTest::Shader &shader : test->shaders) {
            if (shader.stage == stage && isSpirv == (shader.form == ShaderTest::Form::Spirv))
                addSection(source, shader, *test);
        }
        if (const auto found = test->specialisations.find(stage); isSpirv && found != test->specialisations.end())
            source.specialisations = found->second;
        sources.push_back(std::move(source));
    }
    if (sources.empty())
        return Diagnostic({}, TR_NOOP("Input", "the file has no shader, such as a [fragment shader] section"));
    return sources;
}

Result<std::vector<ShaderSource>> findInIrText(const SourceFile &file)
{
    const std::string text = cleanText(file.bytes);
    const std::vector<IrSection> sections = findIrSections(text);
    if (constexpr size_t stages = size_t(Stage::Compute) + 1; sections.size() > stages) {
        return Diagnostic({sections[stages].firstLine},
                          {TR_NOOP("Input", "the file has more stages than the limit of {0}"), stages});
    }
    std::vector<ShaderSource> sources;
    for (const IrSection &section : sections)
        sources.push_back({{file.path, keepLines(text, section.firstLine, section.endLine)}, InputKind::IrText});
    return sources;
}

} // namespace

Result<std::vector<ShaderSource>> findShaderSources(const SourceFile &file, const InputOptions &options)
{
    const auto chosen = options.stageOfFile.find(file.path);
    const std::optional<Stage> stage = chosen != options.stageOfFile.end() ? chosen->second : options.stage;
    const InputKind kind = inputKind(file);
    if (kind == InputKind::SpirvBinary)
        return std::vector<ShaderSource>{{file, kind, stage}};
    if (const std::optional<Diagnostic> error = checkText(file.bytes))
        return *error;
    if (kind == InputKind::ShaderTest)
        return findInShaderTest(file);
    if (kind == InputKind::IrText)
        return findInIrText(file);
    std::vector<ShaderSource> sources{{{file.path, cleanText(file.bytes)}, kind, stage}};
    ShaderSource &source = sources[0];
    if (kind == InputKind::SpirvAssembly)
        return sources;

    const std::string &text = source.file.bytes;
    if (const std::optional<Message> refusal = refusalOf(source.file))
        return Diagnostic({}, *refusal);
    if (GlslScanner(text).next().empty())
        return Diagnostic({}, TR_NOOP("Input", "the file is empty apart from comments"));
    if (const std::optional<Stage> declared = declaredStage(source.file))
        source.stage = declared;
    if (!source.stage) {
        return Diagnostic({}, kind == InputKind::Hlsl
                                  ? TR_NOOP("Input", "the file's name does not give its stage; use --stage, or a "
                                                     "suffix such as .ps.hlsl")
                                  : TR_NOOP("Input", "the file's name does not give its stage; use --stage, a suffix "
                                                     "such as .frag, or '#pragma shader_stage(fragment)'"));
    }
    if (kind == InputKind::Glsl) {
        const std::optional<VersionDirective> directive = findVersionDirective(text);
        source.isForOpenGl = findMainImage(text) != 0 ||
                             ((!directive || directive->version.isOnlyForOpenGl()) && !usesVulkanWords(text));
    }
    return sources;
}

} // namespace passlens
