#include "app/palette/fuzzy_match.h"

namespace passlens {
namespace {

enum Score { Scattered = 20, Initials = 45, Inside = 50, WordStart = 70, WholeWord = 80, TextStart = 10, Equal = 120 };

QString folded(const QString &text, bool spellUmlauts)
{
    constexpr char16_t diaeresis = 0x308;
    QString plain;
    for (const QChar character : text.normalized(QString::NormalizationForm_KD).toCaseFolded()) {
        if (character == u'ß')
            plain += "ss";
        else if (character == diaeresis && spellUmlauts)
            plain += 'e';
        else if (!character.isMark())
            plain += character;
    }
    return plain;
}

/// Chinese has no spaces, so any of its characters may begin or end a word.
bool isBoundary(const QString &text, qsizetype at)
{
    const auto joins = [](QChar character) {
        return character.isLetterOrNumber() && character.script() != QChar::Script_Han;
    };
    return at == 0 || at == text.size() || !joins(text[at - 1]) || !joins(text[at]);
}

int wholeScore(const QString &text, const QString &word)
{
    if (text == word)
        return Equal;
    int best = 0;
    for (qsizetype at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1)) {
        const int place = !isBoundary(text, at) ? Inside : isBoundary(text, at + word.size()) ? WholeWord : WordStart;
        best = std::max(best, place + (at == 0 ? TextStart : 0));
    }
    return best;
}

int scatteredScore(const QString &text, const QString &word)
{
    // The least cost of the characters so far, by where the last one stands. Only a leap into a word costs.
    constexpr int impossible = 1000;
    std::vector<int> costs(text.size(), impossible);
    for (qsizetype index = 0; index < word.size(); ++index) {
        int beforeLeap = index == 0 ? 0 : impossible;
        int adjacent = impossible;
        for (qsizetype at = 0; at < text.size(); ++at) {
            const int cost =
                text[at] == word[index] ? std::min(adjacent, beforeLeap + !isBoundary(text, at)) : impossible;
            adjacent = std::exchange(costs[at], cost);
            beforeLeap = std::min(beforeLeap, adjacent);
        }
    }
    const int leaps = costs.empty() ? impossible : std::ranges::min(costs);
    return leaps == 0 ? Initials : 3 * leaps <= word.size() ? std::max(Scattered - leaps, 1) : 0;
}

} // namespace

FuzzyText::FuzzyText(const QString &text) : m_spellings{folded(text, false), folded(text, true)}
{
    m_spellings.removeDuplicates();
}

QStringList FuzzyText::wordsOf(const QString &query)
{
    return folded(query, false).simplified().split(' ', Qt::SkipEmptyParts);
}

int FuzzyText::scoreWhole(const QString &word) const
{
    int best = 0;
    for (const QString &spelling : m_spellings)
        best = std::max(best, wholeScore(spelling, word));
    return best;
}

int FuzzyText::scoreScattered(const QString &word) const
{
    int best = scoreWhole(word);
    for (const QString &spelling : m_spellings)
        best = std::max(best, scatteredScore(spelling, word));
    return best;
}

} // namespace passlens
