#include "app/compiling/compare_session.h"

#include "app/common/examples.h"
#include "app/compiling/session.h"
#include "app/session_file/session_file.h"
#include "compiler/compare/key_trial.h"
#include "compiler/input/input.h"
#include "compiler/support/bundle.h"
#include "views/common/spec_text.h"
#include "views/common/text.h"
#include "views/compare/compare_state.h"

namespace passlens {
namespace {

using Kind = Opponent::Kind;

Api otherApi(const Session &session)
{
    return usedApi(*session.request(), *session.newest()) == Api::Vulkan ? Api::OpenGl : Api::Vulkan;
}

/// The files as they are now, with all that they include.
Request describePinned(const Session &session)
{
    Request pinned = session.describeFiles();
    if (!session.newest())
        return pinned;
    for (const LoadedModule &loaded : session.newest()->modules) {
        for (const std::string &path : std::span(loaded.module->sourcePaths).subspan(1)) {
            if (Result<SourceFile> file = readBundledOrSourceFile(path))
                pinned.input.includedFiles[path] = std::move(file->bytes);
        }
    }
    return pinned;
}

/// An error that neither the profile nor the API accounts for is most likely in the middle of an edit.
const Diagnostic *findSourceError(const Compared &compared)
{
    const Diagnostic *own = compared.refusal(compared.own);
    const Diagnostic *other = compared.refusal(1 - compared.own);
    return own && own->profileKey.empty() && (compared.isPinned || other) ? own : nullptr;
}

} // namespace

Opponent Opponent::secondOf(const Sides<QString> &specs)
{
    return {Kind::Profile, specs[1], namesApi(specs[0])};
}

CompareSession::CompareSession(Session *session, CompareState *state) : m_session(session), m_state(state)
{
    m_patience.setSingleShot(true);
    m_patience.setInterval(150);
    connect(&m_patience, &QTimer::timeout, this, [this] { m_state->setSlow(true); });
    connect(session, &Session::filesReplaced, this, &CompareSession::restart);
    connect(session, &Session::outdated, this, [this] { m_worker.cancel(); });
    connect(session, &Session::finished, this, &CompareSession::compareNow);
    connect(session, &Session::cancelled, this, &CompareSession::cancel);
    connect(state, &CompareState::stepMissing, session, &Session::reportMissingStep);
}

void CompareSession::restart(const std::string &step, const Example *example)
{
    const bool wasOfFile = std::exchange(m_isOfFile, m_session->file() != nullptr);
    // An example or a session file is about a comparison of its own, or about none.
    if (m_isOfFile)
        takeOpponent(*m_session->file());
    else if (example && *example->opponent)
        setOpponent({Kind::Profile, example->opponent});
    else if (((example || m_opponent.kind == Kind::Original) && !m_isFirst) || m_opponent.kind == Kind::PinnedSource ||
             m_opponent.kind == Kind::Log || m_session->readsLog() || wasOfFile)
        setOpponent({});
    m_isFirst = false;
    m_openingStep = step;
    if (m_opponent.kind == Kind::None)
        return;
    m_session->leaveStepUnchecked(); // It may be one that only the opponent runs.
    m_state->startAt(step);
}

void CompareSession::takeOpponent(const SessionFile &file)
{
    const ShaderOptions &options = file.options;
    if (!options.secondProfile.empty())
        setOpponent(Opponent::secondOf({toQString(options.profile), toQString(options.secondProfile)}));
    else
        setOpponent({options.comparesWithOriginal ? Kind::Original
                     : file.comparesApis          ? Kind::OtherApi
                     : file.pinned.files.empty()  ? Kind::None
                                                  : Kind::PinnedSource});
    // The files are still being compiled, so nothing has been compared with what setOpponent() pinned.
    m_pinned.files = file.pinned.files;
    m_pinned.input.stageOfFile = file.pinned.stageOfFile;
    if (m_opponent.kind != Kind::None && file.view.stage && !file.view.step.empty())
        m_state->insistOn(*file.view.stage);
}

void CompareSession::setOpponent(const Opponent &opponent)
{
    m_opponent = opponent;
    if (opponent.kind != Kind::Log)
        m_opponent.spec = absoluteSpec(opponent.spec);
    else // The second of two logs comes just after the first is opened.
        m_state->startAt(std::exchange(m_openingStep, {}));
    m_pinned = {};
    if (opponent.kind == Kind::PinnedSource)
        m_pinned = describePinned(*m_session);
    m_state->setOn(opponent.kind != Kind::None);
    emit opponentChanged();
    compareNow();
}

bool CompareSession::canSwapSides() const
{
    return m_opponent.kind == Kind::Profile || m_opponent.kind == Kind::OtherApi || m_opponent.kind == Kind::Log;
}

void CompareSession::swapSides()
{
    if (!canSwapSides() || !m_session->request() || !m_session->newest())
        return;
    if (m_opponent.kind == Kind::Log)
        return emit logsToSwap(toQString(m_session->newest()->logPath), QString(m_opponent.spec));
    if (m_opponent.kind == Kind::OtherApi)
        return m_session->setApi(otherApi(*m_session));
    const Opponent other = m_opponent;
    if (other.standsAlone || namesApi(other.spec))
        return compareSpecs(
            {other.spec, withApi(m_session->profile(), usedApi(*m_session->request(), *m_session->newest()))});
    const QString own = m_session->profile();
    m_session->setProfile(other.spec);
    setOpponent({Kind::Profile, own});
}

void CompareSession::compareSpecs(const Sides<QString> &specs)
{
    m_session->setWholeSpec(specs[0]);
    setOpponent(Opponent::secondOf(specs));
}

Result<Request> CompareSession::opposingRequest() const
{
    Request request = *m_session->request();
    if (m_opponent.kind == Kind::PinnedSource) {
        request.files = m_pinned.files;
        request.input.stageOfFile = m_pinned.input.stageOfFile;
        request.input.includedFiles = m_pinned.input.includedFiles;
    } else if (m_opponent.kind == Kind::Log) {
        request.files = {{m_opponent.spec.toStdString(), {}, true}};
    } else if (m_opponent.kind == Kind::Original) {
        request.edits = {};
    } else if (m_opponent.kind == Kind::OtherApi) {
        request.input.api = otherApi(*m_session);
    } else {
        Result<Profile> profile = loadProfile(m_opponent.spec.toStdString());
        if (!profile)
            return profile.error();
        request.profile = std::move(*profile);
        if (m_opponent.standsAlone)
            request.input.api.reset();
        m_session->watchProfile(m_opponent.spec);
    }
    return request;
}

void CompareSession::compareNow()
{
    m_worker.cancel();
    stopWaiting();
    if (m_opponent.kind == Kind::None || m_session->isBusy() || !m_session->newest())
        return;
    if (!m_session->request())
        return m_state->setObstacle(problemText(*findRefusal(*m_session->newest())));
    Result<Request> other = opposingRequest();
    if (!other)
        return m_state->setObstacle(problemText(other.error()));

    m_patience.start();
    m_worker.submit([this, own = m_session->request(), other = std::move(*other), compilation = m_session->newest(),
                     kind = m_opponent.kind](const std::stop_token &stop) {
        const bool isPinned = kind == Kind::PinnedSource;
        const bool isLater = isPinned || kind == Kind::Original;
        // What came earlier stands on the left, as in any diff.
        const Sides<const Request *> requests =
            isLater ? Sides<const Request *>{&other, own.get()} : Sides<const Request *>{own.get(), &other};
        return [this, result = std::make_shared<const Compared>(
                          compareSides(requests, isLater ? 1 : 0, isPinned, compilation, stop))] { accept(result); };
    });
}

void CompareSession::stopWaiting()
{
    m_patience.stop();
    m_state->setSlow(false);
}

void CompareSession::cancel()
{
    m_worker.cancel();
    stopWaiting();
    if (m_state->isOn())
        m_state->setObstacle(tr("Cancelled. F5 compares again."));
}

void CompareSession::accept(std::shared_ptr<const Compared> result)
{
    stopWaiting();
    const Diagnostic *error = findSourceError(*result);
    if (error && m_state->result() && m_shownOpponent == m_opponent)
        return m_state->setObstacle(problemText(*error));
    m_shownOpponent = m_opponent;
    m_state->setResult(std::move(result));
    m_state->setObstacle({});
}

} // namespace passlens
