#include "app/session_file/session_view.h"

#include "compiler/listing/widths.h"
#include "compiler/support/lines.h"

#include <algorithm>

namespace passlens {
namespace {

Result<int> findStepOrWarn(const SessionFile &session, const StageResult &stage, const std::string &name,
                           SourceLocation place)
{
    const Result<int> step = findStep(stage, name);
    return step ? step : session.warningAt(place, step.error().message);
}

const Token *findToken(const Listing &listing, const Line &line, std::string_view text)
{
    const std::span<const Token> tokens = listing.tokensOf(line);
    const auto found = std::ranges::find_if(
        tokens, [&](const Token &token) { return token.ref && listing.textOf(line, token) == text; });
    return found == tokens.end() ? nullptr : &*found;
}

/// Of the lines that read like the selected one, or without such a text of those that define its value, the nearest to
/// its number. -1 for none.
int findLine(const Listing &listing, const SessionSelection &selection)
{
    const std::string text = simplified(selection.line);
    const auto matches = [&](const Line &line) {
        if (!text.empty())
            return simplified(listing.textOf(line)) == text;
        const Token *token = findToken(listing, line, selection.value);
        return token && token->role == TokenRole::Definition;
    };
    const auto distanceOf = [&](int line) { return std::abs(line + 1 - int(selection.lineNumber)); };
    int nearest = -1;
    for (int line = 0; line < int(listing.lines.size()); ++line) {
        if (matches(listing.lines[line]) && (nearest < 0 || distanceOf(line) < distanceOf(nearest)))
            nearest = line;
    }
    return nearest;
}

} // namespace

Result<const StageResult *> findViewedStage(const SessionFile &session, const Compilation &compilation)
{
    const std::optional<Stage> stage = session.view.stage;
    const auto found = std::ranges::find(compilation.stages, stage, &StageResult::stage);
    if (stage && found == compilation.stages.end())
        return session.warningAt(session.places.stage,
                                 {TR_NOOP("Cli", "the pipeline has no {0} shader"), stageSuffix(*stage)});
    return stage ? &*found : nullptr;
}

Result<int> findViewedStep(const SessionFile &session, const StageResult &stage)
{
    const Result<int> step = findStepOrWarn(session, stage, session.view.step, session.places.step);
    return step ? stepAtWidth(stage.steps, *step, int(session.view.simdWidth)) : step;
}

Result<int> findPinnedStep(const SessionFile &session, const StageResult &stage)
{
    return findStepOrWarn(session, stage, session.view.pinnedStep, session.places.pinnedStep);
}

Result<int> findSelectedStep(const SessionFile &session, const StageResult &stage)
{
    const std::string &own = session.view.selection->step;
    return findStepOrWarn(session, stage, own.empty() ? session.view.step : own, session.places.selection);
}

Result<SelectedLine> findSelectedLine(const SessionFile &session, const StageResult &stage, int step,
                                      const Listing &listing)
{
    const SessionSelection &selection = *session.view.selection;
    const int line = findLine(listing, selection);
    if (line < 0)
        return session.warningAt(session.places.selection,
                                 {TR_NOOP("Session", "the selected '{0}' is not in the step {1}"),
                                  selection.line.empty() ? selection.value : selection.line, stepName(stage, step)});
    const Token *value = findToken(listing, listing.lines[line], selection.value);
    return SelectedLine{step, line, value ? value->ref : Ref()};
}

} // namespace passlens
