#include "compiler/pipeline/edited_plan.h"

#include "compiler/passes/common/pass.h"

#include <algorithm>

namespace passlens {

EditedPlan::EditedPlan(PipelineEdits edits) : m_edits(std::move(edits))
{
    for (const Sweep &sweep : fullPlan())
        m_groups.insert(m_groups.end(), sweep.groups.begin(), sweep.groups.end());
    for (const std::string &text : m_edits.skipped) {
        const Skip skip = *parseSkip(text);
        m_off.insert(skip.entries.begin(), skip.entries.end());
    }
    for (const std::string &text : m_edits.moved) {
        const Move parsed = *parseMove(text);
        move(parsed.entry, slotAt(parsed.place));
    }
    // From the last, so that those with one place stand in the order given.
    for (size_t i = m_edits.inserted.size(); i-- > 0;) {
        const Insertion insertion = *parseInsertion(m_edits.inserted[i]);
        if (!insertion.place)
            continue;
        const PlanSlot slot = slotAt(*insertion.place);
        passesAt(slot).insert(passesAt(slot).begin() + slot.position,
                              {.pass = insertion.pass->name, .entry = entryOfInsertion(i)});
    }
}

std::vector<Sweep> EditedPlan::sweepsFor(const Profile &profile) const
{
    std::vector<Sweep> sweeps = fullPlan();
    auto edited = m_groups.begin();
    for (Sweep &sweep : sweeps) {
        for (PlannedGroup &group : sweep.groups) {
            group = *edited++;
            std::erase_if(group.passes,
                          [&](const PlannedPass &planned) { return isOff(planned.entry) || !planned.isFor(profile); });
        }
    }
    return sweeps;
}

PlanSlot EditedPlan::slotOf(int entry) const
{
    for (int group = 0;; ++group) {
        const std::vector<PlannedPass> &passes = m_groups[size_t(group)].passes;
        if (const auto found = std::ranges::find(passes, entry, &PlannedPass::entry); found != passes.end())
            return {group, int(found - passes.begin())};
    }
}

PlanSlot EditedPlan::slotAt(const PlanPlace &place) const
{
    if (place.after < 0)
        return {int(std::ranges::find(m_groups, place.group, &PlannedGroup::name) - m_groups.begin())};
    const PlanSlot before = slotOf(place.after);
    return {before.group, before.position + 1};
}

void EditedPlan::move(int entry, PlanSlot to)
{
    const PlanSlot from = slotOf(entry);
    const PlannedPass planned = passesAt(from)[size_t(from.position)];
    passesAt(from).erase(passesAt(from).begin() + from.position);
    const bool closedUp = from.group == to.group && from.position < to.position;
    passesAt(to).insert(passesAt(to).begin() + to.position - closedUp, planned);
    m_moved.insert(entry);
}

std::vector<std::vector<int>> EditedPlan::order() const
{
    std::vector<std::vector<int>> entries;
    for (const PlannedGroup &group : m_groups) {
        std::ranges::transform(group.passes, std::back_inserter(entries.emplace_back()), &PlannedPass::entry);
        std::erase_if(entries.back(), [](int entry) { return insertionOf(entry).has_value(); });
    }
    return entries;
}

PipelineEdits EditedPlan::describe() const
{
    PipelineEdits edits = m_edits;
    edits.moved.clear();
    std::erase_if(edits.inserted, [](const std::string &text) { return parseInsertion(text)->place.has_value(); });
    for (const PlannedGroup &group : m_groups) {
        PlanPlace place{.group = group.name};
        for (const PlannedPass &planned : group.passes) {
            if (insertionOf(planned.entry)) {
                edits.inserted.push_back(std::string(planned.pass) + '@' + placeText(place));
                continue;
            }
            if (isMoved(planned.entry))
                edits.moved.push_back(entryText(planned.entry) + '@' + placeText(place));
            place = {planned.entry};
        }
    }
    // An entry that is back in its own place needs no move.
    for (size_t i = edits.moved.size(); i-- > 0;) {
        PipelineEdits fewer{.moved = edits.moved};
        fewer.moved.erase(fewer.moved.begin() + ptrdiff_t(i));
        if (EditedPlan(fewer).order() == order())
            edits.moved = fewer.moved;
    }
    return edits;
}

PipelineEdits EditedPlan::withSwitched(int switched, bool on) const
{
    std::set<int> off = m_off;
    off.erase(switched);
    if (!on)
        off.insert(switched);
    PipelineEdits edits = m_edits;
    std::erase_if(edits.skipped, [](const std::string &text) { return !parseSkip(text)->entries.empty(); });
    for (const int entry : off) {
        const std::vector<int> all = entriesOf(planEntries()[entry].pass);
        if (!std::ranges::includes(off, all))
            edits.skipped.push_back(entryText(entry));
        else if (entry == all.front())
            edits.skipped.emplace_back(planEntries()[entry].pass);
    }
    return edits;
}

PipelineEdits EditedPlan::withMoved(int entry, PlanSlot to) const
{
    EditedPlan next = *this;
    next.move(entry, to);
    return next.describe();
}

PipelineEdits EditedPlan::withMovedBack(int entry) const
{
    // It goes behind the last of the entries that stood before it and are still in their own places.
    const EditedPlan original({});
    const PlanSlot home = original.slotOf(entry);
    const std::vector<PlannedPass> &passes = m_groups[size_t(home.group)].passes;
    const auto before = std::find_if(passes.rbegin(), passes.rend(), [&](const PlannedPass &planned) {
        return planned.entry < entry && !isMoved(planned.entry);
    });
    return withMoved(entry, {home.group, int(passes.rend() - before)});
}

PipelineEdits EditedPlan::withInserted(std::string_view pass, PlanSlot at) const
{
    EditedPlan next = *this;
    next.passesAt(at).insert(next.passesAt(at).begin() + at.position,
                             {.pass = pass, .entry = entryOfInsertion(m_edits.inserted.size())});
    return next.describe();
}

} // namespace passlens
