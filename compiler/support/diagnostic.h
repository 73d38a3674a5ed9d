#pragma once

#include "compiler/support/message.h"

#include <cstdint>

namespace passlens {

/// A place in one of a stage's source files. Lines and columns count from 1; 0 means unknown.
struct SourceLocation
{
    uint32_t line = 0;
    uint16_t column = 0;
    uint16_t file = 0; ///< Index into the stage's source paths; 0 is the file that was opened.

    friend bool operator==(SourceLocation, SourceLocation) = default;
};

enum class Severity : uint8_t {
    Warning,
    Error, ///< The input is wrong or unsupported.
    Fault, ///< PassLens is wrong.
};

struct Diagnostic
{
    Diagnostic(SourceLocation where, Message what, Severity level = Severity::Error)
        : location(where), message(std::move(what)), severity(level)
    {}

    SourceLocation location;
    Message message;
    Severity severity;
    std::string path;              ///< Where it is left empty, the pipeline fills it in from location.file.
    std::string_view profileKey{}; ///< The profile's key that refuses the input, if one does.
};

/// FILE:LINE:COLUMN: error: text
std::string toString(const Diagnostic &diagnostic);

} // namespace passlens
