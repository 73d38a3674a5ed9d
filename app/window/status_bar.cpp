#include "app/window/status_bar.h"

#include "app/compiling/session.h"
#include "compiler/compare/comparison.h"
#include "compiler/pipeline/log_compilation.h"
#include "views/common/panel.h"
#include "views/common/spec_text.h"
#include "views/common/text.h"
#include "views/state/selection.h"

#include <QProgressBar>

namespace passlens {

namespace {

QString logSummary(const Compilation &log)
{
    if (!log.succeeded())
        return StatusBar::tr("The log cannot be read. Problems says why.");
    const LogTotals totals = totalsOf(log);
    QStringList parts{StatusBar::tr("Read in %1").arg(durationText(log.time)),
                      StatusBar::tr("shaders: %L1").arg(log.stages.size())};
    if (totals.passes > 0)
        parts << StatusBar::tr("passes: %L1").arg(totals.passes);
    parts << StatusBar::tr("dumps: %L1").arg(totals.dumps);
    if (totals.dumps > int(log.stages.size()))
        parts << StatusBar::tr("unlike the one before: %L1").arg(totals.changedDumps);
    return parts.join(" · ");
}

} // namespace

StatusBar::StatusBar(Session *session, Selection *selection)
    : m_session(session), m_selection(selection), m_text(new ElidedLabel), m_progress(new QProgressBar)
{
    setSizeGripEnabled(false);
    m_text->setObjectName("status");
    m_text->setContentsMargins(6, 0, 0, 0);
    m_progress->setRange(0, 0);
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(140);
    addWidget(m_text, 1);
    addPermanentWidget(m_progress);
    m_progress->hide();

    // Most compiles end before a progress bar could be read.
    m_patience.setSingleShot(true);
    m_patience.setInterval(100);
    connect(&m_patience, &QTimer::timeout, this,
            [this] { showProgress(m_session->readsLog() ? tr("Reading the log…") : tr("Compiling…")); });
    connect(session, &Session::started, &m_patience, qOverload<>(&QTimer::start));
    connect(session, &Session::progressed, this, [this](const QString &pass, int stepsDone) {
        showProgress(tr("Compiling… step %1, %2").arg(stepsDone).arg(pass));
    });
    connect(session, &Session::cancelled, this, [this] { showOutcome(tr("Compilation cancelled.")); });
    connect(session, &Session::heldChanged, this,
            [this] { showOutcome(m_session->isHeld() ? tr("Not compiled. F5 compiles.") : QString()); });
    connect(session, &Session::finished, this, [this] { showOutcome(summary()); });
}

void StatusBar::showProgress(const QString &text)
{
    m_text->setText(text);
    m_progress->show();
}

void StatusBar::showOutcome(const QString &text)
{
    m_patience.stop();
    m_text->setText(text);
    m_progress->hide();
}

QString StatusBar::summary() const
{
    if (m_session->newest()->isLog())
        return logSummary(*m_session->newest());
    const Compilation &compilation = *m_selection->compilation();
    if (const Diagnostic *refusal = findRefusal(*m_session->newest()); refusal && !refusal->profileKey.empty()) {
        const QString text = m_selection->isStale()
                                 ? tr("%1 refuses the shader, because of %2. The panels show the last good result.")
                                 : tr("%1 refuses the shader, because of %2. Problems says more.");
        return text.arg(shortSpec(m_session->profile()), toQString(refusal->profileKey));
    }
    if (!m_session->request())
        return tr("The profile %1 has an error. Problems says where.").arg(shortSpec(m_session->profile()));
    if (m_selection->isStale() || compilation.stages.empty()) {
        const QString failure = m_selection->isStale()
                                    ? tr("The source has an error. The panels show the last good result.")
                                    : tr("Not compiled. Problems says why.");
        // The choice outlives the files that it was made for, and is then an unsuspected cause of errors.
        const std::optional<Api> api = m_session->options().input.api;
        return api ? tr("%1 In Options, the API is set to %2.").arg(failure, apiName(*api)) : failure;
    }
    if (!compilation.succeeded())
        return tr("Stopped by an error. The steps before it are open, and Problems says why.");
    size_t steps = 0;
    size_t changed = 0;
    for (const StageResult &stage : compilation.stages) {
        steps += stage.steps.size();
        changed += std::ranges::count(stage.steps, true, &Step::changed);
    }
    if (compilation.profile.backend == Backend::Mesa)
        return tr("Compiled by Mesa in %1 · %2 steps, %3 changed")
            .arg(durationText(compilation.time))
            .arg(steps)
            .arg(changed);
    return tr("Compiled for %1 in %2 · %3 steps, %4 changed · IR valid after every step")
        .arg(apiName(compilation.modules.front().module->api))
        .arg(durationText(compilation.time))
        .arg(steps)
        .arg(changed);
}

} // namespace passlens
