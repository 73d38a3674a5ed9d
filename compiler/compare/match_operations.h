#pragma once

#include "compiler/listing/common_order.h"
#include "compiler/listing/listing.h"

namespace passlens {

/// Pairs the lines of PassLens's IR or Intel code with those of Mesa's that have the same operation, in ascending
/// order. Control flow is paired first, so that no run of arithmetic draws a line out of its loop.
std::vector<Match> matchOperations(const Listing &a, const Listing &b);

} // namespace passlens
