#pragma once

#include "compiler/listing/listing.h"

namespace passlens {

/// The listing's blocks in Graphviz's language, each below its immediate dominator.
std::string dominatorTreeDot(const Listing &listing);

} // namespace passlens
