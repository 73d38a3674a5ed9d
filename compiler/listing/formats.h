#pragma once

#include "compiler/listing/listing.h"

namespace passlens {

/// Every line behind ' ', '-' or '+', with the step's notes as comments.
std::string diffText(const Listing &before, const Listing &after);

/// The control-flow graph in Graphviz's language, with each block's lines as its label.
std::string dotText(const Listing &listing);

} // namespace passlens
