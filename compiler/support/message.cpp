#include "compiler/support/message.h"

#include <fmt/args.h>
#include <fmt/format.h>

namespace passlens {

Message::Argument Message::toArgument(const Message &message)
{
    return {{}, std::make_shared<const Message>(message)};
}

std::string Message::english() const
{
    return text([](Text pattern) { return std::string(pattern.english); });
}

std::string Message::text(const std::function<std::string(Text)> &translate) const
{
    std::string pattern = translate(m_pattern);
    if (m_arguments.empty())
        return pattern;
    fmt::dynamic_format_arg_store<fmt::format_context> store;
    for (const Argument &argument : m_arguments)
        store.push_back(argument.message ? argument.message->text(translate) : argument.literal);
    return fmt::vformat(pattern, store);
}

} // namespace passlens
