#include "views/pipeline/plan_rows.h"

#include "compiler/passes/common/pass.h"
#include "compiler/passes/common/pass_options.h"
#include "compiler/pipeline/edited_plan.h"
#include "compiler/profile/profile_keys.h"
#include "views/code/help_html.h"
#include "views/common/text.h"

#include <QCoreApplication>

namespace passlens {
namespace {

using Kind = PlanKey::Kind;
using Mark = PlanRow::Mark;

class PlanDescriber
{
    Q_DECLARE_TR_FUNCTIONS(PlanDescriber)

public:
    PlanDescriber(const PipelineEdits &edits, const PlanOutcome &outcome)
        : m_edits(edits), m_outcome(outcome), m_profile(outcome.compilation ? outcome.compilation->profile : Profile()),
          m_plan(edits), m_settings(edits.options)
    {}

    std::vector<PlanRow> describe() const
    {
        std::vector<PlanRow> rows{section(EditKind::Rule, tr("Your rules"), tr("opt_algebraic tries these first")),
                                  section(EditKind::Insert, tr("Inserted after a step"), {}),
                                  section(EditKind::Ir, tr("Edited IR"), {})};
        std::erase_if(rows, [](const PlanRow &row) { return row.children.empty(); });
        for (size_t i = 0; i < m_plan.groups().size(); ++i)
            rows.push_back(groupRow(int(i)));
        return rows;
    }

private:
    PlanRow section(EditKind kind, const QString &name, const QString &note) const
    {
        PlanRow row{.key = {Kind::Section, int(kind)}, .name = name, .note = note};
        for (const EditRef edit : listEdits(m_edits)) {
            if (edit.kind == kind && PlanKey::of(edit, m_edits).kind != Kind::Entry)
                row.children.push_back(editRow(edit));
        }
        return row;
    }

    PlanRow editRow(EditRef edit) const
    {
        const QString text = toQString(argumentOf(m_edits, edit));
        PlanRow row{.key = PlanKey::of(edit, m_edits), .name = text, .isEdited = true};
        if (edit.kind == EditKind::Rule) {
            row.help = tr("Diffs call it user_rule_%1. Enter changes it.").arg(edit.index + 1);
        } else if (edit.kind == EditKind::Ir) {
            const IrEdit &own = m_edits.irEdits[edit.index];
            row.name = tr("%1 after %2").arg(toQString(stageSuffix(own.stage)), toQString(own.step));
            row.help = tr("Your text takes the place of the IR here. Enter opens it.");
        } else {
            const Pass &pass = *parseInsertion(m_edits.inserted[edit.index])->pass;
            row.name = toQString(pass.name);
            row.note = tr("once, after %1").arg(text.section('@', 1).trimmed());
            row.help = translated(pass.help);
            addOutcome(row, entryOfInsertion(edit.index), pass.name);
        }
        addWarning(row);
        return row;
    }

    PlanRow groupRow(int index) const
    {
        const PlannedGroup &group = m_plan.groups()[size_t(index)];
        QStringList notes;
        if (group.repeats)
            notes << tr("loops until nothing changes");
        if (group.links)
            notes << tr("only in linked stages");
        PlanRow row{.key = {Kind::Group, index},
                    .name = translated(group.repeats ? group.loopTitle : group.title),
                    .note = notes.join(", "),
                    .help = tr("On the command line, its first place is %1.")
                                .arg(toQString(placeText(PlanPlace{.group = group.name})))};
        for (const PlannedPass &planned : group.passes)
            row.children.push_back(entryRow(group, planned));
        return row;
    }

    static QStringList conditionsOf(const PlannedPass &planned)
    {
        QStringList conditions;
        for (const std::string_view key : {planned.profileKey, planned.secondKey}) {
            if (!key.empty())
                conditions << toQString(key) + (planned.whenKeyIs ? "=on" : "=off");
        }
        if (!conditions.isEmpty())
            conditions = {tr("if %1").arg(conditions.join(", "))};
        QStringList stages;
        for (const Stage stage : planned.stages)
            stages << toQString(stageSuffix(stage));
        if (!stages.isEmpty())
            conditions << tr("in %1").arg(stages.join(", "));
        return conditions;
    }

    PlanRow entryRow(const PlannedGroup &group, const PlannedPass &planned) const
    {
        const bool isInserted = insertionOf(planned.entry).has_value();
        const bool isOff = m_plan.isOff(planned.entry);
        PlanRow row{.key = {Kind::Entry, planned.entry},
                    .name = toQString(isInserted ? std::string(planned.pass) : entryText(planned.entry)),
                    .help = translated(findPass(planned.pass)->help),
                    .check = isOff ? Qt::Unchecked : Qt::Checked};
        for (const std::string_view name : {planned.profileKey, planned.secondKey}) {
            if (const ProfileKey *key = findProfileKey(name))
                row.help += '\n' + tr("%1: %2").arg(toQString(name), translated(key->help));
        }
        QStringList notes;
        if (isInserted)
            notes << tr("inserted");
        if (isOff)
            notes << tr("turned off");
        if (m_plan.isMoved(planned.entry))
            notes << tr("moved");
        for (const PassOption &option : passOptions()) {
            if (option.pass == planned.pass)
                row.children.push_back(optionRow(option));
        }
        if (const auto set = std::ranges::count(row.children, true, &PlanRow::isEdited))
            notes << tr("options set: %1").arg(set);
        row.isEdited = !notes.isEmpty();
        row.note = (notes + conditionsOf(planned)).join(", ");
        const StageResult *stage = m_outcome.stage;
        row.isIdle = isOff || !planned.isFor(m_profile) || (stage && !planned.isFor(stage->stage)) ||
                     (stage && group.links && m_outcome.compilation->stages.size() == 1);
        addOutcome(row, planned.entry, isInserted ? std::string_view() : planned.pass);
        addWarning(row);
        return row;
    }

