#include "app/compiling/runner.h"

#include "app/compiling/session.h"
#include "views/state/run_state.h"
#include "views/state/selection.h"
#include "views/state/watch.h"

#include <QElapsedTimer>

namespace passlens {
namespace {

using Activity = RunState::Activity;
using Phase = RunState::Check::Phase;

constexpr int patienceMilliseconds = 200;
constexpr int progressMilliseconds = 50;

} // namespace

Runner::Runner(Session *session, Selection *selection)
    : m_session(session), m_selection(selection), m_run(&selection->run())
{
    // One command may change the stage, the step and the invocation. The run starts when it has done so.
    m_due.setSingleShot(true);
    connect(&m_due, &QTimer::timeout, this, &Runner::advance);
    m_patience.setSingleShot(true);
    m_patience.setInterval(patienceMilliseconds);
    connect(&m_patience, &QTimer::timeout, this, [this] { m_run->setActivity(Activity::Running); });

    connect(session, &Session::outdated, this, [this] {
        m_worker.cancel();
        if (m_checker.isBusy())
            stopCheck();
    });
    connect(session, &Session::finished, this, &Runner::resume);
    connect(session, &Session::cancelled, this, &Runner::resume);
    connect(selection, &Selection::compilationChanged, this, [this] {
        m_checker.cancel();
        discard();
    });
    connect(selection, &Selection::resultChanged, this, [this] { m_worker.cancel(); });
    connect(selection, &Selection::stepSought, this, [this] { m_worker.cancel(); });
    connect(selection, &Selection::stepChanged, this, &Runner::resume);
    connect(selection, &Selection::widthChanged, this, &Runner::resume);
    connect(&selection->watch(), &Watch::invocationChanged, this, &Runner::resume);
    connect(m_run, &RunState::inputsChanged, this, [this] {
        // A verdict is about the inputs that it was found with.
        m_checker.cancel();
        if (!m_checkIsDue && m_run->check().phase != Phase::None)
            m_run->setCheck({});
        discard();
    });
    connect(m_run, &RunState::sightChanged, &m_due, qOverload<>(&QTimer::start));
    connect(m_run, &RunState::runWanted, this, &Runner::resume);
    connect(m_run, &RunState::checkWanted, this, &Runner::startCheck);
    connect(m_run, &RunState::stopWanted, this, &Runner::stop);
}

void Runner::resume()
{
    m_stopped = false;
    m_due.start();
}

void Runner::discard()
{
    m_worker.cancel();
    m_first.reset();
    resume();
}

/// What the user is looking at comes first.
Runner::Job Runner::neededJob() const
{
    const Watch &watch = m_selection->watch();
    if (m_stopped || m_session->isBusy() || m_selection->isSeeking() || !m_selection->stage() || m_run->obstacle())
        return {};
    if (!m_run->subject()) {
        const bool wanted = m_run->showsPreview() || m_run->showsInputs() || watch.invocation() || m_checkIsDue;
        return {wanted ? Job::Kind::Prepare : Job::Kind::None};
    }
    const size_t moment = m_run->momentOf(m_selection->step());
    if (m_run->showsPreview() && !m_run->isOutcomeCurrent())
        return {Job::Kind::Preview, moment};
    if (const int step = watch.missingStep(); step >= 0)
        return {Job::Kind::Trace, size_t(step), watch.invocation()};
    if (m_run->showsPreview() && !m_run->outcome()->first)
        return {Job::Kind::Compare, moment};
    return {};
}

void Runner::advance()
{
    if (m_checkIsDue && !m_session->isBusy())
        check();
    const Job job = neededJob();
    if (std::exchange(m_job, job) != job || !m_worker.isBusy()) {
        switch (job.kind) {
        case Job::Kind::None: m_worker.cancel(); break;
        case Job::Kind::Prepare: prepare(); break;
        case Job::Kind::Preview: preview(); break;
        case Job::Kind::Trace: trace(int(job.code)); break;
        case Job::Kind::Compare: compare(); break;
        }
    }
    showActivity();
}

void Runner::showActivity()
{
    if (!m_worker.isBusy()) {
        m_patience.stop();
        m_run->setActivity(m_stopped ? Activity::Stopped : Activity::Idle);
    } else if (m_run->activity() == Activity::Stopped) {
        m_run->setActivity(Activity::Running);
    } else if (!m_patience.isActive()) {
        m_patience.start();
    }
}

void Runner::prepare()
{
    m_worker.submit([this, source = m_session->shown()](const std::stop_token &) {
        return [this, subject = exec::Subject::prepare(source.compilation, *source.files)] {
            m_due.start();
            m_run->setSubject(subject);
        };
    });
}

void Runner::preview()
{
    const exec::StepRef step = m_run->stepToRun(m_selection->step());
    m_worker.submit([this, step, subject = m_run->subject(), inputs = m_run->inputs(),
                     first = m_first](const std::stop_token &stop) {
        Outcome outcome = Outcome::make(subject, step, inputs, stop);
        if ((first || outcome.moment == 0) && !stop.stop_requested())
            outcome = outcome.comparedWith(first ? first : outcome.preview);
        return [this, made = std::make_shared<const Outcome>(std::move(outcome))] {
            m_due.start();
            m_first = made->first;
            m_run->setOutcome(made);
        };
    });
}

void Runner::compare()
{
    const Stage stage = m_selection->stage()->stage;
    const exec::StepRef step{stage, m_run->subject()->moments.front().steps[size_t(stage)]};
    m_worker.submit([this, step, outcome = m_run->outcome()](const std::stop_token &stop) {
        auto first =
            std::make_shared<const exec::Preview>(exec::preview(*outcome->subject, step, outcome->inputs, stop));
        return [this, made = std::make_shared<const Outcome>(outcome->comparedWith(std::move(first)))] {
            m_due.start();
            m_first = made->first;
            m_run->setOutcome(made);
        };
    });
}

void Runner::trace(int step)
{
    m_worker.submit([this, step, code = m_selection->code(step), subject = m_run->subject(), inputs = m_run->inputs(),
                     invocation = *m_selection->watch().invocation()](const std::stop_token &stop) {
        exec::Trace trace = exec::trace(*subject, {invocation.stage, step}, inputs, invocation, stop);
        return [this, step, invocation, path = std::make_shared<const TracePath>(std::move(trace), *code)] {
            m_due.start();
            if (m_selection->watch().invocation() == invocation)
                m_selection->watch().addTrace(step, path);
        };
    });
}

void Runner::startCheck()
{
    m_checker.cancel();
    m_checkIsDue = true;
    m_run->setCheck({Phase::Running});
    resume();
}

void Runner::check()
{
    if (m_run->obstacle() || !m_selection->stage()) {
        m_checkIsDue = false;
        const Message why = m_run->obstacle().value_or(TR_NOOP("Runner", "the shader has not compiled"));
        return m_run->setCheck({.phase = Phase::Done, .result = {.failure = why}});
    }
    if (!m_run->subject())
        return;
    m_checkIsDue = false;
    m_run->setCheck({Phase::Running});
    m_checker.submit([this, subject = m_run->subject(), inputs = m_run->inputs()](const std::stop_token &stop) {
        QElapsedTimer sinceReport;
        sinceReport.start();
        const auto onProgress = [&](int done, int total) {
            if (!sinceReport.hasExpired(progressMilliseconds))
                return;
            sinceReport.start();
            m_checker.report(stop, [=, this] { m_run->setCheck({Phase::Running, done, total}); });
        };
        return [this, result = exec::check(*subject, {.inputs = inputs, .stop = stop, .onProgress = onProgress})] {
            m_run->setCheck({.phase = Phase::Done, .result = result});
            m_run->goToWrongStep();
        };
    });
}

void Runner::stopCheck()
{
    m_checker.cancel();
    m_checkIsDue = false;
    m_run->setCheck({Phase::Stopped});
}

void Runner::stop()
{
    if (m_checkIsDue || m_checker.isBusy())
        stopCheck();
    m_stopped = m_stopped || neededJob() != Job();
    advance();
}

} // namespace passlens
