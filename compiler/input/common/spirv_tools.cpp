#include "compiler/input/common/spirv_tools.h"

#include "compiler/input/common/harmless_faults.h"
#include "compiler/input/common/nesting_limit.h"
#include "compiler/input/common/spirv_instruction.h"
#include "compiler/input/host/call_host.h"
#include "compiler/input/host/spirv_tasks.h"
#include "compiler/support/allowance.h"

#include <spirv-tools/libspirv.hpp>

#include <algorithm>
#include <unordered_map>

namespace passlens {
namespace {

constexpr size_t maxWordsOfPlainModule = 16384;
constexpr uint64_t maxPartsOfPlainType = 4096;
constexpr double shareOfTimeForNames = 0.125;

/// Whether SPIRV-Tools is sure to be quick. Its time grows with the square of much, and it walks every path through a
/// type, with up to 16 elements of each array, so that a few instructions can keep it busy for years.
bool isPlain(const std::vector<uint32_t> &words)
{
    if (words.size() > maxWordsOfPlainModule)
        return false;
    std::unordered_map<uint32_t, uint64_t> partsOf;
    for (const SpirvInstruction instruction : splitInstructions(words)) {
        uint64_t parts = 1;
        switch (instruction.opcode()) {
        case spv::Op::OpTypeStruct:
            for (const uint32_t member : instruction.from(2))
                parts += 1 + partsOf[member];
            break;
        case spv::Op::OpTypeArray:
        case spv::Op::OpTypeRuntimeArray: parts += 16 * partsOf[instruction[2]]; break;
        case spv::Op::OpTypePointer: parts += partsOf[instruction[3]]; break;
        case spv::Op::OpFunction: return true;
        default: continue;
        }
        if (parts > maxPartsOfPlainType)
            return false;
        partsOf[instruction[1]] = parts;
    }
    return true;
}

/// The validator's time grows with the cube of the depth, so this comes before it. A construct's blocks nearly always
/// stand between its header and its merge; where they do not, the translator has the last word.
std::optional<Diagnostic> checkNesting(const SpirvModule &module)
{
    std::vector<uint32_t> openMerges;
    const std::vector<SpirvInstruction> instructions = splitInstructions(module.words);
    for (size_t i = 0; i < instructions.size(); ++i) {
        const spv::Op opcode = instructions[i].opcode();
        if (opcode == spv::Op::OpSelectionMerge || opcode == spv::Op::OpLoopMerge)
            openMerges.push_back(instructions[i][1]);
        else if (opcode == spv::Op::OpLabel)
            std::erase(openMerges, instructions[i][1]);
        if (openMerges.size() > maxControlFlowDepth)
            return Diagnostic(module.locations[i], {nestedTooDeep, maxControlFlowDepth});
    }
    return std::nullopt;
}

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

Result<host::Answer> validate(const SpirvModule &module, bool friendlyNames, bool anyPointers)
{
    host::Job job{.task = host::Task::Validate,
                  .target = {.api = module.api},
                  .words = module.words,
                  .friendlyNames = friendlyNames,
                  .anyPointers = anyPointers};
    return isPlain(module.words) ? host::validate(job) : host::callHost({"SPIRV-Tools", std::move(job)}).answer;
}

/// Giving ids names takes a time that grows with the square of those that are alike. Numbers will do if it is too long.
host::Answer disassembleWords(const std::vector<uint32_t> &words)
{
    host::Call call{.library = "SPIRV-Tools",
                    .job = {.task = host::Task::Disassemble, .words = words, .friendlyNames = true},
                    .shareOfTime = shareOfTimeForNames};
    if (isPlain(words))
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
    if (const std::optional<Diagnostic> tooDeep = checkNesting(module))
        return *tooDeep;
    // Naming every id takes a pass of its own, which only a message needs.
    Result<host::Answer> answer = validate(module, false, false);
    if (answer && !answer->succeeded) {
        const ExcusedModule excused = excuseHarmlessFaults(module);
        answer = validate(excused.module, true, excused.needsAnyPointers);
        if (answer && !answer->succeeded)
            return std::optional(invalid(*answer, excused.module));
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
