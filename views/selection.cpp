#include "views/selection.h"

#include "compiler/pipeline/history.h"
#include "views/run/run_state.h"
#include "views/run/watch.h"

#include <algorithm>

namespace passlens {
namespace {

constexpr size_t cachedListings = 8;
constexpr size_t absorbedAccesses = 16;

/// Where a shader opens: by now it is in SSA form, and the diff names the rules that changed it.
constexpr std::string_view defaultPass = "opt_algebraic";

template <typename Test>
std::vector<int> linesWhere(const Listing &listing, Test test)
{
    std::vector<int> lines;
    for (int i = 0; i < int(listing.lines.size()); ++i) {
        if (test(listing.lines[i]))
            lines.push_back(i);
    }
    return lines;
}

} // namespace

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
}

void Selection::setResult(std::shared_ptr<const Compilation> compilation, int stage)
{
    const StageResult *next = stage >= 0 ? &compilation->stages[stage] : nullptr;
    const bool sameSource = next && m_stage && next->file == m_stage->file && next->stage == m_stage->stage &&
                            (sourceFile() == 0 || next->sourcePaths == m_stage->sourcePaths);
    m_focus = {.source = sameSource ? m_focus.source : SourceLocation()};
    // Views read the previous result until they hear of this one.
    const auto previous = std::exchange(m_compilation, std::move(compilation));
    m_stage = next;
    m_recentCode.clear();
    m_step = m_pinned = -1;
    if (m_stage) {
        m_step = findChosenStep();
        if (const Result<int> pinned = findStep(*m_stage, m_pinnedName))
            m_pinned = *pinned;
    }
    m_diff.reset();
    m_valueStep = m_step;
    if (previous != m_compilation)
        emit compilationChanged();
    emit resultChanged();
    announceStep();
}

int Selection::findChosenStep() const
{
    // An edit can take away a round of the optimisation loop; another run of the pass is then the nearest thing.
    for (const std::string &name : {m_stepName, m_stepName.substr(0, m_stepName.find('#'))}) {
        if (const Result<int> step = findStep(*m_stage, name))
            return *step;
    }
    if (const Result<int> step = findStep(*m_stage, defaultPass); step && m_stage->steps[*step].changed)
        return *step;
    const Result<int> last = findStep(*m_stage, "last");
    return lastChangeUpTo(last ? *last : int(m_stage->steps.size()) - 1);
}

int Selection::lastChangeUpTo(int step) const
{
    while (step > 0 && !m_stage->steps[step].changed)
        --step;
    return step;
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
    m_stepName = stepName(*m_stage, step);
    if (std::exchange(m_step, step) != step)
        announceStep();
}

void Selection::startAt(const std::string &stepName)
{
    m_stepName = stepName;
    m_pinnedName.clear();
    setStale(false);
    setResult(nullptr, -1);
}

int Selection::neighbourStep(int direction, bool changedOnly) const
{
    for (int step = m_step + direction; m_stage && step >= 0 && step < int(m_stage->steps.size()); step += direction) {
        if (!changedOnly || m_stage->steps[step].changed)
            return step;
    }
    return -1;
}

void Selection::setPinnedStep(int step)
{
    m_pinnedName = step >= 0 ? stepName(*m_stage, step) : std::string();
    if (std::exchange(m_pinned, step) != step)
        announceStep();
}

void Selection::announceStep()
{
    m_diff.reset();
    m_valueStep = m_step;
    emit stepChanged();
}

int Selection::baseStep() const
{
    if (m_pinned >= 0 && m_pinned != m_step)
        return m_pinned;
    return m_step > 0 ? lastChangeUpTo(m_step - 1) : -1;
}

std::shared_ptr<const Diff> Selection::diff() const
{
    const int base = baseStep();
    if (!m_diff && base >= 0 && m_stage->steps[base].language == m_stage->steps[m_step].language)
        m_diff = std::make_shared<const Diff>(diffListings(*code(base), *code(m_step)));
    return m_diff;
}

