#pragma once

#include "views/compare/compared.h"

#include <QCoreApplication>

namespace passlens {

/// Puts a comparison into words. All of them are literal text.
class Wording
{
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    explicit Wording(const Compared &compared) : m_compared(compared) {}

    /// The SPEC, the API, and whether the source is the pinned one.
    QString label(int side) const;
    /// What tells a side from the other within a sentence.
    QString name(int side) const;
    /// The same in a few letters, for the head of a column.
    QString column(int side) const;

    /// One sentence. The stage may be null.
    QString verdict(const StageComparison *stage) const;
    /// The statistics of a side's assembly near a width. The second side's say how far they are from the first's.
    QString totals(const StageComparison &stage, int side, int width) const;
    /// For a stage's tab.
    QString stageSummary(const StageComparison &stage) const;
    QString effect(const KeyDifference &key) const;

    /// The key, or a word for another kind of cause.
    static QString subject(const Cause &cause);
    static QString value(const Cause &cause, int side);
    /// Such as "pln: on → off".
    static QString change(const Cause &cause);

private:
    QString because(const std::vector<Cause> &causes) const;
    QString place(const StageComparison &stage, int row, const std::vector<Cause> &causes) const;
    QString refusalVerdict(int side) const;
    QString ending(const StageComparison &stage) const;

    const Compared &m_compared;
};

} // namespace passlens
