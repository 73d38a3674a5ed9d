#pragma once

#include <string>
#include <string_view>

// toml++ sorts a table's keys and has no comments, so a file that is meant to be read is written piece by piece.
namespace passlens {

/// On one line, in quotes.
std::string tomlString(std::string_view utf8);
/// Bare if it can be.
std::string tomlKey(std::string_view utf8);
/// A multi-line string that begins on the next line. It has escapes only if the text needs some.
std::string tomlLines(std::string_view utf8);
bool isUtf8(std::string_view bytes);

} // namespace passlens
