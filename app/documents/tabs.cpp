#include "app/documents/tabs.h"

#include "app/documents/workspace.h"
#include "app/session_file/session_file.h"
#include "compiler/input/input.h"
#include "compiler/pipeline/log_compilation.h"
#include "views/code/source_editor.h"
#include "views/common/text.h"
#include "views/state/selection.h"
#include "views/state/telling_value.h"

#include <QFileInfo>
#include <QScopedValueRollback>

#include <set>

namespace passlens {

Tabs::Tabs(Workspace *workspace, Selection *selection)
    : m_workspace(workspace), m_selection(selection), m_shown(std::make_shared<const Compilation>())
{
    connect(workspace, &Workspace::labelsChanged, this, &Tabs::changed);
    connect(workspace, &Workspace::includesChanged, this, &Tabs::followIncludes);
    connect(selection, &Selection::focusChanged, this, &Tabs::followSelection);
}

void Tabs::restart(Document *document, std::optional<Stage> stage, const std::string &step)
{
    m_current = m_stageTab = {document};
    m_opening = true;
    m_openingStage = stage;
    m_openingStep = step;
    m_problems.clear();
    m_selection->setStale(false);
    show(std::make_shared<const Compilation>());
}

void Tabs::show(std::shared_ptr<const Compilation> compilation)
{
    const bool first = m_shown->stages.empty();
    m_shown = std::move(compilation);
    list();
    const auto isGone = [&](const Tab &tab) { return std::ranges::count(m_tabs, tab) == 0; };
    if (m_opening)
        m_current = m_stageTab = openingTab();
    if (isGone(m_stageTab))
        m_stageTab = *std::ranges::find(m_tabs, m_stageTab.document, &Tab::document);
    if (isGone(m_current))
        m_current = m_stageTab;
    showStage();
    if (m_opening)
        scrollToSection();
    m_opening = m_opening && m_shown->stages.empty();
    if (first && !m_workspace->isModified())
        selectSomething();
}

void Tabs::setProblems(const std::vector<Diagnostic> &problems)
{
    m_problems = problems;
    emit changed();
}

void Tabs::list()
{
    m_tabs.clear();
    if (m_shown->isLog() && !m_shown->stages.empty()) {
        for (const StageResult &shader : m_shown->stages)
            m_tabs.push_back({m_workspace->documents().front().get(), shader.stage, false, int(m_tabs.size())});
        return;
    }
    for (int file = 0; const std::unique_ptr<Document> &document : m_workspace->documents()) {
        std::set<std::optional<Stage>> stages;
        for (const StageResult &result : m_shown->stages) {
            if (result.file == file)
                stages.insert(result.stage);
        }
        // A stage that did not compile has its tab too.
        for (const Section &section : sectionsOf(*document))
            stages.insert(section.stage);
        stages.erase(std::nullopt);
        if (stages.empty())
            stages.insert(document->stage());
        for (const std::optional<Stage> stage : stages)
            m_tabs.push_back({document.get(), stage});
        ++file;
    }
    std::ranges::stable_sort(m_tabs, {}, [](const Tab &tab) { return std::pair(!tab.stage, tab.stage); });
    listIncludes();
}

void Tabs::listIncludes()
{
    std::erase_if(m_tabs, [](const Tab &tab) { return tab.included; });
    for (const std::unique_ptr<Document> &document : m_workspace->includes())
        m_tabs.push_back({document.get(), {}, true});
}

std::vector<Section> Tabs::sectionsOf(const Document &document) const
{
    if (document.kind() == InputKind::ShaderTest)
        return shaderTestSections(document.editor()->content());
    if (document.kind() == InputKind::IrText)
        return irTextSections(document.editor()->content());
    for (const LoadedModule &loaded : m_shown->modules) {
        if (m_workspace->documents()[loaded.file].get() == &document && loaded.module->entryPoints.size() > 1)
            return entryPointSections(*loaded.module);
    }
    return {};
}

int Tabs::resultOf(const Tab &tab) const
{
    if (tab.shader >= 0)
        return tab.shader;
    const auto found = std::ranges::find_if(m_shown->stages, [&](const StageResult &result) {
        return result.stage == tab.stage &&
               (m_workspace->documents()[result.file].get() == tab.document ||
                std::ranges::count(result.sourcePaths, tab.document->path().toStdString()) != 0);
    });
    return found == m_shown->stages.end() ? -1 : int(found - m_shown->stages.begin());
}

int Tabs::fileIn(const Tab &stageTab, const Document &document) const
{
    if (const int result = resultOf(stageTab); result >= 0) {
        const std::vector<std::string> &paths = m_shown->stages[result].sourcePaths;
        if (const auto found = std::ranges::find(paths, document.path().toStdString()); found != paths.end())
            return int(found - paths.begin());
    }
    return stageTab.document == &document ? 0 : -1;
}

Tabs::Tab Tabs::tabAt(Document *document, uint32_t line) const
{
    for (const Section &section : sectionsOf(*document)) {
        if (const Tab tab{document, section.stage}; section.contains(line) && std::ranges::count(m_tabs, tab) != 0)
            return tab;
    }
    return m_stageTab.document == document ? m_stageTab : *std::ranges::find(m_tabs, document, &Tab::document);
}

Tabs::Tab Tabs::openingTab() const
{
    const auto rank = [&](const Tab &tab) {
        const int result = resultOf(tab);
        const auto changes = [&](const StageResult &stage) {
            const Result<int> step = findStep(stage, m_openingStep);
            return step && stage.steps[*step].changed;
        };
        return std::tuple(m_openingStage && tab.stage == m_openingStage,
                          result >= 0 && changes(m_shown->stages[result]), tab.document == m_stageTab.document,
                          tab.shader >= 0 ? std::min(*tab.stage, Stage::Fragment) : tab.stage);
    };
    return *std::ranges::max_element(m_tabs, {}, rank);
}

std::optional<Severity> Tabs::worstProblemOf(const Tab &tab) const
{
    std::optional<Severity> worst;
    const std::vector<Section> sections = m_problems.empty() ? std::vector<Section>() : sectionsOf(*tab.document);
    for (const Diagnostic &problem : m_problems) {
        const auto holds = [&](const Section &section) {
            return section.stage == tab.stage && section.contains(problem.location.line);
        };
        if (toQString(problem.path) == tab.document->path() &&
            (sections.empty() || std::ranges::any_of(sections, holds)))
            worst = std::max(worst.value_or(problem.severity), problem.severity);
    }
    return worst;
}

SourceTab Tabs::describeLogged(const Tab &tab) const
{
    const Document &document = *tab.document;
    const StageResult &shader = m_shown->stages[tab.shader];
    const QString name = toQString(shader.name().text());
    const QString called = (name + ' ' + toQString(shader.entryPoint)).trimmed();
    SourceTab described{shader.label.empty() ? name : called, tr("%1 · read-only").arg(document.name()),
                        tr("%1\nFrom line %2 of %3")
                            .arg((translated(stageTitle(shader.stage)) + ' ' + toQString(shader.entryPoint)).trimmed(),
                                 QString::number(shader.logPlaces.front().line), document.path()),
                        document.editor(), 0};
    if (std::ranges::any_of(shader.steps, [](const Step &step) { return !step.remarks.empty(); }))
        described.worstProblem = Severity::Warning; // It is cut off.
    return described;
}

SourceTab Tabs::describe(const Tab &tab) const
{
    if (tab.shader >= 0)
        return describeLogged(tab);
    const Document &document = *tab.document;
    SourceTab described{document.name(), document.name(), document.path(), document.editor()};
    if (tab.stage) {
        const QString suffix = toQString(stageSuffix(*tab.stage));
        if (std::ranges::count(m_tabs, tab.stage, &Tab::stage) == 1)
            described.label = suffix;
        if (!document.name().contains('.' + suffix))
            described.title += " · " + suffix;
        described.toolTip = translated(stageTitle(*tab.stage)) + '\n' + document.path();
    }
    if (const int result = resultOf(tab); result >= 0 && m_shown->stages[result].entryPoint != "main")
        described.title += " · " + toQString(m_shown->stages[result].entryPoint);
    if (document.isInSession())
        described.title += " · " + QFileInfo(toQString(m_workspace->sessionFile()->path)).fileName();
    if (document.isMissing())
        described.title = tr("%1 (not on disk)").arg(described.title);
    if (document.isModified()) {
        described.title += " •";
        // The stages of one file are saved together, so the title speaks for them all.
        if (std::ranges::count(m_tabs, tab.document, &Tab::document) == 1)
            described.label += " •";
    }
    described.file = fileIn(m_stageTab, document);
    if (tab.included)
        described.note = tr("An included file. Changes count once they are saved.");
    described.worstProblem = worstProblemOf(tab);
    return described;
}

std::vector<SourceTab> Tabs::describe() const
{
    std::vector<SourceTab> tabs;
    for (const Tab &tab : m_tabs)
        tabs.push_back(describe(tab));
    return tabs;
}

int Tabs::current() const
{
    return int(std::ranges::find(m_tabs, m_current) - m_tabs.begin());
}

void Tabs::setCurrent(const Tab &tab)
{
    m_opening = false;
    m_current = tab;
    Tab stageTab = tab;
    if (tab.included) {
        const auto reads = [&](const Tab &other) { return !other.included && fileIn(other, *tab.document) >= 0; };
        const auto reader = std::ranges::find_if(m_tabs, reads);
        stageTab = reads(m_stageTab) || reader == m_tabs.end() ? m_stageTab : *reader;
    }
    if (std::exchange(m_stageTab, stageTab) == stageTab)
        emit changed();
    else
        showStage();
}

void Tabs::showStage()
{
    emit changed();
    m_selection->setResult(m_shown, resultOf(m_stageTab));
}

void Tabs::choose(int index)
{
    const Tab before = m_stageTab;
    setCurrent(m_tabs[index]);
    if (m_stageTab == before || m_current.included)
        return;
    scrollToSection();
    selectSomething();
}

void Tabs::chooseStage(const ShaderName &shader)
{
    const auto found = std::ranges::find_if(
        m_tabs, [&](const Tab &tab) { return resultOf(tab) >= 0 && m_shown->stages[resultOf(tab)].name() == shader; });
    if (found != m_tabs.end())
        choose(int(found - m_tabs.begin()));
}

void Tabs::scrollToSection()
{
    const std::vector<Section> sections = sectionsOf(*m_current.document);
    const auto section = std::ranges::find(sections, m_current.stage, &Section::stage);
    if (m_current.stage && section != sections.end())
        m_current.document->editor()->showFrom(section->firstLine);
}

void Tabs::selectSomething()
{
    const QScopedValueRollback stay(m_following, false); // The user has not asked for another file.
    selectTellingValue(*m_selection);
}

void Tabs::pickInLog(uint32_t line)
{
    const LoggedStep place = stepAtLine(*m_shown, line);
    if (m_tabs[place.stage] != m_current)
        setCurrent(m_tabs[place.stage]);
    m_selection->setStep(place.step);
}

void Tabs::pickLine(uint32_t line)
{
    if (m_current.shader >= 0)
        return pickInLog(line);
    if (const Tab tab = tabAt(m_current.document, line); tab != m_current)
        setCurrent(tab);
    const int file = fileIn(m_stageTab, *m_current.document);
    m_selection->selectSourceLine(file < 0 ? 0 : line, uint16_t(std::max(file, 0)));
}

bool Tabs::goTo(const Diagnostic &problem)
{
    Document *document = m_workspace->findOrInclude(toQString(problem.path));
    if (!document)
        return false;
    setCurrent(tabAt(document, problem.location.line));
    if (m_current.shader >= 0 && int(problem.location.line) > document->editor()->lines()) {
        pickInLog(problem.location.line);
        return true;
    }
    if (problem.location.line != 0)
        document->editor()->goTo(problem.location);
    return true;
}

/// Brings the file that the selected line came from into view.
void Tabs::followSelection()
{
    const StageResult *stage = m_selection->stage();
    const int file = m_selection->sourceFile();
    if (!m_following || !stage || m_selection->sourceLine() == 0 || file == fileIn(m_stageTab, *m_current.document))
        return;
    Document *document = file == 0 ? m_workspace->documents()[stage->file].get()
                                   : m_workspace->findOrInclude(toQString(stage->sourcePaths[file]));
    if (!document)
        return;
    m_current = tabAt(document, m_selection->sourceLine());
    emit changed();
}

void Tabs::followIncludes()
{
    listIncludes();
    if (std::ranges::count(m_tabs, m_current) == 0)
        m_current = m_stageTab;
    emit changed();
}

} // namespace passlens
