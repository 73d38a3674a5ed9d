#include "compiler/pipeline/edit_syntax.h"

#include "compiler/passes/common/pass.h"
#include "compiler/pipeline/edits.h"
#include "compiler/pipeline/plan.h"
#include "compiler/support/lines.h"
#include "compiler/support/near_name.h"
#include "compiler/support/parse_number.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace passlens {
namespace {

constexpr size_t maxLength = 256;
constexpr std::string_view groupStart = "start";

/// Each part that it takes is a view into the whole text, and so has a column.
class EditParser
{
public:
    explicit EditParser(std::string_view text) : m_text(text) {}

    Result<const Pass *> parsePass(std::string_view name) const
    {
        if (m_text.size() > maxLength)
            return errorAt(m_text.substr(maxLength),
                           {TR_NOOP("Pipeline", "this may have at most {0} characters"), maxLength});
        if (const Pass *pass = findPass(name))
            return pass;
        if (name.empty())
            return errorAt(name, TR_NOOP("Pipeline", "expected the name of a pass"));
        const std::optional<std::string_view> near = findNearName(name, passNames());
        return errorAt(name, {near ? TR_NOOP("Pipeline", "unknown pass '{0}'; did you mean '{1}'?")
                                   : TR_NOOP("Pipeline", "unknown pass '{0}'; only the passes on the IR can be skipped "
                                                         "or inserted"),
                              name, near.value_or("")});
    }

    Result<Skip> parseSkip() const
    {
        const std::string_view text = trimmed(m_text);
        const Result<const Pass *> pass = parsePass(split(text, ':').first);
        if (!pass)
            return pass.error();
        if (text.find(':') == text.npos)
            return Skip{*pass, entriesOf((*pass)->name)};
        const Result<int> entry = parseEntry(text);
        if (!entry)
            return entry.error();
        return Skip{*pass, {*entry}};
    }

    Result<Insertion> parseInsertion() const
    {
        const auto [name, where] = split(m_text, '@');
        const Result<const Pass *> pass = parsePass(name);
        if (!pass)
            return pass.error();
        if (where.empty())
            return errorAt(where, TR_NOOP("Pipeline", "expected PASS@STEP, where STEP is a number, PASS, PASS#N, first "
                                                      "or last"));
        if (where.find(':') != where.npos && where.find_first_of("#+") == where.npos) {
            const Result<PlanPlace> place = parsePlace(where);
            if (!place)
                return place.error();
            return Insertion{.pass = *pass, .place = *place};
        }
        const Result<StepAnchor> step = parseStep(where);
        if (!step)
            return step.error();
        return Insertion{.pass = *pass, .step = *step};
    }

    Result<Move> parseMove() const
    {
        const auto [name, where] = split(m_text, '@');
        const Result<int> entry = parseEntry(name);
        if (!entry)
            return entry.error();
        if (where.empty())
            return errorAt(where, TR_NOOP("Pipeline", "expected ENTRY@PLACE, where PLACE is PASS, PASS:N or "
                                                      "GROUP:start"));
        const Result<PlanPlace> place = parsePlace(where);
        if (!place)
            return place.error();
        if (place->after == *entry)
            return errorAt(where, TR_NOOP("Pipeline", "an entry cannot follow itself"));
        return Move{*entry, *place};
    }

    Result<StepAnchor> parseStep(std::string_view step) const
    {
        using enum StepAnchor::Kind;
        if (step == "first" || step == "last")
            return StepAnchor{step == "first" ? First : Last};
        if (step.find_first_of("+-0123456789") == 0) {
            if (const std::optional<int> number = parseNumber<int>(step); number && *number >= 0)
                return StepAnchor{.kind = Number, .count = *number};
            return errorAt(step, {TR_NOOP("Pipeline", "'{0}' is not the number of a step"), step});
        }

        const auto [base, follower] = split(step, '+');
        Result<StepAnchor> anchor = parseRun(base);
        if (!anchor || step.find('+') == step.npos)
            return anchor;
        const Result<StepAnchor> own = parseRun(follower);
        if (!own)
            return own.error();
        if (anchor->kind == FirstChange || own->kind == Round)
            return errorAt(step, TR_NOOP("Pipeline", "expected ENTRY#ROUND+PASS, as in opt_cse:1#2+opt_dce"));
        return StepAnchor{anchor->kind, anchor->pass, anchor->count, anchor->entry, own->pass, std::max(own->count, 1)};
    }

private:
    /// PASS, PASS#N or ENTRY#ROUND.
    Result<StepAnchor> parseRun(std::string_view step) const
    {
        using enum StepAnchor::Kind;
        const auto [name, run] = split(step, '#');
        const int count = parseNumber<int>(run).value_or(0);
        if (name.find(':') != name.npos) {
            const Result<int> entry = parseEntry(name);
            if (!entry)
                return entry.error();
            if (count < 1)
                return errorAt(run, TR_NOOP("Pipeline", "expected ENTRY#ROUND, where the rounds count from 1"));
            return StepAnchor{Round, planEntries()[*entry].pass, count, *entry};
        }
        const Result<std::string_view> pass = parseStepName(name);
        if (!pass)
            return pass.error();
        if (step.find('#') == step.npos)
            return StepAnchor{FirstChange, *pass};
        if (count < 1)
            return errorAt(run, TR_NOOP("Pipeline", "expected the number of a run, which counts from 1"));
        return StepAnchor{Run, *pass, count};
    }

