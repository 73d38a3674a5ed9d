#pragma once

#include "app/compiling/compile_worker.h"
#include "app/options/shader_options.h"
#include "views/state/compile_options.h"

#include <QTimer>

namespace passlens {

class Selection;
class Tabs;
class Workspace;
struct Example;
struct SessionFile;

/// Compiles the workspace whenever it or an option changes, and decides which result is shown.
class Session : public QObject
{
    Q_OBJECT

public:
    /// A compilation, and the files as they were when it began.
    struct Compiled
    {
        std::shared_ptr<const Compilation> compilation;
        std::shared_ptr<const std::vector<SourceFile>> files;
        std::shared_ptr<const Request> request{};
    };

    /// The options' entry point, stage, specialisations, patch size and edits are for the first files that are opened.
    Session(const ShaderOptions &options, Workspace *workspace, Tabs *tabs, Selection *selection);

    void compileNow();
    void cancel();
    /// While it is held, nothing is compiled, whatever changes. Letting go does not compile either.
    void setHeld(bool held);
    bool isHeld() const { return m_isHeld; }
    /// A compile is due or under way.
    bool isBusy() const { return m_typingPause.isActive() || m_worker.isBusy(); }

    bool readsLog() const;
    /// The session file that the open files came with, or null.
    const SessionFile *file() const;

    /// The SPEC without its API, which is an option.
    const QString &profile() const { return m_profile; }
    /// A SPEC that names an API sets that option too.
    void setProfile(const QString &spec);
    /// The same, but one that names none makes the API automatic.
    void setWholeSpec(const QString &spec);
    void setApi(Api api);
    /// Compiles again whenever a file of this SPEC's profile changes.
    void watchProfile(const QString &spec);

    /// For the next compile. Empty is the installed driver.
    void setMesaDriver(const std::string &choice) { m_mesaDriver = choice; }
    const std::string &mesaDriver() const { return m_mesaDriver; }

    const CompileOptions &options() const { return m_options; }
    /// It leaves the edits of the pipeline as they are.
    void setOptions(const CompileOptions &options);
    void setEdits(const PipelineEdits &edits);
    OptionFacts optionFacts() const;

    /// Of the newest compile, even while an older result is shown.
    const std::vector<Diagnostic> &problems() const { return m_problems; }
    void addProblem(const Diagnostic &problem);
    /// The step that the files were opened at does not exist. That is only a warning if a session file named it.
    void reportMissingStep(const Diagnostic &problem);
    /// Someone else will say if the step that the files were opened at does not exist.
    void leaveStepUnchecked() { m_startingStep.clear(); }

    /// The files as they are now, and the options, but no profile.
    Request describeFiles() const;
    /// The options that are not about these particular files.
    InputOptions projectOptions() const;
    /// Of the newest compile. Null if its profile did not load.
    const std::shared_ptr<const Request> &request() const { return m_request; }
    /// Null until the open files have had a result.
    const std::shared_ptr<const Compilation> &newest() const { return m_newest; }

    /// What the selection has, whenever it has a stage.
    const Compiled &shown() const { return m_shown; }

signals:
    /// `example` is null for the user's own files.
    void filesReplaced(const std::string &step, const passlens::Example *example);
    /// Something has changed, and a compile is due.
    void outdated();
    /// It comes just before the worker has the job.
    void started();
    void heldChanged();
    void progressed(const QString &pass, int stepsDone);
    void cancelled();
    void finished();
    void problemsChanged();
    void profileChanged(const QString &spec);
    /// Other files, or another profile, have brought other options.
    void optionsReplaced();

private:
    void start(const std::string &step, const Example *example);
    void adaptOptions(const Example *example);
    void takeOptions(const SessionFile &file);
    void restart();
    void compileSoon();
    void accept(const std::shared_ptr<const Compilation> &compilation);
    void watchDependencies(const Compilation &compilation);
    void checkStartingStep();
    bool losesStage(const Compilation &compilation) const;
    void markProblems();

    Workspace *m_workspace;
    Tabs *m_tabs;
    Selection *m_selection;
    CompileOptions m_options;
    QString m_profile;
    std::string m_mesaDriver;
    bool m_hasStarted = false;
    bool m_isHeld = false;
    bool m_optionsAreOfFile = false; ///< They came with a session file, and go with it.
    std::string m_startingStep;
    std::shared_ptr<const Request> m_submitted;
    std::shared_ptr<const Request> m_request;
    std::shared_ptr<const Compilation> m_newest;
    Compiled m_shown;
    CompileWorker m_worker;
    QTimer m_typingPause;
    std::vector<Diagnostic> m_problems;
};

} // namespace passlens
