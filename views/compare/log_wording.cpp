#include "views/compare/log_wording.h"

#include "compiler/compare/log_cuts.h"
#include "views/common/text.h"

#include <QDir>

#include <algorithm>

namespace passlens {

QString LogWording::name(int side) const
{
    const QFileInfo own(toQString(m_compared.side(side).logPath));
    const QFileInfo other(toQString(m_compared.side(1 - side).logPath));
    return own.fileName() == other.fileName() ? own.absoluteDir().dirName() + '/' + own.fileName() : own.fileName();
}

QString LogWording::place(const StageComparison &shader, int row) const
{
    const Sides<int> steps = shader.rows[row].step;
    const int side = steps[0] >= 0 ? 0 : 1;
    const QString pass = toQString(stepName(*shader.result[side], steps[side]));
    return steps[1 - side] >= 0 ? pass : tr("%1, which only %2 has").arg(pass, name(side));
}

QString LogWording::ending(const StageComparison &shader) const
{
    if (const std::optional<LogCut> cut = findCut(m_compared.comparison, shader))
        return tr("%1 is cut off later.").arg(name(cut->side));
    if (!shader.rows.back().differs)
        return tr("Both end in the same code.");
    return shader.lastingDifference < 0 ? QString()
                                        : tr("They agree again until %1.").arg(place(shader, shader.lastingDifference));
}

QString LogWording::verdict(const StageComparison *shader) const
{
    for (const int side : {0, 1}) {
        if (m_compared.refusal(side))
            return tr("%1 cannot be read as a log.").arg(name(side));
    }
    const std::vector<StageComparison> &shaders = m_compared.comparison.stages;
    const auto differing = std::ranges::count_if(shaders, [](const auto &each) { return each.firstDifference >= 0; });
    if (differing == 0 || !shader) {
        for (const StageComparison &each : shaders) {
            if (const std::optional<LogCut> cut = findCut(m_compared.comparison, each))
                return tr("The two logs have the same code until %1 is cut off.").arg(name(cut->side));
        }
        return tr("The two logs have the same code at every step.");
    }
    const QString called = toQString(shader->name().text());
    if (const std::optional<LogCut> cut = findCut(m_compared.comparison, *shader); cut && shader->firstDifference < 0) {
        return (shader->result[cut->side] ? tr("The %1 shader is the same until %2 is cut off.")
                                          : tr("The %1 shader begins after %2 is cut off."))
            .arg(called, name(cut->side));
    }
    if (shader->firstDifference < 0) {
        return tr("The %1 shader is the same at every step. Shaders that differ: %2 of %3.")
            .arg(called)
            .arg(differing)
            .arg(shaders.size());
    }
    if (!shader->result[0] || !shader->result[1])
        return tr("Only %1 has the %2 shader.").arg(name(shader->result[0] ? 0 : 1), called);
    return tr("The logs first differ at %1. %2")
        .arg(place(*shader, shader->firstDifference), ending(*shader))
        .trimmed();
}

QString LogWording::summary(const StageComparison &shader) const
{
    const QString called = toQString(shader.name().text());
    if (findCut(m_compared.comparison, shader))
        return (shader.firstDifference < 0 ? tr("%1 = until the cut") : tr("%1 ≠ before the cut")).arg(called);
    if (!shader.result[0] || !shader.result[1])
        return tr("%1 ≠ one side only").arg(called);
    if (shader.firstDifference < 0 || !shader.rows.back().differs)
        return (shader.firstDifference < 0 ? tr("%1 = same") : tr("%1 ≈ same end")).arg(called);
    const auto size = [&](int side) {
        const StageResult &result = *shader.result[side];
        return result.assemblies.empty() ? result.steps.back().instructions : result.assemblies.front().instructions;
    };
    return tr("%1 ≠ %2 → %3").arg(called).arg(size(0)).arg(size(1));
}

} // namespace passlens
