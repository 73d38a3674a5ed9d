// What a Selection comes to in a listing: the lines that are linked to it, and the value or bytes that stand for it.

#include "compiler/listing/machine_details.h"
#include "compiler/listing/widths.h"
#include "compiler/pipeline/history.h"
#include "views/state/selection.h"

#include <algorithm>

namespace passlens {
namespace {

constexpr size_t absorbedAccesses = 16;
constexpr size_t keptHighlights = 4;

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

} // namespace

Ref registerOf(const RegisterUsage &usage, RegisterPick pick)
{
    return usage.registers[pick.onlyRegister >= 0 ? pick.onlyRegister : usage.accesses[pick.access].firstRegister].ref;
}

std::vector<int> Selection::focusedLines(const StepCode &shown) const
{
    if (m_focus.step >= 0 && sharesIds(m_stage->steps[m_focus.step], m_stage->steps[shown.step])) {
        if (const int line = shown->findLine(m_focus.line); line >= 0)
            return {line};
    }
    const StepCode &picked = m_focusCode;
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
    const StepCode &picked = m_focusCode;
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
    for (const auto &[code, known] : m_highlights) {
        if (code.step == shown.step && code.listing == shown.listing)
            return known;
    }
    if (m_highlights.size() == keptHighlights)
        m_highlights.erase(m_highlights.begin());
    return m_highlights.emplace_back(shown, findHighlight(shown)).second;
}

Highlight Selection::findHighlight(const StepCode &shown) const
{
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
