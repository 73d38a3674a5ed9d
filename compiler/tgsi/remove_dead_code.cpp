#include "compiler/ir/enums.h"
#include "compiler/profile/profile.h"
#include "compiler/tgsi/channel_table.h"
#include "compiler/tgsi/phases.h"

namespace passlens::tgsi {
namespace {

void countSources(ChannelTable &reads, const Operation &operation, int amount)
{
    for (const Operand &source : operation.sources())
        reads.add(source, source.channelsRead(), amount);
}

void noteAddresses(ChannelTable &reads, const Operand &operand)
{
    for (const Address address : {operand.address, operand.dimensionAddress}) {
        if (address != NoAddress)
            reads.set(registerOf(File::Address, address), 1, 1);
    }
}

Mask neededChannels(const ChannelTable &reads, const Operation &operation, const Profile &profile)
{
    const Operand &destination = operation.destination;
    if (operation.info().form == Form::Effect || (operation.access & AccessVolatile) ||
        (destination.file != File::Temporary && destination.file != File::Address))
        return destination.mask;
    Mask needed = 0;
    forEachChannel(destination.mask,
                   [&](unsigned channel) { needed |= (reads.at(destination, channel) > 0) << channel; });
    if (operation.info().form == Form::Pair && needed != 0)
        return destination.mask;
    return !profile.typedRegisters || typedConsumerCanWrite(operation.op, needed) ? needed : destination.mask;
}

} // namespace

bool removeDeadCode(Program &program, const Profile &profile)
{
    // Going backwards, a whole chain dies in one walk. An address is read only in the block that loads it, so its
    // entry says whether anything reads it before the next load.
    ChannelTable reads = countReads(program);
    bool changed = false;
    for (auto operation = program.code.rbegin(); operation != program.code.rend(); ++operation) {
        const Mask needed = neededChannels(reads, *operation, profile);
        if (needed != operation->destination.mask) {
            changed = true;
            countSources(reads, *operation, -1);
            operation->setWriteMask(needed);
            if (needed == 0)
                continue;
            countSources(reads, *operation, 1);
        }
        if (operation->destination.file == File::Address)
            reads.set(operation->destination, 1, 0);
        noteAddresses(reads, operation->destination);
        for (const Operand &source : operation->sources())
            noteAddresses(reads, source);
    }
    program.removeEmptyWrites();
    return changed;
}

} // namespace passlens::tgsi
