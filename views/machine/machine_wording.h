#pragma once

#include "compiler/listing/machine_details.h"
#include "compiler/listing/register_uses.h"
#include "compiler/listing/step.h"

#include <QCoreApplication>

namespace passlens {

/// What the window says of registers, sends and estimates.
class MachineWording
{
    Q_DECLARE_TR_FUNCTIONS(MachineWording)

public:
    /// As the code spells it, if it does.
    static QString nameOf(const Listing &listing, RegisterPick pick);
    /// A word or two for a row of the uses.
    static QString roleOf(const Listing &listing, RegisterUse use);
    /// How many definitions reach the pick, or how many uses it reaches.
    static QString reachOf(const Listing &listing, RegisterPick pick, std::span<const RegisterUse> uses);
    /// How a use is related to the pick, in a sentence.
    static QString relationOf(const Listing &listing, RegisterPick pick, RegisterUse use);
    static QString pressureAt(const RegisterUsage &usage, int line);

    static QString sendHtml(const DecodedSend &send);
    /// How each estimate is made. Empty if all the statistics are counts.
    static QString methodsHtml(std::span<const Statistic> statistics);

private:
    static QString wordHtml(const DecodedWord &word);
};

} // namespace passlens
