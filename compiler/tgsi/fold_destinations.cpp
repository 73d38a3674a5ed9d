#include "compiler/profile/profile.h"
#include "compiler/tgsi/channel_table.h"
#include "compiler/tgsi/phases.h"

#include <bit>

namespace passlens::tgsi {
namespace {

/// Whether the rasteriser or other invocations see the outputs as they are at this instruction.
bool showsOutputs(Op op)
{
    return op == Op::Emit || op == Op::Barrier || op == Op::Membar;
}

/// Walks the code once. Positions count from 1, so that 0 means never.
class DestinationFolder
{
public:
    DestinationFolder(Program &program, const Profile &profile)
        : m_program(program), m_profile(profile), m_readCount(countReads(program)), m_latestRead(program),
          m_latestWrite(program), m_regions(program.code.size() + 1)
    {}

    bool run()
    {
        bool changed = false;
        uint32_t position = 0;
        uint32_t blockStart = 0;
        int depth = 0;
        for (Operation &operation : m_program.code) {
            m_regions[++position] = depth == 0 ? 0 : blockStart;
            if (isPlainMove(operation)) {
                for (unsigned channel = 0; channel < channelCount; ++channel)
                    changed |= (operation.destination.mask >> channel & 1) && fold(operation, position, channel);
            }
            for (const Operand &source : operation.sources())
                m_latestRead.set(source, source.channelsRead(), position);
            m_latestWrite.set(operation.destination, operation.destination.mask, position);

            if (operation.info().form == Form::Flow)
                blockStart = position;
            if (showsOutputs(operation.op))
                m_outputsShown = position;
            depth += operation.op == Op::Uif || operation.op == Op::BgnLoop;
            depth -= operation.op == Op::EndIf || operation.op == Op::EndLoop;
        }
        m_program.removeEmptyWrites();
        return changed;
    }

private:
    bool isPlainMove(const Operation &operation) const
    {
        const Operand &source = operation.sourceSlots[0];
        return operation.op == Op::Mov && m_program.isValue(source) && !source.hasModifier() &&
               !operation.destination.pinned;
    }

    /// Makes the instruction that computes one channel of a move write the move's destination itself.
    bool fold(Operation &move, uint32_t movePosition, unsigned channel)
    {
        const Operand &value = move.sourceSlots[0];
        const uint32_t position = m_latestWrite.at(value, value.swizzle[channel]);
        if (position == 0 || m_regions[position] != m_regions[movePosition])
            return false;
        Operation &producer = m_program.code[position - 1];

        Mask moved = 0;
        forEachChannel(move.destination.mask, [&](unsigned place) {
            moved |= (producer.destination.mask >> value.swizzle[place] & 1) << place;
        });
        const bool onlyReader = value.masked(moved).channelsRead() == producer.destination.mask &&
                                m_readCount.highest(value, producer.destination.mask) == 1;
        if (!onlyReader || !isUntouchedSince(move.destination, moved, position) || !canWrite(producer, move, moved))
            return false;

        redirect(producer, move, moved);
        m_latestWrite.set(move.destination, moved, position);
        move.setWriteMask(move.destination.mask & ~moved);
        return true;
    }

    /// The write happens earlier than it did, so nothing in between may touch its channels or load its addresses.
    bool isUntouchedSince(const Operand &destination, Mask channels, uint32_t position) const
    {
        return m_latestWrite.highestOfAddresses(destination) <= position &&
               m_latestRead.highest(destination, channels) <= position &&
               m_latestWrite.highest(destination, channels) < position &&
               (destination.file != File::Output || m_outputsShown < position);
    }

    bool canWrite(const Operation &producer, const Operation &move, Mask moved) const
    {
        const OpInfo &info = producer.info();
        const bool needsFloat = move.saturate || (m_profile.typedRegisters && move.destination.file == File::Output);
        if ((needsFloat && info.result != DataType::Float) || producer.sourceSlots[0].pinned)
            return false;
        if (m_profile.typedRegisters && !typedConsumerCanWrite(producer.op, moved))
            return false;
        if (info.form == Form::PerChannel || info.form == Form::Replicate)
            return true;
        if (info.form == Form::Pair) {
            return (moved == firstPair || moved == secondPair) &&
                   move.sourceSlots[0].readsAlignedPair(unsigned(std::countr_zero(moved)));
        }
        bool inPlace = true;
        forEachChannel(moved, [&](unsigned place) { inPlace &= move.sourceSlots[0].swizzle[place] == place; });
        return inPlace;
    }

    static void redirect(Operation &producer, const Operation &move, Mask moved)
    {
        if (producer.info().form == Form::PerChannel) {
            for (Operand &source : producer.sources()) {
                const auto before = source.swizzle;
                forEachChannel(
                    moved, [&](unsigned place) { source.swizzle[place] = before[move.sourceSlots[0].swizzle[place]]; });
            }
        }
        producer.destination = move.destination;
        producer.setWriteMask(moved);
        producer.saturate |= move.saturate;
    }

    Program &m_program;
    const Profile &m_profile;
    const ChannelTable m_readCount;
    ChannelTable m_latestRead;
    ChannelTable m_latestWrite;
    /// Instructions of one region always run together: a block, or all that lies outside ifs and loops.
    std::vector<uint32_t> m_regions;
    uint32_t m_outputsShown = 0;
};

} // namespace

bool foldDestinations(Program &program, const Profile &profile)
{
    return DestinationFolder(program, profile).run();
}

} // namespace passlens::tgsi
