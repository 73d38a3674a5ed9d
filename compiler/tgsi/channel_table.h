#pragma once

#include "compiler/tgsi/program.h"

namespace passlens::tgsi {

/// A number, at first 0, for each channel of each register that code can write. An array counts as one register, and
/// so do the outputs when any is indexed, and the copies of an output for each vertex. Registers that cannot be written
/// share a row, which stays 0.
class ChannelTable
{
public:
    explicit ChannelTable(const Program &program);

    uint32_t at(const Operand &operand, unsigned channel) const { return m_rows[rowOf(operand)][channel]; }
    /// The largest number among some channels.
    uint32_t highest(const Operand &operand, Mask channels) const;
    /// The same among the address registers that an operand is indexed by.
    uint32_t highestOfAddresses(const Operand &operand) const;
    void set(const Operand &operand, Mask channels, uint32_t number);
    void add(const Operand &operand, Mask channels, int amount);

private:
    size_t rowOf(const Operand &operand) const;

    std::vector<std::array<uint32_t, channelCount>> m_rows;
    size_t m_firstOutput;
    bool m_indexesOutputs = false;
};

/// How many sources read each channel.
ChannelTable countReads(const Program &program);

} // namespace passlens::tgsi
