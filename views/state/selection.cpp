#include "views/state/selection.h"

#include "compiler/listing/dense_numbers.h"
#include "compiler/listing/machine_details.h"
#include "compiler/listing/widths.h"
#include "compiler/pipeline/edit_syntax.h"
#include "compiler/pipeline/edits.h"
#include "compiler/pipeline/history.h"
#include "compiler/pipeline/lasting_steps.h"
#include "views/state/following.h"
#include "views/state/run_state.h"
#include "views/state/trail.h"
#include "views/state/violations.h"
#include "views/state/watch.h"

#include <algorithm>
#include <map>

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

/// An operand that names the value: on one of the lines if possible, and there a write rather than a read.
RegisterPick findOperand(const Listing &listing, Ref value, const std::vector<int> &lines)
{
    const RegisterUsage &usage = *registerUsageOf(listing);
    const auto names = [&](const RegisterAccess &access) {
        return access.token >= 0 && listing.tokens[access.token].ref == value;
    };
    for (auto line = lines.rbegin(); line != lines.rend(); ++line) {
        const std::span<const RegisterAccess> accesses = usage.accessesOf(*line);
        if (const auto found = std::find_if(accesses.rbegin(), accesses.rend(), names); found != accesses.rend())
            return {usage.indexOf(*found)};
    }
    const auto found = std::ranges::find_if(usage.accesses, names);
    return {found == usage.accesses.end() ? -1 : usage.indexOf(*found)};
}

Ref registerOf(const RegisterUsage &usage, RegisterPick pick)
{
    return usage.registers[pick.onlyRegister >= 0 ? pick.onlyRegister : usage.accesses[pick.access].firstRegister].ref;
}

/// If an edit has taken a step's entry away, or the step was the user's own, the nearest before it that is left.
std::optional<int> stepInPlaceOf(const StageResult &before, int step, const StageResult &after)
{
    const auto isLeft = [&](int at) { return bool(findStep(after, lastingName(before.steps, at))); };
    const Step &shown = before.steps[step];
    const bool isOwn = isInserted(shown) || shown.pass == irEditStep;
    if (isOwn ? isLeft(step)
              : shown.planEntry < 0 || std::ranges::count(after.steps, shown.planEntry, &Step::planEntry))
        return std::nullopt;
    int later = step + 1;
    while (later < int(before.steps.size()) && !isLeft(later))
        ++later;
    if (later == int(before.steps.size()))
        return std::nullopt; // The compile only stopped short of it.
    while (step > 0 && !isLeft(step))
        --step;
    return step;
}

