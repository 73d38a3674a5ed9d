#include "views/state/telling_value.h"

#include "views/state/selection.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace passlens {
namespace {

constexpr size_t linesToFollow = 16;

struct Candidate
{
    int line = 0;
    int score = 0;
};

bool isUse(const Token &token)
{
    return token.role == TokenRole::Operand || token.role == TokenRole::PhiOperand ||
           token.role == TokenRole::Condition;
}

bool isFromOwnFile(const Line &line)
{
    return sourceOf(line).line != 0 && sourceOf(line).file == 0;
}

/// For each line, what its part in the diff adds to its score.
std::vector<int> changeScores(const Listing &listing, const Diff *diff)
{
    std::vector<int> scores(listing.lines.size());
    for (size_t i = 0; diff && i < diff->rows.size(); ++i) {
        if (const DiffRow &row = diff->rows[i]; row.after >= 0 && row.kind != DiffRow::Kind::Same)
            scores[row.after] = 8 + 2 * (row.kind == DiffRow::Kind::Added) + 2 * !row.note.empty();
    }
    return scores;
}

/// The best comes first.
std::vector<Candidate> rankLines(const Listing &listing, const Diff *diff)
{
    std::unordered_map<uint64_t, int> uses;
    for (const Token &token : listing.tokens)
        uses[token.ref.packed()] += isUse(token);
    const std::vector<int> changes = changeScores(listing, diff);
    const bool hasChanges = diff && !diff->empty();

    std::vector<Candidate> candidates;
    for (int i = 0; i < int(listing.lines.size()); ++i) {
        const Line &line = listing.lines[i];
        const Ref value = definedBy(listing, i);
        if ((hasChanges && changes[i] == 0) || line.kind != LineKind::Instruction || !value ||
            uses[value.packed()] == 0)
            continue;
        const bool computed = std::ranges::any_of(listing.tokensOf(line), isUse);
        candidates.push_back(
            {i, 2 * std::min(uses[value.packed()], 4) + changes[i] + 20 * computed + 20 * isFromOwnFile(line)});
    }
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::score);
    return candidates;
}

/// For a step that changed no value: a line that it added or changed, or else one that it removed.
void selectFirstChange(Selection &selection)
{
    const std::shared_ptr<const Diff> diff = selection.diff();
    if (!diff)
        return;
    for (const auto &[step, side] :
         {std::pair{selection.step(), &DiffRow::after}, {selection.baseStep(), &DiffRow::before}}) {
        const StepCode code = selection.code(step);
        for (const DiffRow &row : diff->rows) {
            if (row.kind != DiffRow::Kind::Same && row.*side >= 0 && isFromOwnFile(code->lines[row.*side]))
                return selection.selectLine(step, row.*side);
        }
    }
}

/// Source text has no values, so a line that the step rewrote stands in, if possible one that has code at the end.
void selectRewrittenLine(Selection &selection, const StepCode &code)
{
    const StepCode last = selection.code(int(selection.stage()->steps.size()) - 1);
    std::unordered_set<uint32_t> surviving;
    for (const Line &line : last->lines) {
        if (isFromOwnFile(line))
            surviving.insert(sourceOf(line).line);
    }
    std::vector<int> scores = changeScores(*code, selection.diff().get());
    for (size_t i = 0; i < scores.size(); ++i)
        scores[i] =
            isFromOwnFile(code->lines[i]) ? scores[i] + 4 * surviving.contains(sourceOf(code->lines[i]).line) : 0;
    if (const auto best = std::ranges::max_element(scores); best != scores.end() && *best != 0)
        selection.selectLine(code.step, int(best - scores.begin()));
}

} // namespace

void selectTellingValue(Selection &selection)
{
    const StepCode code = selection.code(selection.step());
    if (code && code->language == Language::Glsl)
        return selectRewrittenLine(selection, code);
    std::vector<Candidate> candidates = code ? rankLines(*code, selection.diff().get()) : std::vector<Candidate>();
    if (candidates.empty())
        return selectFirstChange(selection);
    candidates.resize(std::min(candidates.size(), linesToFollow));
    const StageResult &stage = *selection.stage();
    const StepCode last = selection.code(int(stage.steps.size()) - 1);
    const auto survivor = std::ranges::find_if(candidates, [&](Candidate candidate) {
        return !linkedLines(stage, code.step, code->lines[candidate.line], last.step, *last).empty();
    });
    selection.selectLine(code.step, (survivor == candidates.end() ? candidates.front() : *survivor).line);
}

} // namespace passlens
