#include "compiler/tgsi/channel_table.h"

#include <algorithm>

namespace passlens::tgsi {
namespace {

constexpr size_t readOnlyRow = 0;
constexpr size_t firstAddress = 1;
constexpr size_t firstTemporary = firstAddress + AddressCount;

} // namespace

ChannelTable::ChannelTable(const Program &program) : m_firstOutput(firstTemporary + program.virtualCount())
{
    m_rows.resize(m_firstOutput + program.interface->registerCount(File::Output));
    const auto isIndexed = [](const Operand &operand) {
        return operand.file == File::Output && operand.address != NoAddress;
    };
    m_indexesOutputs = std::ranges::any_of(program.code, [&](const Operation &operation) {
        return isIndexed(operation.destination) || std::ranges::any_of(operation.sources(), isIndexed);
    });
}

size_t ChannelTable::rowOf(const Operand &operand) const
{
    switch (operand.file) {
    case File::Address: return firstAddress + operand.index;
    // The arrays take at least one of the first temporaries each, so their ids meet no virtual temporary.
    case File::Temporary: return firstTemporary + (operand.array ? operand.array - 1 : operand.index);
    case File::Output: return m_firstOutput + (m_indexesOutputs ? 0 : operand.index);
    default: return readOnlyRow;
    }
}

uint32_t ChannelTable::highest(const Operand &operand, Mask channels) const
{
    const auto &row = m_rows[rowOf(operand)];
    uint32_t result = 0;
    forEachChannel(channels, [&](unsigned channel) { result = std::max(result, row[channel]); });
    return result;
}

uint32_t ChannelTable::highestOfAddresses(const Operand &operand) const
{
    const auto of = [&](Address address) {
        return address == NoAddress ? 0 : at(registerOf(File::Address, address), 0);
    };
    return std::max(of(operand.address), of(operand.dimensionAddress));
}

void ChannelTable::set(const Operand &operand, Mask channels, uint32_t number)
{
    if (const size_t row = rowOf(operand); row != readOnlyRow)
        forEachChannel(channels, [&](unsigned channel) { m_rows[row][channel] = number; });
}

void ChannelTable::add(const Operand &operand, Mask channels, int amount)
{
    if (const size_t row = rowOf(operand); row != readOnlyRow)
        forEachChannel(channels, [&](unsigned channel) { m_rows[row][channel] += uint32_t(amount); });
}

ChannelTable countReads(const Program &program)
{
    ChannelTable reads(program);
    for (const Operation &operation : program.code) {
        for (const Operand &source : operation.sources())
            reads.add(source, source.channelsRead(), 1);
    }
    return reads;
}

} // namespace passlens::tgsi
