#pragma once

#include "compiler/exec/preview/preview.h"
#include "compiler/exec/verify/check.h"
#include "views/common/worker.h"

#include <QTimer>

namespace passlens {

class RunState;
class Selection;
class Session;

/// Runs the shown compilation on threads of its own, and hands the selection whatever a view in sight is missing.
/// A compile goes first: runs give way to it.
class Runner : public QObject
{
    Q_OBJECT

public:
    Runner(Session *session, Selection *selection);

    /// A run is due or under way.
    bool isBusy() const { return m_due.isActive() || m_worker.isBusy() || m_checker.isBusy(); }

private:
    struct Job
    {
        enum class Kind : uint8_t { None, Prepare, Preview, Trace, Compare };

        Kind kind = Kind::None;
        size_t code = 0; ///< The moment of a preview, or the step of a trace.
        std::optional<exec::Invocation> invocation{};

        friend bool operator==(const Job &, const Job &) = default;
    };

    Job neededJob() const;
    void resume();
    /// What was computed, or is being, is of no use any more.
    void discard();
    void advance();
    void showActivity();
    void prepare();
    void preview();
    void trace(int step);
    void compare();
    void startCheck();
    void check();
    void stopCheck();
    void stop();

    Session *m_session;
    Selection *m_selection;
    RunState *m_run;
    Job m_job;
    std::shared_ptr<const exec::Preview> m_first; ///< Of the first step, with the present subject and inputs.
    bool m_stopped = false;
    bool m_checkIsDue = false;
    QTimer m_due;
    QTimer m_patience;
    Worker m_worker;
    Worker m_checker;
};

} // namespace passlens
