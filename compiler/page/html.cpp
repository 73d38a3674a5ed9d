#include "compiler/page/html.h"

#include <fmt/core.h>
#include <zlib.h>

namespace passlens::page {
namespace {

#include "page_files.inc"

std::string base64(std::string_view bytes)
{
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (size_t start = 0; start < bytes.size(); start += 3) {
        const std::string_view group = bytes.substr(start, 3);
        uint32_t bits = 0;
        for (size_t i = 0; i < 3; ++i)
            bits = bits << 8 | (i < group.size() ? uint8_t(group[i]) : 0);
        for (size_t i = 0; i < 4; ++i)
            text += i <= group.size() ? digits[bits >> (18 - 6 * i) & 63] : '=';
    }
    return text;
}

std::string escapeForHtml(std::string_view text)
{
    std::string escaped;
    for (const char c : text)
        escaped += c == '<' ? "&lt;" : c == '&' ? "&amp;" : std::string(1, c);
    return escaped;
}

} // namespace

Result<std::string> wrapInHtml(std::string_view title, std::string_view notice, std::string_view data)
{
    uLongf size = compressBound(data.size());
    std::string deflated(size, '\0');
    if (const int error = compress(reinterpret_cast<Bytef *>(deflated.data()), &size,
                                   reinterpret_cast<const Bytef *>(data.data()), data.size()))
        return Diagnostic({}, {TR_NOOP("Page", "cannot compress the page: {0}"), zError(error)}, Severity::Fault);
    deflated.resize(size);
    return fmt::format(fmt::runtime(pageFrame), fmt::arg("title", escapeForHtml(title)),
                       fmt::arg("notice", escapeForHtml(notice)), fmt::arg("icon", base64(pageIcon)),
                       fmt::arg("style", pageStyle), fmt::arg("script", pageScript),
                       fmt::arg("data", base64(deflated)));
}

} // namespace passlens::page
