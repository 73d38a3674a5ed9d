#pragma once

#include "app/recovery/work_record.h"

namespace passlens {

class MainWindow;

/// Whether closing the window would ask a question about it.
bool hasUnsavedWork(MainWindow &window);
/// It only copies, and is quick enough to follow typing.
WorkRecord describeWork(MainWindow &window);
/// Opens the record's files with all that was typed, and asks nothing. False if nothing is left of them.
/// The session must be held, or it would compile before it has the options.
bool restoreWork(MainWindow &window, const WorkRecord &record);

} // namespace passlens
