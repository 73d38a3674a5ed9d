#include "tests/plan/orders.h"

#include "compiler/passes/common/pass_options.h"
#include "compiler/pipeline/edit_list.h"
#include "compiler/pipeline/edited_plan.h"
#include "tests/plan/verdict.h"

#include <algorithm>
#include <random>

namespace passlens {
namespace {

constexpr int maxMends = 50;

/// The entries of each group, to be rearranged.
class Order
{
public:
    explicit Order(uint32_t seed) : m_random(seed)
    {
        for (const PlannedGroup &group : m_plan.groups())
            std::ranges::transform(group.passes, std::back_inserter(m_groups.emplace_back()), &PlannedPass::entry);
    }

    // The standard's distributions differ from one library to the next.
    size_t below(size_t limit) { return m_random() % limit; }

    void scatter(int entry, bool withinGroup)
    {
        const size_t own = take(entry);
        std::vector<int> &group = m_groups[withinGroup ? own : below(m_groups.size())];
        group.insert(group.begin() + ptrdiff_t(below(group.size() + 1)), entry);
    }

    /// Moves the pass that is needed to just before the one that needs it, or else that one back to its own group.
    void mend(const UnmetNeed &need)
    {
        if (need.provider.empty()) {
            const PlanSlot home = m_plan.slotOf(need.planEntry);
            take(need.planEntry);
            std::vector<int> &group = m_groups[size_t(home.group)];
            group.insert(home.position == 0 ? group.begin() : group.end(), need.planEntry);
            return;
        }
        const int provider = entriesOf(need.provider).back();
        take(provider);
        for (std::vector<int> &group : m_groups) {
            const auto blocked = std::ranges::find(group, need.planEntry);
            if (blocked != group.end() || &group == &m_groups.back())
                return void(group.insert(blocked, provider));
        }
    }

    PlanPlace anyPlace()
    {
        const size_t choice = below(planEntries().size() + m_groups.size());
        return choice < planEntries().size() ? PlanPlace{int(choice)}
                                             : PlanPlace{.group = m_plan.groups()[choice - planEntries().size()].name};
    }

    PipelineEdits edits() const
    {
        PipelineEdits edits;
        for (size_t i = 0; i < m_groups.size(); ++i) {
            PlanPlace place{.group = m_plan.groups()[i].name};
            for (const int entry : m_groups[i]) {
                if (m_moved.contains(entry))
                    edits.moved.push_back(entryText(entry) + '@' + placeText(place));
                place = {entry};
            }
        }
        return edits;
    }

private:
    /// Gives the group that it was in.
    size_t take(int entry)
    {
        m_moved.insert(entry);
        size_t group = 0;
        while (std::erase(m_groups[group], entry) == 0)
            ++group;
        return group;
    }

    std::mt19937 m_random;
    EditedPlan m_plan{{}};
    std::vector<std::vector<int>> m_groups;
    std::set<int> m_moved;
};

PipelineEdits makeFewEdits(Order &order)
{
    const auto anyEntry = [&] { return int(order.below(planEntries().size())); };
    for (size_t moves = 1 + order.below(3); moves > 0; --moves)
        order.scatter(anyEntry(), false);
    PipelineEdits edits = order.edits();
    if (const size_t more = order.below(4); more == 0) {
        edits.skipped.push_back(entryText(anyEntry()));
    } else if (more == 1) {
        const std::string pass(planEntries()[anyEntry()].pass);
        edits.inserted.push_back(pass + '@' + placeText(order.anyPlace()));
    } else if (more == 2) {
        // Most options are single rules, and would leave the numbers no turn.
        const PassOption &option = passOptions()[order.below(order.below(2) ? 12 : passOptions().size())];
        const int value = option.isSwitch() ? 0 : option.least + int(order.below(64));
        edits.options.push_back(toString({&option, value}));
    }
    return edits;
}

PipelineEdits shuffle(Order &order, Shuffle kind)
{
    if (kind == Shuffle::FewEdits)
        return makeFewEdits(order);
    for (const PlannedPass &planned : planEntries()) {
        const bool optimises = planned.pass.starts_with("opt_") || planned.pass == "copy_prop";
        if (kind != Shuffle::Optimisations || (optimises && planned.pass != "opt_algebraic"))
            order.scatter(planned.entry, kind == Shuffle::WithinGroups);
    }
    return order.edits();
}

bool isMendable(const UnmetNeed &need)
{
    return need.planEntry >= 0 || !need.provider.empty();
}

std::string findUnexplained(const Compilation &compilation)
{
    for (const Diagnostic &error : compilation.diagnostics) {
        const auto explains = [&](const Diagnostic &other) {
            const auto need = std::ranges::find(compilation.unmetNeeds, other.message, &UnmetNeed::message);
            return other.location == error.location && need != compilation.unmetNeeds.end() &&
                   other.message.english().find(need->provider) != std::string::npos;
        };
        if (error.severity == Severity::Fault ||
            (error.severity == Severity::Error && std::ranges::none_of(compilation.diagnostics, explains)))
            return toString(error);
    }
    return {};
}

} // namespace

OrderOutcome tryOrder(Request request, Shuffle kind, uint32_t seed)
{
    Order order(seed);
    request.edits = shuffle(order, kind);
    for (int mends = 0;; ++mends) {
        Compilation compilation = compile(request);
        OrderOutcome outcome{compilation.succeeded(), findUnexplained(compilation), request.edits};
        if (outcome.failure.empty() && !outcome.compiled && kind == Shuffle::Mended && mends < maxMends &&
            isMendable(compilation.unmetNeeds.front())) {
            order.mend(compilation.unmetNeeds.front());
            request.edits = order.edits();
            continue;
        }
        // The steps before a refusal must be right as well.
        const std::string verdict = outcome.failure.empty() ? verdictOf(request, std::move(compilation)) : "agrees";
        if (verdict != "agrees" && verdict != "nothing was compared")
            outcome.failure = verdict;
        return outcome;
    }
}

std::string toString(const PipelineEdits &edits)
{
    std::string text;
    for (const EditRef edit : listEdits(edits))
        text += std::string(" ") + flagOf(edit.kind) + ' ' + argumentOf(edits, edit);
    return text;
}

} // namespace passlens
