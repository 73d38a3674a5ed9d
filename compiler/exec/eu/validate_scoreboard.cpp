#include "compiler/exec/eu/scoreboard.h"
#include "compiler/exec/eu/validator.h"

#include <algorithm>
#include <set>

namespace passlens::exec::eu {

namespace {

using Use = Dependencies::Use;

/// The annotations share one byte, where a token beside a distance has no room to say how it is used.
Complaint checkAnnotations(const Inst &inst)
{
    const Dependencies &waits = inst.waits;
    if (inst.isOutOfOrder() && waits.use != Use::Set && !inst.endsThread)
        return TR_NOOP("Eu", "an instruction that ends out of order needs a token");
    if (!inst.isOutOfOrder() && waits.use == Use::Set)
        return TR_NOOP("Eu", "only 'send' and 'math' take a token");
    if (waits.distance != 0 && waits.use != Use::None &&
        waits.use != (inst.isOutOfOrder() ? Use::Set : Use::Destination))
        return TR_NOOP("Eu", "one instruction cannot have both of these annotations");
    return std::nullopt;
}

/// Says for each instruction whether a branch can take all channels past it.
std::vector<bool> findConditionalCode(std::span<const Inst> code)
{
    std::vector<int> opened(code.size() + 1);
    for (uint32_t position = 0; position < code.size(); ++position) {
        const Inst &inst = code[position];
        if (inst.op == Op::If || inst.op == Op::Halt) {
            ++opened[position + 1];
            --opened[inst.targets[1]];
        } else if (inst.op == Op::While) {
            ++opened[inst.targets[0]];
            --opened[position];
        }
    }
    std::vector<bool> conditional;
    for (int depth = 0; const int change : opened)
        conditional.push_back((depth += change) > 0);
    return conditional;
}

std::optional<Diagnostic> checkEnds(std::span<const Inst> code)
{
    const Inst *accumulated = nullptr;
    for (const Inst &inst : code) {
        if (inst.writesAccumulator || inst.destination.file == File::Accumulator) {
            const bool clears = inst.op == Op::Mov && inst.noMask && inst.predicateGroup == 0 &&
                                inst.sources[0].file == File::Immediate && inst.sources[0].bits == 0;
            accumulated = clears ? nullptr : &inst;
        }
        if (inst.endsThread && inst.waits.distance != 1)
            return inst.error(TR_NOOP("Eu", "the message that ends a thread must wait for @1"));
        if (inst.endsThread && accumulated)
            return inst.error(
                {TR_NOOP("Eu", "the accumulator, which line {0} writes, must be cleared before the thread ends"),
                 accumulated->line + 1});
    }
    return std::nullopt;
}

/// Carries what is pending along every edge that the thread can take, until no block learns anything new.
class PathChecker
{
public:
    PathChecker(std::span<const Inst> code, std::vector<bool> mayIdle)
        : m_code(code), m_mayIdle(std::move(mayIdle)), m_blockAt(code.size() + 1)
    {
        std::vector<bool> starts(code.size() + 1);
        starts.front() = starts.back() = true;
        for (uint32_t position = 0; position < code.size(); ++position) {
            m_uses.push_back(RegisterUse::of(code[position]));
            if (code[position].isBranch())
                starts[position + 1] = starts[code[position].targets[0]] = starts[code[position].targets[1]] = true;
        }
        for (uint32_t position = 0; position < starts.size(); ++position) {
            m_blockAt[position] = uint32_t(m_starts.size());
            if (starts[position])
                m_starts.push_back(position);
        }
        m_entries.resize(m_starts.size() - 1);
    }

    std::optional<Diagnostic> run()
    {
        for (uint32_t block = 0; block < m_entries.size(); ++block)
            m_stale.insert(m_stale.end(), block);
        // Whole sweeps in the order of the text, so that a loop is not gone through again for each one inside it.
        for (uint32_t block = 0; !m_stale.empty() && !m_error; ++block) {
            const auto next = m_stale.lower_bound(block);
            block = m_stale.extract(next == m_stale.end() ? m_stale.begin() : next).value();
            visit(block);
        }
        return m_error;
    }

private:
    struct Pending
    {
        Scoreboard all{};
        /// What comes from instructions without a mask. It outlasts the waits of a block that has no channels.
        Scoreboard unmasked{};
    };

    void step(Scoreboard &board, uint32_t position)
    {
        board.wait(m_code[position]);
        if (Complaint complaint = board.findHazard(m_code[position], m_uses[position]); complaint && !m_error)
            m_error = m_code[position].error(std::move(*complaint));
    }

    void visit(uint32_t block)
    {
        Pending pending = m_entries[block];
        const uint32_t end = m_starts[block + 1];
        for (uint32_t position = m_starts[block]; position < end; ++position) {
            const Inst &inst = m_code[position];
            step(pending.all, position);
            pending.all.issue(inst, m_uses[position]);
            if (inst.noMask || inst.isBranch() || !m_mayIdle[position])
                step(pending.unmasked, position);
            pending.unmasked.issue(inst, inst.noMask ? m_uses[position] : RegisterUse());
        }
        const Inst &last = m_code[end - 1];
        flow(pending, end);
        if (last.isBranch())
            flow(pending, last.targets[0]);
        if (last.op >= Op::Break)
            flow(pending, last.targets[1]);
    }

    void flow(const Pending &pending, uint32_t position)
    {
        if (position == m_code.size())
            return;
        const uint32_t block = m_blockAt[position];
        const bool grew = m_entries[block].all.merge(pending.all);
        if (m_entries[block].unmasked.merge(pending.unmasked) || grew)
            m_stale.insert(block);
    }

    std::span<const Inst> m_code;
    std::vector<bool>
        m_mayIdle; ///< Where the thread may pass without a channel, and so without its masked instructions.
    std::vector<RegisterUse> m_uses;
    std::vector<uint32_t> m_starts;  ///< Of the blocks, and then the end of the code.
    std::vector<uint32_t> m_blockAt; ///< For the instructions that start one.
    std::vector<Pending> m_entries;
    std::set<uint32_t> m_stale;
    std::optional<Diagnostic> m_error;
};

} // namespace

std::optional<Diagnostic> validateScoreboard(std::span<const Inst> code, const Platform &platform)
{
    std::vector<bool> mayIdle = platform.fusedThreads ? findConditionalCode(code) : std::vector<bool>(code.size());
    for (uint32_t position = 0; position < code.size(); ++position) {
        const Inst &inst = code[position];
        if (Complaint complaint = checkAnnotations(inst))
            return inst.error(std::move(*complaint));
        if (mayIdle[position] && inst.descriptorInAddress && inst.noMask && inst.predicateGroup == 0)
            return inst.error(TR_NOOP("Eu", "a send without a mask or a predicate runs here even when no channel has "
                                            "computed its descriptor"));
    }
    if (std::optional<Diagnostic> error = PathChecker(code, std::move(mayIdle)).run())
        return error;
    return platform.drainsBeforeEnd ? checkEnds(code) : std::nullopt;
}

} // namespace passlens::exec::eu
