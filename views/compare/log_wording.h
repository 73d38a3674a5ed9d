#pragma once

#include "views/compare/compared.h"

#include <QCoreApplication>

namespace passlens {

/// Where the words for two logs are not those for two compilations. A log may lack assembly, and has no causes.
class LogWording
{
    Q_DECLARE_TR_FUNCTIONS(LogWording)

public:
    explicit LogWording(const Compared &compared) : m_compared(compared) {}

    /// The file's name, after its folder's if the two files have one name.
    QString name(int side) const;
    QString verdict(const StageComparison *shader) const;
    QString summary(const StageComparison &shader) const;

private:
    QString place(const StageComparison &shader, int row) const;
    QString ending(const StageComparison &shader) const;

    const Compared &m_compared;
};

} // namespace passlens
