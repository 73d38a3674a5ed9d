#include "compiler/pipeline/compilation.h"

#include "compiler/pipeline/edit_syntax.h"
#include "compiler/pipeline/history.h"
#include "compiler/pipeline/lasting_steps.h"
#include "compiler/support/parse_number.h"

#include <fmt/core.h>

#include <algorithm>

namespace passlens {
namespace {

std::optional<int> parseCount(std::string_view text)
{
    const std::optional<int> number = parseNumber<int>(text);
    return number && *number >= 0 ? number : std::nullopt;
}

template <typename Item, typename Test>
std::vector<int> indicesWhere(const std::vector<Item> &items, Test test)
{
    std::vector<int> indices;
    for (size_t i = 0; i < items.size(); ++i) {
        if (test(items[i]))
            indices.push_back(int(i));
    }
    return indices;
}

/// Mesa's passes go by their names without `nir_` too, which are then those of ours.
bool isCalled(const Step &step, std::string_view pass)
{
    constexpr std::string_view prefix = "nir_";
    return step.pass == pass || (step.pass.starts_with(prefix) && step.pass.substr(prefix.size()) == pass);
}

Result<int> findRun(const StageResult &stage, std::string_view name)
{
    if (const Result<StepAnchor> anchor = parseStepAnchor(name);
        anchor && (anchor->kind == StepAnchor::Kind::Round || !anchor->follower.empty())) {
        if (const std::optional<int> step = findAnchor(stage.steps, *anchor))
            return *step;
        return Diagnostic(
            {}, {TR_NOOP("Pipeline", "the step {0} does not run in the {1} shader"), name, stage.name().text()});
    }
    const size_t hash = name.find('#');
    const std::string_view pass = name.substr(0, hash);
    const std::vector<int> runs = indicesWhere(stage.steps, [&](const Step &step) { return isCalled(step, pass); });
    if (runs.empty())
        return Diagnostic(
            {}, {TR_NOOP("Pipeline", "no step of the {0} shader is called '{1}'"), stage.name().text(), pass});
    if (hash == name.npos) {
        const auto changing = std::ranges::find_if(runs, [&](int run) { return stage.steps[run].changed; });
        return changing == runs.end() ? runs.front() : *changing;
    }
    const int nth = parseCount(name.substr(hash + 1)).value_or(0);
    if (nth < 1 || nth > int(runs.size()))
        return Diagnostic({}, {TR_NOOP("Pipeline", "there is no '{0}': the runs of {1} count from 1 to {2}"), name,
                               pass, runs.size()});
    return runs[nth - 1];
}

} // namespace

Listing StageResult::listing(int step) const
{
    int changing = step;
    while (!steps[changing].makeListing)
        --changing;
    Listing made = steps[changing].makeListing();
    if (changing != step)
        made.notes.clear();
    return made;
}

bool Compilation::succeeded() const
{
    return !cancelled && std::ranges::all_of(diagnostics, [](const Diagnostic &diagnostic) {
        return diagnostic.severity == Severity::Warning;
    });
}

Result<int> findStep(const StageResult &stage, std::string_view name)
{
    if (const std::optional<int> number = parseCount(name)) {
        if (*number < int(stage.steps.size()))
            return *number;
        return Diagnostic({},
                          {TR_NOOP("Pipeline", "there is no step {0}: the last is {1}"), name, stage.steps.size() - 1});
    }
    if (name != "first" && name != "last")
        return findRun(stage, name);
    std::vector<int> ir;
    for (const Language language : {Language::Ir, Language::Nir, Language::GlslIr, Language::MesaEu}) {
        if (ir.empty()) // Mesa may name passes before it first prints the shader.
            ir = indicesWhere(stage.steps, [&](const Step &step) {
                return step.language == language && (step.changed || step.instructions > 0 || language == Language::Ir);
            });
    }
    if (ir.empty())
        return Diagnostic(
            {}, TR_NOOP("Pipeline", "the shader did not get as far as the IR; the step before that is spirv"));
    return name == "first" ? ir.front() : ir.back();
}

std::span<const Violation> violationsAt(const StageResult &stage, int step)
{
    return step + 1 == int(stage.steps.size()) ? stage.violations : std::span<const Violation>();
}

std::string stepName(const StageResult &stage, int step)
{
    const std::string &pass = stage.steps[step].pass;
    return fmt::format("{}#{}", pass,
                       std::ranges::count(stage.steps.begin(), stage.steps.begin() + step + 1, pass, &Step::pass));
}

std::vector<int> linkedLines(const StageResult &stage, int fromStep, const Line &from, int toStep, const Listing &to)
{
    const Language language = stage.steps[fromStep].language;
    const bool isOfMesa = isPrintedByMesa(language) || isPrintedByMesa(to.language);
    const bool inBackEnd = language > Language::Ir && to.language > Language::Ir && !isOfMesa;
    const bool sameIds =
        (language == to.language || inBackEnd) && stage.steps[fromStep].simdWidth == stage.steps[toStep].simdWidth;
    if (const int same = sameIds ? to.findLine(from.key) : -1; same >= 0)
        return {same};
    if (isOfMesa) // Mesa does not say what came from what.
        return {};
    if (language == Language::Glsl || to.language == Language::Glsl) {
        const SourceLocation at = from.origin.source;
        return indicesWhere(to.lines, [&](const Line &line) {
            return at.line && line.origin.source.line == at.line && line.origin.source.file == at.file;
        });
    }
    if (language == Language::Spirv || to.language == Language::Spirv) {
        return indicesWhere(
            to.lines, [&](const Line &line) { return from.origin.spirv && line.origin.spirv == from.origin.spirv; });
    }
    const auto linesOf = [&](const std::vector<Id> &instructions) {
        const std::vector<bool> related = stage.history->follow(instructions, fromStep, toStep);
        return indicesWhere(to.lines, [&](const Line &line) { return related[line.ir]; });
    };
    std::vector<Id> instructions{from.ir};
    std::vector<int> lines = linesOf(instructions);
    if (!lines.empty() || language != Language::Ir || to.language == Language::Ir)
        return lines;

    // A constant, a negation or half of a fused operation has no code of its own. It went into that of its users.
    for (int distance = 0; distance < longestAbsorbedChain && lines.empty(); ++distance) {
        instructions = stage.history->usersAt(fromStep, instructions);
        lines = linesOf(instructions);
    }
    return lines;
}

} // namespace passlens
