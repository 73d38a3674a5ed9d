#include "compiler/support/diagnostic.h"

#include <fmt/core.h>

#include <algorithm>

namespace passlens {

std::string toString(const Diagnostic &diagnostic)
{
    const char *severity = diagnostic.severity == Severity::Warning ? "warning" : "error";
    if (diagnostic.path.empty())
        return fmt::format("{}: {}", severity, diagnostic.message.english());
    // Tools that read this format need both numbers, so an unknown place is the start of the file or line.
    return fmt::format("{}:{}:{}: {}: {}", diagnostic.path, std::max<uint32_t>(diagnostic.location.line, 1),
                       std::max<uint32_t>(diagnostic.location.column, 1), severity, diagnostic.message.english());
}

} // namespace passlens
