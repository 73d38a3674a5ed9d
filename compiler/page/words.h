#pragma once

#include "compiler/support/message.h"

#include <span>

namespace passlens::page {

/// What the page itself says, under the name by which its scripts ask for it.
struct Word
{
    const char *name;
    Text text;
};

std::span<const Word> words();

} // namespace passlens::page
