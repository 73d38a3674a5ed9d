#pragma once

#include <QStringList>

namespace passlens {

/// A text to search, without regard to case, accents or the width of characters. An umlaut may be typed as two letters.
class FuzzyText
{
public:
    FuzzyText() = default;
    explicit FuzzyText(const QString &text);

    /// The words of a query, in the form that the two functions below take.
    static QStringList wordsOf(const QString &query);

    /// 0 if the text lacks the word. It is highest for the whole text, then for its start, then for a word's start.
    int scoreWhole(const QString &word) const;
    /// Also finds the word's characters with gaps between them, at a lower score. Initials count most.
    int scoreScattered(const QString &word) const;

private:
    QStringList m_spellings;
};

} // namespace passlens
