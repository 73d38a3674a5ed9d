#include "app/window/session_snapshot.h"

#include "app/common/view_switches.h"
#include "app/session_file/session_view.h"
#include "app/session_file/session_words.h"
#include "app/window/main_window.h"
#include "compiler/listing/machine_details.h"
#include "compiler/pipeline/lasting_steps.h"
#include "compiler/support/lines.h"
#include "views/common/spec_text.h"
#include "views/common/text.h"
#include "views/compare/compare_panel.h"
#include "views/compare/facing_views.h"
#include "views/state/run_state.h"
#include "views/state/watch.h"

namespace passlens {
namespace {

/// The words of a session's view are the ids of the commands.
template <typename Choice>
std::optional<Choice> chosenOf(const MainWindow &window, std::span<const std::string_view> words)
{
    const auto found =
        std::ranges::find_if(words, [&](std::string_view word) { return isSwitchedOn(window, toQString(word)); });
    return found == words.end() ? std::nullopt : std::optional(Choice(found - words.begin()));
}

void restoreSwitches(const MainWindow &window, const SessionView &view)
{
    if (view.mode)
        setSwitch(window, toQString(sessionWords::modes[size_t(*view.mode)]), true);
    for (const std::string_view overlay : sessionWords::overlays)
        setSwitch(window, "overlay_" + toQString(overlay), std::ranges::count(view.overlays, overlay) != 0);
    if (view.graph)
        setSwitch(window, toQString(sessionWords::graphs[size_t(*view.graph)]), true);
    setSwitch(window, "bare_blocks", view.hasBareBlocks);
    setSwitch(window, "dense_numbers", view.numbersDensely);
}

SessionSources sourcesOf(const Request &request)
{
    return {request.files, request.input.stageOfFile, request.input.includedFiles, request.input.includeFolders};
}

void describeOpponent(MainWindow &window, SessionFile &session)
{
    using Kind = Opponent::Kind;
    const Opponent &opponent = window.compareSession().opponent();
    ShaderOptions &options = session.options;
    options.comparesWithOriginal = opponent.kind == Kind::Original;
    session.comparesApis = opponent.kind == Kind::OtherApi;
    if (opponent.kind == Kind::PinnedSource) {
        session.pinned = sourcesOf(window.compareSession().pinned());
        session.pinned.includeFolders = session.sources.includeFolders;
    }
    if (opponent.kind != Kind::Profile)
        return;
    options.secondProfile = opponent.spec.toStdString();
    // An API among the options is for both sides, and one in a SPEC for that side.
    if (opponent.standsAlone && options.input.api)
        options.profile = withApi(toQString(options.profile), *std::exchange(options.input.api, {})).toStdString();
}

std::optional<SessionSelection> describeSelection(const Selection &selection)
{
    const Selection::Focus &focus = selection.focus();
    SessionSelection described{.sourceFile = focus.source.file, .sourceLine = focus.source.line};
    const StepCode code = selection.codeWithIds(focus.step);
    // A line of GLSL is known by its number.
    if (!code || code->language == Language::Glsl)
        return described.sourceLine != 0 ? std::optional(described) : std::nullopt;
    const int number = code->findLine(focus.line);
    const Line &line = code->lines[size_t(number)];
    described.step = lastingName(selection.stage()->steps, focus.step);
    described.line = toQString(simplified(code->textOf(line))).toStdString();
    described.lineNumber = uint32_t(number + 1);
    const std::span<const Token> tokens = code->tokensOf(line);
    if (const auto token = std::ranges::find(tokens, focus.value, &Token::ref); focus.value && token != tokens.end())
        described.value = toQString(code->textOf(line, *token)).toStdString();
    if (focus.operand.line == focus.line)
        described.operand = uint32_t(focus.operand.slot);
    return described;
}

/// A row of a comparison may be a step that only the other side runs.
void describeComparedView(const CompareState &state, const FacingViews &views, SessionView &view)
{
    const StageComparison &stage = *state.stage();
    const AlignedStep &row = stage.rows[size_t(state.row())];
    const int own = state.result()->own;
    const int side = row.step[own] >= 0 ? own : 1 - own;
    view.stage = stage.stage;
    view.step = stepName(*stage.result[side], row.step[side]);
    view.simdWidth = uint32_t(state.width());
    if (const Selection &leading = *views.selection(views.leadingSide()); leading.focus().step >= 0) {
        view.selection = describeSelection(leading);
        if (view.selection)
            view.selection->isOnOtherSide = views.leadingSide() != own;
    }
}

SessionView describeView(MainWindow &window)
{
    SessionView view{.mode = chosenOf<SessionView::Mode>(window, sessionWords::modes),
                     .graph = chosenOf<SessionView::Graph>(window, sessionWords::graphs),
                     .hasBareBlocks = isSwitchedOn(window, "bare_blocks"),
                     .numbersDensely = isSwitchedOn(window, "dense_numbers")};
    for (const std::string_view overlay : sessionWords::overlays) {
        if (isSwitchedOn(window, "overlay_" + toQString(overlay)))
            view.overlays.emplace_back(overlay);
    }
    const Selection &selection = window.selection();
    if (const StageResult *stage = selection.stage()) {
        view.stage = stage->stage;
        view.step = lastingName(stage->steps, selection.step());
        if (selection.pinnedStep() >= 0)
            view.pinnedStep = lastingName(stage->steps, selection.pinnedStep());
        view.simdWidth = uint32_t(stage->steps[size_t(selection.step())].simdWidth);
        if (view.simdWidth == 0 && selection.assembly())
            view.simdWidth = uint32_t(selection.assembly()->simdWidth);
        view.selection = describeSelection(selection);
        view.watched = selection.watch().invocation();
    }
    if (const CompareState &state = window.compareState(); state.isOn() && state.stage() && state.row() >= 0)
        describeComparedView(state, window.panels().comparison->views(), view);
    return view;
}

void select(Selection &selection, const SelectedLine &selected, std::optional<uint32_t> slot)
{
    const StepCode code = selection.codeWithIds(selected.step);
    if (const RegisterUsage *usage = registerUsageOf(*code); usage && slot) {
        const std::span<const RegisterAccess> accesses = usage->accessesOf(selected.line);
        if (const auto access = std::ranges::find(accesses, *slot, &RegisterAccess::slot); access != accesses.end())
            return selection.selectOperand(selected.step, {usage->indexOf(*access)});
    }
    selection.selectLine(selected.step, selected.line, selected.value);
}

/// In a comparison, each side has a selection of its own. Null if there is no such side.
Selection *selectionFor(MainWindow &window, const SessionSelection &wanted)
{
    const CompareState &state = window.compareState();
    if (!state.isOn() || !state.stage() || (wanted.line.empty() && wanted.value.empty()))
        return wanted.isOnOtherSide ? nullptr : &window.selection();
    const int own = state.result()->own;
    return window.panels().comparison->views().selection(wanted.isOnOtherSide ? 1 - own : own);
}

void restoreSelection(MainWindow &window, const SessionFile &session)
{
    const SessionSelection &wanted = *session.view.selection;
    Selection *found = selectionFor(window, wanted);
    if (!found || !found->stage())
        return window.session().addProblem(session.warningAt(
            session.places.selection, TR_NOOP("Session", "the selection is on a side that has no code")));
    Selection &selection = *found;
    if (!wanted.line.empty() || !wanted.value.empty()) {
        const StageResult &stage = *selection.stage();
        const Result<int> step = findSelectedStep(session, stage);
        const Result<SelectedLine> selected =
            step ? findSelectedLine(session, stage, *step, *selection.codeWithIds(*step)) : step.error();
        if (selected)
            return select(selection, *selected, wanted.operand);
        window.session().addProblem(selected.error());
    }
    if (wanted.sourceFile < selection.stage()->sourcePaths.size())
        selection.selectSourceLine(wanted.sourceLine, uint16_t(wanted.sourceFile));
    else
        window.session().addProblem(session.warningAt(
            session.places.selection, TR_NOOP("Session", "the shader does not include the selected file")));
}

} // namespace

SessionFile describeCompiling(MainWindow &window, const Request &request)
{
    SessionFile session{.sources = sourcesOf(request)};
    session.options.profile = request.profile.spec;
    session.options.input = request.input;
    session.options.specialisations = request.specialisations;
    session.options.patchVertices = request.patchVertices;
    session.options.edits = request.edits;
    for (SourceFile &file : session.sources.files) {
        const Document *document = window.workspace().find(toQString(file.path));
        if (document && document->source().bytes == file.bytes)
            file = document->content();
    }
    describeOpponent(window, session);
    return session;
}

SessionFile describeWindow(MainWindow &window)
{
    Request request = window.session().describeFiles();
    request.profile.spec = window.session().profile().toStdString();
    for (const std::unique_ptr<Document> &include : window.workspace().includes())
        request.input.includedFiles[include->path().toStdString()] = include->content().bytes;
    SessionFile session = describeCompiling(window, request);
    session.inputs = window.selection().run().inputs();
    session.view = describeView(window);
    return session;
}

void restoreView(MainWindow &window, const SessionFile &session)
{
    const SessionView &view = session.view;
    Selection &selection = window.selection();
    restoreSwitches(window, view);
    if (!selection.stage())
        return;
    if (const Result<const StageResult *> stage = findViewedStage(session, *selection.compilation()); !stage)
        return window.session().addProblem(stage.error());
    if (!view.pinnedStep.empty()) {
        if (const Result<int> pinned = findPinnedStep(session, *selection.stage()))
            selection.setPinnedStep(*pinned);
        else
            window.session().addProblem(pinned.error());
    }
    if (view.watched && view.watched->stage == selection.stage()->stage)
        selection.watch().start(*view.watched);
    if (view.selection)
        restoreSelection(window, session);
}

} // namespace passlens