    /// Without the separator, the second part is empty.
    static std::pair<std::string_view, std::string_view> split(std::string_view text, char separator)
    {
        const size_t at = std::min(text.find(separator), text.size());
        return {trimmed(text.substr(0, at)), trimmed(text.substr(std::min(at + 1, text.size())))};
    }

    Result<int> parseEntry(std::string_view text) const
    {
        const auto [name, nth] = split(text, ':');
        if (const Result<const Pass *> pass = parsePass(name); !pass)
            return pass.error();
        const std::vector<int> entries = entriesOf(name);
        if (entries.empty())
            return errorAt(name, {TR_NOOP("Pipeline", "{0} is not in the plan; it runs only when inserted"), name});
        const bool isNumbered = text.find(':') != text.npos;
        if (!isNumbered && entries.size() == 1)
            return entries.front();
        if (const size_t number = parseNumber<size_t>(nth).value_or(0); number >= 1 && number <= entries.size())
            return entries[number - 1];
        return errorAt(isNumbered ? nth : name,
                       {entries.size() == 1 ? TR_NOOP("Pipeline", "the plan has {0} once, as {0}:1")
                                            : TR_NOOP("Pipeline", "the plan has {0} {1} times; name one of {0}:1 to "
                                                                  "{0}:{1}"),
                        name, entries.size()});
    }

    Result<PlanPlace> parsePlace(std::string_view text) const
    {
        const auto [name, part] = split(text, ':');
        std::vector<std::string_view> groups;
        for (const Sweep &sweep : fullPlan())
            std::ranges::transform(sweep.groups, std::back_inserter(groups), &PlannedGroup::name);
        const auto group = std::ranges::find(groups, name);
        if (group != groups.end() && part == groupStart)
            return PlanPlace{.group = *group};
        if (group != groups.end())
            return errorAt(part, {TR_NOOP("Pipeline", "{0} is a group; its first place is {0}:start"), name});
        if (part == groupStart)
            return errorAt(name, {TR_NOOP("Pipeline", "no group is called '{0}'; the groups are {1}"), name,
                                  fmt::to_string(fmt::join(groups, ", "))});
        const Result<int> entry = parseEntry(text);
        if (!entry)
            return entry.error();
        return PlanPlace{*entry};
    }

    /// The result outlives the text.
    Result<std::string_view> parseStepName(std::string_view name) const
    {
        std::vector<std::string_view> names = passNames();
        names.insert(names.end(), {"spirv_to_ir", "read_ir", irEditStep});
        if (const auto found = std::ranges::find(names, name); found != names.end())
            return *found;
        if (name == "first" || name == "last")
            return errorAt(name, {TR_NOOP("Pipeline", "'{0}' is one step, and has no runs to count"), name});
        names.insert(names.end(), {"first", "last"});
        const std::optional<std::string_view> near = findNearName(name, names);
        return errorAt(name, {near ? TR_NOOP("Pipeline", "no step of the IR is called '{0}'; did you mean '{1}'?")
                                   : TR_NOOP("Pipeline", "no step of the IR is called '{0}'"),
                              name, near.value_or("")});
    }

    Diagnostic errorAt(std::string_view part, Message message) const
    {
        return {{.line = 1, .column = uint16_t(part.data() - m_text.data() + 1)}, std::move(message)};
    }

    std::string_view m_text;
};

} // namespace

Result<Skip> parseSkip(std::string_view text)
{
    return EditParser(text).parseSkip();
}

Result<Insertion> parseInsertion(std::string_view text)
{
    return EditParser(text).parseInsertion();
}

Result<Move> parseMove(std::string_view text)
{
    return EditParser(text).parseMove();
}

Result<StepAnchor> parseStepAnchor(std::string_view text)
{
    return EditParser(text).parseStep(trimmed(text));
}

std::string entryText(int entry)
{
    const std::string_view pass = planEntries()[entry].pass;
    return entriesOf(pass).size() == 1 ? std::string(pass) : placeText({entry});
}

std::string placeText(const PlanPlace &place)
{
    if (place.after < 0)
        return fmt::format("{}:{}", place.group, groupStart);
    const std::string_view pass = planEntries()[place.after].pass;
    const std::vector<int> entries = entriesOf(pass);
    return fmt::format("{}:{}", pass, std::ranges::find(entries, place.after) - entries.begin() + 1);
}

} // namespace passlens
