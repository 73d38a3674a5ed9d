#define ENABLE_HLSL // The header declares the functions for HLSL only with it.
#include "app/library_host/glslang_tasks.h"

#include "app/library_host/built_in_limits.h"

#include <glslang/Public/ShaderLang.h>
#include <glslang/SPIRV/GlslangToSpv.h>

#include <deque>

namespace passlens::host {
namespace {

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

/// glslang knows each file by its number, so that no character of a path can confuse its log.
class Includer : public glslang::TShader::Includer
{
public:
    explicit Includer(Caller *caller) : m_caller(caller) {}

    // After a null result from the first, glslang tries the second.
    IncludeResult *includeLocal(const char *name, const char *, size_t depth) override
    {
        return ask({name, true, depth});
    }
    IncludeResult *includeSystem(const char *name, const char *, size_t depth) override
    {
        return ask({name, false, depth});
    }
    void releaseInclude(IncludeResult *result) override { delete result; }

private:
    IncludeResult *ask(const IncludeQuestion &question)
    {
        const Included &found = m_included.emplace_back(m_caller->include(question));
        if (found.file < 0)
            return nullptr;
        return new IncludeResult(std::to_string(found.file), found.text.data(), found.text.size(), nullptr);
    }

    Caller *m_caller;
    std::deque<Included> m_included;
};

/// A unit as glslang holds it, with what glslang keeps only pointers to.
class ParsedUnit
{
public:
    ParsedUnit(const Unit &unit, const GlslangTarget &target, Caller *caller)
        : m_unit(unit), m_text(unit.text.data()), m_length(int(unit.text.size())), m_rules(rulesOf(target)),
          m_caller(caller), m_includer(caller), m_shader(languageOf(target.stage))
    {
        [[maybe_unused]] static const bool initialised = glslang::InitializeProcess();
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

    bool parse()
    {
        return sendLog(m_shader.parse(&builtInLimits(), number(), profile(), isForced(), false, m_rules, m_includer));
    }

    bool preprocess(std::string &text)
    {
        return sendLog(
            m_shader.preprocess(&builtInLimits(), number(), profile(), isForced(), false, m_rules, &text, m_includer));
    }

private:
    bool isForced() const { return m_unit.forcedVersion != 0; }
    int number() const { return isForced() ? m_unit.forcedVersion : 450; }
    EProfile profile() const { return !isForced() ? ENoProfile : m_unit.isEs ? EEsProfile : ECoreProfile; }

    bool sendLog(bool succeeded)
    {
        if (m_caller)
            m_caller->takeUnitLog(m_shader.getInfoLog());
        return succeeded;
    }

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

    const Unit &m_unit;
    const char *m_text;
    int m_length;
    const char *m_name = "0";
    EShMessages m_rules;
    Caller *m_caller;
    Includer m_includer;
    glslang::TShader m_shader;
};

} // namespace

Answer preprocess(const Job &job, Caller *caller)
{
    Answer answer;
    answer.succeeded = ParsedUnit(job.units.at(0), job.target, caller).preprocess(answer.text);
    return answer;
}

Answer compile(const Job &job, Caller *caller)
{
    const GlslangTarget &target = job.target;
    std::deque<ParsedUnit> parsed;
    glslang::TProgram program; // It must go before its shaders do.
    bool isParsed = true;
    for (const Unit &unit : job.units) {
        isParsed &= parsed.emplace_back(unit, target, caller).parse();
        program.addShader(&parsed.back().shader());
    }
    Answer answer;
    answer.succeeded = isParsed && program.link(rulesOf(target)) && (target.hlslEntry.empty() || program.mapIO());
    answer.log = program.getInfoLog();
    if (answer.succeeded) {
        spv::SpvBuildLogger logger;
        glslang::SpvOptions options;
        options.generateDebugInfo = true;
        glslang::GlslangToSpv(*program.getIntermediate(languageOf(target.stage)), answer.words, &logger, &options);
        answer.generatorLog = logger.getAllMessages();
    }
    return answer;
}

} // namespace passlens::host
