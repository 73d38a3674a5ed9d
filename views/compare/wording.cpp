#include "views/compare/wording.h"

#include "compiler/compare/step_alignment.h"
#include "compiler/listing/widths.h"
#include "views/common/language_name.h"
#include "views/common/spec_text.h"
#include "views/common/text.h"
#include "views/compare/log_wording.h"

#include <algorithm>

namespace passlens {
namespace {

constexpr int longestColumnTitle = 10;

const Assembly *assemblyOf(const StageComparison &stage, int side, int width = 0)
{
    const StageResult *result = stage.result[side];
    return result ? assemblyNear(result->assemblies, width) : nullptr;
}

/// PassLens's Intel code and Mesa's are the same instructions in two syntaxes.
bool countsAlike(const Compared &compared)
{
    return (compared.side(0).profile.backend == Backend::Tgsi) == (compared.side(1).profile.backend == Backend::Tgsi);
}

QString listed(QStringList parts)
{
    const QString last = parts.takeLast();
    return parts.isEmpty() ? last : Wording::tr("%1 and %2").arg(parts.join(", "), last);
}

QString suffixOf(Stage stage)
{
    return toQString(stageSuffix(stage));
}

} // namespace

QString Wording::label(int side) const
{
    if (m_compared.isOfLogs())
        return LogWording(m_compared).name(side);
    QStringList parts{shortSpec(m_compared.spec[side]), apiName(m_compared.api[side])};
    if (shortSpec(m_compared.spec[0]) == shortSpec(m_compared.spec[1]) && m_compared.spec[0] != m_compared.spec[1])
        parts.first() = m_compared.spec[side];
    if (m_compared.isPinned)
        parts << (side == m_compared.own ? tr("source as it is now") : tr("pinned source"));
    if (m_compared.isEdited)
        parts << (side == m_compared.own ? tr("with your edits") : tr("original pipeline"));
    return parts.join(" · ");
}

QString Wording::name(int side) const
{
    if (m_compared.isOfLogs())
        return LogWording(m_compared).name(side);
    const Sides<QString> &specs = m_compared.spec;
    if (m_compared.isPinned)
        return side == m_compared.own ? tr("the source as it is now") : tr("the pinned source");
    if (m_compared.isEdited)
        return side == m_compared.own ? tr("the edited pipeline") : tr("the original pipeline");
    if (specs[0] != specs[1])
        return shortSpec(specs[0]) == shortSpec(specs[1]) ? specs[side] : shortSpec(specs[side]);
    if (m_compared.api[0] != m_compared.api[1])
        return apiName(m_compared.api[side]);
    return side == 0 ? tr("the left side") : tr("the right side");
}

QString Wording::column(int side) const
{
    if (m_compared.isPinned)
        return side == m_compared.own ? tr("Now") : tr("Pinned");
    if (m_compared.isEdited)
        return side == m_compared.own ? tr("Edited") : tr("Original");
    if (std::max(name(0).size(), name(1).size()) <= longestColumnTitle)
        return name(side);
    return side == 0 ? tr("Left") : tr("Right");
}

QString Wording::subject(const Cause &cause)
{
    switch (cause.kind) {
    case Cause::Kind::Key: break;
    case Cause::Kind::Api: return tr("API");
    case Cause::Kind::Backend: return tr("back end");
    case Cause::Kind::Platform: return tr("platform");
    case Cause::Kind::Source: return tr("source");
    case Cause::Kind::Options: return tr("options");
    case Cause::Kind::Edit: return tr("edit");
    }
    return toQString(cause.key);
}

QString Wording::value(const Cause &cause, int side)
{
    const std::string &value = cause.value[side];
    if (cause.kind == Cause::Kind::Api)
        return apiName(value == "vulkan" ? Api::Vulkan : Api::OpenGl);
    if (cause.kind == Cause::Kind::Backend && cause.value[1 - side] == "mesa")
        return "PassLens";
    if (cause.kind == Cause::Kind::Backend)
        return value == "intel" ? "Intel" : value == "mesa" ? "Mesa" : "TGSI";
    return toQString(value);
}

QString Wording::change(const Cause &cause)
{
    if (cause.kind == Cause::Kind::Edit)
        return cause.value[1].empty() ? tr("your edits act together") : tr("you added %1").arg(value(cause, 1));
    if (cause.value[0].empty())
        return cause.kind == Cause::Kind::Source ? tr("the source was edited") : tr("the options differ");
    return tr("%1: %2 → %3").arg(subject(cause), value(cause, 0), value(cause, 1));
}

QString Wording::because(const std::vector<Cause> &causes) const
{
    QStringList reasons;
    for (const Cause &cause : causes) {
        if (cause.kind == Cause::Kind::Key)
            reasons << tr("%1 is %2 instead of %3").arg(subject(cause), value(cause, 1), value(cause, 0));
        else if (cause.value[0].empty())
            reasons << change(cause);
        else
            reasons << tr("the %1 is %2 instead of %3").arg(subject(cause), value(cause, 1), value(cause, 0));
    }
    return listed(reasons);
}

QString Wording::refusalVerdict(int side) const
{
    QStringList reasons;
    for (const KeyDifference &key : m_compared.comparison.keys) {
        if (std::ranges::count(m_compared.side(side).diagnostics, key.cause.key, &Diagnostic::profileKey) != 0 ||
            (key.effect && key.effect->refusal))
            reasons << tr("%1 is %2").arg(subject(key.cause), value(key.cause, side));
    }
    if (m_compared.isPinned || m_compared.isEdited)
        return tr("Only %1 compiles.").arg(name(1 - side));
    if (reasons.isEmpty())
        return tr("The shader compiles for %1, but not for %2.").arg(name(1 - side), name(side));
    return tr("The shader compiles for %1, but %2 refuses it because %3.")
        .arg(name(1 - side), name(side), listed(reasons));
}

QString Wording::ending(const StageComparison &stage) const
{
    if (stage.sameAssembly)
        return tr("both sides still end in the same assembly");
    if (!countsAlike(m_compared))
        return tr("the two end in different languages");
    const std::vector<Sides<const Assembly *>> pairs = pairAssemblies(stage.result);
    // Two compilers seldom keep the same widths, so there a width that they share says more.
    const bool widthsTell = m_compared.side(0).profile.backend == m_compared.side(1).profile.backend ||
                            pairs.front()[0]->simdWidth != pairs.front()[1]->simdWidth;
    for (const int side : {0, 1}) {
        for (const Assembly &assembly : stage.result[side]->assemblies) {
            if (widthsTell && assemblyOf(stage, 1 - side, assembly.simdWidth)->simdWidth != assembly.simdWidth)
                return tr("only %1 has SIMD%2 code").arg(name(side)).arg(assembly.simdWidth);
        }
    }
    for (const auto &[first, second] : pairs) {
        if (first->instructions == second->instructions)
            continue;
        const QString gain = instructionsGained(second->instructions - first->instructions);
        return first == pairs.front()[0] ? tr("%1 ends with %2").arg(name(1), gain)
                                         : tr("%1 ends with %2 at SIMD%3").arg(name(1), gain).arg(first->simdWidth);
    }
    return tr("%1 ends in other code of the same length").arg(name(1));
}

QString Wording::verdict(const StageComparison *stage) const
{
    if (m_compared.isOfLogs())
        return LogWording(m_compared).verdict(stage);
    if (m_compared.refusal(0) && m_compared.refusal(1))
        return tr("Neither side compiles the shader.");
    if (m_compared.refusal(0) || m_compared.refusal(1))
        return refusalVerdict(m_compared.refusal(0) ? 0 : 1);

    QStringList differing;
    for (const StageComparison &other : m_compared.comparison.stages) {
        if (other.firstDifference >= 0)
            differing << suffixOf(other.stage);
    }
    if (differing.isEmpty() || !stage) {
        return m_compared.isPinned ? tr("The code is that of the pinned source at every step; edit the source to see "
                                        "what changes.")
                                   : tr("The code is the same for %1 and %2 at every step.").arg(name(0), name(1));
    }
    if (stage->firstDifference < 0) {
        return tr("The %1 stage is the same at every step; the sides differ in %2.")
            .arg(suffixOf(stage->stage), listed(differing));
    }
    if (!stage->result[0] || !stage->result[1])
        return tr("Only %1 has a %2 stage.").arg(name(stage->result[0] ? 0 : 1), suffixOf(stage->stage));
    const QString first = place(*stage, stage->firstDifference, stage->causes);
    if (stage->lastingDifference < 0)
        return tr("The code first differs at %1; %2.").arg(first, ending(*stage));
    return tr("The code first differs at %1. It agrees again until %2; %3.")
        .arg(first, place(*stage, stage->lastingDifference, stage->lastingCauses), ending(*stage));
}

QString Wording::place(const StageComparison &stage, int row, const std::vector<Cause> &causes) const
{
    const QString pass = toQString(stepOf(stage.result, stage.rows[row]).pass);
    return causes.empty() ? pass : tr("%1, because %2").arg(pass, because(causes));
}

QString Wording::totals(const StageComparison &stage, int side, int width) const
{
    const Assembly *assembly = assemblyOf(stage, side, width);
    if (!assembly)
        return {};
    const Assembly *base = side == 1 && countsAlike(m_compared) ? assemblyOf(stage, 0, width) : nullptr;
    if (base && base->simdWidth != assembly->simdWidth)
        base = nullptr;
    // A line may break between statistics, but not within one.
    const auto entry = [](const QString &title, int value, int before) {
        QString text = tr("%1: %2").arg(title).arg(value);
        if (value != before)
            text += QString(" (%1%2)").arg(value > before ? "+" : "−").arg(std::abs(value - before));
        return text.replace(' ', QChar::Nbsp);
    };
    QStringList entries{entry(tr("Instructions"), assembly->instructions, (base ? base : assembly)->instructions)};
    const bool oneCompiler = m_compared.side(0).profile.backend == m_compared.side(1).profile.backend;
    const std::vector<Statistic> &before = (base ? base : assembly)->statistics;
    for (const Statistic &statistic : assembly->statistics) {
        // Each compiler estimates in its own way.
        const auto twin = std::ranges::find(before, statistic.key, &Statistic::key);
        const bool compares =
            twin != before.end() && (oneCompiler || (!*twin->method.english && !*statistic.method.english));
        entries << entry(translated(statistic.title), statistic.value, compares ? twin->value : statistic.value);
    }
    if (assembly->simdWidth != 0 && attemptedWidths(stage.result[side]->steps).size() > 1)
        entries.prepend(widthName(assembly->simdWidth));
    return entries.join("   ");
}

QString Wording::stageSummary(const StageComparison &stage) const
{
    if (m_compared.isOfLogs())
        return LogWording(m_compared).summary(stage);
    const Assembly *first = assemblyOf(stage, 0);
    const Assembly *second = assemblyOf(stage, 1);
    const QString suffix = suffixOf(stage.stage);
    if (!first || !second) {
        const bool refused = m_compared.refusal(first ? 1 : 0) != nullptr;
        return (refused ? tr("%1 ✗ refused") : tr("%1 ≠ one side only")).arg(suffix);
    }
    if (m_compared.refusal(0) || m_compared.refusal(1))
        return tr("%1 (not linked)").arg(suffix);
    if (stage.sameAssembly)
        return (stage.firstDifference < 0 ? tr("%1 = same") : tr("%1 ≈ same end")).arg(suffix);
    return tr("%1 ≠ %2 → %3").arg(suffix).arg(first->instructions).arg(second->instructions);
}

QString Wording::effect(const KeyDifference &key) const
{
    if (key.triedOn < 0)
        return tr("Cannot be changed alone: neither profile can have the other's value.");
    if (!key.effect)
        return tr("No effect on this shader.");
    const KeyEffect &effect = *key.effect;
    const QString trial = tr("%1 with %2=%3").arg(name(key.triedOn), subject(key.cause), toQString(effect.value));
    if (effect.kind == KeyEffect::Kind::Refuses)
        return tr("%1 refuses it: %2").arg(trial, translated(effect.refusal->message));
    if (effect.remaining)
        return tr("%1 refuses it for another reason: %2").arg(trial, translated(effect.remaining->message));
    if (effect.kind == KeyEffect::Kind::Admits)
        return tr("%1 lifts the refusal: %2").arg(trial, translated(effect.refusal->message));
    QString place = toQString(effect.pass);
    if (m_compared.comparison.stages.size() > 1)
        place = tr("%1 in %2").arg(place, suffixOf(effect.stage));
    if (!effect.instructions)
        return tr("%1 differs from %2 on.").arg(trial, place);
    return (m_compared.comparison.stages.size() > 1 ? tr("%1 has %2 over all stages, and differs from %3 on.")
                                                    : tr("%1 has %2, and differs from %3 on."))
        .arg(trial, instructionsGained(*effect.instructions), place);
}

} // namespace passlens
