#include "app/library_host/tasks.h"

#include "app/library_host/glslang_tasks.h"
#include "compiler/input/host/spirv_tasks.h"

#include <spirv-tools/optimizer.hpp>

namespace passlens::host {
namespace {

Answer legalise(const Job &job)
{
    Answer answer;
    spvtools::Optimizer optimiser(SPV_ENV_VULKAN_1_3);
    optimiser.SetMessageConsumer(
        [&](spv_message_level_t, const char *, const spv_position_t &, const char *message) { answer.log = message; });
    optimiser.RegisterLegalizationPasses();
    spvtools::ValidatorOptions rules;
    rules.SetScalarBlockLayout(true);
    rules.SetBeforeHlslLegalization(true);
    answer.succeeded = optimiser.Run(job.words.data(), job.words.size(), &answer.words, rules, false);
    return answer;
}

} // namespace

Answer perform(const Job &job, Caller *caller)
{
    switch (job.task) {
    case Task::Preprocess: return preprocess(job, caller);
    case Task::Compile: return compile(job, caller);
    case Task::Legalise: return legalise(job);
    case Task::Validate: return validate(job);
    case Task::Disassemble: break;
    }
    return disassemble(job);
}

} // namespace passlens::host
