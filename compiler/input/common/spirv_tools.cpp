#include "compiler/input/common/spirv_tools.h"

#include "compiler/input/common/harmless_faults.h"

#include <spirv-tools/optimizer.hpp>

#include <algorithm>

namespace passlens {
namespace {

/// The newest environment takes every older version too. Calls copy the context before they change it.
spv_const_context spirvContext(Api api = Api::Vulkan)
{
    static const spvtools::Context vulkan(SPV_ENV_VULKAN_1_3);
    // OpenGL's own environment adds only a demand for SPIR-V 1.0 and for bindings, which GLSL may leave out.
    static const spvtools::Context openGl(SPV_ENV_UNIVERSAL_1_6);
    return (api == Api::Vulkan ? vulkan : openGl).CContext();
}

/// Receives what a call has to report.
class Report
{
public:
    Report() = default;
    Report(const Report &) = delete;
    ~Report() { spvDiagnosticDestroy(m_diagnostic); }

    spv_diagnostic *target() { return &m_diagnostic; }
    spv_position_t position() const { return m_diagnostic ? m_diagnostic->position : spv_position_t{}; }

    /// On one line, and without the indented copy of the instruction that the validator appends.
    std::string text() const
    {
        std::string text = m_diagnostic ? m_diagnostic->error : "";
        text.erase(std::min(text.find("\n  "), text.size()));
        text.erase(text.find_last_not_of(" \n") + 1);
        std::replace(text.begin(), text.end(), '\n', ' ');
        return text;
    }

    /// For a report on a binary, whose position counts instructions from 1.
    Diagnostic invalid(const SpirvModule &module) const
    {
        const size_t index = position().index - 1;
        return {index < module.locations.size() ? module.locations[index] : SourceLocation{},
                {TR_NOOP("Input", "invalid SPIR-V: {0}"), text()}};
    }

private:
    spv_diagnostic m_diagnostic = nullptr;
};

bool isValid(const SpirvModule &module, bool friendlyNames, bool anyPointers, Report &report)
{
    spvtools::ValidatorOptions options;
    options.SetRelaxBlockLayout(true);
    options.SetScalarBlockLayout(true);
    options.SetRelaxLogicalPointer(anyPointers);
    options.SetFriendlyNames(friendlyNames);
    spv_const_binary_t binary{module.words.data(), module.words.size()};
    return spvValidateWithOptions(spirvContext(module.api), options, &binary, report.target()) == SPV_SUCCESS;
}

} // namespace

std::optional<Diagnostic> validateModule(const SpirvModule &module)
{
    // Naming every id takes a pass of its own, which only a message needs.
    if (Report unnamed; isValid(module, false, false, unnamed))
        return std::nullopt;
    const ExcusedModule excused = excuseHarmlessFaults(module);
    Report named;
    if (isValid(excused.module, true, excused.needsAnyPointers, named))
        return std::nullopt;
    return named.invalid(excused.module);
}

Result<std::vector<uint32_t>> legalise(const std::vector<uint32_t> &words)
{
    std::string why;
    spvtools::Optimizer optimiser(SPV_ENV_VULKAN_1_3);
    optimiser.SetMessageConsumer(
        [&](spv_message_level_t, const char *, const spv_position_t &, const char *message) { why = message; });
    optimiser.RegisterLegalizationPasses();
    spvtools::ValidatorOptions rules;
    rules.SetScalarBlockLayout(true);
    rules.SetBeforeHlslLegalization(true);
    std::vector<uint32_t> legal;
    if (!optimiser.Run(words.data(), words.size(), &legal, rules, false)) {
        return Diagnostic({}, {TR_NOOP("Input", "SPIRV-Tools cannot legalise what glslang made of the shader: {0}"),
                               why.substr(0, why.find('\n'))});
    }
    return legal;
}

Result<std::vector<uint32_t>> assemble(std::string_view text)
{
    spv_binary binary = nullptr;
    Report report;
    if (spvTextToBinaryWithOptions(spirvContext(), text.data(), text.size(),
                                   SPV_TEXT_TO_BINARY_OPTION_PRESERVE_NUMERIC_IDS, &binary,
                                   report.target()) != SPV_SUCCESS) {
        const spv_position_t position = report.position();
        return Diagnostic({uint32_t(position.line + 1), uint16_t(position.column + 1)},
                          {TR_NOOP("Input", "cannot assemble: {0}"), report.text()});
    }
    std::vector<uint32_t> words(binary->code, binary->code + binary->wordCount);
    spvBinaryDestroy(binary);
    return words;
}

Result<std::string> disassemble(const SpirvModule &module)
{
    spv_text text = nullptr;
    Report report;
    if (spvBinaryToText(spirvContext(), module.words.data(), module.words.size(),
                        SPV_BINARY_TO_TEXT_OPTION_INDENT | SPV_BINARY_TO_TEXT_OPTION_FRIENDLY_NAMES, &text,
                        report.target()) != SPV_SUCCESS)
        return report.invalid(module);
    std::string result(text->str, text->length);
    spvTextDestroy(text);
    return result;
}

} // namespace passlens
