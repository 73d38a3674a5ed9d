#pragma once

#include "compiler/help/help.h"

#include <algorithm>

// What helpForOpcode() asks for each language.
namespace passlens {

std::optional<Help> helpInIr(std::string_view word);
std::optional<Help> helpInTgsi(std::string_view word);
/// The machine IR also has the names of messages as opcodes.
std::optional<Help> helpInIntel(std::string_view word, bool hasMessages);
/// As our assembly spells it.
std::string likeNamedInIntel(std::string_view mesaWord);

/// The first row with this `name`, or null.
template <typename Row, size_t count>
const Row *findRow(const Row (&rows)[count], std::string_view name)
{
    const Row *found = std::ranges::find(rows, name, &Row::name);
    return found == std::end(rows) ? nullptr : found;
}

/// Says whether the word had it.
inline bool removeSuffix(std::string_view &word, std::string_view suffix)
{
    const bool has = word.ends_with(suffix);
    word.remove_suffix(has ? suffix.size() : 0);
    return has;
}

} // namespace passlens
