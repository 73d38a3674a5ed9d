#pragma once

namespace passlens {

class Selection;

/// Selects a value that shows the current step well: one that it changed, that has several uses, and that can be
/// followed back to the source and on to the assembly. Failing that, it selects a line that the step changed.
void selectTellingValue(Selection &selection);

} // namespace passlens
