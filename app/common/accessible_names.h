#pragma once

namespace passlens {

/// From now on, gives accessible names to the widgets that Qt makes by itself, such as the tabs of docks.
void nameQtsOwnWidgets();

} // namespace passlens
