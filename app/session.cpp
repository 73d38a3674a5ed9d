#include "app/session.h"

#include "app/workspace.h"
#include "views/code/source_editor.h"
#include "views/common/text.h"
#include "views/selection.h"
#include "views/telling_value.h"

namespace passlens {
namespace {

bool hasStageFrom(const Compilation &compilation, int file)
{
    return std::ranges::count(compilation.stages, file, &StageResult::file) != 0;
}

} // namespace

Session::Session(ShaderOptions options, Workspace *workspace, Selection *selection)
    : m_options(std::move(options)), m_workspace(workspace), m_selection(selection)
{
    for (const std::string &name : builtInProfileNames())
        m_profiles << toQString(name);
    if (!m_profiles.contains(profile()))
        m_profiles << profile();

    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(90);
    connect(&m_typingPause, &QTimer::timeout, this, &Session::compileNow);
    connect(workspace, &Workspace::edited, this, [this] {
        m_worker.cancel();
        m_typingPause.start();
    });
    connect(workspace, &Workspace::opened, this, &Session::start);
    connect(workspace, &Workspace::labelsChanged, this, &Session::tabsChanged);
    connect(&m_worker, &CompileWorker::progressed, this, &Session::progressed);
    connect(&m_worker, &CompileWorker::finished, this, &Session::accept);
}

void Session::start(const std::string &step)
{
    if (!m_tabs.empty()) {
        m_options.input.entry.clear();
        m_options.specialisations.clear();
    }
    m_tabs.clear();
    m_problems.clear();
    m_startingStep = step;
    m_selection->startAt(step);
    show(std::make_shared<const Compilation>());
    emit problemsChanged();
    compileNow();
}

void Session::compileNow()
{
    m_typingPause.stop();
    m_worker.cancel();
    Result<Profile> target = loadProfile(m_options.profile);
    if (!target) {
        Compilation refused;
        refused.diagnostics.push_back(target.error());
        return accept(std::make_shared<const Compilation>(std::move(refused)));
    }
    m_options.input.stage = m_workspace->stage();
    Request request{{}, m_options.input, m_options.specialisations, std::move(*target), true};
    for (const auto &document : m_workspace->documents())
        request.files.push_back(document->source());
    m_worker.submit(std::move(request));
    emit started();
}

void Session::cancel()
{
    if (!isBusy())
        return;
    m_typingPause.stop();
    m_worker.cancel();
    m_selection->setStale(!m_shown->stages.empty());
    emit cancelled();
}

QString Session::profile() const
{
    return toQString(m_options.profile);
}

void Session::setProfile(const QString &spec)
{
    if (spec == profile())
        return;
    m_options.profile = spec.toStdString();
    emit profileChanged(spec);
    compileNow();
}

void Session::accept(const std::shared_ptr<const Compilation> &compilation)
{
    m_problems = compilation->diagnostics;
    const bool first = m_shown->stages.empty();
    m_selection->setStale(losesFile(*compilation));
    if (!m_selection->isStale())
        show(compilation);
    if (first && !m_workspace->isModified())
        selectTellingValue(*m_selection);
    watchDependencies(*compilation);
    checkStartingStep();
    markProblems();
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
    for (const Diagnostic &problem : compilation.diagnostics)
        m_workspace->watchDependency(problem.path);
}

/// Reports, once, a step that was asked for and does not exist. The selection has opened at its default.
void Session::checkStartingStep()
{
    const std::string name = std::exchange(m_startingStep, {});
    if (name.empty() || !m_selection->stage())
        return;
    if (const Result<int> step = findStep(*m_selection->stage(), name); !step)
        m_problems.push_back(step.error());
}

/// A file that gave steps before and gives none now is most likely in the middle of an edit.
bool Session::losesFile(const Compilation &compilation) const
{
    return std::ranges::any_of(m_shown->stages,
                               [&](const StageResult &stage) { return !hasStageFrom(compilation, stage.file); });
}

void Session::show(std::shared_ptr<const Compilation> compilation)
{
    const Tab before = m_tabs.empty() ? Tab() : m_tabs[m_currentTab];
    m_shown = std::move(compilation);
    m_tabs.clear();
    for (int i = 0; i < int(m_shown->stages.size()); ++i)
        m_tabs.push_back({m_shown->stages[i].file, i});
    for (int file = 0; file < int(m_workspace->documents().size()); ++file) {
        if (!hasStageFrom(*m_shown, file))
            m_tabs.push_back({file, -1});
    }
    auto current = std::ranges::find(m_tabs, before);
    if (current == m_tabs.end())
        current = std::ranges::find(m_tabs, before.file, &Tab::file);
    m_currentTab = int(current - m_tabs.begin());
    showCurrentTab();
}

void Session::showCurrentTab()
{
    emit tabsChanged();
    m_selection->setResult(m_shown, m_tabs[m_currentTab].stage);
}

void Session::setCurrentTab(int tab)
{
    m_currentTab = tab;
    showCurrentTab();
    selectTellingValue(*m_selection);
}

std::vector<SourceTab> Session::tabs() const
{
    std::vector<SourceTab> tabs;
    for (const Tab &tab : m_tabs) {
        const Document &document = *m_workspace->documents()[tab.file];
        QString label = document.name();
        if (tab.stage >= 0) {
            const StageResult &stage = m_shown->stages[tab.stage];
            if (const QString suffix = toQString(stageSuffix(stage.stage)); !label.contains('.' + suffix))
                label += " · " + suffix;
            if (std::ranges::count(m_shown->stages, stage.stage, &StageResult::stage) > 1)
                label += " · " + toQString(stage.entryPoint);
        }
        if (document.isMissing())
            label = tr("%1 (not on disk)").arg(label);
        tabs.push_back({document.isModified() ? label + " •" : label, document.path(), document.editor()});
    }
    return tabs;
}

Document *Session::currentDocument() const
{
    return m_workspace->documents()[m_tabs[m_currentTab].file].get();
}

void Session::markProblems()
{
    for (const auto &document : m_workspace->documents()) {
        std::vector<Diagnostic> own;
        std::ranges::copy_if(m_problems, std::back_inserter(own),
                             [&](const Diagnostic &problem) { return toQString(problem.path) == document->path(); });
        document->editor()->setProblems(own);
    }
}

} // namespace passlens
