#define ENABLE_HLSL // The header declares the functions for HLSL only with it.
#include "compiler/input/glsl/run_glslang.h"

#include "compiler/input/common/source_text.h"
#include "compiler/input/glsl/expression_length.h"
#include "compiler/input/glsl/glslang_log.h"
#include "compiler/input/glsl/out_arguments.h"

#include <glslang/Public/ResourceLimits.h>
#include <glslang/SPIRV/GlslangToSpv.h>

#include <algorithm>

namespace passlens {
namespace {

/// The values of gl_Max*, by which shaders size their arrays. Both back ends can meet them.
TBuiltInResource makeLimits()
{
    TBuiltInResource r = *GetDefaultResources();
    r.maxVaryingVectors = r.maxVertexOutputVectors = r.maxFragmentInputVectors = 32;
    r.maxVaryingFloats = r.maxVaryingComponents = r.maxVertexOutputComponents = r.maxGeometryInputComponents =
        r.maxGeometryVaryingComponents = 128;
    r.maxVertexAttribs = 16;
    r.maxDrawBuffers = r.maxLights = r.maxClipPlanes = r.maxTextureUnits = r.maxTextureCoords = 8;
    r.maxVertexUniformVectors = r.maxFragmentUniformVectors = 1024;
    r.maxTessControlUniformComponents = r.maxTessEvaluationUniformComponents = r.maxGeometryUniformComponents =
        r.maxComputeUniformComponents = 4096;
    r.maxTessControlTextureImageUnits = r.maxTessEvaluationTextureImageUnits = r.maxGeometryTextureImageUnits =
        r.maxComputeTextureImageUnits = 32;
    r.maxCombinedTextureImageUnits = 192;
    r.maxVertexImageUniforms = r.maxTessControlImageUniforms = r.maxTessEvaluationImageUniforms =
        r.maxGeometryImageUniforms = r.maxFragmentImageUniforms = r.maxComputeImageUniforms = 16;
    r.maxImageUnits = r.maxCombinedImageUniforms = r.maxCombinedImageUnitsAndFragmentOutputs =
        r.maxCombinedShaderOutputResources = 96;
    r.maxVertexAtomicCounters = r.maxTessControlAtomicCounters = r.maxTessEvaluationAtomicCounters =
        r.maxGeometryAtomicCounters = r.maxFragmentAtomicCounters = r.maxComputeAtomicCounters =
            r.maxCombinedAtomicCounters = 4096;
    r.maxVertexAtomicCounterBuffers = r.maxTessControlAtomicCounterBuffers = r.maxTessEvaluationAtomicCounterBuffers =
        r.maxGeometryAtomicCounterBuffers = r.maxFragmentAtomicCounterBuffers = r.maxComputeAtomicCounterBuffers = 16;
    r.maxAtomicCounterBindings = r.maxCombinedAtomicCounterBuffers = 48;
    r.maxComputeWorkGroupSizeZ = 1024;
    return r;
}

const TBuiltInResource *limits()
{
    static const TBuiltInResource made = makeLimits();
    return &made;
}

EShLanguage languageOf(Stage stage)
{
    constexpr EShLanguage languages[] = {EShLangVertex,   EShLangTessControl, EShLangTessEvaluation,
                                         EShLangGeometry, EShLangFragment,    EShLangCompute};
    return languages[size_t(stage)];
}

EShMessages rulesOf(const GlslangTarget &target)
{
    unsigned rules = EShMsgSpvRules;
    if (target.api == Api::Vulkan)
        rules |= EShMsgVulkanRules;
    if (target.lenient)
        rules |= EShMsgRelaxedErrors;
    if (!target.hlslEntry.empty())
        rules |= EShMsgReadHlsl;
    if (target.combinesSamplers)
        rules |= EShMsgHlslDX9Compatible;
    return EShMessages(rules);
}

bool isError(const Diagnostic &diagnostic)
{
    return diagnostic.severity == Severity::Error;
}

Diagnostic firstError(const std::vector<Diagnostic> &diagnostics)
{
    const auto found = std::find_if(diagnostics.begin(), diagnostics.end(), isError);
    return found != diagnostics.end()
               ? *found
               : Diagnostic({}, TR_NOOP("Input", "glslang refused the shader without saying why"));
}

/// A unit as glslang holds it, with what glslang keeps only pointers to.
class ParsedUnit
{
public:
    ParsedUnit(const GlslangUnit &unit, const GlslangTarget &target, GlslSources &sources)
        : m_source(withoutOwnDirectives(unit.text)), m_text(m_source.data()), m_length(int(m_source.size())),
          m_version(unit.version), m_rules(rulesOf(target)), m_sources(sources), m_shader(languageOf(target.stage))
    {
        [[maybe_unused]] static const bool initialised = glslang::InitializeProcess();
        sources.beginUnit(unit.rewriteInclude);
        m_shader.setStringsWithLengthsAndNames(&m_text, &m_length, &m_name, 1);
        m_shader.setPreamble(unit.preamble.c_str());
        const bool isVulkan = target.api == Api::Vulkan;
        const bool isHlsl = !target.hlslEntry.empty();
        const glslang::EShClient client = isVulkan ? glslang::EShClientVulkan : glslang::EShClientOpenGL;
        m_shader.setEnvInput(isHlsl ? glslang::EShSourceHlsl : glslang::EShSourceGlsl, m_shader.getStage(), client,
                             100);
        m_shader.setEnvClient(client, isVulkan ? glslang::EShTargetVulkan_1_1 : glslang::EShTargetOpenGL_450);
        m_shader.setEnvTarget(glslang::EShTargetSpv, glslang::EShTargetSpv_1_3);
        // These only allow a location or a binding to be left out. None is given unless mapIO is called.
        m_shader.setAutoMapLocations(!isVulkan || isHlsl);
        m_shader.setAutoMapBindings(!isVulkan || isHlsl);
        if (isHlsl)
            prepareHlsl(target);
    }

