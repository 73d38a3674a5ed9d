#pragma once

#include "compiler/listing/listing.h"
#include "tests/fuzz/targets.h"

#include <fmt/core.h>

namespace passlens {
struct Compilation;
class Shader;
} // namespace passlens

namespace passlens::fuzz {

/// Takes the text up to the next line of three equals signs. An input for several parsers has a part for each.
std::string_view takePart(std::string_view &input);
/// Writes a file in a folder that lasts as long as the process, and gives its path.
std::string temporaryFile(std::string_view name, std::string_view bytes);

/// LINE:COLUMN: text
std::string outcomeOf(const Diagnostic &diagnostic);
/// Its first error, or "compiled". No input may cause a fault.
std::string outcomeOf(const Compilation &compilation);

/// Throws unless the rule holds.
void require(bool holds, std::string_view rule, std::string_view detail = {});
/// What the views take for granted.
void requireSound(const Listing &listing);
/// It is valid, and its text reads back as the same shader.
void requireSound(const Shader &shader);

} // namespace passlens::fuzz
