#pragma once

#include "app/compile_worker.h"
#include "app/options/shader_options.h"
#include "views/panels/source_panel.h"

#include <QTimer>

namespace passlens {

class Document;
class Workspace;

/// Compiles the workspace whenever it changes, and decides which result and stage the selection shows.
class Session : public QObject
{
    Q_OBJECT

public:
    /// The options' entry point and specialisations are for the first files that are opened.
    Session(ShaderOptions options, Workspace *workspace, Selection *selection);

    void compileNow();
    void cancel();
    /// A compile is due or under way.
    bool isBusy() const { return m_typingPause.isActive() || m_worker.isBusy(); }

    /// The built-in profiles, and the SPEC that the session started with.
    const QStringList &profiles() const { return m_profiles; }
    QString profile() const;
    void setProfile(const QString &spec);

    std::vector<SourceTab> tabs() const;
    int currentTab() const { return m_currentTab; }
    void setCurrentTab(int tab);
    Document *currentDocument() const;

    /// Of the newest compile, even while an older result is shown.
    const std::vector<Diagnostic> &problems() const { return m_problems; }

signals:
    void started();
    void progressed(const QString &pass, int stepsDone);
    void cancelled();
    void finished();
    void tabsChanged();
    void problemsChanged();
    void profileChanged(const QString &spec);

private:
    struct Tab
    {
        int file = 0;
        int stage = -1; ///< Index into the shown result's stages, or -1 if the file gave none.

        friend bool operator==(Tab, Tab) = default;
    };

    void start(const std::string &step);
    void accept(const std::shared_ptr<const Compilation> &compilation);
    void watchDependencies(const Compilation &compilation);
    void checkStartingStep();
    bool losesFile(const Compilation &compilation) const;
    void show(std::shared_ptr<const Compilation> compilation);
    void showCurrentTab();
    void markProblems();

    ShaderOptions m_options;
    Workspace *m_workspace;
    Selection *m_selection;
    QStringList m_profiles;
    std::string m_startingStep;
    CompileWorker m_worker;
    QTimer m_typingPause;
    std::shared_ptr<const Compilation> m_shown;
    std::vector<Diagnostic> m_problems;
    std::vector<Tab> m_tabs;
    int m_currentTab = 0;
};

} // namespace passlens