    glslang::TShader &shader() { return m_shader; }
    bool parse() { return m_shader.parse(limits(), number(), profile(), bool(m_version), false, m_rules, m_sources); }
    bool preprocess(std::string &text)
    {
        return m_shader.preprocess(limits(), number(), profile(), bool(m_version), false, m_rules, &text, m_sources);
    }
    std::vector<Diagnostic> diagnostics() { return parseGlslangLog(m_shader.getInfoLog(), m_sources); }

private:
    int number() const { return m_version ? m_version->number : 450; }
    EProfile profile() const { return !m_version ? ENoProfile : m_version->es ? EEsProfile : ECoreProfile; }

    void prepareHlsl(const GlslangTarget &target)
    {
        m_shader.setEntryPoint(target.hlslEntry.c_str());
        m_shader.setHlslIoMapping(true);
        m_shader.setEnvTargetHlslFunctionality1(); // It keeps the semantics.
        if (!target.shiftsRegisters)
            return;
        m_shader.setShiftBinding(glslang::EResTexture, 1000);
        m_shader.setShiftBinding(glslang::EResSampler, 2000);
        for (const glslang::TResourceType type : {glslang::EResUav, glslang::EResImage, glslang::EResSsbo})
            m_shader.setShiftBinding(type, 3000);
    }