StepCode Selection::code(int step) const
{
    if (!m_stage || step < 0)
        return {};
    const int maker = lastChangeUpTo(step);
    const auto found = std::ranges::find(m_recentCode, maker, &StepCode::step);
    if (found != m_recentCode.end()) {
        std::rotate(found, found + 1, m_recentCode.end());
    } else {
        if (m_recentCode.size() == cachedListings)
            m_recentCode.erase(m_recentCode.begin());
        m_recentCode.push_back({maker, std::make_shared<const Listing>(m_stage->listing(maker))});
    }
    return {step, m_recentCode.back().listing};
}

void Selection::selectLine(int step, int line, Ref value)
{
    const StepCode picked = code(step);
    const Line &shown = picked->lines[line];
    setFocus({step, shown.key, value ? value : definedBy(*picked, line), sourceOf(shown)});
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

void Selection::setFocus(const Focus &focus)
{
    const int valueStep = focus.step >= 0 ? focus.step : m_step;
    if (focus == m_focus && valueStep == m_valueStep)
        return;
    m_focus = focus;
    m_valueStep = valueStep;
    emit focusChanged();
}

std::vector<int> Selection::focusedLines(const StepCode &shown) const
{
    const StepCode picked = code(m_focus.step);
    if (picked && picked->language == shown->language) {
        if (const int line = shown->findLine(m_focus.line); line >= 0)
            return {line};
    }
    // Source text has no instructions to follow, only its line numbers.
    if (!picked || picked->language == Language::Glsl || shown->language == Language::Glsl)
        return linesWhere(*shown,
                          [&](const Line &line) { return sourceLine() != 0 && sourceOf(line) == m_focus.source; });
    return linkedLines(*m_stage, picked.step, picked->lines[picked->findLine(m_focus.line)], shown.step, *shown);
}

std::vector<int> Selection::accessLines(const StepCode &shown) const
{
    if (m_focus.accesses.empty() || shown->language < Language::Ir)
        return {};
    const std::vector<bool> related = m_stage->history->follow(m_focus.accesses, m_focus.step, shown.step);
    std::vector<int> lines = linesWhere(*shown, [&](const Line &line) { return related[line.ir]; });
    if (!lines.empty() || shown->language == Language::Ir)
        return lines;

    // A load of a uniform may have no code of its own. Finding the code that took it in is slow, so only a few do so.
    const StepCode picked = code(m_focus.step);
    for (const Id access : std::span(m_focus.accesses).first(std::min(m_focus.accesses.size(), absorbedAccesses))) {
        const Line &line = *std::ranges::find(picked->lines, access, &Line::ir);
        std::ranges::copy(linkedLines(*m_stage, picked.step, line, shown.step, *shown), std::back_inserter(lines));
    }
    std::ranges::sort(lines);
    lines.erase(std::unique(lines.begin(), lines.end()), lines.end());
    return lines;
}

Highlight Selection::highlight(const StepCode &shown) const
{
    if (!shown || !m_stage)
        return {};
    Highlight highlight;
    std::ranges::set_union(focusedLines(shown), accessLines(shown), std::back_inserter(highlight.lines));
    const bool sameLanguage = m_focus.step >= 0 && m_stage->steps[m_focus.step].language == shown->language;
    if (sameLanguage && m_focus.value && std::ranges::count(shown->tokens, m_focus.value, &Token::ref) != 0)
        highlight.value = m_focus.value;
    // Where the value itself is not, the last result of the linked lines stands for it.
    for (auto line = highlight.lines.rbegin(); line != highlight.lines.rend() && !highlight.value; ++line)
        highlight.value = definedBy(*shown, *line);
    // A hardware register holds many values in turn, so it does not stand for one that was picked in another language.
    if (highlight.value.kind == Ref::Kind::Register && m_stage->steps[m_valueStep].language != shown->language)
        highlight.value = {};
    return highlight;
}

} // namespace passlens
