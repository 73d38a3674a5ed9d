#pragma once

#include "compiler/support/diagnostic.h"

#include <toml++/toml.h>

#include <span>

namespace passlens {

SourceLocation placeOf(const toml::source_region &region);

/// Reads one table strictly. Whatever is wrong with it is thrown as a Diagnostic with its place, and without a path.
class TomlTable
{
public:
    using Keys = std::vector<std::string_view>;

    /// Without keys, it may have any.
    TomlTable(const toml::table &table, const Keys &keys);

    bool has(std::string_view key) const { return m_table->contains(key); }
    std::vector<std::string> keys() const;
    /// Of a key's value. Unknown if it has none.
    SourceLocation place(std::string_view key) const;
    SourceLocation place(std::string_view key, size_t element) const;
    /// At the key's value, or else at the table.
    [[noreturn]] void fail(std::string_view key, Message message) const;
    void require(std::string_view key) const;

    // A key that is missing gives nothing, false or an empty one.
    std::string string(std::string_view key) const;
    std::vector<std::string> strings(std::string_view key) const;
    bool flag(std::string_view key) const;
    std::optional<uint32_t> number(std::string_view key, uint32_t least, uint32_t most) const;
    std::vector<uint32_t> numbers(std::string_view key, size_t count, uint32_t least, uint32_t most) const;
    TomlTable table(std::string_view key, const Keys &keys) const;
    std::vector<TomlTable> tables(std::string_view key, const Keys &keys) const;

    template <typename Enum>
    std::optional<Enum> word(std::string_view key, std::span<const std::string_view> choices) const
    {
        return has(key) ? std::optional(Enum(indexOfWord(key, choices))) : std::nullopt;
    }

private:
    size_t indexOfWord(std::string_view key, std::span<const std::string_view> choices) const;
    /// Its elements must all be of one type.
    const toml::array &array(std::string_view key, toml::node_type type, const Message &otherwise) const;

    const toml::table *m_table;
};

} // namespace passlens
