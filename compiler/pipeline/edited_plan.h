#pragma once

#include "compiler/pipeline/edit_syntax.h"
#include "compiler/pipeline/edits.h"
#include "compiler/pipeline/plan.h"

#include <set>

namespace passlens {

/// A gap between the entries of an edited plan.
struct PlanSlot
{
    int group = 0;    ///< Counted through all sweeps.
    int position = 0; ///< How many of the group's entries stand before it.

    friend bool operator==(PlanSlot, PlanSlot) = default;
};

/// The plan of all targets as some edits leave it, and the edits that would change it further.
class EditedPlan
{
public:
    /// For edits that checkEdits accepts. Moves come first, in the order given, and then insertions.
    explicit EditedPlan(PipelineEdits edits);

    /// With the entries that are off.
    const std::vector<PlannedGroup> &groups() const { return m_groups; }
    /// What runs for a target.
    std::vector<Sweep> sweepsFor(const Profile &profile) const;
    bool isOff(int entry) const { return m_off.contains(entry); }
    bool isMoved(int entry) const { return m_moved.contains(entry); }
    /// The slot before an entry.
    PlanSlot slotOf(int entry) const;

    PipelineEdits withSwitched(int entry, bool on) const;
    /// The slot is one of this plan, in which the entry still has its old place.
    PipelineEdits withMoved(int entry, PlanSlot to) const;
    PipelineEdits withMovedBack(int entry) const;
    PipelineEdits withInserted(std::string_view pass, PlanSlot at) const;

private:
    std::vector<PlannedPass> &passesAt(PlanSlot slot) { return m_groups[size_t(slot.group)].passes; }
    PlanSlot slotAt(const PlanPlace &place) const;
    void move(int entry, PlanSlot to);
    /// The edits, with their moves and insertions written anew from the groups as they are now.
    PipelineEdits describe() const;
    /// Of the plan's own entries, by group.
    std::vector<std::vector<int>> order() const;

    PipelineEdits m_edits;
    std::vector<PlannedGroup> m_groups;
    std::set<int> m_off;
    std::set<int> m_moved;
};

} // namespace passlens
