#include "compiler/input/expression_length.h"
#include "compiler/input/file_kind.h"
#include "compiler/input/glsl_locations.h"
#include "compiler/input/glsl_sources.h"
#include "compiler/input/readers.h"
#include "compiler/input/source_text.h"

#include <glslang/Public/ResourceLimits.h>
#include <glslang/SPIRV/GlslangToSpv.h>

#include <algorithm>
#include <charconv>
#include <mutex>

namespace passlens {
namespace {

constexpr int defaultVersion = 450;
constexpr auto rules = EShMessages(EShMsgSpvRules | EShMsgVulkanRules);

EShLanguage languageOf(Stage stage)
{
    constexpr EShLanguage languages[] = {EShLangVertex,   EShLangTessControl, EShLangTessEvaluation,
                                         EShLangGeometry, EShLangFragment,    EShLangCompute};
    return languages[size_t(stage)];
}

/// The line on which a token first stands, or 0.
uint32_t findToken(std::string_view text, std::string_view wanted)
{
    GlslScanner scanner(text);
    for (std::string_view token = scanner.next(); !token.empty(); token = scanner.next()) {
        if (token == wanted)
            return scanner.line();
    }
    return 0;
}

/// Names the dialects that are not Vulkan GLSL, about which glslang would say something less helpful.
std::optional<Diagnostic> checkDialect(std::string_view text)
{
    if (GlslScanner(text).next().empty())
        return Diagnostic({}, TR_NOOP("Input", "the file is empty apart from comments"));
    if (findToken(text, "main") == 0) {
        if (const uint32_t line = findToken(text, "mainImage"))
            return Diagnostic({line}, TR_NOOP("Input", "Shadertoy's mainImage is not supported; write a main"));
    }

    GlslScanner scanner(text);
    std::string_view directive = scanner.nextDirective();
    while (!directive.empty() && directive != "version")
        directive = scanner.nextDirective();
    if (directive.empty()) {
        return Diagnostic({}, TR_NOOP("Input", "without #version this is GLSL 110, which is not supported; start "
                                               "Vulkan GLSL with '#version 450'"));
    }
    const SourceLocation place{scanner.line()};
    const std::string_view digits = scanner.next();
    int version = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), version);
    if (version == 100 || version == 300 || version == 110 || version == 120 || version == 130) {
        return Diagnostic(place, {TR_NOOP("Input", "{0} {1} is not supported; write Vulkan GLSL, with '#version 450' "
                                                   "or '#version 310 es'"),
                                  version % 100 == 0 ? "GLSL ES" : "GLSL", version});
    }
    return std::nullopt;
}

std::string preambleFor(std::string_view text, const InputOptions &options)
{
    std::string preamble;
    if (text.find("include") != text.npos)
        preamble = "#extension GL_GOOGLE_include_directive : enable\n";
    for (const std::string &define : options.defines) {
        const size_t equals = define.find('=');
        const std::string value = equals == define.npos ? "1" : define.substr(equals + 1);
        preamble += "#define " + define.substr(0, equals) + ' ' + value + '\n';
    }
    return preamble;
}

/// The linker's messages have no place, but these go on to name a function.
void placeLinkError(Diagnostic &diagnostic, std::string_view text)
{
    constexpr std::pair<std::string_view, Text> errors[] = {
        {"Recursion detected", TR_NOOP("Input", "'{0}' is recursive, which GLSL does not allow")},
        {"No function definition (body) found", TR_NOOP("Input", "'{0}' is declared and called, but has no body")},
    };
    const std::string message = diagnostic.message.english();
    for (const auto &[marker, sentence] : errors) {
        if (const size_t at = message.find(marker); at != message.npos) {
            const std::string name(GlslScanner(std::string_view(message).substr(at + marker.size())).next());
            diagnostic = Diagnostic({findToken(text, name)}, {sentence, name});
        }
    }
}

/// A shader, with what glslang keeps only pointers to.
struct GlslangInput
{
    GlslangInput(const std::string &source, Stage stage, const InputOptions &options)
        : preamble(preambleFor(source, options)), text(source.data()), length(int(source.size())),
          shader(languageOf(stage))
    {
        shader.setStringsWithLengthsAndNames(&text, &length, &name, 1);
        shader.setPreamble(preamble.c_str());
        shader.setEnvInput(glslang::EShSourceGlsl, shader.getStage(), glslang::EShClientVulkan, 100);
        shader.setEnvClient(glslang::EShClientVulkan, glslang::EShTargetVulkan_1_1);
        shader.setEnvTarget(glslang::EShTargetSpv, glslang::EShTargetSpv_1_3);
    }

