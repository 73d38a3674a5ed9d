#pragma once

#include "compiler/listing/register_usage.h"

namespace passlens {

// Here time runs along the lines of the listing, each of which reads and then writes.
constexpr int readMoment(int line)
{
    return 2 * line;
}

constexpr int writeMoment(int line)
{
    return 2 * line + 1;
}

/// Both ends are included.
struct LifeSpan
{
    int start = 0;
    int end = 0;

    bool contains(int moment) const { return moment >= start && moment <= end; }
};

/// By register, each in order and apart.
using RegisterSpans = std::vector<std::vector<LifeSpan>>;

/// When each of the first hardware registers holds a value. The usage has its accesses and blocks.
RegisterSpans findValueSpans(const RegisterUsage &usage, size_t registerCount);
void addLivesAndPressure(RegisterUsage &usage, const RegisterSpans &spans, const Listing &listing);

} // namespace passlens
