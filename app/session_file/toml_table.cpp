#include "app/session_file/toml_table.h"

#include "compiler/profile/profile_keys.h"
#include "compiler/support/near_name.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace passlens {
namespace {

std::optional<uint32_t> numberWithin(const toml::node &node, uint32_t least, uint32_t most)
{
    const std::optional<int64_t> value = node.value_exact<int64_t>();
    return value && *value >= least && *value <= most ? std::optional(uint32_t(*value)) : std::nullopt;
}

} // namespace

SourceLocation placeOf(const toml::source_region &region)
{
    return {region.begin.line, uint16_t(std::min<uint32_t>(region.begin.column, UINT16_MAX))};
}

TomlTable::TomlTable(const toml::table &table, const Keys &keys) : m_table(&table)
{
    for (const auto &[key, node] : table) {
        if (keys.empty() || std::ranges::count(keys, key.str()) != 0)
            continue;
        if (const std::optional<std::string_view> near = findNearName(key.str(), keys))
            throw Diagnostic(placeOf(key.source()),
                             {TR_NOOP("Session", "there is no key '{0}' here; did you mean '{1}'?"), key.str(), *near});
        throw Diagnostic(placeOf(key.source()), {TR_NOOP("Session", "there is no key '{0}' here; the keys are {1}"),
                                                 key.str(), fmt::to_string(fmt::join(keys, ", "))});
    }
}

std::vector<std::string> TomlTable::keys() const
{
    std::vector<std::string> keys;
    for (const auto &entry : *m_table)
        keys.emplace_back(entry.first.str());
    return keys;
}

SourceLocation TomlTable::place(std::string_view key) const
{
    return has(key) ? placeOf(m_table->get(key)->source()) : SourceLocation();
}

SourceLocation TomlTable::place(std::string_view key, size_t element) const
{
    return placeOf(m_table->get(key)->as_array()->get(element)->source());
}

void TomlTable::fail(std::string_view key, Message message) const
{
    throw Diagnostic(has(key) ? place(key) : placeOf(m_table->source()), std::move(message));
}

void TomlTable::require(std::string_view key) const
{
    if (!has(key))
        fail(key, {TR_NOOP("Session", "the key '{0}' is missing"), key});
}

std::string TomlTable::string(std::string_view key) const
{
    if (has(key) && !m_table->get(key)->is_string())
        fail(key, {TR_NOOP("Session", "'{0}' takes a string, in quotes"), key});
    return has(key) ? m_table->get(key)->as_string()->get() : std::string();
}

const toml::array &TomlTable::array(std::string_view key, toml::node_type type, const Message &otherwise) const
{
    static const toml::array none;
    const toml::array *elements = has(key) ? m_table->get(key)->as_array() : &none;
    if (!elements)
        fail(key, otherwise);
    for (const toml::node &element : *elements) {
        if (element.type() != type)
            throw Diagnostic(placeOf(element.source()), otherwise);
    }
    return *elements;
}

std::vector<std::string> TomlTable::strings(std::string_view key) const
{
    const Message otherwise(TR_NOOP("Session", "'{0}' takes a list of strings, as in [\"a\", \"b\"]"), key);
    std::vector<std::string> strings;
    for (const toml::node &element : array(key, toml::node_type::string, otherwise))
        strings.push_back(element.as_string()->get());
    return strings;
}

bool TomlTable::flag(std::string_view key) const
{
    if (has(key) && !m_table->get(key)->is_boolean())
        fail(key, {TR_NOOP("Session", "'{0}' takes true or false"), key});
    return has(key) && m_table->get(key)->as_boolean()->get();
}

std::optional<uint32_t> TomlTable::number(std::string_view key, uint32_t least, uint32_t most) const
{
    const std::optional<uint32_t> value = has(key) ? numberWithin(*m_table->get(key), least, most) : std::nullopt;
    if (has(key) && !value)
        fail(key, {TR_NOOP("Session", "'{0}' takes a whole number from {1} to {2}"), key, least, most});
    return value;
}

std::vector<uint32_t> TomlTable::numbers(std::string_view key, size_t count, uint32_t least, uint32_t most) const
{
    const Message otherwise(TR_NOOP("Session", "'{0}' takes a list of {1} whole numbers from {2} to {3}"), key, count,
                            least, most);
    std::vector<uint32_t> numbers;
    for (const toml::node &element : array(key, toml::node_type::integer, otherwise)) {
        const std::optional<uint32_t> value = numberWithin(element, least, most);
        if (!value)
            throw Diagnostic(placeOf(element.source()), otherwise);
        numbers.push_back(*value);
    }
    if (has(key) && numbers.size() != count)
        fail(key, otherwise);
    return numbers;
}

TomlTable TomlTable::table(std::string_view key, const Keys &keys) const
{
    static const toml::table none;
    if (has(key) && !m_table->get(key)->is_table())
        fail(key, {TR_NOOP("Session", "'{0}' is a table, whose heading has single brackets"), key});
    return {has(key) ? *m_table->get(key)->as_table() : none, keys};
}

std::vector<TomlTable> TomlTable::tables(std::string_view key, const Keys &keys) const
{
    const Message otherwise(TR_NOOP("Session", "'{0}' is a list of tables, whose headings have double brackets"), key);
    std::vector<TomlTable> tables;
    for (const toml::node &element : array(key, toml::node_type::table, otherwise))
        tables.emplace_back(*element.as_table(), keys);
    return tables;
}

size_t TomlTable::indexOfWord(std::string_view key, std::span<const std::string_view> choices) const
{
    const std::string word = string(key);
    const auto found = std::ranges::find(choices, word);
    if (found == choices.end())
        fail(key, wrongChoice(key, word, choices));
    return size_t(found - choices.begin());
}

} // namespace passlens
