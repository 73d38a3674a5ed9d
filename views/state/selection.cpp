#include "views/state/selection.h"

#include "compiler/listing/machine_details.h"
#include "compiler/listing/widths.h"
#include "compiler/pipeline/lasting_steps.h"
#include "views/state/code_cache.h"
#include "views/state/following.h"
#include "views/state/run_state.h"
#include "views/state/trail.h"
#include "views/state/watch.h"

namespace passlens {

Ref definedBy(const Listing &listing, int line)
{
    for (const Token &token : listing.tokensOf(listing.lines[line])) {
        if (token.role == TokenRole::Definition)
            return token.ref;
    }
    return {};
}

std::string sourceLabelOf(const Line &line)
{
    const SourceLocation source = sourceOf(line);
    return source.line == 0 ? std::string() : (source.file == 0 ? "" : "#") + std::to_string(source.line);
}

Selection::Selection(QObject *parent) : QObject(parent)
{
    m_run = new RunState(this);
    m_watch = new Watch(this);
    m_following = new Following(this);
    m_trail = new Trail(this);
    m_idle.setSingleShot(true);
    m_idle.setInterval(20); // The views paint first.
    connect(&m_idle, &QTimer::timeout, this, &Selection::lookAhead);
}

void Selection::setResult(std::shared_ptr<const Compilation> compilation, int stage)
{
    const StageResult *next = stage >= 0 ? &compilation->stages[stage] : nullptr;
    const bool sameSource = next && m_stage && next->file == m_stage->file && next->stage == m_stage->stage &&
                            (sourceFile() == 0 || next->sourcePaths == m_stage->sourcePaths);
    m_focus = {.source = sameSource ? m_focus.source : SourceLocation()};
    if (sameSource && compilation->profile.spec == m_compilation->profile.spec) {
        if (const std::optional<int> near = stepInPlaceOf(*m_stage, m_step, *next))
            m_choice.step = lastingName(m_stage->steps, *near);
    }
    // Views read the previous result until they hear of this one.
    auto previous = std::exchange(m_compilation, std::move(compilation));
    m_stage = next;
    if (!m_cache || m_cache->compilation() != m_compilation.get()) {
        const bool isPrepared = m_prepared && m_prepared->compilation() == m_compilation.get();
        releaseAside(std::exchange(m_cache, isPrepared ? m_prepared : std::make_shared<CodeCache>(m_compilation)));
    }
    m_prepared.reset();
    m_focusCode = {};
    m_step = m_pinned = -1;
    if (m_stage) {
        m_step = m_choice.stepIn(*m_stage);
        if (m_choice.width == 0 && offersWidths())
            m_choice.width = m_stage->steps[m_step].simdWidth;
        m_pinned = m_choice.pinnedIn(*m_stage);
    }
    forgetPair();
    m_valueStep = m_step;
    if (previous != m_compilation)
        emit compilationChanged();
    emit resultChanged();
    announceStep();
    releaseAside(std::move(previous));
}

int Selection::lastChangeUpTo(int step) const
{
    return step > 0 ? passlens::lastChangeUpTo(*m_stage, step) : step;
}

void Selection::setStale(bool stale)
{
    if (std::exchange(m_stale, stale) != stale)
        emit staleChanged(stale);
}

void Selection::setStep(int step)
{
    if (!m_stage || step < 0)
        return;
    stopSeeking();
    m_choice.step = lastingName(m_stage->steps, step);
    const Assembly *before = assembly();
    if (const int width = m_stage->steps[step].simdWidth; width != 0 && offersWidths())
        m_choice.width = width;
    if (std::exchange(m_step, step) != step || m_hasDenseNumbers != m_choice.wantsDenseNumbers)
        announceStep();
    if (assembly() != before)
        emit widthChanged();
}

void Selection::seekStep(int step, std::function<void()> onArrival)
{
    if (!m_stage || step < 0)
        return;
    m_choice.step = lastingName(m_stage->steps, step); // A new result may come first.
    whenAtHand(step, [this, step, onArrival = std::move(onArrival)] {
        setStep(step);
        if (onArrival)
            onArrival();
    });
}

void Selection::seekWidth(int width)
{
    finishSeeking();
    if (m_stage)
        whenAtHand(stepAtWidth(m_stage->steps, m_step, width), [this, width] { setWidth(width); });
}

void Selection::whenAtHand(int step, const std::function<void()> &arrive)
{
    stopSeeking();
    if (m_cache->isAtHand(pairAt(step)))
        return arrive();
    m_scout.cancel();
    m_seek = {step, arrive};
    emit stepSought(step);
    m_seeker.submit([this, cache = m_cache, pair = pairAt(step)](const std::stop_token &) {
        cache->code(pair);
        return [this] { finishSeeking(); };
    });
}

void Selection::finishSeeking()
{
    if (const std::optional<Seek> seek = m_seek) {
        stopSeeking();
        seek->arrive();
    }
}

void Selection::stopSeeking()
{
    if (std::exchange(m_seek, {}))
        m_seeker.cancel();
}

void Selection::lookAhead()
{
    std::vector<StepPair> pairs;
    for (const int direction : {1, -1}) {
        if (const int step = neighbourStep(direction, true); step >= 0 && !m_cache->isAtHand(pairAt(step)))
            pairs.push_back(pairAt(step));
    }
    if (pairs.empty() || m_seek)
        return;
    m_scout.submit([cache = m_cache, pairs](const std::stop_token &stop) {
        for (const StepPair &pair : pairs)
            cache->prepare(pair, stop);
        return [] {};
    });
}

bool Selection::offersWidths() const
{
    return attemptedWidths(m_stage->steps).size() > 1;
}

const Assembly *Selection::assembly() const
{
    return m_stage ? assemblyNear(m_stage->assemblies, m_choice.width) : nullptr;
}

void Selection::setWidth(int width)
{
    const Assembly *before = assembly();
    m_choice.width = width;
    if (!m_stage)
        return;
    const int valueStep = stepAtWidth(m_stage->steps, m_valueStep, width);
    if (const int step = stepAtWidth(m_stage->steps, m_step, width); step != m_step) {
        m_choice.step = stepName(*m_stage, step);
        m_step = step;
        announceStep();
    }
    const bool focusMoved = std::exchange(m_valueStep, valueStep) != valueStep;
    m_highlights.clear();
    if (assembly() != before)
        emit widthChanged();
    if (focusMoved)
        emit focusChanged();
}

int Selection::machineStep() const
{
    for (const int step : {m_valueStep, m_step, assembly() ? assembly()->step : -1}) {
        if (step >= 0 && m_stage->steps[step].simdWidth != 0)
            return step;
    }
    return -1;
}

void Selection::startAt(const std::string &stepName)
{
    m_choice.step = stepName;
    m_choice.pinned.clear();
    m_choice.width = 0;
    setStale(false);
    setResult(nullptr, -1);
    emit restarted();
}

int Selection::neighbourStep(int direction, bool changedOnly) const
{
    for (int step = (m_seek ? m_seek->step : m_step) + direction;
         m_stage && step >= 0 && step < int(m_stage->steps.size()); step += direction) {
        if (!changedOnly || m_stage->steps[step].changed)
            return step;
    }
    return -1;
}

void Selection::setPinnedStep(int step)
{
    m_choice.pinned = step >= 0 ? lastingName(m_stage->steps, step) : std::string();
    if (std::exchange(m_pinned, step) != step)
        announceStep();
}

void Selection::forgetPair()
{
    stopSeeking();
    m_hasDenseNumbers = m_choice.wantsDenseNumbers;
    m_pair.reset();
    m_denseListings.clear();
    m_highlights.clear();
}

void Selection::announceStep()
{
    forgetPair();
    m_valueStep = m_step;
    emit stepChanged();
    if (m_stage && isLarge(*m_stage, m_step))
        m_idle.start();
}

int Selection::baseStep() const
{
    return m_stage ? baseOf(*m_stage, m_step, m_pinned) : -1;
}

StepPair Selection::pairAt(int step) const
{
    return {m_stage, baseOf(*m_stage, step, m_pinned), step, m_choice.wantsDenseNumbers};
}

const PairCode &Selection::pair() const
{
    if (!m_pair)
        m_pair = m_cache->code({m_stage, baseStep(), m_step, m_hasDenseNumbers});
    return *m_pair;
}

std::shared_ptr<const Diff> Selection::diff() const
{
    return m_stage ? pair().diff : nullptr;
}

void Selection::setDenseNumbers(bool wanted)
{
    if (m_choice.wantsDenseNumbers == wanted)
        return;
    finishSeeking();
    m_choice.wantsDenseNumbers = wanted;
    const auto renumber = [this] {
        forgetPair();
        emit stepChanged();
    };
    m_stage ? whenAtHand(m_step, renumber) : renumber();
}

const DenseNumbers *Selection::denseNumbers() const
{
    return m_stage && m_hasDenseNumbers && pair().numbers ? &*pair().numbers : nullptr;
}

StepCode Selection::code(int step) const
{
    if (!m_stage || step < 0 || !m_hasDenseNumbers || !isNumberable(*m_stage, step))
        return codeWithIds(step);
    const int maker = lastChangeUpTo(step);
    if (maker == lastChangeUpTo(m_step))
        return {step, pair().step};
    if (maker == lastChangeUpTo(baseStep()))
        return {step, pair().base};
    std::shared_ptr<const Listing> &dense = m_denseListings[maker];
    if (!dense) {
        const StepCode plain = codeWithIds(step);
        dense = std::make_shared<const Listing>(DenseNumbers(*plain).renumber(*plain));
    }
    return {step, dense};
}

StepCode Selection::codeWithIds(int step) const
{
    if (!m_stage || step < 0)
        return {};
    // What is in use stays, whatever the cache has dropped since.
    if (m_focusCode && lastChangeUpTo(step) == lastChangeUpTo(m_focusCode.step))
        return {step, m_focusCode.listing};
    return {step, m_cache->listing(*m_stage, step)};
}

void Selection::selectLine(int step, int line, Ref value)
{
    const StepCode picked = code(step);
    const Line &shown = picked->lines[line];
    setFocus({step, shown.key, value ? value : definedBy(*picked, line), sourceOf(shown)});
}

void Selection::selectOperand(int step, RegisterPick pick, int line)
{
    const StepCode picked = code(step);
    const RegisterUsage &usage = *registerUsageOf(*picked);
    const RegisterAccess &access = usage.accesses[pick.access];
    const Line &shown = picked->lines[line >= 0 ? line : access.line];
    const int part = pick.onlyRegister >= 0 ? pick.onlyRegister - access.firstRegister : -1;
    setFocus({step,
              shown.key,
              registerOf(usage, pick),
              sourceOf(shown),
              {},
              {picked->lines[access.line].key, access.slot, part}});
}

void Selection::selectDeclaration(int step, int line, std::vector<Id> accesses)
{
    const Line declaration = code(step)->lines[line];
    setFocus({step, declaration.key, declaration.key, sourceOf(declaration), std::move(accesses)});
}

void Selection::selectSourceLine(uint32_t line, uint16_t file)
{
    setFocus({.source = {line, 0, file}});
}

void Selection::goTo(int step, Ref key)
{
    seekStep(step, [this, step, key] {
        for (const int shown : {step, lastChangeUpTo(stepBefore(m_stage->steps, step))}) {
            if (const int line = shown >= 0 ? code(shown)->findLine(key) : -1; line >= 0)
                return selectLine(shown, line);
        }
    });
}

void Selection::setFocus(const Focus &focus)
{
    const int valueStep = focus.step >= 0 ? focus.step : m_step;
    if (focus == m_focus && valueStep == m_valueStep)
        return;
    m_focusCode = codeWithIds(focus.step);
    m_highlights.clear();
    m_focus = focus;
    m_valueStep = valueStep;
    emit focusChanged();
}

} // namespace passlens