    std::string preamble;
    const char *text;
    int length;
    const char *name = "0";
    glslang::TShader shader;
};

/// Macros and includes can make an expression of any length, so text that has them is expanded first.
std::optional<Diagnostic> checkExpressions(const SourceFile &file, const std::string &text, Stage stage,
                                           const InputOptions &options)
{
    if (text.find("define") == text.npos && text.find("include") == text.npos && options.defines.empty())
        return checkExpressionLengths(text);
    GlslSources sources(file, options.includeFolders);
    std::string expanded;
    GlslangInput(text, stage, options)
        .shader.preprocess(GetDefaultResources(), defaultVersion, ENoProfile, false, false, rules, &expanded, sources);
    std::optional<Diagnostic> error = checkExpressionLengths(expanded);
    if (error && sources.files().size() > 1)
        error->location = {}; // The expanded text no longer has the file's lines.
    return error;
}

std::vector<Diagnostic> runGlslang(GlslSources &sources, Stage stage, const InputOptions &options, SpirvModule &module)
{
    const std::string &text = sources.files()[0].text;
    GlslangInput input(text, stage, options);
    glslang::TShader &shader = input.shader;
    glslang::TProgram program;
    program.addShader(&shader);
    const bool compiled =
        shader.parse(GetDefaultResources(), defaultVersion, false, rules, sources) && program.link(rules);
    std::vector<Diagnostic> diagnostics =
        parseGlslangLog(std::string(shader.getInfoLog()) + program.getInfoLog(), sources);
    if (!compiled) {
        for (Diagnostic &diagnostic : diagnostics)
            placeLinkError(diagnostic, text);
        const auto isError = [](const Diagnostic &diagnostic) { return diagnostic.severity == Severity::Error; };
        if (std::none_of(diagnostics.begin(), diagnostics.end(), isError))
            diagnostics.push_back({{}, TR_NOOP("Input", "glslang refused the shader without saying why")});
        return diagnostics;
    }

    std::vector<uint32_t> words;
    spv::SpvBuildLogger logger;
    glslang::SpvOptions spirvOptions;
    spirvOptions.generateDebugInfo = true;
    glslang::GlslangToSpv(*program.getIntermediate(shader.getStage()), words, &logger, &spirvOptions);
    const std::string log = logger.getAllMessages();
    if (const size_t missing = std::min(log.find("Missing functionality"), log.find("error: ")); missing != log.npos) {
        diagnostics.push_back({{},
                               {TR_NOOP("Input", "glslang cannot make SPIR-V of the shader: {0}"),
                                log.substr(missing, log.find('\n', missing) - missing)}});
        return diagnostics;
    }
    takeGlslangModule(words, sources, module);
    return diagnostics;
}

} // namespace

std::vector<Diagnostic> readGlsl(const SourceFile &file, const InputOptions &options, SpirvModule &module)
{
    if (const std::optional<Message> refusal = refusalByName(file))
        return {Diagnostic({}, *refusal)};
    GlslSources sources(file, options.includeFolders);
    const std::string &text = sources.files()[0].text;
    if (const std::optional<Diagnostic> error = checkDialect(text))
        return {*error};
    const std::optional<Stage> declared = declaredStage(file);
    if (!declared && !options.stage) {
        return {Diagnostic({}, TR_NOOP("Input", "the file's name does not give its stage; use --stage, a suffix such "
                                                "as .frag, or '#pragma shader_stage(fragment)'"))};
    }

    const Stage stage = declared ? *declared : *options.stage;
    static std::once_flag initialised;
    std::call_once(initialised, glslang::InitializeProcess);
    if (const std::optional<Diagnostic> error = checkExpressions(file, text, stage, options))
        return {*error};
    std::vector<Diagnostic> diagnostics = runGlslang(sources, stage, options, module);
    for (size_t i = 1; i < sources.files().size(); ++i)
        module.sourcePaths.push_back(sources.files()[i].path);
    return diagnostics;
}

} // namespace passlens
