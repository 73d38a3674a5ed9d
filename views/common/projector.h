#pragma once

namespace passlens {

/// The points that the switch adds to the size of the code.
constexpr int projectorPoints = 3;

/// A projector washes out pale colours, so each theme has a form with more contrast and stronger washes.
bool isProjecting();
/// Changes the colours, and leaves the size of the text.
void setProjecting(bool projecting);

} // namespace passlens
