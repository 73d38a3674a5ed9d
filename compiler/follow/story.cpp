#include "compiler/follow/story.h"

#include "compiler/follow/line_parts.h"
#include "compiler/pipeline/history.h"

#include <algorithm>
#include <map>
#include <set>

namespace passlens {
namespace {

using Kind = StoryEvent::Kind;
using Reasons = std::vector<std::string>;
using Start = LineVersion::Start;

Ref instructionRef(Id id)
{
    return {Ref::Kind::Instruction, id};
}

void addReason(Reasons &reasons, std::string_view reason)
{
    if (!reason.empty() && std::ranges::count(reasons, reason) == 0)
        reasons.emplace_back(reason);
}

class Storyteller
{
public:
    Storyteller(const StageResult &stage, const Chronicle &chronicle, int simdWidth)
        : m_stage(stage), m_chronicle(chronicle), m_width(simdWidth)
    {
        for (int step = 0; step < int(stage.steps.size()); ++step) {
            if (isIr(step) && stage.steps[step].changed)
                m_irSteps.push_back(step);
        }
    }

    Story tell(int version)
    {
        const int first = m_chronicle.firstOf(version);
        const Line &line = m_chronicle.lineOf(first);
        const Language language = m_stage.steps[at(first).from].language;
        if (isIr(at(first).from) && line.key.kind == Ref::Kind::Instruction) {
            tellPast(first, at(first).from);
            tellFuture({{line.key.id, at(first).from}});
        } else if (language == Language::Spirv) {
            tellLife(first, Kind::Made);
            tellFuture(importsOf(line));
        } else if (const int ir = line.ir != 0 ? inLastIr(line.ir) : -1; ir >= 0) {
            tellPast(m_chronicle.firstOf(ir), m_irSteps.back());
            tellLife(first, Kind::Became);
        } else {
            tellLife(first, tellSpirv(line) ? Kind::Became : Kind::Made);
        }
        const auto placeOf = [](const StoryEvent &event) { return std::tuple(event.step, event.kind, event.version); };
        std::ranges::stable_sort(m_events, {}, placeOf);
        m_events.erase(std::ranges::unique(m_events, {}, placeOf).begin(), m_events.end());
        return {line.origin.source, std::move(m_events)};
    }

private:
    /// Instructions of the IR, each with the step after which it belongs to the story.
    using Threads = std::map<Id, int>;

    const LineVersion &at(int version) const { return m_chronicle.versions()[version]; }
    /// Mesa's NIR has no records of descent, but its instructions have identities as ours do.
    bool isIr(int step) const
    {
        return m_stage.steps[step].language == Language::Ir || m_stage.steps[step].language == Language::Nir;
    }

    int inLastIr(Id id) const
    {
        return m_irSteps.empty() ? -1 : m_chronicle.find(m_irSteps.back(), instructionRef(id));
    }

    const std::vector<History::Descent> &descentsAt(int step)
    {
        const auto [known, isNew] = m_descents.try_emplace(step);
        if (isNew && m_stage.history)
            known->second = m_stage.history->descentsAt(step);
        return known->second;
    }

    std::vector<Ref> operandsOf(int version) const
    {
        std::vector<Ref> operands;
        for (const Token &token : m_chronicle.wordings().tokensOf(m_chronicle.lineOf(version))) {
            if (isRead(token))
                operands.push_back(token.ref);
        }
        return operands;
    }

    /// A line changes when a rule replaces one of its operands.
    Reasons reasonsForChange(int version)
    {
        Reasons reasons;
        const int step = at(version).from;
        if (m_stage.steps[step].language != Language::Ir)
            return reasons;
        std::vector<Ref> replaced = operandsOf(at(version).previous);
        for (const History::Descent &descent : descentsAt(step)) {
            if (descent.takesUses && std::ranges::count(replaced, instructionRef(descent.from)) != 0) {
                addReason(reasons, descent.reason);
                replaced.push_back(instructionRef(descent.to));
            }
        }
        return reasons;
    }

