#include "compiler/support/message.h"

#include <fmt/args.h>
#include <fmt/format.h>

namespace passlens {

std::string Message::fill(std::string_view pattern) const
{
    if (m_arguments.empty())
        return std::string(pattern);
    fmt::dynamic_format_arg_store<fmt::format_context> store;
    for (const std::string &argument : m_arguments)
        store.push_back(argument);
    return fmt::vformat(pattern, store);
}

} // namespace passlens
