#pragma once

#include <string>

namespace passlens {

class FlowView;
struct Listing;

/// The lines that the view shows, and the dependences among them, in Graphviz's language. `listing` is the view's.
std::string flowDot(const FlowView &view, const Listing &listing);

} // namespace passlens
