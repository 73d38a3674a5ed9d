#include "compiler/input/glsl/run_glslang.h"

#include "compiler/input/common/source_text.h"
#include "compiler/input/glsl/expression_length.h"
#include "compiler/input/glsl/glslang_log.h"
#include "compiler/input/glsl/out_arguments.h"
#include "compiler/input/glsl/warm_up.h"
#include "compiler/input/host/call_host.h"

#include <algorithm>

namespace passlens {
namespace {

/// glslang expands the largest text that is allowed in a fraction of this, and cannot be told to stop at a size.
constexpr double shareOfTimeForMacros = 0.25;

bool isError(const Diagnostic &diagnostic)
{
    return diagnostic.severity != Severity::Warning;
}

Diagnostic firstError(const std::vector<Diagnostic> &diagnostics)
{
    const auto found = std::find_if(diagnostics.begin(), diagnostics.end(), isError);
    return found != diagnostics.end()
               ? *found
               : Diagnostic({}, TR_NOOP("Input", "glslang refused the shader without saying why"));
}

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

/// glslang makes tables of the built-in functions for each language, API and version that it meets.
host::Job preparationFor(const GlslangTarget &target, const std::optional<GlslVersion> &version)
{
    const bool isHlsl = !target.hlslEntry.empty();
    const std::string directive = version && version->exists() && !isHlsl ? version->directive() : "";
    return {.target = {.api = target.api, .hlslEntry = isHlsl ? "main" : ""}, .units = {{.text = directive + '\n'}}};
}

std::optional<GlslVersion> versionOf(const GlslangUnit &unit)
{
    if (unit.version)
        return unit.version;
    const std::optional<VersionDirective> directive = findVersionDirective(unit.text);
    return directive ? std::optional(directive->version) : std::nullopt;
}

/// Adds what glslang says of each unit to the diagnostics.
host::Outcome callGlslang(host::Task task, std::span<const GlslangUnit> units, const GlslangTarget &target,
                          GlslSources &sources, std::vector<Diagnostic> &diagnostics)
{
    host::Call call{"glslang", {task, target}, preparationFor(target, versionOf(units[0]))};
    for (const GlslangUnit &unit : units) {
        call.job.units.push_back({unit.preamble, withoutOwnDirectives(unit.text),
                                  unit.version ? unit.version->number : 0, unit.version && unit.version->es});
    }
    call.shareOfTime = task == host::Task::Preprocess ? shareOfTimeForMacros : 1;
    call.onInclude = [&](const host::IncludeQuestion &question) { return sources.include(question); };
    size_t unitsRead = 0;
    call.onUnitLog = [&](const std::string &log) {
        std::ranges::move(parseGlslangLog(log, sources), std::back_inserter(diagnostics));
        if (++unitsRead < units.size())
            sources.beginUnit(units[unitsRead].rewriteInclude);
    };
    sources.beginUnit(units[0].rewriteInclude);
    return host::callHost(call);
}

Result<std::string> preprocess(const GlslangUnit &unit, const GlslangTarget &target, GlslSources &sources)
{
    std::vector<Diagnostic> diagnostics;
    auto [end, answer] = callGlslang(host::Task::Preprocess, {&unit, 1}, target, sources, diagnostics);
    if (end == host::End::OutOfTime || end == host::End::OutOfMemory)
        return Diagnostic({}, {TR_NOOP("Limits", "the macros expand too far: {0}"), answer.error().message});
    if (!answer)
        return answer.error();
    if (!answer->succeeded)
        return firstError(diagnostics);
    if (answer->text.size() > maxFileBytes)
        return Diagnostic(
            {}, {TR_NOOP("Limits", "the macros expand too far: past the limit of {0} MB"), maxFileBytes >> 20});
    return std::move(answer->text);
}

std::optional<Diagnostic> findGeneratorError(const std::string &log)
{
    const size_t start = std::min(log.find("Missing functionality"), log.find("error: "));
    if (start == log.npos)
        return std::nullopt;
    return Diagnostic({}, {TR_NOOP("Input", "glslang cannot make SPIR-V of the shader: {0}"),
                           log.substr(start, log.find('\n', start) - start)});
}

} // namespace

std::string preambleFor(std::string_view text, const InputOptions &options)
{
    std::string preamble;
    // glslang allows __FILE__ in a file with a name, as ours have, only with this.
    if (text.find("include") != text.npos || text.find("__FILE__") != text.npos)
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
    Result<std::string> expanded = needsGlslang ? preprocess(unit, target, sources) : unit.text;
    std::optional<Diagnostic> error = expanded ? checkExpressionLengths(*expanded) : std::nullopt;
    if (!error)
        return expanded;
    if (sources.files().size() > 1)
        error->location = {}; // The expanded text no longer has the file's lines.
    return *error;
}

GlslangOutput runGlslang(std::span<const GlslangUnit> units, const GlslangTarget &target, GlslSources &sources)
{
    GlslangOutput output;
    auto [end, answer] = callGlslang(host::Task::Compile, units, target, sources, output.diagnostics);
    if (!answer) {
        output.diagnostics.push_back(answer.error());
        output.hasCrashed = end == host::End::Crashed;
        return output;
    }
    std::ranges::move(parseGlslangLog(answer->log, sources), std::back_inserter(output.diagnostics));
    if (!answer->succeeded) {
        for (Diagnostic &diagnostic : output.diagnostics)
            placeLinkError(diagnostic, sources.files()[0].text);
        if (std::ranges::none_of(output.diagnostics, isError))
            output.diagnostics.push_back(firstError({}));
    } else if (const std::optional<Diagnostic> error = findGeneratorError(answer->generatorLog)) {
        output.diagnostics.push_back(*error);
    } else {
        output.words = std::move(answer->words);
        if (target.hlslEntry.empty())
            mendOutArguments(output.words, sources);
    }
    return output;
}

void warmUpGlslang()
{
    host::prepareHost(preparationFor({}, GlslVersion{450}));
}

} // namespace passlens
