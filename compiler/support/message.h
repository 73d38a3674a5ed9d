#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <vector>

namespace passlens {

/// An English sentence with the context under which a view finds its translation.
struct Text
{
    const char *context = "";
    const char *english = "";
};

/// Marks a string for lupdate, which is told that this is an alias of QT_TRANSLATE_NOOP.
#define TR_NOOP(context, english) (::passlens::Text{context, english})

/// A sentence with placeholders {0}, {1}, ... and its arguments, kept apart so that a view can translate it.
class Message
{
public:
    Message() = default;

    template <typename... Arguments>
    Message(Text pattern, const Arguments &...arguments) : m_pattern(pattern), m_arguments{toArgument(arguments)...}
    {}

    Text pattern() const { return m_pattern; }
    std::string english() const { return fill(m_pattern.english); }
    /// Puts the arguments into a translation of the pattern.
    std::string fill(std::string_view pattern) const;

    friend bool operator==(const Message &a, const Message &b) { return a.english() == b.english(); }

private:
    static std::string toArgument(std::string_view text) { return std::string(text); }
    static std::string toArgument(std::integral auto number) { return std::to_string(number); }

    Text m_pattern;
    std::vector<std::string> m_arguments;
};

} // namespace passlens
