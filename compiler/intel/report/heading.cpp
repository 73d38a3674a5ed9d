#include "compiler/intel/report/heading.h"

#include "compiler/support/take_text.h"

#include <charconv>
#include <optional>

namespace passlens::intel {

namespace {

std::optional<unsigned> takeNumber(std::string_view &text)
{
    unsigned number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    text.remove_prefix(size_t(end - text.data()));
    return error == std::errc() ? std::optional(number) : std::nullopt;
}

} // namespace

std::vector<PayloadPart> findPayloadParts(const Listing &listing)
{
    std::vector<PayloadPart> parts;
    for (int line = 0; listing.lines[line].kind == LineKind::Declaration; ++line) {
        std::string_view text = listing.textOf(listing.lines[line]);
        const std::optional<unsigned> first = skip(text, "// r") ? takeNumber(text) : std::nullopt;
        const std::optional<unsigned> last = skip(text, "-r") ? takeNumber(text) : first;
        if (first && last && skip(text, ":"))
            parts.push_back({line, *first, *last - *first + 1});
    }
    return parts;
}

std::string surfaceName(const Listing &listing, unsigned surface)
{
    std::string name;
    for (int line = 0; listing.lines[line].kind == LineKind::Declaration; ++line) {
        std::string_view text = listing.textOf(listing.lines[line]);
        for (bool more = skip(text, "// first surfaces: "); more; more = skip(text, ", ")) {
            const std::string_view table = text.substr(0, text.find_first_of("0123456789"));
            text.remove_prefix(table.size());
            if (const std::optional<unsigned> first = takeNumber(text); first && *first <= surface)
                name = std::string(table) + std::to_string(surface - *first);
        }
    }
    return name;
}

} // namespace passlens::intel
