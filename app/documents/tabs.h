#pragma once

#include "compiler/pipeline/compilation.h"
#include "views/code/sections.h"
#include "views/panels/source_panel.h"

namespace passlens {

class Document;
class Workspace;

/// Decides which tabs there are, and keeps the current tab, the selection's stage and the selected line in step.
class Tabs : public QObject
{
    Q_OBJECT

public:
    Tabs(Workspace *workspace, Selection *selection);

    /// Drops the result, because the files are others. The next one opens at `stage`, or else at a stage that `step`
    /// changes, or else at the document's last.
    void restart(Document *document, std::optional<Stage> stage = {}, const std::string &step = {});
    /// The result must be of the workspace's documents.
    void show(std::shared_ptr<const Compilation> compilation);
    const Compilation &shown() const { return *m_shown; }
    void setProblems(const std::vector<Diagnostic> &problems);

    std::vector<SourceTab> describe() const;
    int current() const;
    Document *currentDocument() const { return m_current.document; }
    void choose(int index);
    /// Does nothing if the result has no such stage.
    void chooseStage(const ShaderName &shader);
    /// Selects a line of the current document, and goes to the stage that the line belongs to.
    void pickLine(uint32_t line);
    /// False if the problem has no file that can be shown.
    bool goTo(const Diagnostic &problem);

signals:
    void changed();

private:
    struct Tab
    {
        Document *document = nullptr;
        std::optional<Stage> stage{};
        bool included = false;
        int shader = -1; ///< In a log, which may have several of one stage: index into the result's stages.

        friend bool operator==(const Tab &, const Tab &) = default;
    };

    void list();
    void listIncludes();
    std::vector<Section> sectionsOf(const Document &document) const;
    /// Index into the result's stages, or -1.
    int resultOf(const Tab &tab) const;
    /// Index into the source paths of a tab's stage, or -1.
    int fileIn(const Tab &stageTab, const Document &document) const;
    Tab tabAt(Document *document, uint32_t line) const;
    Tab openingTab() const;
    std::optional<Severity> worstProblemOf(const Tab &tab) const;
    SourceTab describe(const Tab &tab) const;
    SourceTab describeLogged(const Tab &tab) const;
    void pickInLog(uint32_t line);
    void setCurrent(const Tab &tab);
    void showStage();
    void scrollToSection();
    void selectSomething();
    void followSelection();
    void followIncludes();

    Workspace *m_workspace;
    Selection *m_selection;
    std::shared_ptr<const Compilation> m_shown;
    std::vector<Diagnostic> m_problems;
    std::vector<Tab> m_tabs;
    Tab m_current;
    Tab m_stageTab; ///< Whose stage the panels show: the current tab, unless that is a file which the stage reads.
    bool m_opening = false; ///< No result has had a stage yet, and the user has chosen no tab.
    std::optional<Stage> m_openingStage;
    std::string m_openingStep;
    bool m_following = true;
};

} // namespace passlens