    /// Gives the last version that it has told of.
    int tellChanges(int version, int lastStep)
    {
        for (; at(version).next >= 0 && at(at(version).next).from <= lastStep; version = at(version).next) {
            const int next = at(version).next;
            if (at(next).start == Start::Changed)
                m_events.push_back({at(next).from, Kind::Changed, next, reasonsForChange(next)});
            else if (at(next).start != Start::Respelled)
                m_events.push_back({at(next).from, at(next).start == Start::Moved ? Kind::Moved : Kind::Made, next});
        }
        return version;
    }

    /// For a line that no other descends from. Says whether it lasts.
    bool tellLife(int first, Kind start)
    {
        m_events.push_back({at(first).from, start, first});
        const int last = tellChanges(first, int(m_stage.steps.size()));
        if (at(last).isRemoved)
            m_events.push_back({at(last).until, Kind::Removed, last});
        return !at(last).isRemoved;
    }

    /// Says whether the line comes from the module.
    bool tellSpirv(const Line &line)
    {
        const auto module = std::ranges::find(m_stage.steps, Language::Spirv, &Step::language);
        const int step = int(module - m_stage.steps.begin());
        const int version = m_chronicle.find(step, instructionRef(line.origin.spirv));
        if (version >= 0)
            m_events.push_back({step, Kind::Made, version});
        return version >= 0;
    }

    void tellPast(int first, int lastStep)
    {
        const int birth = at(first).from;
        std::set<Id> makers{m_chronicle.lineOf(first).key.id};
        std::set<int> parents;
        Reasons reasons;
        const std::vector<History::Descent> &descents = descentsAt(birth);
        for (auto descent = descents.rbegin(); descent != descents.rend(); ++descent) {
            if (descent->takesUses || !makers.contains(descent->to))
                continue;
            addReason(reasons, descent->reason);
            // What a step makes and at once rewrites has no version, but its rule counts.
            const int parent =
                birth > m_irSteps.front() ? m_chronicle.find(birth - 1, instructionRef(descent->from)) : -1;
            if (parent >= 0)
                parents.insert(m_chronicle.firstOf(parent));
            else
                makers.insert(descent->from);
        }
        std::ranges::reverse(reasons);
        const bool descends = !parents.empty() || tellSpirv(m_chronicle.lineOf(first));
        m_events.push_back({birth, descends ? Kind::Became : Kind::Made, first, std::move(reasons)});
        tellChanges(first, lastStep);
        for (const int parent : parents) {
            if (m_ancestors.insert(parent).second)
                tellPast(parent, birth - 1);
        }
    }

    Threads importsOf(const Line &spirv)
    {
        Threads threads;
        for (int version = 0; version < int(m_chronicle.versions().size()) && !m_irSteps.empty(); ++version) {
            const Line &line = m_chronicle.lineOf(version);
            if (at(version).from != m_irSteps.front() || line.ir == 0 || line.origin.spirv != spirv.origin.spirv)
                continue;
            m_events.push_back({at(version).from, Kind::Became, version});
            threads.emplace(line.ir, at(version).from);
        }
        return threads;
    }

    void tellFuture(Threads threads)
    {
        while (!threads.empty()) {
            std::set<Id> continued;
            for (const int step : m_irSteps)
                addSuccessors(step, threads, continued);
            std::set<Id> survivors;
            int lastRemoved = -1;
            for (const auto &[id, since] : threads) {
                const int last = tellChanges(m_chronicle.find(since, instructionRef(id)), m_irSteps.back());
                if (!at(last).isRemoved) {
                    survivors.insert(id);
                } else if (!continued.contains(id)) {
                    m_events.push_back({at(last).until, Kind::Removed, last});
                    if (lastRemoved < 0 || at(last).until >= at(lastRemoved).until)
                        lastRemoved = last;
                }
            }
            if (!survivors.empty())
                return tellBackEnd(std::move(survivors));
            threads = lastRemoved >= 0 ? heirsOf(lastRemoved) : Threads();
            const auto isSuperseded = [&](const StoryEvent &event) {
                return event.kind == Kind::Removed && event.version == lastRemoved;
            };
            if (!threads.empty())
                std::erase_if(m_events, isSuperseded);
        }
    }

