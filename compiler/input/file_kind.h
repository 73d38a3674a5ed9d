#pragma once

#include "compiler/input/input.h"

namespace passlens {

/// Says what a file is, if its name shows a language or a stage that PassLens does not take.
std::optional<Message> refusalByName(const SourceFile &file);

} // namespace passlens
