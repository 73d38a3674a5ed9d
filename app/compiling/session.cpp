#include "app/compiling/session.h"

#include "app/common/examples.h"
#include "app/compiling/option_facts.h"
#include "app/documents/tabs.h"
#include "app/documents/workspace.h"
#include "app/session_file/session_file.h"
#include "compiler/input/input.h"
#include "compiler/pipeline/edit_list.h"
#include "compiler/profile/profile_file.h"
#include "compiler/profile/profile_source.h"
#include "compiler/profile/profile_spec.h"
#include "views/code/source_editor.h"
#include "views/common/spec_text.h"
#include "views/common/text.h"
#include "views/state/run_state.h"
#include "views/state/selection.h"

namespace passlens {

Session::Session(const ShaderOptions &options, Workspace *workspace, Tabs *tabs, Selection *selection)
    : m_workspace(workspace), m_tabs(tabs),
      m_selection(selection), m_options{options.input, options.specialisations, options.patchVertices, options.edits},
      m_profile(absoluteSpec(withoutApi(toQString(options.profile)))), m_worker(selection)
{
    if (const Result<Api> api = parseApi(splitSpec(options.profile).api))
        m_options.input.api = *api;

    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(90);
    connect(&m_typingPause, &QTimer::timeout, this, &Session::compileNow);
    connect(workspace, &Workspace::edited, this, &Session::compileSoon);
    connect(workspace, &Workspace::opened, this, &Session::start);
    connect(workspace, &Workspace::rearranged, this, [this](Document *document) {
        m_tabs->restart(document);
        restart();
    });
    connect(workspace, &Workspace::includesChanged, this, &Session::markProblems);
    connect(&m_worker, &CompileWorker::progressed, this, &Session::progressed);
    connect(&m_worker, &CompileWorker::finished, this, &Session::accept);
}

void Session::start(const std::string &step, const Example *example)
{
    if (std::exchange(m_optionsAreOfFile, file() != nullptr))
        m_options = {};
    if (std::exchange(m_hasStarted, true))
        adaptOptions(example);
    if (file())
        takeOptions(*file());
    // --stage has done its work in files that hold one stage.
    std::optional<Stage> stage = example ? example->stage : m_options.input.stage;
    if (std::ranges::all_of(m_workspace->documents(), &Document::holdsOneStage))
        m_options.input.stage.reset();
    m_startingStep = step;
    m_selection->startAt(step);
    exec::Inputs inputs{.numbers = example ? example->inputs : decltype(Example::inputs)()};
    if (file()) {
        inputs = file()->inputs;
        stage = file()->view.stage ? file()->view.stage : stage;
        m_selection->setWidth(int(file()->view.simdWidth));
    }
    m_selection->run().startAfresh(std::move(inputs));
    m_tabs->restart(m_workspace->documents().front().get(), stage, step);
    restart();
    emit filesReplaced(step, example);
    emit optionsReplaced();
}

/// Folders and macros belong to a project, and stay. The other options belong to the files that are gone.
void Session::adaptOptions(const Example *example)
{
    m_options.input = projectOptions();
    m_options.input.entry = example ? example->entry : "";
    m_options.specialisations = example ? example->specialisations : Specialisations();
    m_options.patchVertices = example ? example->patchVertices : std::nullopt;
    m_options.edits = example ? example->edits : PipelineEdits();
    if (!example)
        return;
    m_options.input.api.reset();
    if (*example->profile && std::exchange(m_profile, example->profile) != example->profile)
        emit profileChanged(m_profile);
}

void Session::takeOptions(const SessionFile &file)
{
    const ShaderOptions &options = file.options;
    m_options = {options.input, options.specialisations, options.patchVertices, options.edits};
    m_options.input.includeFolders = file.sources.includeFolders;
    if (const Result<Api> api = parseApi(splitSpec(options.profile).api))
        m_options.input.api = *api;
    const QString profile = absoluteSpec(withoutApi(toQString(options.profile)));
    if (std::exchange(m_profile, profile) != profile)
        emit profileChanged(m_profile);
}

const SessionFile *Session::file() const
{
    return m_workspace->sessionFile();
}

InputOptions Session::projectOptions() const
{
    InputOptions input = m_options.input;
    input.entry.clear();
    input.stage.reset();
    return input;
}

void Session::restart()
{
    m_newest = nullptr;
    m_problems.clear();
    emit problemsChanged();
    compileNow();
}

void Session::compileSoon()
{
    m_worker.cancel();
    m_typingPause.start();
    emit outdated();
}

Request Session::describeFiles() const
{
    Request request{{}, m_options.input, m_options.specialisations, {}, true, m_options.patchVertices, m_options.edits};
    for (const auto &document : m_workspace->documents()) {
        document->noticeKind();
        const SourceFile &file = request.files.emplace_back(document->source());
        if (document->givenStage() && needsStage(file))
            request.input.stageOfFile[file.path] = *document->givenStage();
    }
    return request;
}

void Session::compileNow()
{
    m_typingPause.stop();
    m_worker.cancel();
    emit outdated();
    if (m_isHeld)
        return;
    m_submitted = nullptr;
    Result<Profile> target = loadProfile(m_profile.toStdString());
    if (!target) {
        Compilation refused;
        refused.diagnostics.push_back(target.error());
        return accept(std::make_shared<const Compilation>(std::move(refused)));
    }
    watchProfile(m_profile);
    Request request = describeFiles();
    request.profile = std::move(*target);
    request.mesaDriver = m_mesaDriver;
    m_submitted = std::make_shared<const Request>(request);
    emit started();
    m_worker.submit(std::move(request));
}

void Session::setHeld(bool held)
{
    if (std::exchange(m_isHeld, held) != held)
        emit heldChanged();
}

bool Session::readsLog() const
{
    return m_workspace->holdsLog();
}

void Session::cancel()
{
    if (!isBusy())
        return;
    m_typingPause.stop();
    m_worker.cancel();
    m_selection->setStale(!m_tabs->shown().stages.empty());
    emit cancelled();
}

void Session::setProfile(const QString &spec)
{
    const Result<Api> api = parseApi(splitSpec(spec.toStdString()).api);
    if (api && std::exchange(m_options.input.api, *api) != *api)
        emit optionsReplaced();
    if (const QString plain = absoluteSpec(withoutApi(spec)); std::exchange(m_profile, plain) != plain)
        emit profileChanged(m_profile);
    compileNow();
}

void Session::setWholeSpec(const QString &spec)
{
    if (std::exchange(m_options.input.api, {}))
        emit optionsReplaced();
    setProfile(spec);
}

void Session::setApi(Api api)
{
    setProfile(withApi(m_profile, api));
}

void Session::watchProfile(const QString &spec)
{
    const std::string name(splitSpec(spec.toStdString()).name);
    if (isBuiltInProfile(name))
        return;
    if (const Result<ProfileWithSources> profile = readProfileWithSources(name)) {
        for (const ProfileSource &source : profile->sources)
            m_workspace->watchDependency(source.file.string());
    } else {
        m_workspace->watchDependency(profile.error().path);
    }
}

void Session::addProblem(const Diagnostic &problem)
{
    m_problems.push_back(problem);
    emit problemsChanged();
}

void Session::reportMissingStep(const Diagnostic &problem)
{
    const bool isOfFile = file() && file()->places.step.line != 0;
    addProblem(isOfFile ? file()->warningAt(file()->places.step, problem.message) : problem);
}

void Session::setOptions(const CompileOptions &options)
{
    PipelineEdits edits = std::move(m_options.edits);
    m_options = options;
    m_options.edits = std::move(edits);
    compileSoon();
}

void Session::setEdits(const PipelineEdits &edits)
{
    m_options.edits = edits;
    compileNow();
}

OptionFacts Session::optionFacts() const
{
    return gatherOptionFacts(*m_workspace, m_tabs->shown(), m_problems);
}

void Session::accept(const std::shared_ptr<const Compilation> &compilation)
{
    m_request = m_submitted;
    m_newest = compilation;
    m_problems = compilation->diagnostics;
    m_selection->setStale(losesStage(*compilation));
    if (!m_selection->isStale()) {
        m_shown = {compilation, {m_request, m_request ? &m_request->files : nullptr}, m_request};
        m_selection->setUserRules(m_request ? m_request->edits.rules : std::vector<std::string>());
        m_tabs->show(compilation);
    }
    watchDependencies(*compilation);
    checkStartingStep();
    markProblems();
    m_tabs->setProblems(m_problems);
    emit problemsChanged();
    emit finished();
}

void Session::watchDependencies(const Compilation &compilation)
{
    for (const StageResult &stage : compilation.stages) {
        for (const std::string &path : stage.sourcePaths)
            m_workspace->watchDependency(path);
    }
    // An included file with an error is named by no stage.
    for (const Diagnostic &problem : compilation.diagnostics) {
        if (!editOf(problem))
            m_workspace->watchDependency(problem.path);
    }
}

/// Reports, once, a step that was asked for and does not exist. The selection has opened at its default.
void Session::checkStartingStep()
{
    const std::string name = std::exchange(m_startingStep, {});
    if (name.empty() || !m_selection->stage())
        return;
    if (const Result<int> step = findStep(*m_selection->stage(), name); !step)
        reportMissingStep(step.error());
}

/// A stage that an error has taken away is most likely in the middle of an edit.
bool Session::losesStage(const Compilation &compilation) const
{
    return !compilation.succeeded() && std::ranges::any_of(m_tabs->shown().stages, [&](const StageResult &stage) {
        return std::ranges::count(compilation.stages, stage.stage, &StageResult::stage) == 0;
    });
}

void Session::markProblems()
{
    for (const Document *document : m_workspace->allDocuments()) {
        std::vector<Diagnostic> own;
        std::ranges::copy_if(m_problems, std::back_inserter(own),
                             [&](const Diagnostic &problem) { return toQString(problem.path) == document->path(); });
        document->editor()->setProblems(own);
    }
}

} // namespace passlens