    /// Adds what a step made of the threads, or gave their uses to. `continued` gets those that live on in another.
    void addSuccessors(int step, Threads &threads, std::set<Id> &continued, Kind madeAs = Kind::Became)
    {
        struct Successor
        {
            Reasons reasons;
            bool takesUses = false;
        };
        std::map<Id, Successor> successors;
        for (const History::Descent &descent : descentsAt(step)) {
            const auto thread = threads.find(descent.from);
            const auto maker = successors.find(descent.from);
            if (maker == successors.end() && (thread == threads.end() || thread->second >= step))
                continue;
            Successor &successor = successors[descent.to];
            for (const std::string &reason : maker == successors.end() ? Reasons() : maker->second.reasons)
                addReason(successor.reasons, reason);
            addReason(successor.reasons, descent.reason);
            successor.takesUses |= descent.takesUses;
            if (descent.takesUses || m_chronicle.find(step, instructionRef(descent.from)) < 0)
                continued.insert(descent.from);
        }
        const bool anyTakesUses = std::ranges::any_of(successors, [&](const auto &successor) {
            return successor.second.takesUses && m_chronicle.find(step, instructionRef(successor.first)) >= 0;
        });
        for (auto &[id, successor] : successors) {
            const int version = m_chronicle.find(step, instructionRef(id));
            // The constants that a lowering needs are soon shared with the rest of the shader.
            if (version < 0 || (!successor.takesUses && isLiteral(m_chronicle.wordings(), m_chronicle.lineOf(version))))
                continue;
            if (madeAs == Kind::WentInto && !successor.takesUses && anyTakesUses)
                continue;
            const bool isNew = at(m_chronicle.firstOf(version)).from == step;
            const Kind kind = isNew || madeAs != Kind::Became ? madeAs : Kind::ReplacedBy;
            m_events.push_back({step, kind, version, std::move(successor.reasons)});
            threads.emplace(id, step);
        }
    }

    std::vector<int> readersOf(Id value) const
    {
        std::vector<int> readers;
        for (int version = 0; version < int(m_chronicle.versions().size()); ++version) {
            const std::span<const Token> tokens = m_chronicle.wordings().tokensOf(m_chronicle.lineOf(version));
            const auto readsIt = [&](const Token &token) {
                return token.ref == instructionRef(value) && isRead(token);
            };
            if (isIr(at(version).from) && std::ranges::any_of(tokens, readsIt))
                readers.push_back(version);
        }
        return readers;
    }

    /// A value that nothing replaced is removed once it is unused. What became of its last uses says where it went.
    Threads heirsOf(int removed, int distance = 0)
    {
        const Ref value = m_chronicle.lineOf(removed).key;
        if (distance > longestAbsorbedChain || !m_bequeathed.insert(value.id).second)
            return {};
        std::vector<int> readers = readersOf(value.id);
        int step = -1;
        for (const int reader : readers)
            step = std::max(step, at(reader).until);
        if (step < 0 || step > m_irSteps.back())
            return {};
        std::erase_if(readers, [&](int reader) { return at(reader).until != step; });

        Threads heirs;
        for (const int reader : readers) {
            if (at(reader).isRemoved)
                heirs.emplace(m_chronicle.lineOf(reader).key.id, step - 1);
        }
        std::set<Id> continued;
        addSuccessors(step, heirs, continued, Kind::WentInto);
        std::erase_if(heirs, [&](const auto &thread) { return thread.second < step; });
        for (const int reader : readers) {
            if (!at(reader).isRemoved)
                addNewOperands(reader, value, distance == 0 ? Kind::ReplacedBy : Kind::WentInto, heirs);
            else if (!m_stage.history && heirs.empty())
                heirs = heirsOf(reader, distance + 1);
        }
        return heirs;
    }

