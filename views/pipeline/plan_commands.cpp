#include "views/pipeline/plan_commands.h"

#include "compiler/passes/common/pass.h"
#include "compiler/passes/common/pass_options.h"
#include "views/common/text.h"
#include "views/pipeline/edit_stack.h"

namespace passlens {
namespace {

using Kind = PlanKey::Kind;

void eraseOptions(PipelineEdits &edits, const auto &isMeant)
{
    std::erase_if(edits.options, [&](const std::string &text) { return isMeant(*parseOptionSetting(text)->option); });
}

PipelineEdits withoutOption(PipelineEdits edits, const PassOption &meant)
{
    eraseOptions(edits, [&](const PassOption &option) { return &option == &meant; });
    return edits;
}

} // namespace

PlanKey PlanCommands::entryAt(PlanSlot slot) const
{
    return {Kind::Entry, EditedPlan(m_stack->edits()).groups()[size_t(slot.group)].passes[size_t(slot.position)].entry};
}

void PlanCommands::setOn(PlanKey key, bool on, const Profile &profile)
{
    if (key.kind == Kind::Option)
        return setOption(key, on, profile);
    if (key.edit())
        return revert(key);
    m_stack->change((on ? tr("Turn On %1") : tr("Turn Off %1")).arg(passOfEntry(m_stack->edits(), key.index)),
                    EditedPlan(m_stack->edits()).withSwitched(key.index, on));
}

void PlanCommands::setOption(PlanKey key, int value, const Profile &profile)
{
    const PassOption &option = passOptions()[size_t(key.index)];
    if (PassSettings(m_stack->edits().options).valueOf(option, profile) == value)
        return;
    PipelineEdits edits = withoutOption(m_stack->edits(), option);
    if (value != PassSettings(edits.options).usualValueOf(option, profile))
        edits.options.push_back(toString({&option, value}));
    m_stack->change(tr("Set %1").arg(toQString(option.name)), std::move(edits));
}

PlanKey PlanCommands::move(int entry, PlanSlot to)
{
    const EditedPlan plan(m_stack->edits());
    const PlanSlot from = plan.slotOf(entry);
    if (!m_stack->change(tr("Move %1").arg(passOfEntry(m_stack->edits(), entry)), plan.withMoved(entry, to)))
        return {Kind::Entry, entry};
    return entryAt({to.group, to.position - (from.group == to.group && from.position < to.position)});
}

PlanKey PlanCommands::shift(PlanKey key, int direction)
{
    if (key.kind == Kind::Rule) {
        PipelineEdits edits = m_stack->edits();
        const int other = std::clamp(key.index + direction, 0, int(edits.rules.size()) - 1);
        std::swap(edits.rules[size_t(key.index)], edits.rules[size_t(other)]);
        m_stack->change(tr("Move Rule"), std::move(edits));
        return {Kind::Rule, other};
    }
    const EditedPlan plan(m_stack->edits());
    const auto sizeOf = [&](int group) { return int(plan.groups()[size_t(group)].passes.size()); };
    const auto [group, position] = plan.slotOf(key.index);
    if (position + direction >= 0 && position + direction < sizeOf(group))
        return move(key.index, {group, direction < 0 ? position - 1 : position + 2});
    const int next = group + direction;
    if (next < 0 || next == int(plan.groups().size()))
        return key;
    return move(key.index, {next, direction < 0 ? sizeOf(next) : 0});
}

PlanKey PlanCommands::insert(const std::string &pass, PlanSlot at)
{
    const PipelineEdits edits = EditedPlan(m_stack->edits()).withInserted(pass, at);
    return m_stack->change(tr("Insert %1").arg(toQString(pass)), edits) ? entryAt(at) : PlanKey();
}

PlanKey PlanCommands::insertAfterStep(const std::string &pass, const std::string &step)
{
    PipelineEdits edits = m_stack->edits();
    edits.inserted.push_back(pass + '@' + step);
    m_stack->change(tr("Insert %1").arg(toQString(pass)), edits);
    return {Kind::Insertion, int(edits.inserted.size()) - 1};
}

void PlanCommands::revert(PlanKey key)
{
    PipelineEdits edits = m_stack->edits();
    if (const std::optional<EditRef> edit = key.edit()) {
        const QString what = edit->kind == EditKind::Rule ? tr("Remove Rule")
                             : edit->kind == EditKind::Ir
                                 ? tr("Remove Edit of the IR")
                                 : tr("Remove %1").arg(passOfEntry(m_stack->edits(), entryOfInsertion(edit->index)));
        m_stack->change(what, withoutEdit(std::move(edits), *edit));
    } else if (key.kind == Kind::Option) {
        const PassOption &option = passOptions()[size_t(key.index)];
        m_stack->change(tr("Reset %1").arg(toQString(option.name)), withoutOption(std::move(edits), option));
    } else if (key.kind == Kind::Entry) {
        eraseOptions(edits, [&](const PassOption &option) { return option.pass == planEntries()[key.index].pass; });
        if (const EditedPlan plan(edits); plan.isOff(key.index))
            edits = plan.withSwitched(key.index, true);
        if (const EditedPlan plan(edits); plan.isMoved(key.index))
            edits = plan.withMovedBack(key.index);
        m_stack->change(tr("Reset %1").arg(passOfEntry(m_stack->edits(), key.index)), std::move(edits));
    }
}

} // namespace passlens