std::string passIn(const std::string &stepName)
{
    if (const Result<StepAnchor> anchor = parseStepAnchor(stepName); anchor && !anchor->pass.empty())
        return std::string(anchor->follower.empty() ? anchor->pass : anchor->follower);
    return stepName.substr(0, stepName.find('#'));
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

/// What is numbered densely while the current step and its base stay.
struct Selection::DenseCode
{
    std::optional<DenseNumbers> numbers;
    std::map<int, std::shared_ptr<const Listing>> listings; ///< By the step that made the code.
};

Selection::Selection(QObject *parent) : QObject(parent)
{
    m_run = new RunState(this);
    m_watch = new Watch(this);
    m_following = new Following(this);
    m_trail = new Trail(this);
}

void Selection::setResult(std::shared_ptr<const Compilation> compilation, int stage)
{
    const StageResult *next = stage >= 0 ? &compilation->stages[stage] : nullptr;
    const bool sameSource = next && m_stage && next->file == m_stage->file && next->stage == m_stage->stage &&
                            (sourceFile() == 0 || next->sourcePaths == m_stage->sourcePaths);
    m_focus = {.source = sameSource ? m_focus.source : SourceLocation()};
    if (sameSource && compilation->profile.spec == m_compilation->profile.spec) {
        if (const std::optional<int> near = stepInPlaceOf(*m_stage, m_step, *next))
            m_stepName = lastingName(m_stage->steps, *near);
    }
    // Views read the previous result until they hear of this one.
    const auto previous = std::exchange(m_compilation, std::move(compilation));
    m_stage = next;
    m_recentCode.clear();
    m_step = m_pinned = -1;
    if (m_stage) {
        m_step = stepAtWidth(m_stage->steps, findChosenStep(), m_width);
        if (m_width == 0 && offersWidths())
            m_width = m_stage->steps[m_step].simdWidth;
        if (const Result<int> pinned = findStep(*m_stage, m_pinnedName))
            m_pinned = *pinned;
    }
    forgetPair();
    m_valueStep = m_step;
    if (previous != m_compilation)
        emit compilationChanged();
    emit resultChanged();
    announceStep();
}

int Selection::findChosenStep() const
{
    // An edit can take away a round of the optimisation loop; another run of the pass is then the nearest thing.
    for (const std::string &name : {m_stepName, passIn(m_stepName)}) {
        if (const Result<int> step = findStep(*m_stage, name))
            return *step;
    }
    if (m_stage->invalidity)
        return int(m_stage->steps.size()) - 1;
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
    m_stepName = lastingName(m_stage->steps, step);
    const Assembly *before = assembly();
    if (const int width = m_stage->steps[step].simdWidth; width != 0 && offersWidths())
        m_width = width;
    if (std::exchange(m_step, step) != step)
        announceStep();
    if (assembly() != before)
        emit widthChanged();
}

bool Selection::offersWidths() const
{
    return attemptedWidths(m_stage->steps).size() > 1;
}

const Assembly *Selection::assembly() const
{
    return m_stage ? assemblyNear(m_stage->assemblies, m_width) : nullptr;
}

void Selection::setWidth(int width)
{
    const Assembly *before = assembly();
    m_width = width;
    if (!m_stage)
        return;
    const int valueStep = stepAtWidth(m_stage->steps, m_valueStep, width);
    if (const int step = stepAtWidth(m_stage->steps, m_step, width); step != m_step) {
        m_stepName = stepName(*m_stage, step);
        m_step = step;
        announceStep();
    }
    const bool focusMoved = std::exchange(m_valueStep, valueStep) != valueStep;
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
    m_stepName = stepName;
    m_pinnedName.clear();
    m_width = 0;
    setStale(false);
    setResult(nullptr, -1);
    emit restarted();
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
    m_pinnedName = step >= 0 ? lastingName(m_stage->steps, step) : std::string();
    if (std::exchange(m_pinned, step) != step)
        announceStep();
}

void Selection::forgetPair()
{
    m_diff.reset();
    m_dense.reset();
}

void Selection::announceStep()
{
    forgetPair();
    m_valueStep = m_step;
    emit stepChanged();
}

int Selection::baseStep() const
{
    if (m_pinned >= 0 && m_pinned != m_step)
        return m_pinned;
    return m_step > 0 ? lastChangeUpTo(stepBefore(m_stage->steps, m_step)) : -1;
}

std::shared_ptr<const Diff> Selection::diff() const
{
    const int base = baseStep();
    if (!m_diff && base >= 0 && sharesIds(m_stage->steps[base], m_stage->steps[m_step]))
        m_diff = std::make_shared<const Diff>(diffListings(*code(base), *code(m_step)));
    return m_diff;
}

void Selection::setDenseNumbers(bool wanted)
{
    if (std::exchange(m_wantsDenseNumbers, wanted) == wanted)
        return;
    forgetPair();
    emit stepChanged();
}

bool Selection::isNumberable(int step) const
{
    return step >= 0 && m_stage->steps[step].language == Language::Ir && violationsAt(*this, step).empty();
}

const DenseNumbers *Selection::denseNumbers() const
{
    if (!m_wantsDenseNumbers || !m_stage)
        return nullptr;
    if (!m_dense) {
        m_dense = std::make_shared<DenseCode>();
        const int base = baseStep() >= 0 ? baseStep() : m_step;
        const bool areValid = violationsAt(*this, m_step).empty() && violationsAt(*this, base).empty();
        if (areValid && (isNumberable(m_step) || isNumberable(base)))
            m_dense->numbers.emplace(*codeWithIds(m_step), *codeWithIds(base));
    }
    return m_dense->numbers ? &*m_dense->numbers : nullptr;
}

StepCode Selection::code(int step) const
{
    StepCode shown = codeWithIds(step);
    if (!shown || !m_wantsDenseNumbers || !isNumberable(step))
        return shown;
    const DenseNumbers *numbers = denseNumbers();
    const int maker = lastChangeUpTo(step);
    const bool isOfPair = maker == lastChangeUpTo(m_step) || maker == lastChangeUpTo(baseStep());
    if (isOfPair && !numbers)
        return shown;
    std::shared_ptr<const Listing> &dense = m_dense->listings[maker];
    if (!dense)
        dense = std::make_shared<const Listing>(isOfPair ? numbers->renumber(*shown)
                                                         : DenseNumbers(*shown).renumber(*shown));
    return {step, dense};
}

StepCode Selection::codeWithIds(int step) const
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
    setStep(step);
    for (const int shown : {step, lastChangeUpTo(stepBefore(m_stage->steps, step))}) {
        if (const int line = shown >= 0 ? code(shown)->findLine(key) : -1; line >= 0)
            return selectLine(shown, line);
    }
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
    if (picked && sharesIds(*picked, *shown)) {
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
    if (m_focus.accesses.empty() || !m_stage->history || shown->language < Language::Ir)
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

RegisterPick Selection::focusedOperand(const StepCode &shown) const
{
    const Operand operand = m_focus.operand;
    if (!operand.line || m_stage->steps[m_focus.step].simdWidth != shown->machine->simdWidth())
        return {};
    const RegisterUsage &usage = *registerUsageOf(*shown);
    for (const RegisterAccess &access : usage.accessesOf(shown->findLine(operand.line))) {
        if (access.slot == operand.slot && operand.part < access.registerCount)
            return {usage.indexOf(access), operand.part < 0 ? -1 : access.firstRegister + operand.part};
    }
    return {};
}

void Selection::pickRegisters(const StepCode &shown, Highlight &highlight) const
{
    const RegisterUsage &usage = *registerUsageOf(*shown);
    RegisterPick pick = focusedOperand(shown);
    // A virtual register stays selected as long as it exists, even if the operand has moved on to another.
    const bool valueLasts = highlight.value.kind == Ref::Kind::Value && highlight.value == m_focus.value &&
                            m_stage->steps[m_focus.step].simdWidth == shown->machine->simdWidth();
    if (highlight.value && (pick.access < 0 || (valueLasts && registerOf(usage, pick) != highlight.value)))
        pick = findOperand(*shown, highlight.value, highlight.lines);
    if (pick.access < 0)
        return;
    highlight.value = registerOf(usage, pick);
    highlight.pick = pick;
    highlight.uses = findRegisterUses(usage, pick);
    highlight.marks = TokenMarks(*shown, usage, highlight.uses);
}

Highlight Selection::highlight(const StepCode &shown) const
{
    if (!shown || !m_stage)
        return {};
    Highlight highlight;
    std::ranges::set_union(focusedLines(shown), accessLines(shown), std::back_inserter(highlight.lines));
    const bool sameIds = m_focus.step >= 0 && sharesIds(m_stage->steps[m_focus.step], m_stage->steps[shown.step]);
    if (sameIds && m_focus.value && std::ranges::count(shown->tokens, m_focus.value, &Token::ref) != 0)
        highlight.value = m_focus.value;
    // Where the value itself is not, the last result of the linked lines stands for it.
    for (auto line = highlight.lines.rbegin(); line != highlight.lines.rend() && !highlight.value; ++line)
        highlight.value = definedBy(*shown, *line);
    // A hardware register holds many values in turn, so it does not stand for one that was picked in another language.
    if (highlight.value.kind == Ref::Kind::Register && m_stage->steps[m_valueStep].language != shown->language)
        highlight.value = {};
    highlight.marks = TokenMarks(highlight.value);
    if (shown->machine)
        pickRegisters(shown, highlight);
    return highlight;
}

std::vector<int> Selection::subjectLines(const StepCode &shown) const
{
    Highlight found = highlight(shown);
    // Where the value only stands for the linked lines, all of those count.
    if (!found.value || found.value != m_focus.value || shown->machine)
        return std::move(found.lines);
    std::vector<int> definitions;
    for (const Reference &reference : findReferences(*shown, found.value)) {
        if (reference.token.role == TokenRole::Definition)
            definitions.push_back(reference.line);
    }
    return definitions.size() == 1 ? definitions : found.lines;
}

} // namespace passlens
