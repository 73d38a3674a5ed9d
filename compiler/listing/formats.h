#pragma once

#include "compiler/listing/diff.h"

namespace passlens {

/// Every line behind ' ', '-' or '+', with the step's notes as comments.
std::string diffText(const Listing &before, const Listing &after);
/// The same, of lines that are already matched.
std::string diffText(const Listing &before, const Listing &after, const Diff &diff);

/// The control-flow graph in Graphviz's language, with each block's lines as its label.
std::string dotText(const Listing &listing);

/// One line takes a value from another.
struct LineEdge
{
    int from = 0;
    int to = 0;
    bool dashed = false;
};

/// A graph in Graphviz's language whose nodes are these lines.
std::string dotText(const Listing &listing, std::span<const int> lines, std::span<const LineEdge> edges);

} // namespace passlens
