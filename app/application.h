#pragma once

namespace passlens {

/// Gives the desktop the program's name and icon.
void describeApplication();

} // namespace passlens
