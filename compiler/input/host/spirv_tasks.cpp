#include "compiler/input/host/spirv_tasks.h"

#include <spirv-tools/libspirv.hpp>

namespace passlens::host {
namespace {

/// The newest environment takes every older version too. Calls copy the context before they change it.
spv_const_context contextFor(Api api)
{
    static const spvtools::Context vulkan(SPV_ENV_VULKAN_1_3);
    // OpenGL's own environment adds only a demand for SPIR-V 1.0 and for bindings, which GLSL may leave out.
    static const spvtools::Context openGl(SPV_ENV_UNIVERSAL_1_6);
    return (api == Api::Vulkan ? vulkan : openGl).CContext();
}

/// It frees the report.
Answer answerOf(spv_result_t result, spv_diagnostic report)
{
    Answer answer{.succeeded = result == SPV_SUCCESS};
    if (report) {
        answer.log = report->error;
        answer.instruction = report->position.index;
    }
    spvDiagnosticDestroy(report);
    return answer;
}

} // namespace

Answer validate(const Job &job)
{
    spvtools::ValidatorOptions options;
    options.SetRelaxBlockLayout(true);
    options.SetScalarBlockLayout(true);
    options.SetRelaxLogicalPointer(job.anyPointers);
    options.SetFriendlyNames(job.friendlyNames);
    spv_const_binary_t binary{job.words.data(), job.words.size()};
    spv_diagnostic report = nullptr;
    const spv_result_t result = spvValidateWithOptions(contextFor(job.target.api), options, &binary, &report);
    return answerOf(result, report);
}

Answer disassemble(const Job &job)
{
    const uint32_t options =
        SPV_BINARY_TO_TEXT_OPTION_INDENT | (job.friendlyNames ? SPV_BINARY_TO_TEXT_OPTION_FRIENDLY_NAMES : 0);
    spv_text text = nullptr;
    spv_diagnostic report = nullptr;
    const spv_result_t result =
        spvBinaryToText(contextFor(Api::Vulkan), job.words.data(), job.words.size(), options, &text, &report);
    Answer answer = answerOf(result, report);
    if (text)
        answer.text.assign(text->str, text->length);
    spvTextDestroy(text);
    return answer;
}

} // namespace passlens::host
