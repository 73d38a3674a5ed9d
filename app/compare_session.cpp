#include "app/compare_session.h"

#include "app/examples.h"
#include "app/session.h"
#include "compiler/compare/key_trial.h"
#include "compiler/profile/profile_spec.h"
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

/// An error that neither the profile nor the API accounts for is most likely in the middle of an edit.
const Diagnostic *findSourceError(const Compared &compared)
{
    const Diagnostic *own = compared.refusal(compared.own);
    const Diagnostic *other = compared.refusal(1 - compared.own);
    return own && own->profileKey.empty() && (compared.isPinned || other) ? own : nullptr;
}

} // namespace

CompareSession::CompareSession(Session *session, CompareState *state) : m_session(session), m_state(state)
{
    m_patience.setSingleShot(true);
    m_patience.setInterval(150);
    connect(&m_patience, &QTimer::timeout, this, [this] { m_state->setSlow(true); });
    connect(session, &Session::filesReplaced, this, &CompareSession::restart);
    connect(session, &Session::outdated, this, [this] { m_worker.cancel(); });
    connect(session, &Session::finished, this, &CompareSession::compareNow);
    connect(session, &Session::cancelled, this, &CompareSession::cancel);
    connect(state, &CompareState::stepMissing, session, &Session::addProblem);
}

void CompareSession::restart(const std::string &step, const Example *example)
{
    // An example is about a comparison of its own, or about none.
    if (example && *example->opponent)
        setOpponent({Kind::Profile, example->opponent});
    else if ((example && !m_isFirst) || m_opponent.kind == Kind::PinnedSource)
        setOpponent({});
    m_isFirst = false;
    if (m_opponent.kind == Kind::None)
        return;
    m_session->leaveStepUnchecked(); // It may be one that only the opponent runs.
    m_state->startAt(step);
}

void CompareSession::setOpponent(const Opponent &opponent)
{
    m_opponent = opponent;
    m_pinnedFiles.clear();
    if (opponent.kind == Kind::PinnedSource) {
        Request now = m_session->describeFiles();
        m_pinnedFiles = std::move(now.files);
        m_pinnedStages = std::move(now.input.stageOfFile);
    }
    m_state->setOn(opponent.kind != Kind::None);
    emit opponentChanged();
    compareNow();
}

bool CompareSession::canSwapSides() const
{
    return m_opponent.kind == Kind::Profile || m_opponent.kind == Kind::OtherApi;
}

void CompareSession::swapSides()
{
    if (!canSwapSides() || !m_session->request() || !m_session->newest())
        return;
    if (m_opponent.kind == Kind::OtherApi)
        return m_session->setApi(otherApi(*m_session));
    const bool namesApi = !splitSpec(m_opponent.spec.toStdString()).api.empty();
    const QString own = namesApi ? withApi(m_session->profile(), usedApi(*m_session->request(), *m_session->newest()))
                                 : m_session->profile();
    m_session->setProfile(m_opponent.spec);
    setOpponent({Kind::Profile, own});
}

Result<Request> CompareSession::opposingRequest() const
{
    Request request = *m_session->request();
    if (m_opponent.kind == Kind::PinnedSource) {
        request.files = m_pinnedFiles;
        request.input.stageOfFile = m_pinnedStages;
    } else if (m_opponent.kind == Kind::OtherApi) {
        request.input.api = otherApi(*m_session);
    } else {
        Result<Profile> profile = loadProfile(m_opponent.spec.toStdString());
        if (!profile)
            return profile.error();
        request.profile = std::move(*profile);
        if (request.profile.api)
            request.input.api = request.profile.api;
        m_session->watchProfile(m_opponent.spec);
    }
    request.profile.api = request.input.api;
    return request;
}

void CompareSession::compareNow()
{
    m_worker.cancel();
    m_patience.stop();
    m_state->setSlow(false);
    if (m_opponent.kind == Kind::None || m_session->isBusy() || !m_session->newest())
        return;
    if (!m_session->request())
        return m_state->setObstacle(problemText(*findRefusal(*m_session->newest())));
    Result<Request> other = opposingRequest();
    if (!other)
        return m_state->setObstacle(problemText(other.error()));

    m_patience.start();
    m_worker.submit([this, own = m_session->request(), other = std::move(*other), compilation = m_session->newest(),
                     isPinned = m_opponent.kind == Kind::PinnedSource](const std::stop_token &stop) {
        // What came earlier stands on the left, as in any diff.
        const Sides<const Request *> requests =
            isPinned ? Sides<const Request *>{&other, own.get()} : Sides<const Request *>{own.get(), &other};
        return [this, result = std::make_shared<const Compared>(
                          compareSides(requests, isPinned ? 1 : 0, isPinned, compilation, stop))] { accept(result); };
    });
}

void CompareSession::cancel()
{
    m_worker.cancel();
    m_patience.stop();
    m_state->setSlow(false);
    if (m_state->isOn())
        m_state->setObstacle(tr("Cancelled. F5 compares again."));
}

void CompareSession::accept(std::shared_ptr<const Compared> result)
{
    m_patience.stop();
    m_state->setSlow(false);
    const Diagnostic *error = findSourceError(*result);
    if (error && m_state->result() && m_shownOpponent == m_opponent)
        return m_state->setObstacle(problemText(*error));
    m_shownOpponent = m_opponent;
    m_state->setResult(std::move(result));
    m_state->setObstacle({});
}

} // namespace passlens