    PlanRow optionRow(const PassOption &option) const
    {
        const int value = m_settings.valueOf(option, m_profile);
        PlanRow row{.key = {Kind::Option, int(&option - passOptions().data())},
                    .name = toQString(option.name),
                    .note = option.rule ? toQString(option.rule->text) : translated(option.help),
                    .value = value,
                    .isEdited = m_settings.find(option).has_value()};
        row.help = row.note;
        if (option.rule)
            row.help += '\n' + helpSentences(*helpForRule(option.rule->name));
        if (option.isSwitch()) {
            row.check = value ? Qt::Checked : Qt::Unchecked;
        } else {
            row.name += QString(" = %1").arg(value);
            row.help += '\n' + tr("From %1 to %2, and usually %3. Enter changes it.")
                                   .arg(option.least)
                                   .arg(option.most)
                                   .arg(option.usualFor(m_profile));
        }
        if (option.rule && option.rule->flags & (Lowering | Inexact))
            row.changes = option.rule->flags & Lowering ? tr("lowering") : tr("inexact");
        row.isIdle = option.rule && (!value || !option.rule->requirement.isMetBy(m_profile));
        return row;
    }

    void addOutcome(PlanRow &row, int entry, std::string_view pass) const
    {
        if (!m_outcome.isCurrent)
            return;
        int runs = 0;
        int changing = 0;
        for (const Step &step : m_outcome.stage ? std::span(m_outcome.stage->steps) : std::span<const Step>()) {
            runs += step.planEntry == entry;
            changing += step.planEntry == entry && step.changed;
        }
        if (runs != 0)
            row.changes = tr("%1 of %2").arg(changing).arg(runs);
        for (const UnmetNeed &need : m_outcome.compilation->unmetNeeds) {
            if (need.planEntry == entry) {
                mark(row, Mark::Blocked,
                     need.provider.empty() ? tr("cannot run here")
                                           : tr("needs %1 before it").arg(toQString(need.provider)),
                     need.message);
            } else if (!pass.empty() && need.provider == pass) {
                mark(row, Mark::Needed,
                     need.planEntry < 0 ? tr("the back end needs its work")
                                        : tr("%1 needs it").arg(passOfEntry(m_edits, need.planEntry)),
                     need.message);
            }
        }
    }

    void addWarning(PlanRow &row) const
    {
        if (!m_outcome.isCurrent)
            return;
        for (const Diagnostic &problem : m_outcome.compilation->diagnostics) {
            if (const std::optional<EditRef> edit = editOf(problem); edit && PlanKey::of(*edit, m_edits) == row.key)
                mark(row, Mark::Warning, translated(problem.message), problem.message);
        }
    }

    static void mark(PlanRow &row, Mark mark, const QString &note, const Message &why)
    {
        if (row.mark >= mark)
            return;
        row.mark = mark;
        row.note = mark == Mark::Warning || row.note.isEmpty() ? note : tr("%1 (%2)").arg(note, row.note);
        row.help = translated(why) + '\n' + row.help;
    }

    const PipelineEdits &m_edits;
    const PlanOutcome &m_outcome;
    Profile m_profile;
    EditedPlan m_plan;
    PassSettings m_settings;
};

} // namespace

std::optional<EditRef> PlanKey::edit() const
{
    switch (kind) {
    case Kind::Rule: return EditRef{EditKind::Rule, size_t(index)};
    case Kind::Insertion: return EditRef{EditKind::Insert, size_t(index)};
    case Kind::IrEdit: return EditRef{EditKind::Ir, size_t(index)};
    case Kind::Entry:
        if (const std::optional<size_t> insertion = insertionOf(index))
            return EditRef{EditKind::Insert, *insertion};
        [[fallthrough]];
    default: return std::nullopt;
    }
}

PlanKey PlanKey::of(EditRef edit, const PipelineEdits &edits)
{
    if (std::ranges::count(listEdits(edits), edit) == 0)
        return {};
    const std::string text = argumentOf(edits, edit);
    switch (edit.kind) {
    case EditKind::Rule: return {Kind::Rule, int(edit.index)};
    case EditKind::Ir: return {Kind::IrEdit, int(edit.index)};
    case EditKind::Move: return {Kind::Entry, parseMove(text)->entry};
    case EditKind::Option: return {Kind::Option, int(parseOptionSetting(text)->option - passOptions().data())};
    case EditKind::Insert:
        return parseInsertion(text)->place ? PlanKey{Kind::Entry, entryOfInsertion(edit.index)}
                                           : PlanKey{Kind::Insertion, int(edit.index)};
    case EditKind::Skip: break;
    }
    const std::vector<int> entries = parseSkip(text)->entries;
    return entries.empty() ? PlanKey() : PlanKey{Kind::Entry, entries.front()};
}

QString passOfEntry(const PipelineEdits &edits, int entry)
{
    const std::optional<size_t> insertion = insertionOf(entry);
    return toQString(insertion ? parseInsertion(edits.inserted[*insertion])->pass->name : planEntries()[entry].pass);
}

std::vector<PlanRow> describePlan(const PipelineEdits &edits, const PlanOutcome &outcome)
{
    return PlanDescriber(edits, outcome).describe();
}

} // namespace passlens
