#include "compiler/input/ir/read_ir.h"

#include "compiler/input/common/source_text.h"
#include "compiler/input/ir/check_meaning.h"
#include "compiler/input/ir/ir_sections.h"
#include "compiler/ir/parser.h"
#include "compiler/ir/validator.h"

#include <algorithm>

namespace passlens {
namespace {

/// One mistake in a much used value is a mistake in each of its users.
constexpr size_t maxErrors = 20;

std::vector<Diagnostic> findErrors(const Shader &shader, SourceLocation header)
{
    std::vector<Diagnostic> errors;
    const auto note = [&](const Origin &origin, std::optional<Message> problem) {
        if (problem && errors.size() < maxErrors)
            errors.emplace_back(origin.source.line != 0 ? origin.source : header, std::move(*problem));
    };
    // Each round relies on what the one before has shown.
    for (const ValidationError &error : validate(shader))
        note(error.origin, error.message);
    if (!errors.empty())
        return errors;
    note({}, checkHeader(shader.info()));
    for (const Variable *variable : shader.variables())
        note(variable->origin, checkVariable(shader, *variable));
    for (const Function *function : shader.functions())
        note(function->signature().origin, checkFunction(*function));
    if (!errors.empty())
        return errors;
    for (Id id = 1; id < shader.idLimits().instructions; ++id) {
        if (const Instruction *instruction = shader.instruction(id))
            note(instruction->origin(), checkOperation(shader, *instruction));
    }
    if (std::optional<Diagnostic> error = checkCalls(shader))
        errors.push_back(std::move(*error));
    return errors;
}

} // namespace

ReadIr readIr(std::string_view bytes, std::optional<Stage> stage, Id firstNewId)
{
    const std::string text = cleanText(bytes);
    if (const std::vector<IrSection> sections = findIrSections(text); sections.size() > 1)
        return {nullptr, {{{sections[1].firstLine, 1}, TR_NOOP("Input", "only one stage may stand here")}}};
    Result<std::unique_ptr<Shader>> parsed = parseShader(text, {.placesAsOrigins = true, .firstNewId = firstNewId});
    if (!parsed)
        return {nullptr, {parsed.error()}};

    const SourceLocation header{findToken(text, "shader"), 1};
    if (stage && stage != (*parsed)->stage())
        return {nullptr, {{header, {TR_NOOP("Input", "this must stay a {0} shader"), stageSuffix(*stage)}}}};
    std::vector<Diagnostic> errors = findErrors(**parsed, header);
    std::ranges::stable_sort(errors, {}, [](const Diagnostic &error) { return error.location.line; });
    return {errors.empty() ? std::move(*parsed) : nullptr, std::move(errors)};
}

} // namespace passlens
