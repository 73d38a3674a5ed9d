#include "compiler/input/ir/read_ir.h"

#include "compiler/input/ir/ir_sections.h"
#include "compiler/input/source_text.h"
#include "compiler/ir/parser.h"
#include "compiler/ir/validator.h"

namespace passlens {
namespace {

/// One mistake in a much used value is a mistake in each of its users.
constexpr size_t maxErrors = 20;

} // namespace

ReadIr readIr(std::string_view bytes, std::optional<Stage> stage, Id firstNewId)
{
    const std::string text = cleanText(bytes);
    if (const std::vector<IrSection> sections = findIrSections(text); sections.size() > 1)
        return {nullptr, {{{sections[1].firstLine, 1}, TR_NOOP("Input", "only one stage may stand here")}}};
    Result<std::unique_ptr<Shader>> parsed = parseShader(text, {.placesAsOrigins = true, .firstNewId = firstNewId});
    if (!parsed)
        return {nullptr, {parsed.error()}};

    ReadIr read;
    const SourceLocation header{findToken(text, "shader"), 1};
    if (stage && stage != (*parsed)->stage())
        return {nullptr, {{header, {TR_NOOP("Input", "this must stay a {0} shader"), stageSuffix(*stage)}}}};
    for (const ValidationError &error : validate(**parsed)) {
        if (read.errors.size() < maxErrors)
            read.errors.emplace_back(error.origin.source.line != 0 ? error.origin.source : header, error.message);
    }
    if (read.errors.empty())
        read.shader = std::move(*parsed);
    return read;
}

} // namespace passlens
