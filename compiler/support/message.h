#pragma once

#include <concepts>
#include <functional>
#include <memory>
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
/// An argument may be another message, which is then translated too.
class Message
{
public:
    Message() = default;

    template <typename... Arguments>
    Message(Text pattern, const Arguments &...arguments) : m_pattern(pattern), m_arguments{toArgument(arguments)...}
    {}

    Text pattern() const { return m_pattern; }
    std::string english() const;
    /// `translate` gives the pattern to use for each message, this one and those in it.
    std::string text(const std::function<std::string(Text)> &translate) const;

    friend bool operator==(const Message &a, const Message &b) { return a.english() == b.english(); }

private:
    struct Argument
    {
        std::string literal;
        std::shared_ptr<const Message> message{};
    };

    static Argument toArgument(std::string_view text) { return {std::string(text)}; }
    static Argument toArgument(std::integral auto number) { return {std::to_string(number)}; }
    static Argument toArgument(const Message &message);

    Text m_pattern;
    std::vector<Argument> m_arguments;
};

} // namespace passlens
