#include "app/session_file/toml_text.h"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <algorithm>

namespace passlens {
namespace {

bool isControl(unsigned char c)
{
    return (c < ' ' && c != '\t' && c != '\n') || c == 0x7f;
}

std::string escaped(std::string_view text, bool keepsLines)
{
    std::string result;
    for (const char c : text) {
        if (c == '"' || c == '\\')
            result += {'\\', c};
        else if (c == '\r' || (c == '\n' && !keepsLines))
            result += c == '\r' ? "\\r" : "\\n";
        else if (isControl(c))
            result += fmt::format("\\u{:04X}", int(c));
        else
            result += c;
    }
    return result;
}

} // namespace

std::string tomlString(std::string_view utf8)
{
    return '"' + escaped(utf8, false) + '"';
}

std::string tomlKey(std::string_view utf8)
{
    const auto isBare = [](unsigned char c) { return c < 0x80 && (std::isalnum(c) || c == '_' || c == '-'); };
    return !utf8.empty() && std::ranges::all_of(utf8, isBare) ? std::string(utf8) : tomlString(utf8);
}

std::string tomlLines(std::string_view utf8)
{
    if (utf8.find("'''") == utf8.npos && !utf8.ends_with('\'') && std::ranges::none_of(utf8, isControl))
        return fmt::format("'''\n{}'''", utf8);
    return fmt::format("\"\"\"\n{}\"\"\"", escaped(utf8, true));
}

bool isUtf8(std::string_view bytes)
{
    if (std::ranges::all_of(bytes, [](unsigned char c) { return c < 0x80; }))
        return true;
    // What counts is whether the reader takes it.
    try {
        return toml::parse("text = " + tomlString(bytes))["text"].value<std::string_view>() == bytes;
    } catch (const toml::parse_error &) {
        return false;
    }
}

} // namespace passlens