    /// For a user that now reads another value in its place.
    void addNewOperands(int reader, Ref value, Kind kind, Threads &heirs)
    {
        const int step = at(reader).until;
        const std::vector<Ref> before = operandsOf(reader);
        const std::vector<Ref> after = operandsOf(at(reader).next);
        for (size_t i = 0; i < before.size() && before.size() == after.size(); ++i) {
            if (const int heir =
                    before[i] == value && after[i].kind == value.kind ? m_chronicle.find(step, after[i]) : -1;
                heir >= 0) {
                m_events.push_back({step, kind, heir});
                heirs.emplace(after[i].id, step);
            }
        }
    }

    void tellBackEnd(std::set<Id> instructions)
    {
        const auto isOfWidth = [&](int step) {
            return m_stage.steps[step].simdWidth == 0 || m_stage.steps[step].simdWidth == m_width;
        };
        int first = m_irSteps.back() + 1;
        while (first < int(m_stage.steps.size()) && (isIr(first) || !isOfWidth(first)))
            ++first;
        if (!m_stage.history || first == int(m_stage.steps.size()))
            return;
        const int survivor = inLastIr(*instructions.rbegin());
        const size_t told = m_events.size();
        for (int distance = 0; distance <= longestAbsorbedChain && !instructions.empty(); ++distance) {
            bool lasts = false;
            for (int version = 0; version < int(m_chronicle.versions().size()); ++version) {
                if (at(version).from >= first && at(version).previous < 0 && isOfWidth(at(version).from) &&
                    instructions.contains(m_chronicle.lineOf(version).ir))
                    lasts |= tellLife(version, distance == 0 ? Kind::Became : Kind::WentInto);
            }
            if (lasts)
                return;
            instructions = lastUsersOf(instructions);
        }
        if (m_events.size() == told)
            m_events.push_back({first, Kind::NoCode, survivor});
    }

    std::set<Id> lastUsersOf(const std::set<Id> &values) const
    {
        std::set<Id> users;
        const auto isValue = [&](Ref ref) { return ref.kind == Ref::Kind::Instruction && values.contains(ref.id); };
        for (int version = 0; version < int(m_chronicle.versions().size()); ++version) {
            if (at(version).standsAt(m_irSteps.back()) && std::ranges::any_of(operandsOf(version), isValue))
                users.insert(m_chronicle.lineOf(version).ir);
        }
        return users;
    }

    const StageResult &m_stage;
    const Chronicle &m_chronicle;
    int m_width;
    std::vector<int> m_irSteps; ///< Those that changed something.
    std::map<int, std::vector<History::Descent>> m_descents;
    std::set<int> m_ancestors;
    std::set<Id> m_bequeathed; ///< Those whose heirs have been looked for.
    std::vector<StoryEvent> m_events;
};

} // namespace

Text wordFor(Kind kind)
{
    switch (kind) {
    case Kind::Removed: return TR_NOOP("Story", "removed");
    case Kind::Changed: return TR_NOOP("Story", "changed");
    case Kind::Moved: return TR_NOOP("Story", "moved");
    case Kind::Made: return TR_NOOP("Story", "made");
    case Kind::Became: return TR_NOOP("Story", "became");
    case Kind::ReplacedBy: return TR_NOOP("Story", "replaced by");
    case Kind::NoCode: return TR_NOOP("Story", "no code");
    case Kind::WentInto: return TR_NOOP("Story", "went into");
    }
    return {};
}

Story tellStory(const StageResult &stage, const Chronicle &chronicle, int version, int simdWidth)
{
    return Storyteller(stage, chronicle, simdWidth).tell(version);
}

} // namespace passlens
