#include "compiler/input/common/spirv_tools.h"

#include "compiler/input/common/harmless_faults.h"
#include "compiler/input/common/module_shape.h"
#include "compiler/input/common/nesting_limit.h"
#include "compiler/input/host/call_host.h"
#include "compiler/input/host/spirv_tasks.h"
#include "compiler/support/allowance.h"

#include <spirv-tools/libspirv.hpp>

#include <algorithm>

namespace passlens {
namespace {

constexpr double shareOfTimeForNames = 0.125;

/// On one line, and without the indented copy of the instruction that the validator appends.
std::string firstSentences(std::string log)
{
    log.erase(std::min(log.find("\n  "), log.size()));
    log.erase(log.find_last_not_of(" \n") + 1);
    std::ranges::replace(log, '\n', ' ');
    return log;
}

Diagnostic invalid(const host::Answer &answer, const SpirvModule &module)
{
    const size_t index = answer.instruction - 1;
    return {index < module.locations.size() ? module.locations[index] : SourceLocation{},
            {TR_NOOP("Input", "invalid SPIR-V: {0}"), firstSentences(answer.log)}};
}

/// Only a module that is not plain is worth the way to the host and back.
Result<host::Answer> validate(const SpirvModule &module, const ModuleShape &shape, bool friendlyNames, bool anyPointers)
{
    Allowance::current()->checkCheaply();
    host::Job job{.task = host::Task::Validate,
                  .target = {.api = module.api},
                  .words = module.words,
                  .friendlyNames = friendlyNames,
                  .anyPointers = anyPointers};
    return shape.isPlain ? host::validate(job) : host::callHost({"SPIRV-Tools", std::move(job)}).answer;
}

/// Giving ids names takes a time that grows with the square of those that are alike. Numbers will do if it is too long.
host::Answer disassembleWords(const std::vector<uint32_t> &words)
{
    host::Call call{.library = "SPIRV-Tools",
                    .job = {.task = host::Task::Disassemble, .words = words, .friendlyNames = true},
                    .shareOfTime = shareOfTimeForNames};
    if (findShape(words).isPlain)
        return host::disassemble(call.job);
    const Allowance allowance;
    if (Result<host::Answer> named = host::callHost(call).answer)
        return std::move(*named);
    call.job.friendlyNames = false;
    return host::disassemble(call.job);
}

} // namespace

Result<std::optional<Diagnostic>> findBrokenRule(const SpirvModule &module)
{
    const ModuleShape shape = findShape(module.words);
    if (shape.tooDeep)
        return Diagnostic(module.locations[*shape.tooDeep], {nestedTooDeep, maxControlFlowDepth});
    // Naming every id takes a pass of its own, which only a message needs.
    Result<host::Answer> answer = validate(module, shape, false, false);
    if (answer && !answer->succeeded) {
        const ExcusedModule excused = excuseHarmlessFaults(module);
        answer = validate(excused.module, shape, true, excused.needsAnyPointers);
        if (answer && !answer->succeeded)
            return std::optional(invalid(*answer, excused.module));
        // The copy lacks some instructions, which must still be well formed and have ids of their own.
        if (const Result<std::string> text = disassemble(module); answer && !text)
            return std::optional(text.error());
    }
    if (!answer)
        return answer.error();
    return std::optional<Diagnostic>();
}

Result<std::vector<uint32_t>> legalise(const std::vector<uint32_t> &words)
{
    Result<host::Answer> answer =
        host::callHost({"SPIRV-Tools", {.task = host::Task::Legalise, .words = words}}).answer;
    if (!answer)
        return answer.error();
    if (!answer->succeeded) {
        return Diagnostic({}, {TR_NOOP("Input", "SPIRV-Tools cannot legalise what glslang made of the shader: {0}"),
                               answer->log.substr(0, answer->log.find('\n'))});
    }
    return std::move(answer->words);
}

Result<std::vector<uint32_t>> assemble(std::string_view text)
{
    std::optional<Diagnostic> error;
    spvtools::SpirvTools tools(SPV_ENV_VULKAN_1_3);
    tools.SetMessageConsumer([&](spv_message_level_t, const char *, const spv_position_t &position, const char *log) {
        error.emplace(SourceLocation{uint32_t(position.line + 1), uint16_t(position.column + 1)},
                      Message(TR_NOOP("Input", "cannot assemble: {0}"), firstSentences(log)));
    });
    std::vector<uint32_t> words;
    if (!tools.Assemble(text.data(), text.size(), &words, SPV_TEXT_TO_BINARY_OPTION_PRESERVE_NUMERIC_IDS))
        return error.value_or(Diagnostic({}, {TR_NOOP("Input", "cannot assemble: {0}"), "?"}));
    return words;
}

Result<std::string> disassemble(const SpirvModule &module)
{
    host::Answer answer = disassembleWords(module.words);
    if (!answer.succeeded)
        return invalid(answer, module);
    return std::move(answer.text);
}

} // namespace passlens