    std::string m_source;
    const char *m_text;
    int m_length;
    const char *m_name = "0";
    std::optional<GlslVersion> m_version;
    EShMessages m_rules;
    GlslSources &m_sources;
    glslang::TShader m_shader;
};

/// The linker's messages have no place, but these go on to name a function.
void placeLinkError(Diagnostic &diagnostic, std::string_view text)
{
    constexpr std::pair<std::string_view, Text> errors[] = {
        {"Recursion detected", TR_NOOP("Link", "'{0}' is recursive, which GLSL does not allow")},
        {"No function definition (body) found", TR_NOOP("Link", "'{0}' is declared and called, but has no body")},
        {"signature in the same stage", TR_NOOP("Link", "'{0}' has a body in more than one section")},
    };
    const std::string message = diagnostic.message.english();
    if (message.find("Missing entry point") != message.npos) {
        const uint32_t line = findToken(text, "main");
        diagnostic = Diagnostic(
            {line},
            line == 0
                ? TR_NOOP("Link", "there is no function 'main'")
                : TR_NOOP("Link", "there is no function 'main'; if an #if leaves it out, define its macro with -D"));
    }
    for (const auto &[marker, sentence] : errors) {
        if (const size_t at = message.find(marker); at != message.npos) {
            const std::string name(GlslScanner(std::string_view(message).substr(at + marker.size())).next());
            diagnostic = Diagnostic({findToken(text, name)}, {sentence, name});
        }
    }
}

void generate(const glslang::TIntermediate &tree, GlslangOutput &output)
{
    spv::SpvBuildLogger logger;
    glslang::SpvOptions options;
    options.generateDebugInfo = true;
    glslang::GlslangToSpv(tree, output.words, &logger, &options);
    const std::string log = logger.getAllMessages();
    if (const size_t missing = std::min(log.find("Missing functionality"), log.find("error: ")); missing != log.npos) {
        output.words.clear();
        output.diagnostics.push_back({{},
                                      {TR_NOOP("Input", "glslang cannot make SPIR-V of the shader: {0}"),
                                       log.substr(missing, log.find('\n', missing) - missing)}});
    }
}

GlslangOutput compileUnits(std::span<const GlslangUnit> units, const GlslangTarget &target, GlslSources &sources)
{
    GlslangOutput output;
    const auto report = [&](const std::vector<Diagnostic> &diagnostics) {
        output.diagnostics.insert(output.diagnostics.end(), diagnostics.begin(), diagnostics.end());
    };
    std::deque<ParsedUnit> parsed;
    glslang::TProgram program;
    bool compiled = true;
    for (const GlslangUnit &unit : units) {
        compiled &= parsed.emplace_back(unit, target, sources).parse();
        program.addShader(&parsed.back().shader());
        report(parsed.back().diagnostics());
    }
    compiled = compiled && program.link(rulesOf(target)) && (target.hlslEntry.empty() || program.mapIO());
    report(parseGlslangLog(program.getInfoLog(), sources));
    if (compiled) {
        generate(*program.getIntermediate(languageOf(target.stage)), output);
        if (target.hlslEntry.empty())
            mendOutArguments(output.words, sources);
        return output;
    }
    for (Diagnostic &diagnostic : output.diagnostics)
        placeLinkError(diagnostic, sources.files()[0].text);
    if (std::none_of(output.diagnostics.begin(), output.diagnostics.end(), isError))
        output.diagnostics.push_back(firstError({}));
    return output;
}

} // namespace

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

Result<std::string> expandUnit(const GlslangUnit &unit, const GlslangTarget &target, GlslSources &sources)
{
    const auto has = [&](std::string_view word) { return unit.text.find(word) != unit.text.npos; };
    // Only the upgrade to OpenGL's SPIR-V cares which branch of an #if is taken.
    const bool needsGlslang =
        has("define") || has("include") || !unit.preamble.empty() || (target.api == Api::OpenGl && has("endif"));
    std::string expanded = needsGlslang ? "" : unit.text;
    if (needsGlslang) {
        const auto lock = lockForGlslang();
        ParsedUnit parsed(unit, target, sources);
        if (!parsed.preprocess(expanded))
            return firstError(parsed.diagnostics());
    }
    std::optional<Diagnostic> error = checkExpressionLengths(expanded);
    if (!error)
        return expanded;
    if (sources.files().size() > 1)
        error->location = {}; // The expanded text no longer has the file's lines.
    return *error;
}

GlslangOutput runGlslang(std::span<const GlslangUnit> units, const GlslangTarget &target, GlslSources &sources)
{
    const auto lock = lockForGlslang();
    return compileUnits(units, target, sources);
}

ProbeResult probeGlslang(const GlslangUnit &unit, const GlslangTarget &target, GlslSources &sources,
                         std::chrono::milliseconds deadline)
{
    // The built-in functions take long to set up, so that is done here, where it lasts.
    [[maybe_unused]] static const bool prepared = bool(expandUnit({"\n", "\n"}, target, sources));
    return probe([&] { compileUnits({&unit, 1}, target, sources); }, deadline);
}

} // namespace passlens
