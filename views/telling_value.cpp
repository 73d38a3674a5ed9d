#include "views/telling_value.h"

#include "views/selection.h"

#include <algorithm>
#include <unordered_map>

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

    std::vector<Candidate> candidates;
    for (int i = 0; i < int(listing.lines.size()); ++i) {
        const Line &line = listing.lines[i];
        const Ref value = definedBy(listing, i);
        if (line.kind != LineKind::Instruction || !value || uses[value.packed()] == 0)
            continue;
        const bool computed = std::ranges::any_of(listing.tokensOf(line), isUse);
        candidates.push_back(
            {i, 2 * std::min(uses[value.packed()], 4) + changes[i] + 20 * computed + 20 * (sourceLineOf(line) != 0)});
    }
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::score);
    return candidates;
}

} // namespace

void selectTellingValue(Selection &selection)
{
    const StepCode code = selection.code(selection.step());
    std::vector<Candidate> candidates = code ? rankLines(*code, selection.diff().get()) : std::vector<Candidate>();
    if (candidates.empty())
        return;
    candidates.resize(std::min(candidates.size(), linesToFollow));
    const StageResult &stage = *selection.stage();
    const StepCode last = selection.code(int(stage.steps.size()) - 1);
    const auto survivor = std::ranges::find_if(candidates, [&](Candidate candidate) {
        return !linkedLines(stage, code.step, code->lines[candidate.line], last.step, *last).empty();
    });
    selection.selectLine(code.step, (survivor == candidates.end() ? candidates.front() : *survivor).line);
}

} // namespace passlens
