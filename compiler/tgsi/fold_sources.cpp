#include "compiler/profile/profile.h"
#include "compiler/tgsi/channel_table.h"
#include "compiler/tgsi/phases.h"

namespace passlens::tgsi {
namespace {

/// Walks the code once. Positions count from 1, so that 0 means never.
class SourceFolder
{
public:
    SourceFolder(Program &program, const Profile &profile)
        : m_program(program), m_profile(profile), m_latestWrite(program), m_finalWrite(program)
    {
        uint32_t position = 0;
        for (const Operation &operation : program.code)
            m_finalWrite.set(operation.destination, operation.destination.mask, ++position);
    }

    bool run()
    {
        bool changed = false;
        uint32_t position = 0;
        for (Operation &operation : m_program.code) {
            for (unsigned i = 0; i < operation.sourceCount; ++i)
                changed |= fold(operation, i);
            m_latestWrite.set(operation.destination, operation.destination.mask, ++position);
            if (operation.info().form == Form::Flow)
                m_blockStart = position;
            if (operation.op == Op::BgnLoop)
                m_loopStarts.push_back(position);
            else if (operation.op == Op::EndLoop)
                m_loopStarts.pop_back();
        }
        return changed;
    }

private:
    bool fold(Operation &user, unsigned index) const
    {
        Operand &source = user.sourceSlots[index];
        if (!m_program.isValue(source))
            return false;

        std::optional<Operand> folded;
        for (unsigned place = 0; place < channelCount; ++place) {
            if (!(source.mask >> place & 1))
                continue;
            const std::optional<Operand> copied = original(user, source, source.swizzle[place]);
            if (!copied || (folded && !folded->sameRegister(*copied)))
                return false;
            if (!folded)
                folded = copied->masked(source.mask);
            folded->swizzle[place] = copied->swizzle[0];
        }
        if (!folded || (user.isTexelOffset(index) && !canBeTexelOffset(*folded)) ||
            (user.readsPair(index) && !folded->readsAlignedPair()))
            return false;

        // The absolute value is taken first, and so swallows a negation within it.
        folded->negate = source.absolute ? source.negate : source.negate != folded->negate;
        folded->absolute |= source.absolute;
        source = *folded;
        return true;
    }

    /// What one channel of a value is a copy of, if `user` can read that instead.
    std::optional<Operand> original(const Operation &user, const Operand &value, unsigned channel) const
    {
        const uint32_t position = m_latestWrite.at(value, channel);
        if (position == 0)
            return std::nullopt;
        const Operation &copy = m_program.code[position - 1];
        const Operand source = copy.sourceSlots[0].channel(channel);
        if (source.pinned || !isUnchangedSince(source, position))
            return std::nullopt;

        // A modifier has the type of the instruction that it stands in.
        if (copy.op == Op::Mov && !copy.saturate && (!source.hasModifier() || user.info().sources == DataType::Float))
            return source;
        if (copy.op == Op::Ineg && user.op == Op::Uadd && !m_profile.typedRegisters)
            return source.negated();
        return std::nullopt;
    }

    bool isUnchangedSince(const Operand &source, uint32_t position) const
    {
        if (source.isIndirect() && (position < m_blockStart || m_latestWrite.highestOfAddresses(source) > position))
            return false;
        // In a loop that began after the copy, a write further down comes round to here as well.
        const bool inLaterLoop = !m_loopStarts.empty() && m_loopStarts.back() > position;
        return (inLaterLoop ? m_finalWrite : m_latestWrite).at(source, source.swizzle[0]) < position;
    }

    /// The token of a texel offset has room only for a file, an index and a swizzle.
    static bool canBeTexelOffset(const Operand &operand)
    {
        return (operand.isVirtual() || operand.file == File::Immediate) && !operand.hasModifier();
    }

    Program &m_program;
    const Profile &m_profile;
    ChannelTable m_latestWrite;
    ChannelTable m_finalWrite;
    std::vector<uint32_t> m_loopStarts;
    uint32_t m_blockStart = 0;
};

} // namespace

bool foldSources(Program &program, const Profile &profile)
{
    return SourceFolder(program, profile).run();
}

} // namespace passlens::tgsi
