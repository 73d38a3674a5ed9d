#pragma once

#include "compiler/support/message.h"

#include <cstdint>

namespace passlens {

enum class Option : uint8_t { EntryPoint, Macros, IncludeFolders, StageOfFile, PatchSize };

/// What a message of the compiler that names a flag of the command line means in the window.
struct OptionAdvice
{
    Option option;
    Text wording; ///< It takes the message's arguments.
};

/// Null if the message asks for no option.
const OptionAdvice *adviceFor(const Message &message);

} // namespace passlens
