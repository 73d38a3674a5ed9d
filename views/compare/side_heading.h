#pragma once

#include "views/compare/compared.h"

#include <QFrame>

class QLabel;

namespace passlens {

/// Stands above one side's code: its SPEC, its totals or its refusal, and any caveat.
class SideHeading : public QFrame
{
    Q_OBJECT

public:
    explicit SideHeading(int side);

    /// The stage may be null.
    void describe(const Compared &compared, const StageComparison *stage, int width);
    /// All that it shows, a part on each line.
    QString text() const;

private:
    int m_side;
    QLabel *m_label;
    QLabel *m_totals;
    QLabel *m_refusal;
    QLabel *m_caveat;
};

} // namespace passlens
