#pragma once

namespace passlens {

/// Gives the desktop the program's name, version and icon, and screen readers the names that Qt leaves out.
void describeApplication();

} // namespace passlens
